package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.rules.language.TooLarge;
import grundy.internal.rules.language.TooManyPartitions;
import grundy.internal.rules.syntax.InputError;
import grundy.internal.theory.ranges.Ray;
import grundy.internal.theory.ranges.SharedRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Fills a box of a game whose moves are all {@link Ray}s, row by row. Such moves stay in the box and raise no error, so it needs
 * neither compiled moves nor windows, and takes about a sixth of their time.
 */
final class RaySweep implements Runnable {
    private static final int STEPS_PER_ROW = 100;
    private static final int STEPS_PER_RAY = 4;
    private static final int MOST_JUMPS = 64;

    /** Beyond these, sets of one length for all lines take more time than windows that grow as they need. */
    private static final int MOST_WORDS = 1 << 10;

    private static final int WORDS_PER_CELL = 4;

    private final Grid grid;
    private final Workshop workshop;
    private final PositionVisit visit;
    private final long[] high;
    private final int length;
    private final RayLines[] crossing;
    private final RayLines[] along;
    private final long[][] jumps;
    private final int slots;
    private final int words;

    /** The largest value that is kept in the sets. With 0, the least missing value tells the outcome. */
    private final int mostKept;

    /** The first position of the next row, and its number. */
    private final long[] at;

    private long row;
    private boolean isDone;
    private @Nullable Work work;

    /** What is held only while it runs. */
    private final class Work {
        final LineSets sets = new LineSets(slots + 1, words);
        final int[] seen = new int[words * Long.SIZE];
        final @Nullable LegalCells legal = grid.game.hasWhere() ? new LegalCells(grid.game, length, workshop) : null;
    }

    /** For the box up to a corner. It declines one that does not suit it. The visit is told how large values get. */
    RaySweep(List<Ray> rays, Grid grid, long[] corner, boolean forOutcomes, PositionVisit visit, Workshop workshop) {
        this.visit = visit;
        this.grid = grid;
        this.workshop = workshop;

        this.high = corner.clone();
        this.at = new long[high.length];
        this.length = (int) high[high.length - 1] + 1;
        this.mostKept = forOutcomes ? 0 : Integer.MAX_VALUE;
        long[] extents = LongStream.of(high).map(most -> most + 1).toArray();
        List<long[]> single = new ArrayList<>();
        List<RayLines> lines = new ArrayList<>();
        double taken = 0;
        for (Ray whole : rays) {
            Ray ray = withoutJumps(whole, single);
            if (ray != null) {
                lines.add(new RayLines(ray, extents, (int) taken));
                taken += lines.get(lines.size() - 1).slots();
            }
        }
        long most = forOutcomes
                ? 1
                : rays.stream().mapToLong(ray -> ray.lengthBelow(high)).sum();
        this.words = (int) Math.min(MOST_WORDS, most / Long.SIZE + 1);
        double cells = LongStream.of(extents).asDoubleStream().reduce(1, (a, b) -> a * b);
        if (lines.isEmpty()
                || single.size() > MOST_JUMPS
                || words == MOST_WORDS
                || words > length
                || taken * words > Math.min(WORDS_PER_CELL * cells, (double) workshop.stock.most / Long.BYTES)) {
            throw new Declined("the box does not suit the rays");
        }
        this.slots = (int) taken;
        this.jumps = single.toArray(long[][]::new);
        this.crossing = lines.stream().filter(RayLines::crossesRows).toArray(RayLines[]::new);
        this.along = lines.stream().filter(own -> !own.crossesRows()).toArray(RayLines[]::new);
    }

    /** Lists the moves that {@link RayLines} cannot take as jumps, and returns the rest of the ray, if there is any. */
    private @Nullable Ray withoutJumps(Ray whole, List<long[]> single) {
        long count = whole.lengthBelow(high);
        Ray ray = count < whole.length() ? new Ray(whole.first(), whole.step(), Ray.ENDLESS) : whole;
        if (count < SharedRange.SHORTEST || (ray.length() != Ray.ENDLESS && !Arrays.equals(ray.first(), ray.step()))) {
            for (long i = 0; i < Math.min(count, MOST_JUMPS + 1); i++, ray = ray.rest()) {
                single.add(ray.first());
            }
            return null;
        } else if (leavesRow(ray.step()) && !leavesRow(ray.first())) {
            single.add(ray.first());
            return ray.rest();
        }
        return ray;
    }

    private static boolean leavesRow(long[] amounts) {
        return Arrays.stream(amounts, 0, amounts.length - 1).anyMatch(amount -> amount > 0);
    }

    /** The first place in a row of this length from which the amounts can be taken, or else the length. */
    static int firstPlace(long[] amounts, long[] at, int length) {
        for (int axis = 0; axis < at.length - 1; axis++) {
            if (amounts[axis] > at[axis]) {
                return length;
            }
        }
        return (int) Math.min(length, amounts[at.length - 1]);
    }

    int stepsPerCell() {
        return STEPS_PER_RAY * (1 + crossing.length + along.length) + jumps.length + STEPS_PER_ROW / length;
    }

    /** The grid holds the box. It goes on where it was paused, and leaves a {@code where} that fails to the search. */
    @Override
    public void run() {
        try {
            while (!isDone) {
                work = work != null ? work : new Work();
                evaluateRow(work);
                visit.admit(Math.max(1, Math.min(mostKept, work.sets.bound() - 1)));
                isDone = !nextRow();
                workshop.meter.spend((long) stepsPerCell() * length);
            }
        } catch (InputError | ArithmeticException | Declined | TooLarge | TooManyPartitions leftToTheSearch) {
            isDone = true;
        } finally {
            work = isDone ? null : work;
        }
    }

    private void evaluateRow(Work own) {
        // Only this may pause it, so it comes before any change.
        int legal = own.legal == null ? length : own.legal.find(at, length);
        int origin = (int) grid.index(at);
        // The last slot stays empty, and fills up the sets of a game with few rays.
        int[] current = new int[Math.max(3, crossing.length + along.length)];
        Arrays.fill(current, slots);
        for (RayLines lines : along) {
            lines.enter(row, at, length, grid, own.sets);
        }
        for (int i = 0; i < crossing.length; i++) {
            crossing[i].enter(row, at, length, grid, own.sets);
            crossing[i].advanceRow(grid.cells(), origin, length, mostKept, own.sets);
        }
        int[] jumpsFrom = new int[jumps.length];
        int[] jumpsBack = new int[jumps.length];
        for (int i = 0; i < jumps.length; i++) {
            jumpsFrom[i] = firstPlace(jumps[i], at, length);
            jumpsBack[i] = (int) grid.index(jumps[i]);
        }
        evaluatePlaces(own, legal, origin, current, jumpsFrom, jumpsBack);
    }

    private void evaluatePlaces(Work own, int legal, int origin, int[] current, int[] jumpsFrom, int[] jumpsBack) {
        int[] cells = grid.cells();
        for (int place = 0, next = 0; next < legal; place++) {
            for (int i = 0; i < along.length; i++) {
                current[crossing.length + i] = along[i].advancePlace(cells, origin, place, mostKept, own.sets);
            }
            if (own.legal != null && own.legal.places[next] != place) {
                continue;
            }
            next++;
            for (int i = 0; i < crossing.length; i++) {
                current[i] = crossing[i].slot + place;
            }
            int stamp = (int) row * length + place + 1;
            for (int i = 0; i < jumpsFrom.length; i++) {
                int option = place < jumpsFrom[i] ? -1 : cells[origin + place - jumpsBack[i]] - Grid.KNOWN;
                if (option >= 0 && option <= mostKept) {
                    own.seen[option] = stamp;
                }
            }
            int value = own.sets.leastMissing(current, own.seen, stamp);
            if (cells[origin + place] == Grid.UNKNOWN) {
                grid.settle(origin + place, value);
            }
        }
    }

    private boolean nextRow() {
        row++;
        int axis = at.length - 2;
        for (; axis >= 0 && at[axis]++ == high[axis]; axis--) {
            at[axis] = 0;
        }
        return axis >= 0;
    }
}
