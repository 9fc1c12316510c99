package grundy.internal.digit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.Catalogue;
import grundy.internal.automata.Automaton;
import grundy.internal.language.Game;
import grundy.internal.language.Rules;
import grundy.internal.syntax.Source;
import grundy.internal.work.Declined;
import grundy.internal.work.Meter;
import grundy.internal.work.Monitor;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The two provers of digit laws, shown true laws and false ones. */
class ProofsTest {
    private static final String NIM = "game g(n) move g(x) for x in 0..n-1";

    private final Meter meter = new Meter(Monitor.silent());

    @Test
    void acceptsTrueLaws() {
        assertThat(counterexample(Catalogue.rules("unbalanced-nim"), "a, b, c", "(a+1) xor (b+1) xor (c+1) == 0"))
                .isNull();
        assertThat(counterexample(NIM, "n, v", "v == n")).isNull();
        assertThat(counterexample(
                        "game g(n) move g(n - 1) move g(n - 2) if n > 2 * 10^15",
                        "n",
                        "if n <= 2 * 10^15 then n % 2 == 0 else (n - 2 * 10^15) % 3 == 0"))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a xor b xor c == 0",
                "false",
                "true",
                "(a+1) xor (b+1) xor (c+1) == 0 or a == b == c == 7",
                "(a+1) xor (b+1) xor (c+1) == 0 and a < 2^70"
            })
    void rejectsFalseLosingSets(String law) {
        assertThat(counterexample(Catalogue.rules("unbalanced-nim"), "a, b, c", law))
                .isNotNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v == 2 * n",
                "v >= n",
                "v == n and n < 10^20",
                "v == n or (n == 10^16 and v == 0)",
                "v == (if n < 10^16 then n else n + 1)"
            })
    void rejectsValuesThatAreWrongMissingOrDoubled(String law) {
        assertThat(counterexample(NIM, "n, v", law)).isNotNull();
    }

    @Test
    void rejectsALawThatFirstFailsBeyondTenToTheFifteen() {
        String late = "game g(n) move g(n - 1) move g(n - 2) if n > 2 * 10^15";
        assertThat(counterexample(late, "n", "n % 2 == 0").get(0)).isGreaterThan(BigInteger.TEN.pow(15));
        assertThat(counterexample(late, "n, v", "v == n % 2").get(0)).isGreaterThan(BigInteger.TEN.pow(15));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            game g(a, b) move g(a - 1, b) move g(a, b - 1)              => a + b falls
            game g(a, b) move g(a - 1, 2 * b + 9) move g(a, b - 1)      => a falls, or else a + b falls
            game g(a, b) move g(a - 1, b + 2) move g(a + 1, b - 3)      => falls
            game g(a, b) move g(a + 1, b) if a < b                      => -a + b falls
            game g(n) move g(n + 1) if n < 10^20                        => -n falls
            game g(n) move k(n) game k(n) move g(n - 1)                 => in k(n) falls
            game g(n) move nothing                                      => no move leaves a position
            """)
    void findsRanks(String rules, String rank) {
        assertThat(RankProof.prove(games(rules), meter)).contains(rank);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game g(n) move g(n + 1)",
                "game g(n) move g(n - 1) move g(n + 1) if n > 2 * 10^15",
                "game g(n) move g(n - 1) move g(n) if n == 2 * 10^15",
                "game g(n) move g(x) + g(n - x) for x in 1..n",
                "game g(n) move g(n - 1) + 2 * g(n)",
                "game g(a, b) move g(a - 1, b + 2) move g(a + 1, b - 2)",
                "game g(a, b) move g(a + 1, b + 2) if a < b",
                "game g(n) move k(n + 1) game k(n) move g(n - 1)"
            })
    void findsNoRankWherePlayNeedNotEnd(String rules) {
        assertThatThrownBy(() -> RankProof.prove(games(rules), meter)).isInstanceOf(Declined.class);
    }

    private List<LinearGame> games(String rules) {
        return LinearGame.reachableFrom(
                Rules.read(new Source("rules", rules)).games().get(0), meter);
    }

    /** The law is a condition on the coordinates, and on the value if there is one name more. */
    private List<BigInteger> counterexample(String rules, String names, String law) {
        LinearGame game = games(rules).get(0);
        LinearGame claim = games("game claim(" + names + ") where " + law).get(0);
        Automaton automaton = claim.legalPositions(meter);
        Game subject = game.game();
        DigitLaw guess = new DigitLaw(subject, automaton, claim.game().arity() > subject.arity());
        return new LawProof(Map.of(subject, guess), meter).counterexample(game);
    }
}
