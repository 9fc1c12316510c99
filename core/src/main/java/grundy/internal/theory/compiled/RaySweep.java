package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.base.Lanes;
import grundy.internal.base.Meter;
import grundy.internal.rules.language.TooLarge;
import grundy.internal.rules.language.TooManyPartitions;
import grundy.internal.rules.syntax.InputError;
import grundy.internal.theory.ranges.Ray;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Fills a box of a game whose moves are all {@link Ray}s. Such moves stay in the box and raise no error, so it needs neither compiled
 * moves nor windows. A plane is cut into tiles, whose sets fit the cache. No move joins two tiles of one rising diagonal, so
 * threads share those.
 */
final class RaySweep implements Runnable {
    private static final int STEPS_PER_ROW = 100;
    private static final int STEPS_PER_LINE = 5;
    private static final int STEPS_PER_WHERE = 15;
    private static final int TILE_WIDTH = 1 << 9;
    private static final int TILE_CELLS = 1 << 16;

    private final RayBox box;
    private final Grid grid;
    private final PositionVisit visit;
    private final Meter meter;
    private final int width;
    private final long height;

    /** The sum of the two numbers of each tile that is next. */
    private long diagonal;

    /** Null before it runs, and when it is done. */
    private @Nullable LineSets sets;

    private boolean isDone;

    private record Tile(long firstRow, int from, int to, List<@Nullable BitSet> illegal) {}

    /** The visit is told how large the values get. */
    RaySweep(RayBox box, Grid grid, PositionVisit visit, Meter meter) {
        this.box = box;
        this.grid = grid;
        this.visit = visit;
        this.meter = meter;
        this.width = box.extents.length == 2 ? Math.min(box.length, TILE_WIDTH) : box.length;
        this.height = Math.max(1, TILE_CELLS / width);
    }

    int stepsPerCell() {
        return STEPS_PER_LINE * (1 + box.lineCount())
                + box.jumpCount()
                + STEPS_PER_ROW / width
                + (grid.game.hasWhere() ? STEPS_PER_WHERE : 0);
    }

    /** The grid holds the box. It goes on where it was paused, and leaves a {@code where} that fails to the search. */
    @Override
    public void run() {
        try {
            Predicate<long[]> legal =
                    isDone || !grid.game.hasWhere() ? null : DenseTabulator.legality(grid.game, meter);
            while (!isDone) {
                sets = sets != null ? sets : new LineSets(box.slots, box.words);
                evaluateDiagonal(sets, legal);
            }
        } catch (InputError | ArithmeticException | Declined | TooLarge | TooManyPartitions leftToTheSearch) {
            isDone = true;
        } finally {
            sets = isDone ? null : sets;
        }
    }

    private void evaluateDiagonal(LineSets own, @Nullable Predicate<long[]> legal) {
        // A test of legality may pause it, so all come before any change.
        List<Tile> tiles = new ArrayList<>();
        long rows = box.rows();
        for (int from = 0; from < box.length; from += width) {
            long firstRow = (diagonal - from / width) * height;
            if (firstRow >= 0 && firstRow < rows) {
                tiles.add(tile(
                        firstRow, Math.min(rows, firstRow + height), from, Math.min(box.length, from + width), legal));
            }
        }
        long steps = stepsPerCell()
                * tiles.stream()
                        .mapToLong(tile -> (long) tile.illegal.size() * (tile.to - tile.from))
                        .sum();
        AtomicInteger next = new AtomicInteger();
        Lanes.forWork((double) steps, tiles.size(), meter.monitor())
                .run(lane -> evaluate(tiles, next, box.new Worker(own)))
                .forEach(grid::noteSettled);
        visit.admit(Math.max(1, own.bound() - 1));
        diagonal++;
        isDone = tiles.isEmpty();
        meter.spend(steps);
    }

    private Tile tile(long firstRow, long endRow, int from, int to, @Nullable Predicate<long[]> legal) {
        List<@Nullable BitSet> illegal = new ArrayList<>();
        for (long row = firstRow; row < endRow; row++) {
            illegal.add(legal == null ? null : illegalPlaces(box.start(row), from, to, legal));
        }
        return new Tile(firstRow, from, to, illegal);
    }

    private static BitSet illegalPlaces(long[] at, int from, int to, Predicate<long[]> legal) {
        BitSet illegal = new BitSet(to - from);
        for (int place = from; place < to; place++) {
            at[at.length - 1] = place;
            if (!legal.test(at)) {
                illegal.set(place - from);
            }
        }
        return illegal;
    }

    /** Takes tiles until none is left, and returns how many values were new. */
    private static long evaluate(List<Tile> tiles, AtomicInteger next, RayBox.Worker worker) {
        long found = 0;
        for (int index = next.getAndIncrement(); index < tiles.size(); index = next.getAndIncrement()) {
            Tile tile = tiles.get(index);
            for (int row = 0; row < tile.illegal.size(); row++) {
                found += worker.evaluate(tile.firstRow + row, tile.from, tile.to, tile.illegal.get(row));
            }
        }
        return found;
    }
}
