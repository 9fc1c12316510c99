package grundy.internal.method.board;

import grundy.internal.base.Declined;
import grundy.internal.base.EndInDoubt;
import grundy.internal.base.Meter;
import grundy.internal.base.Words;
import grundy.internal.rules.syntax.InputError;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The line of play that a search is on. It notices when that goes round in a circle, or when the search is hopeless. */
final class Line {
    private static final int DEEPEST = 100_000;

    /** After so many steps, a search that has never come back within some moves of its start is given up. */
    private static final long PATIENCE = Meter.SEARCH_LIMIT;

    private static final int HOPELESS_DEPTH = 8;

    private final Meter meter;
    private final String game;
    private Component<?>[] parts = new Component<?>[64];
    private int[] asked = new int[64];
    private long[] entered = new long[64];
    private int depth;

    /** Null while the search is alone. */
    @Nullable
    Team team;

    /** Another thread has found the fact that the search wants of the part at a place. */
    static final class Overtaken extends RuntimeException {
        final int place;
        final int fact;

        private Overtaken(int place, int fact) {
            super(null, null, false, false);
            this.place = place;
            this.fact = fact;
        }
    }

    Line(Meter meter, String game) {
        this.meter = meter;
        this.game = game;
    }

    /** A cycle shows once the line is twice as long as it takes to get into it and round (Brent). Returns the place of the part on the line. */
    int enter(Component<?> part, int value) {
        if (depth > 0 && Arrays.equals(part.form, parts[Integer.highestOneBit(depth) - 1].form)) {
            throw new InputError(
                    null,
                    "play in '" + game + "' need not end: a part comes back after "
                            + Words.count(depth + 1L - Integer.highestOneBit(depth), "move"),
                    "Check the options, and that different parts have different canonical forms.");
        }
        if (depth == parts.length) {
            if (depth > DEEPEST) {
                throw new EndInDoubt("there were " + depth + " moves in a row");
            }
            parts = Arrays.copyOf(parts, 2 * depth);
            asked = Arrays.copyOf(asked, 2 * depth);
            entered = Arrays.copyOf(entered, 2 * depth);
        }
        if (depth > HOPELESS_DEPTH
                && meter.spent() - entered[HOPELESS_DEPTH] > PATIENCE
                && !meter.monitor().hasTimeout()) {
            throw new Declined(
                    "even a position " + HOPELESS_DEPTH + " moves in takes seconds, so this one is far out of reach");
        }
        parts[depth] = part;
        asked[depth] = value;
        entered[depth] = meter.spent();
        if (team != null) {
            team.claim(part.hash);
        }
        return depth++;
    }

    void leave() {
        depth--;
        if (team != null) {
            team.release(parts[depth].hash);
        }
    }

    int depth() {
        return depth;
    }

    /** Throws {@link Overtaken} for the first part that is settled. The value asked of it may be {@link OptionValues#ALL}. */
    void requireOpen(ValueTable table) {
        for (int place = 0; place < depth; place++) {
            int fact = table.get(parts[place].form, parts[place].hash);
            if (asked[place] == OptionValues.ALL ? fact >= ValueTable.EXACT : ValueTable.settles(fact, asked[place])) {
                throw new Overtaken(place, fact);
            }
        }
    }
}
