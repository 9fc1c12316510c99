package grundy.internal.digit;

import grundy.internal.automata.Automaton;
import grundy.internal.automata.Explosion;
import grundy.internal.automata.Learner;
import grundy.internal.language.Game;
import grundy.internal.syntax.InputError;
import grundy.internal.table.DenseTable;
import grundy.internal.work.Declined;
import grundy.internal.work.Meter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Guesses laws from ever larger tables until a guess is proved. It goes on where it was when its meter stopped it. */
final class LawSearch {
    private static final int MOST_TABLE_BITS = 25;
    private static final int FIRST_DIGITS = 3;
    private static final long LEAST_PATIENCE = 1 << 25;

    private final List<LinearGame> games;
    private final boolean values;
    private final DenseTable table;
    private final Meter meter;
    private final int arity;
    private final int mostDigits;
    private int digits = FIRST_DIGITS;
    private long tableSteps;
    private List<Integer> lastSizes = List.of();
    private String lastFailure = "no automaton fits";

    /** The games are closed under moves, and play in them is proved to end. No table passes {@code upTo}. */
    LawSearch(List<LinearGame> games, boolean values, DenseTable table, long upTo, Meter meter) {
        this.games = games;
        this.values = values;
        this.table = table;
        this.meter = meter;
        this.arity = games.stream().mapToInt(game -> game.game().arity()).max().orElse(1);
        this.mostDigits = Math.min(MOST_TABLE_BITS / arity, Long.SIZE - 1 - Long.numberOfLeadingZeros(upTo + 1));
    }

    /** The bound on the coordinates in the table that is being tried, or from which the law was guessed. */
    long bound() {
        return 1L << digits;
    }

    /**
     * Checking a false guess can cost far more than the table that would refute it. So a new guess gets about as much
     * as the next table would take, and only one that has outlived a table gets all that is allowed.
     */
    Map<Game, DigitLaw> run() {
        for (; digits <= mostDigits; digits++) {
            long before = meter.spent();
            Map<Game, DigitLaw> guesses = guess();
            tableSteps = Math.max(tableSteps, meter.spent() - before);
            if (guesses != null) {
                List<Integer> sizes =
                        guesses.values().stream().map(DigitLaw::states).toList();
                long patience = sizes.equals(lastSizes) || digits == mostDigits
                        ? Meter.WORK_LIMIT
                        : LEAST_PATIENCE + (tableSteps << arity);
                if (Boolean.TRUE.equals(meter.tryWithin(patience, () -> holds(guesses)))) {
                    return guesses;
                }
                lastSizes = sizes;
            }
        }
        throw new Declined("found no law in base 2 from coordinates below " + (1L << mostDigits) + "; " + lastFailure);
    }

    private @Nullable Map<Game, DigitLaw> guess() {
        Map<Game, DigitLaw> guesses = new LinkedHashMap<>();
        for (LinearGame linear : games) {
            Game game = linear.game();
            Automaton guess = new Learner(tabulate(linear), game.arity(), digits, values, meter).guess();
            if (guess == null) {
                return null;
            }
            guesses.put(game, new DigitLaw(game, guess, values));
        }
        return guesses;
    }

    private boolean holds(Map<Game, DigitLaw> guesses) {
        LawProof proof = new LawProof(guesses, meter);
        try {
            for (LinearGame game : games) {
                List<BigInteger> wrong = proof.counterexample(game);
                if (wrong != null) {
                    lastFailure = "the last guess fails at " + game.game().name()
                            + wrong.toString().replace('[', '(').replace(']', ')');
                    // No smaller table can show what is wrong with this guess.
                    for (BigInteger coordinate : wrong) {
                        digits = Math.max(digits, coordinate.bitLength() - 1);
                    }
                    return false;
                }
            }
            return true;
        } catch (Explosion explosion) {
            lastFailure = "in checking the last guess, " + explosion.reason();
            return false;
        }
    }

    private int[] tabulate(LinearGame linear) {
        Game game = linear.game();
        int arity = game.arity();
        meter.spend((20L + 2L * arity * digits) << (arity * digits));
        Automaton legal = linear.legalPositions(meter);
        int[] entries = new int[1 << (arity * digits)];
        long[] at = new long[arity];
        try {
            for (int index = 0; index < entries.length; index++) {
                Arrays.fill(at, 0);
                int state = 0;
                for (int digit = 0; digit < digits; digit++) {
                    int letter = index >> (digit * arity) & ((1 << arity) - 1);
                    state = legal.next(state, letter);
                    for (int axis = 0; axis < arity; axis++) {
                        at[axis] |= (long) (letter >> axis & 1) << digit;
                    }
                }
                int value = legal.isAccepting(state) ? table.value(game, at) : Learner.ABSENT;
                entries[index] = values || value == 0 ? value : Learner.ABSENT;
            }
        } catch (InputError error) {
            throw new Declined(error.problem());
        }
        return entries;
    }
}
