package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.theory.ranges.Ray;
import grundy.internal.theory.ranges.SharedRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The {@link Ray}s of a game within a box at the origin, as lines and single jumps, and the work on one stretch of a row. */
final class RayBox {
    private static final int MOST_JUMPS = 64;

    /** Beyond these, sets of one length for all lines take more time than windows that grow as they need. */
    private static final int MOST_WORDS = 1 << 10;

    private static final int WORDS_PER_CELL = 4;

    /** Compiled moves are quicker for jumps alone, but a smaller box is done before they are made. */
    private static final int FEWEST_CELLS_TO_COMPILE = 1 << 14;

    final long[] extents;
    final int length;

    /** The size of the sets. The last slot stays empty, and fills up those of a game with few rays. */
    final int slots;

    final int words;

    private final Grid grid;
    private final RayLines[] crossing;
    private final RayLines[] along;
    private final long[][] jumps;

    /** The largest value that is kept in the sets. With 0, the least missing value tells the outcome. */
    private final int mostKept;

    /** It declines a box that does not suit it, or whose sets would take more than so many bytes. */
    RayBox(List<Ray> rays, Grid grid, long[] corner, boolean forOutcomes, long mostBytes) {
        this.grid = grid;
        this.extents = LongStream.of(corner).map(most -> most + 1).toArray();
        this.length = (int) extents[extents.length - 1];
        this.mostKept = forOutcomes ? 0 : Integer.MAX_VALUE;
        List<long[]> single = new ArrayList<>();
        List<RayLines> lines = new ArrayList<>();
        double taken = 0;
        for (Ray whole : rays) {
            Ray ray = withoutJumps(whole, corner, single);
            if (ray != null) {
                lines.add(new RayLines(ray, extents, (int) taken));
                taken += lines.get(lines.size() - 1).slots();
            }
        }
        long most = forOutcomes
                ? 1
                : rays.stream().mapToLong(ray -> ray.lengthBelow(corner)).sum();
        this.words = (int) Math.min(MOST_WORDS, most / Long.SIZE + 1);
        if ((lines.isEmpty() && rows() * length >= FEWEST_CELLS_TO_COMPILE)
                || single.size() > MOST_JUMPS
                || words == MOST_WORDS
                || words > length
                || taken * words > (double) Math.min(WORDS_PER_CELL * rows() * length, mostBytes / Long.BYTES)) {
            throw new Declined("the box does not suit the rays");
        }
        this.slots = (int) taken + 1;
        this.jumps = single.toArray(long[][]::new);
        this.crossing = lines.stream().filter(RayLines::crossesRows).toArray(RayLines[]::new);
        this.along = lines.stream().filter(own -> !own.crossesRows()).toArray(RayLines[]::new);
    }

    /** Lists the moves that {@link RayLines} cannot take as jumps, and returns the rest of the ray, if there is any. */
    private static @Nullable Ray withoutJumps(Ray whole, long[] corner, List<long[]> single) {
        long count = whole.lengthBelow(corner);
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

    int lineCount() {
        return crossing.length + along.length;
    }

    int jumpCount() {
        return jumps.length;
    }

    long rows() {
        return Arrays.stream(extents, 0, extents.length - 1).reduce(1, (a, b) -> a * b);
    }

    /** The first position of a row. */
    long[] start(long row) {
        long[] at = new long[extents.length];
        long rest = row;
        for (int axis = at.length - 2; axis >= 0; rest /= extents[axis--]) {
            at[axis] = rest % extents[axis];
        }
        return at;
    }

    /** What one thread needs. */
    final class Worker {
        private final LineSets sets;
        private final int[] seen = new int[words * Long.SIZE];
        private final int[] current = new int[Math.max(3, lineCount())];
        private final RayLines.Row[] rowsAlong = new RayLines.Row[along.length];
        private final int[] firstSlots = new int[crossing.length];
        private final RayLines.Offset[] offsets = new RayLines.Offset[jumps.length];

        Worker(LineSets sets) {
            this.sets = sets;
            Arrays.fill(current, slots - 1);
        }

        /**
         * Evaluates the places of a row up to but not including {@code to}, and returns how many were new. All that their moves reach
         * must be evaluated, and nothing that reaches them.
         */
        int evaluate(long row, int from, int to, @Nullable BitSet illegal) {
            long[] at = start(row);
            int origin = (int) grid.index(at);
            for (int i = 0; i < crossing.length; i++) {
                RayLines.Row lines = crossing[i].enter(row, at, length, grid, sets);
                firstSlots[i] = lines.slot();
                advanceAll(lines, origin, from, to);
            }
            for (int i = 0; i < along.length; i++) {
                rowsAlong[i] = along[i].enter(row, at, length, grid, sets);
            }
            for (int i = 0; i < jumps.length; i++) {
                offsets[i] = RayLines.Offset.of(jumps[i], at, grid);
            }
            return evaluatePlaces(origin, from, to, illegal);
        }

        private void advanceAll(RayLines.Row lines, int origin, int from, int to) {
            int[] cells = grid.cells();
            for (int place = from; place < to; place++) {
                lines.advance(lines.slot() + place, cells, origin, place, mostKept, sets);
            }
        }

        private int evaluatePlaces(int origin, int from, int to, @Nullable BitSet illegal) {
            int[] cells = grid.cells();
            int found = 0;
            for (int place = from; place < to; place++) {
                for (int i = 0; i < rowsAlong.length; i++) {
                    int slot = rowsAlong[i].slotAlong(place);
                    rowsAlong[i].advance(slot, cells, origin, place, mostKept, sets);
                    current[firstSlots.length + i] = slot;
                }
                if (illegal == null || !illegal.get(place - from)) {
                    found += cells[origin + place] == Grid.UNKNOWN ? 1 : 0;
                    cells[origin + place] = value(cells, origin, place) + Grid.KNOWN;
                }
            }
            return found;
        }

        private int value(int[] cells, int origin, int place) {
            for (int i = 0; i < firstSlots.length; i++) {
                current[i] = firstSlots[i] + place;
            }
            int stamp = origin + place + 1;
            for (RayLines.Offset jump : offsets) {
                int option = jump.value(cells, origin, place);
                if (option >= 0 && option <= mostKept) {
                    seen[option] = stamp;
                }
            }
            return sets.leastMissing(current, seen, stamp);
        }
    }
}
