package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.TooLarge;
import grundy.internal.rules.language.TooManyPartitions;
import grundy.internal.rules.syntax.InputError;
import java.util.stream.Stream;

/**
 * Visits all positions of a box in order towards the corner that play starts from, which spares the agenda and moves each window by one element at a time.
 * It is only a guess at what the search from there will need. A position that lacks a value or meets an error
 * is left to that search, so every value that the sweep finds is true, and it raises no error of its own.
 */
final class Sweep {

    private static final int STEPS_PER_ROW = 50;

    /**
     * All axes but the first are cut into tiles with a cross-section of about 2 to the power of this, so that the windows
     * which cross one stay in the processor's cache.
     */
    private static final int TILE_BITS = 10;

    private static final int WIDEST_TILE_BITS = 8;
    private static final int NARROWEST_TILE_BITS = 4;
    private static final long UNTILED = Grid.MOST_CELLS;

    /** For one row, and so between two looks at how the work is going. */
    private static final int LONGEST_ROW = 1 << 12;

    /** A position may cost this many times what the search spent on one, before the sweep is given up. */
    private static final int OVERRUN = 256;

    private final Grid grid;
    private final GameMoves moves;
    private final LegalCells legal;
    private final Meter meter;
    private final long mostSteps;
    private final long[] low;
    private final long[] high;
    private final int last;

    private final long[] root;

    /** The position in hand. Along an axis where the root is not at the top, it is the mirror image of {@link #at}. */
    private final long[] position;

    /** The next place in the box, and the lowest of its tile. */
    private final long[] at;

    private final long[] tile;
    private long width;
    private boolean isDone;
    private long found;
    private long missed;

    /** The grid holds the box. Declines if the game's legality cannot be compiled. */
    Sweep(Grid grid, GameMoves moves, long[] low, long[] high, long[] root, double stepsEach, Workshop workshop) {
        this.legal = moves.legalCells(LONGEST_ROW);
        this.grid = grid;
        this.moves = moves;
        this.meter = workshop.meter;
        this.mostSteps = (long) Math.min((double) Meter.WORK_LIMIT, (double) OVERRUN * LONGEST_ROW * stepsEach);
        this.low = low.clone();
        this.high = high.clone();
        this.root = root.clone();
        this.position = low.clone();
        this.at = low.clone();
        this.last = at.length - 1;
        this.tile = low.clone();
        this.width = moves.sharesRanges() && last > 0
                ? 1L << Math.max(NARROWEST_TILE_BITS, Math.min(WIDEST_TILE_BITS, TILE_BITS / last))
                : UNTILED;
    }

    /** A recursive let might exhaust the memory at a position that is never needed. */
    static boolean suits(Game game) {
        return Stream.concat(
                        Stream.of(game.legality().expr()), game.moves().stream().flatMap(MoveRule::expressions))
                .noneMatch(Rewrites::recurses);
    }

    /** Goes on where it was paused. */
    void run(PositionVisit visit, int target, Grid[] grids) {
        try {
            while (!isDone) {
                isDone = meter.tryWithin(mostSteps, () -> row(visit, target, grids)) != Progress.GOES_ON;
            }
        } catch (InputError | ArithmeticException | Declined | TooLarge | TooManyPartitions leftToTheSearch) {
            isDone = true;
        }
    }

    private enum Progress {
        GOES_ON,
        ENDED
    }

    private Progress row(PositionVisit visit, int target, Grid[] grids) {
        long end = Math.min(end(last), at[last] + LONGEST_ROW);
        for (int axis = 0; axis <= last; axis++) {
            position[axis] = !falls(axis) ? at[axis] : low[axis] + high[axis] - (axis == last ? end - 1 : at[axis]);
        }
        long origin = grid.index(position) - position[last];
        visit.charge(STEPS_PER_ROW);
        evaluate(origin, legal.find(position, position[last] + end - at[last]), visit, target, grids);
        at[last] = end;
        if (missed > 0 && width != UNTILED) {
            // Some move goes against the others, and so leaves the tile for a later one.
            width = UNTILED;
            missed = 0;
            System.arraycopy(low, 0, at, 0, at.length);
            System.arraycopy(low, 0, tile, 0, at.length);
            return Progress.GOES_ON;
        }
        return missed <= found + LONGEST_ROW && (at[last] < end(last) || nextRow() || nextTile())
                ? Progress.GOES_ON
                : Progress.ENDED;
    }

    /** The row starts at this index of the grid, and so many of its positions were found to be legal. */
    private void evaluate(long origin, int count, PositionVisit visit, int target, Grid[] grids) {

        boolean falls = falls(last);
        for (int i = 0; i < count; i++) {
            position[last] = legal.places[falls ? count - 1 - i : i];
            if (grid.cell(origin + position[last]) == Grid.UNKNOWN) {
                boolean isFound = moves.settle(origin + position[last], position, visit, target, grids);
                found += isFound ? 1 : 0;
                missed += isFound ? 0 : 1;
            }
        }
    }

    private boolean falls(int axis) {
        return root[axis] < high[axis];
    }

    /** One past the tile's last coordinate. */
    private long end(int axis) {
        return axis == 0 ? high[0] + 1 : Math.min(high[axis] + 1, tile[axis] + width);
    }

    private boolean nextRow() {
        at[last] = tile[last];
        int axis = last - 1;
        for (; axis >= 0 && ++at[axis] == end(axis); axis--) {
            at[axis] = tile[axis];
        }
        return axis >= 0;
    }

    private boolean nextTile() {
        int axis = last;
        for (; axis > 0 && (tile[axis] += width) > high[axis]; axis--) {
            tile[axis] = low[axis];
        }
        System.arraycopy(tile, 0, at, 0, at.length);
        return axis > 0;
    }
}
