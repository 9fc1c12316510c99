package grundy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.internal.base.Declined;
import grundy.internal.base.Monitor;
import grundy.internal.law.LosingList;
import grundy.internal.method.Laws;
import grundy.internal.method.Need;
import grundy.internal.method.sieve.SieveMethod;
import grundy.internal.method.sieve.Sieves;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.language.Rules;
import grundy.internal.rules.syntax.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SieveTest {
    private static final Options PLAIN = Options.defaults().withStrategy(Strategy.PLAIN);
    private static final Grundy SIEVING = Grundy.open("proportionate-nim", Options.defaults());
    private static final Grundy TABLE = Grundy.open("proportionate-nim", Options.defaults());

    @Property(tries = 15, seed = "43")
    void randomSlidesAgreeWithThePlainSearch(@ForAll long seed, Tally tally) {
        tally.count(compare(seed));
    }

    /** The box is as large as the method takes, and the part that is compared is what the plain search can afford. */
    static boolean compare(long seed) {
        int count = seed % 3 == 0 ? 3 : 2;
        String rules = new RandomLinearRules(seed).slides(count);
        long[] largest = count == 2 ? new long[] {127, 130} : new long[] {25, 25, 25};
        long[] compared = count == 2 ? new long[] {20, 130} : new long[] {7, 8, 25};
        Rules read = Rules.read(new Source("random", rules));
        Game game = read.games().get(0);
        LosingList sieve;
        try {
            sieve = sieve(read, largest);
        } catch (Declined notSlides) {
            return false;
        }
        List<long[]> losing = new ArrayList<>();
        sieve.forEach(at -> {
            assertThat(sieve.isLosing(Position.of(game, at))).isTrue();
            if (at[0] <= compared[0] && at[1] <= compared[1]) {
                losing.add(at.clone());
            }
        });
        losing.sort(Arrays::compare);
        String names = String.join(", ", game.coordinates());
        String ranges = "n in 0.." + compared[0] + ", m in 0.." + compared[1] + (count == 3 ? ", k in 0..25" : "");
        assertThat(Grundy.parse("random", rules, PLAIN)
                        .eval("[[" + names + "] for " + ranges + ", p = g(" + names + ") if legal(p) and losing(p)]"))
                .as(rules)
                .hasToString(losing.stream().map(Arrays::toString).toList().toString());
        return true;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move g(a - t, b - t) for t in 1..min(a, 10^15)",
                "move g(a - t, b - t) for t in 1..a if t != 10^15",
                "move g(a - t, b - t) for t in 1..a if b != 10^15",
                "move g(a - 1, b - 2) if a == 10^15",
                "move nothing if a == 10^15",
                "move g(b - t, a) for t in 1..b"
            })
    void movesThatAreSlidesOnlyAtFirstAreDeclined(String move) {
        String rules = "game g(a, b) move g(x, b) for x in 0..a-1 move g(a, x) for x in 0..b-1 " + move;
        assertThatThrownBy(() -> sieve(Rules.read(new Source("rules", rules)), 200, 200))
                .isInstanceOf(Declined.class)
                .hasMessageContaining("slide");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sum(n * m - 3 for n in 0..600, m in n..900 - n if losing(piles(n, m)) if (n xor m) % 3 != 0)",
                "count(for n in 2..300, d in -2..900 if losing(piles(2 * n, n + d)))",
                "min(m - 2 * n for n in 1..700, m in 0..700 if losing(piles(m, n + 1)))",
                "max(m - 2 * n for n in 1..700, m in 0..700 if losing(piles(m, n + 1)))",
                "sum(2^62 + n for n in 0..700, m in 0..700 if losing(piles(m, n)))",
                "sum(n ** 9 for n in 0..700, m in 0..600 if losing(piles(m, n)) and gcd(m, n) == 1)",
                "sum(sum(if losing(piles(m, n)) then m else 2 for m in 0..n) for n in 0..700)",
                "count(for n in 0..700, m in 0..n if not losing(piles(m, n)))",
                "[n - m for m in 0..700, n in 0..600 if losing(piles(n, m))]"
            })
    @Tag("long")
    void sumsOverASieveAgreeWithATable(String question) {
        Answer answer = SIEVING.eval(question);
        String byValues = question.replaceAll("losing\\((piles\\([^)]*\\))\\)", "bit_length(grundy($1)) < 1");
        assertThat(answer.methods()).contains("sum over a sieve");
        assertThat(answer).hasToString(TABLE.eval(byValues).toString());
    }

    /** The sieve finds the outcomes soonest, but has no quick way to count moves. */
    @Test
    void aLongSumOfWinningMovesTakesATable() {
        Grundy grundy = Grundy.parse("rules", """
                game g(a, b)
                  move g(x, b) for x in 0..a-1
                  move g(a, x) for x in 0..b-1
                  move g(a - t, b - t) for t in 1..b
                  move g(a - 2*t, b - t) for t in 1..b
                  move g(a - t, b - 3*t) for t in 1..b
                """, Options.defaults().withStepLimit(1L << 30));

        assertThat(grundy.eval("sum(winning_moves(g(a, b)) for a in 0..250, b in 0..250)"))
                .hasToString("102583");
    }

    /** The test of legality takes steps, and so may pause the sieve in the middle of a row. */
    @Test
    void aPausedSieveListsEachPositionOnce() {
        Rules rules = Rules.read(
                new Source(
                        "rules",
                        "game g(a, b) where any(a != k for k in 1..40) move g(a - 1, b - 2) move g(a - 2, b - 1) move g(a, b - 5)"));
        Monitor monitor = Monitor.silent();
        Laws laws = Solo.laws(rules, monitor, new SieveMethod(new Sieves(), monitor));
        Need.Box box = new Need.Box(rules.games().get(0), List.of(150L, 150L));
        LosingList paused = null;
        int turns = 0;
        for (long steps = 1000; paused == null; steps += steps / 16, turns++) {
            paused = monitor.turns().within(steps, () -> laws.require(box));
        }
        assertThat(turns).isGreaterThan(50);
        assertThat(listed(paused)).isNotEmpty().isEqualTo(listed(sieve(rules, 150, 150)));
    }

    private static List<String> listed(LosingList sieve) {
        List<String> positions = new ArrayList<>();
        sieve.forEach(at -> positions.add(Arrays.toString(at)));
        return positions;
    }

    private static LosingList sieve(Rules rules, long... largest) {
        Monitor monitor = Monitor.silent();
        return Solo.laws(rules, monitor, new SieveMethod(new Sieves(), monitor))
                .require(new Need.Box(
                        rules.games().get(0), Arrays.stream(largest).boxed().toList()));
    }
}
