package grundy.internal.automata;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.internal.work.Meter;
import grundy.internal.work.Monitor;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AlgebraTest {
    private static final int BOX = 20;

    private final Meter meter = new Meter(Monitor.silent());
    private final Algebra algebra = new Algebra(meter);

    /** {@code a x + b y + c}, compared with zero. */
    private record Line(int a, int b, int c, boolean equality) {
        static Line random(Random random) {
            return new Line(
                    random.nextInt(11) - 5, random.nextInt(11) - 5, random.nextInt(61) - 30, random.nextInt(3) == 0);
        }

        boolean holds(int x, int y) {
            return equality ? a * x + b * y + c == 0 : a * x + b * y + c >= 0;
        }
    }

    private Automaton of(Line line) {
        return algebra.linear(Map.of(0, big(line.a), 1, big(line.b)), big(line.c), line.equality);
    }

    @Property(tries = 200, seed = "9")
    void logicAndSumsAgreeWithCounting(@ForAll long seed) {
        Random random = new Random(seed);
        Line p = Line.random(random);
        Line q = Line.random(random);
        Automaton box = algebra.and(of(new Line(-1, 0, BOX, false)), of(new Line(0, -1, BOX, false)));
        Automaton set = algebra.and(
                box,
                algebra.or(
                        algebra.differ(of(p), of(q)),
                        algebra.rename(of(p), new int[] {1, 0}).not()));
        Automaton shadow = algebra.exists(1, algebra.and(of(p), of(q)));
        long moment = 0;
        for (int i = 0; i <= BOX; i++) {
            int x = i;
            for (int y = 0; y <= BOX; y++) {
                boolean member = p.holds(x, y) != q.holds(x, y) || !p.holds(y, x);
                assertThat(set.accepts(List.of(big(x), big(y)))).isEqualTo(member);
                moment += member ? (long) x * x * y * y * y : 0;
            }
            // The witness may have many more digits than x.
            assertThat(shadow.accepts(List.of(big(x))))
                    .isEqualTo(IntStream.range(0, 200).anyMatch(y -> p.holds(x, y) && q.holds(x, y)));
        }
        assertThat(Moments.sum(set, new int[] {2, 3}, meter)).isEqualTo(moment);
    }

    @Property(tries = 100, seed = "10")
    void equalSetsHaveEqualAutomata(@ForAll long seed) {
        Random random = new Random(seed);
        Automaton p = of(Line.random(random));
        Automaton q = of(Line.random(random));
        Automaton roundabout = algebra.or(algebra.and(p, q), algebra.and(q.not(), p));
        assertThat(roundabout.next).isEqualTo(p.next);
        assertThat(roundabout.accepting).isEqualTo(p.accepting);
    }

    @Test
    void anAutomatonThatHeedsHighZerosIsRefused() {
        assertThat(Automaton.of(1, new int[] {1, 1, 1, 1}, new boolean[] {true, false}))
                .isNull();
    }

    private static BigInteger big(int value) {
        return BigInteger.valueOf(value);
    }
}
