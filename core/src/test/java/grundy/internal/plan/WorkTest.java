package grundy.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.Catalogue;
import grundy.internal.answer.Planner;
import grundy.internal.base.Monitor;
import grundy.internal.rules.language.Rules;
import grundy.internal.rules.syntax.Source;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pins the steps that the methods take, so that a slowdown shows without a clock. Change a figure only on purpose. */
class WorkTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paper-cutting  | D(123, 1234567)          | cut law     | 76262211
            paper-cutting  | D(123, 10^18)            | cut law     | 76262632
            paper-cutting  | D(123, 1000)             | cut law     | 104571935
            paper-strip    | grundy(heap(10^18))      | cut law     | 27479
            unbalanced-nim | F(10^18)                 | digit law   | 5153464
            wythoff        | grundy(queen(100, 200))  | dense table | 2254324
            squares        | sum(winning_moves(heap(n)) for n in 0..20000) | dense table | 7065724
            officers       | grundy(heap(10^5))       | cut law     | 121008955
            """)
    void stepsAre(String game, String question, String method, long steps) {
        Rules rules = Rules.read(new Source(game, Catalogue.rules(game)));
        Findings<?> findings = new Planner(Registry.of(Mode.CHEAPEST).toolbox(rules, Monitor.silent()), false)
                .evaluate(rules.question(new Source("question", question)));
        assertThat(List.of(findings.methods().get(0), findings.steps())).containsExactly(method, steps);
    }
}
