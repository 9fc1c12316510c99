package grundy.internal.theory.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.Tally;
import grundy.internal.base.Meter;
import grundy.internal.base.Monitor;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.language.Rules;
import grundy.internal.rules.syntax.InputError;
import grundy.internal.rules.syntax.Source;
import grundy.internal.theory.Moves;
import grundy.internal.theory.PlainSearch;
import grundy.internal.theory.ranges.RangeCases;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables whose ranges are long enough for windows, boxes, lists and sweeps, against the plain search. */
class RangesTest {

    @Property(tries = 25, seed = "23")
    void linesAndWindowsOfOneHeap(@ForAll long seed, Tally tally) {
        compare(new RandomRanges(seed).heap(), new long[] {700}, seed, tally);
    }

    @Property(tries = 40, seed = "24")
    void linesAndWindowsOfTwoHeaps(@ForAll long seed, Tally tally) {
        compare(
                new RandomRanges(seed).twoHeaps(),
                seed % 4 == 0 ? new long[] {13, 140} : new long[] {28, 30},
                seed,
                tally);
    }

    @Property(tries = 16, seed = "25")
    void boxesOfMovesAndOfParts(@ForAll long seed, Tally tally) {
        compare(new RandomRanges(seed).boxes(), new long[] {15, 17}, seed, tally);
    }

    @Property(tries = 8, seed = "26")
    void linesOfThreeHeaps(@ForAll long seed, Tally tally) {
        compare(new RandomRanges(seed).threeHeaps(), new long[] {14, 13, 15}, seed, tally);
    }

    @Property(tries = 30, seed = "27")
    void subtractionsOfFixedAmounts(@ForAll long seed, Tally tally) {
        compare(new RandomRanges(seed).subtractions(), new long[] {450}, seed, tally);
    }

    @Property(tries = 60, seed = "28")
    void raysInThePlane(@ForAll long seed, Tally tally) {
        compare(
                new RandomRanges(seed).rays(false),
                seed % 3 == 0 ? new long[] {13, 90} : new long[] {33, 29},
                seed,
                tally);
    }

    @Property(tries = 12, seed = "29")
    void raysInSpace(@ForAll long seed, Tally tally) {
        compare(new RandomRanges(seed).rays(true), new long[] {14, 13, 15}, seed, tally);
    }

    @Property(tries = 40, seed = "30")
    void setsOfDivisors(@ForAll long seed, Tally tally) {
        compare(new RandomRanges(seed).divisors(), new long[] {720}, seed, tally);
    }

    @Property(tries = 80, seed = "32")
    void quotientsChoicesAndEmptyLoops(@ForAll long seed, Tally tally) {
        compare(new RandomRanges(seed).rewritten(), new long[] {36, 15}, seed, tally);
    }

    @Property(tries = 16, seed = "33")
    void movesThatRaiseCoordinates(@ForAll long seed, Tally tally) {
        compare(new RandomRanges(seed).upwards(), new long[] {2, 20}, seed, tally);
    }

    /** Large enough for sets with full words, and some for several tiles. A guard that is always true, and is not linear, sends the same game to the windows. */
    @Property(tries = 30, seed = "31")
    void raysGiveTheTablesOfWindows(@ForAll long seed, Tally tally) {
        String rules = new RandomRanges(seed)
                        .rays(false)
                        .replaceAll(" where 99.*", "")
                        .replaceAll("  move .*(b \\+ 1|b > 25).*\n", "")
                + "  move g(a - t, b) for t in 1..a\n  move g(a, b - t) for t in 1..b\n";
        long[] corner = seed % 3 == 0 ? new long[] {260, 1100} : new long[] {150, 170};
        Meter meter = new Meter(Monitor.silent(Monitor.NO_STEP_LIMIT, 2));
        List<Game> games = Rules.read(new Source("random", rules)).games();
        tally.compare(
                table(games, corner, meter),
                table(
                        Rules.read(new Source("random", rules + "  move g(0, 0) if a * a < 0"))
                                .games(),
                        corner,
                        meter),
                rules);
    }

    private static String table(List<Game> games, long[] corner, Meter meter) {
        DenseTable table = new DenseTable(games, meter);
        table.prepare(Position.of(games.get(0), corner), true);
        return LongStream.range(0, (corner[0] + 1) * (corner[1] + 1))
                .mapToObj(cell -> table.peek(games.get(0), new long[] {cell / (corner[1] + 1), cell % (corner[1] + 1)}))
                .toList()
                .toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "g(a - t, b - t) for t in 1..a",
                "g(x, y) for x in 0..a-1, y in 0..b-1 if abs(a - x - b + y) <= 1",
                "g(a - 2*t, b - 3*t) for t in 1..min(a/2, b/3) if t % 2 == 1"
            })
    void raysTakeFewSteps(String move) {
        List<Game> games = Rules.read(new Source(
                        "rules",
                        "game g(a, b) move g(x, b) for x in 0..a-1 move g(a, b - t) for t in 1..100 move " + move))
                .games();
        Meter meter = new Meter(Monitor.silent());
        DenseTable table = new DenseTable(games, meter);

        table.value(games.get(0), new long[] {600, 900});

        assertThat(meter.spent() / table.positions()).isBetween(1L, 40L);
    }

    @Test
    void aDivisionCostsOnlyItsQuotients() {
        List<Game> games = Rules.read(new Source("rules", "game g(n) move g(n / k) for k in 2..n"))
                .games();
        Meter meter = new Meter(Monitor.silent());
        DenseTable table = new DenseTable(games, meter);
        table.prepare(Position.of(games.get(0), new long[] {50_000}), true);
        assertThat(table.positions()).isEqualTo(50_001);
        assertThat(meter.spent() / table.positions()).isLessThan(5000);
    }

    @Test
    void onlyLosingHeapsPayForTheirMoves() {
        List<Game> games = Rules.read(new Source("rules", "game g(n) move g(n - k * k) for k in 1..isqrt(n)"))
                .games();
        Meter meter = new Meter(Monitor.silent());
        DenseTable table = new DenseTable(games, meter).ofOutcomes();
        int last = 1_000_000;
        BitSet winning = new BitSet();
        for (int n = 0; n <= last; n = winning.nextClearBit(n + 1)) {
            for (int k = 1; n + k * k <= last; k++) {
                winning.set(n + k * k);
            }
        }
        table.value(games.get(0), new long[] {last});

        assertThat(IntStream.rangeClosed(0, last)
                        .filter(n -> table.value(games.get(0), new long[] {n}) != (winning.get(n) ? 1 : 0)))
                .isEmpty();
        assertThat(meter.spent() / last).isLessThan(200);
    }

    /** Each move has a term that is endless or too large at b = 0, where a range before it is empty. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "g(a - t, b) for t in 1..min(a, 5 * b) if t % f(b) == 0",
                "g(a - t, b) for t in 1..min(a, 5 * b) if f(b) % t == 0",
                "g(a - t, b) for t in 1..min(a, 5 * b) if t % 2^(if b > 0 then b % 3 else 10^12) == 0",
                "g(i, 0) + g(0, j) for i in 0..min(a, b) - 1, j in 0..f(b) - 1"
            })
    void whatFollowsAnEmptyRangeIsNotEvaluated(String move) {
        String rules = "let f(n) = if n == 1 then 1 else f(n - 1) + 1 game g(a, b) move " + move
                + " move g(a - 1, b) move g(a, b - 1)";
        Tally tally = new Tally();
        compare(rules, new long[] {30, 14}, 1, tally);
        tally.requireHalf("whatFollowsAnEmptyRangeIsNotEvaluated");

        List<Game> games = Rules.read(new Source("rules", rules)).games();
        Position position = Position.of(games.get(0), new long[] {30, 0});
        DenseTable table = new DenseTable(games, new Meter(Monitor.silent()));
        table.prepare(position, true);
        assertThat(table.value(position)).isZero();
    }

    @Test
    void aChoiceInsideALetDoesNotSplitTheMove() {
        Game game = Rules.read(
                        new Source(
                                "rules",
                                "let p(x, y, z, u, v) = if v < z then 9 / x else y game g(a, b) move g(a - t, p(a, b, 1, 2, 3)) for t in 1..a"))
                .games()
                .get(0);

        assertThat(RangeCases.byChoice(game.moves().get(0))).isEmpty();
    }

    @Test
    void windowsMayHaveManyKeys() {
        Tally tally = new Tally();
        compare(
                "game g(a, b, c, d, e) move g(a, b, c, d, x) for x in 0..e - 1 move g(a - i, b - j, c - k, d - 1 + i, e) for i in 0..1, j in 0..1, k in 0..1",
                new long[] {1, 1, 2, 2, 40},
                1,
                tally);
        tally.requireHalf("windowsMayHaveManyKeys");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g(n) move g(n - t) for t in 1..n / 2                                               | 200000
            g(n) move g(x) for x in 0..n if 3 * x >= n and x != n - 5 and x < n                | 200000
            g(a, b) move g(a - t, b - t) for t in 1..a + b move g(a, y) for y in 0..b - 1      | 700 900
            g(a, b) move g(a - 2 * t, b - 3 * t) for t in 1..a move g(a - t, b) for t in 1..a if t % 2 == 1 move g(a, b - 1) | 1500 900
            g(n, k) move g(n - t, 2 * t) for t in 1..min(n, k)                                 | 1000 1000
            g(n) move g(n - k^2) for k in 1..n                                                 | 5000
            g(a, b) where a < 900 and b < 900 move g(a + t, b) for t in 1..900 move g(a, b + t) for t in 1..900 | 0 0
            g(n, k) move g(n - t, max(k, t)) for t in 1..min(n, 2 * k)                         | 1000 1
            g(a, b) move g(a - s, b - t) for s in 0..a, t in 0..b if s + t > 0 and s + t < 5   | 900 900
            g(a, b) move g(a - i, b - j) for i in 0..isqrt(a), j in 0..isqrt(b) if i + j > 0   | 900 900
            g(a, b) move g(x, y) for x in 0..a, y in 0..b if x < a or y < b                    | 60 60
            g(a, b, c) where a >= b and b >= c move g(x, min(b, x), min(c, x)) for x in 0..a - 1 move g(a, x, min(c, x)) for x in 0..b - 1 move g(a, b, x) for x in 0..c - 1 | 150 150 150
            g(x, y) move sum(g(i, j) for i in x / 2..x, j in y / 3..y if i < x or j < y)       | 300 300
            """)
    void rangesDoNotCostTheirLength(String game, String corner) {
        List<Game> games = Rules.read(new Source("rules", "game " + game)).games();
        Meter meter = new Meter(Monitor.silent());
        DenseTable table = new DenseTable(games, meter);
        table.value(
                games.get(0),
                Stream.of(corner.split(" ")).mapToLong(Long::parseLong).toArray());

        assertThat(meter.spent() / table.positions()).isLessThan(500);
    }

    /** The values are known in closed form, and pass the size at which a set keeps track of its full words. */
    @Test
    void aWindowSlidesOverLargeValues() {
        List<Game> games = Rules.read(new Source("rules", "game g(n) move g(n - t) for t in 1..n / 2"))
                .games();
        DenseTable table = new DenseTable(games, new Meter(Monitor.silent()));
        int last = 5_000_000;
        table.value(games.get(0), new long[] {last});

        assertThat(IntStream.rangeClosed(0, last)
                        .filter(n -> table.value(games.get(0), new long[] {n})
                                != n >> (Integer.numberOfTrailingZeros(~n) + 1)))
                .isEmpty();
    }

    /** It asks for the corner and then for all below it in a random order, with pauses, and perhaps with hardly any memory. */
    private static void compare(String text, long[] corner, long seed, Tally tally) {
        List<Game> games = Rules.read(new Source("random", text)).games();
        Game game = games.get(0);
        Random random = new Random(seed);
        Monitor monitor = Monitor.silent();
        DenseTable values = new DenseTable(games, new Meter(monitor), random.nextInt(4) == 0 ? 20_000 : Long.MAX_VALUE);
        DenseTable outcomes = values.suitsOutcomes(game) ? values.ofOutcomes() : values;
        Meter slow = new Meter(Monitor.silent());
        PlainSearch plain = new PlainSearch(slow);
        Moves moves = new Moves(slow);
        if (random.nextInt(3) == 0) {
            values.prepare(Position.of(game, corner), true);
        }
        if (random.nextBoolean()) {
            outcomes.prepare(Position.of(game, corner), true);
        }
        long[] at = corner.clone();
        int withValues = 0;
        for (int asked = 0; asked < 100; asked++) {
            Position position = Position.of(game, at);
            int target = random.nextInt(3);
            if (outcome(() -> List.of(moves.isLegal(position.piece()))).equals("[true]")) {
                String expected = outcome(() -> List.of(
                        plain.value(position),
                        plain.value(position).signum() == 0,
                        DenseTableTest.movesTo(position, target, moves, plain)));
                String actual = outcome(() -> withPauses(
                        monitor,
                        random,
                        () -> List.of(
                                values.value(position),
                                outcomes.isLosing(position),
                                outcomes.movesTo(position, BigInteger.valueOf(target)))));
                assertThat(actual).as("%s%n%s", text, position).isEqualTo(expected);
                withValues += expected.equals(Tally.ERROR) ? 0 : 1;
                asked += expected.equals(Tally.ERROR) ? 10 : 0;
            }
            boolean jumps = asked % 10 == 0;
            Arrays.setAll(
                    at,
                    axis -> jumps
                            ? random.nextLong(corner[axis] + 1)
                            : Math.min(corner[axis], Math.max(0, at[axis] + random.nextInt(4) - 1)));
        }
        tally.count(withValues >= 10);
    }

    private static <T> T withPauses(Monitor monitor, Random random, Supplier<T> work) {
        T result = null;
        for (long steps = 100; result == null; steps += steps / 2) {
            result = monitor.turns().within(1 + random.nextLong(steps), work);
        }
        return result;
    }

    private static String outcome(Supplier<List<?>> result) {
        try {
            return result.get().toString();
        } catch (InputError error) {
            return Tally.ERROR;
        }
    }
}
