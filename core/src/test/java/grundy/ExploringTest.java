package grundy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a shell or an editor needs of the library. */
class ExploringTest {
    private static final String RULES = "let K = 2 game heap(n) move heap(n - t) for t in 1..abs(K)";

    private final Grundy grundy = Grundy.parse("rules", RULES, Options.defaults());

    @Test
    void aNewLetKeepsWhatIsKnown() {
        Grundy plain = Grundy.parse("rules", RULES, Options.defaults().withStrategy(Strategy.PLAIN));
        List<String> reasons = plain.eval("grundy(heap(50))").reasons();
        assertThat(plain.define("typed", "let f(n) = grundy(heap(n))")).isTrue();
        assertThat(plain.define("typed", "let f(n) = 10 + grundy(heap(n))")).isTrue();
        Answer answer = plain.eval("f(4)");
        assertThat(answer).hasToString("11");
        assertThat(answer.reasons()).as("the search still holds 51 positions").isEqualTo(reasons);
        assertThat(plain.names()).contains("f", "K", "heap", "grundy");
    }

    @Test
    void whateverAGameDependsOnStartsItAfresh() {
        assertThat(grundy.eval("grundy(heap(11))")).hasToString("2");
        assertThat(grundy.define("typed", "let K = 3")).isFalse();
        assertThat(grundy.eval("grundy(heap(11))")).hasToString("3");
        assertThat(grundy.define("typed", "let L = 9")).isTrue();
        assertThat(grundy.define("typed", "let abs(x) = L")).isFalse();
        assertThat(grundy.eval("grundy(heap(11))")).hasToString("1");
        assertThat(grundy.define("typed", "let L = 6")).isFalse();
        assertThat(grundy.eval("grundy(heap(11))")).hasToString("4");
        assertThat(grundy.define("typed", "play misere")).isFalse();
        assertThat(grundy.eval("losing(heap(1))")).hasToString("true");
    }

    @Test
    void aWrongDefinitionChangesNothingAndSaysWhere() {
        BadInputException error =
                catchThrowableOfType(BadInputException.class, () -> grundy.define("typed", "let K = 5\nlet f = oops"));
        assertThat(error.place()).contains(new BadInputException.Place("typed", 18, 22));
        assertThat(grundy.eval("K")).hasToString("2");
        assertThatThrownBy(() -> Catalogue.open("cram", Options.defaults()).define("typed", "let cram = 1"))
                .hasMessageContaining("written in Java");
    }

    @Test
    void findsThePositionsOfARow() {
        grundy.define("typed", "let lost(x, y) = losing(heap(x) + heap(2 * y))");
        assertThat(at("lost(b, c) for a in 0..9, b in a..9, c = a + 1", 3, 4)).containsExactly("heap(4) + heap(8)");
        assertThat(at("1 for n in [3, 5] if losing(heap(n))", 3)).containsExactly("heap(3)");
        assertThat(at("1 for n in [3, 5] if losing(heap(n))", 5)).isEmpty();
        assertThat(at("lost(a, b) for a in 0..9, b in a..9", 4, 3)).isEmpty();
        assertThat(at("sum(grundy(heap(i)) for i in 0..n) for n in 0..9", 4)).isEmpty();
    }

    @Test
    void theDiagramAcceptsTheLosingPositions() {
        Grundy nim = Grundy.open("three-heap-nim", Options.defaults());
        assertThat(nim.solve("heaps").diagram().orElseThrow().states())
                .singleElement()
                .satisfies(state -> {
                    assertThat(state.accepting()).isTrue();
                    assertThat(state.arrows().get(0)).containsExactlyInAnyOrder("0 0 0", "0 1 1", "1 0 1", "1 1 0");
                });
    }

    private List<String> at(String comprehension, int... variables) {
        return grundy.positionsAt(
                comprehension,
                IntStream.of(variables).mapToObj(BigInteger::valueOf).toList());
    }
}
