package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Position;
import java.util.Arrays;

/** One cell for each position of a game in a box at the origin. The box grows on demand. */
public final class Grid {
    public static final long MOST_CELLS = 1 << 28;

    static final int UNKNOWN = 0;

    /** The position is on the path of the search. */
    static final int OPEN = 1;

    /** A cell holds a known value plus this. */
    static final int KNOWN = 2;

    public static final int STEPS_PER_CELL = 4;

    final Game game;

    /** Where compiled code puts the coordinates of a part whose value it lacks. */
    final long[] wanted;

    private final Meter meter;
    private long[] extents;
    private int[] cells = new int[1];
    private long settled;

    Grid(Game game, Meter meter) {
        this.meter = meter;
        this.game = game;
        this.wanted = new long[game.arity()];
        this.extents = new long[game.arity()];
        Arrays.fill(extents, 1);
    }

    /** One step in computing an index, from 0 at the first axis on. Negative once outside the box. */
    private long locate(long index, int axis, long coordinate) {
        long extent = extents[axis];
        return index < 0 || coordinate >= extent ? -1 : index * extent + coordinate;
    }

    int extent(int axis) {
        return (int) extents[axis];
    }

    /** With the last axis running fastest. */
    int[] cells() {
        return cells;
    }

    long volume() {
        return cells.length;
    }

    int cell(long index) {
        return index < 0 ? UNKNOWN : cells[(int) index];
    }

    boolean holds(long[] at) {
        return index(at) >= 0;
    }

    int get(long[] at) {
        return cell(index(at));
    }

    /** The positions that have values. */
    long settled() {
        return settled;
    }

    void settle(long index, int value) {
        cells[(int) index] = value + KNOWN;
        settled++;
    }

    /** For values that were written straight into the cells. */
    void noteSettled(long count) {
        settled += count;
    }

    void set(long[] at, int cell) {
        cells[(int) index(at)] = cell;
    }

    /** Grows the box to hold {@code at}, with room to spare where the limit allows. */
    void include(long[] at) {
        if (holds(at)) {
            return;
        }
        for (double growth : new double[] {1.5, 1.05}) {
            long[] larger = extents.clone();
            double volume = 1;
            for (int axis = 0; axis < at.length; axis++) {
                if (at[axis] >= larger[axis]) {
                    larger[axis] =
                            Math.max(Math.min(at[axis], MOST_CELLS) + 1, (long) (growth * (double) larger[axis]));
                }
                volume *= (double) larger[axis];
            }
            if (volume <= (double) MOST_CELLS) {
                meter.memory().require(Integer.BYTES * volume);
                meter.require(STEPS_PER_CELL * volume);
                resize(larger, (int) volume);
                meter.spend((long) (STEPS_PER_CELL * volume));
                return;
            }
        }
        throw new Declined("a table of " + game + " would need more than 2^28 cells");
    }

    long index(long[] at) {
        long index = 0;
        for (int axis = 0; axis < at.length; axis++) {
            index = locate(index, axis, at[axis]);
        }
        return index;
    }

    private void resize(long[] larger, int volume) {
        int[] grown = new int[volume];
        int last = extents.length - 1;
        int run = (int) extents[last];
        for (int start = 0; start < cells.length; start += run) {
            long rest = start / run;
            long target = 0;
            long stride = larger[last];
            for (int axis = last - 1; axis >= 0; axis--) {
                target += rest % extents[axis] * stride;
                rest /= extents[axis];
                stride *= larger[axis];
            }
            System.arraycopy(cells, start, grown, (int) target, run);
        }
        extents = larger;
        cells = grown;
    }

    static long[] coordinatesOf(Position position) {
        long[] at = new long[position.game().arity()];
        for (int axis = 0; axis < at.length; axis++) {
            at[axis] = position.capped(axis);
        }
        return at;
    }
}
