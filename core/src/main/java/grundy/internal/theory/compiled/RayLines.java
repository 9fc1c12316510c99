package grundy.internal.theory.compiled;

import grundy.internal.theory.ranges.Ray;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the lines of one long {@link Ray} through a box have their slots in the {@link LineSets}. A position has the options along
 * the ray that the position a step before it has, and one more, so the two share a slot. In the plane each line has a slot of its
 * own. In more dimensions, a line that starts takes over that of one that has ended.
 */
final class RayLines {
    private final Ray ray;
    private final int last;

    /** The first axis but the last along which it steps; -1 if it runs along the rows. */
    private final int leading;

    /** The lines of a row are taken up again so many rows later, and have a band of slots of this width. */
    private final long rows;

    private final long width;
    private final long mostSteps;
    private final int firstSlot;

    /** What a move takes that is just out of reach; null if the ray has no end. */
    private final long @Nullable [] beyond;

    /**
     * The lines through one row.
     *
     * @param slot that of the row's first position
     */
    record Row(int slot, int period, Offset gained, Offset lost) {
        /** The lines of a ray along the row come round. */
        int slotAlong(int place) {
            return period == 1 ? slot : slot + place % period;
        }

        /** Brings a set up to the position at a place. The row starts at {@code origin} in the cells. */
        void advance(int own, int[] cells, int origin, int place, int mostKept, LineSets sets) {
            int value = lost.value(cells, origin, place);
            if (value >= 0) {
                sets.remove(own, value);
            }
            value = gained.value(cells, origin, place);
            if (value >= 0 && value <= mostKept) {
                sets.add(own, value);
            }
        }
    }

    /** A move as the positions of a row see it: from which place on they have it, and how many cells back it leads. */
    record Offset(int from, int back) {
        static final Offset NONE = new Offset(Integer.MAX_VALUE, 0);

        /** The row is that of {@code at}. */
        static Offset of(long[] amounts, long[] at, Grid grid) {
            for (int axis = 0; axis < at.length - 1; axis++) {
                if (amounts[axis] > at[axis]) {
                    return NONE;
                }
            }
            return grid.holds(amounts) ? new Offset((int) amounts[at.length - 1], (int) grid.index(amounts)) : NONE;
        }

        /** Negative where there is no such move. */
        int value(int[] cells, int origin, int place) {
            return place < from ? -1 : cells[origin + place - back] - Grid.KNOWN;
        }
    }

    /** A ray that crosses rows does so with its first move. One that ends starts with its step, so that its values differ. */
    RayLines(Ray ray, long[] extents, int firstSlot) {
        this.ray = ray;
        this.last = extents.length - 1;
        this.firstSlot = firstSlot;
        this.leading = IntStream.range(0, last)
                .filter(axis -> ray.step()[axis] > 0)
                .findFirst()
                .orElse(-1);
        long apart = 0;
        for (int axis = 0; axis < last; axis++) {
            apart = apart * extents[axis] + ray.step()[axis];
        }
        this.rows = leading >= 0 ? apart : last == 1 ? extents[0] : 1;
        this.mostSteps = leading < 0 ? 0 : extents[leading] / ray.step()[leading];
        this.width = leading < 0 ? ray.step()[last] : extents[last] + mostSteps * ray.step()[last];
        this.beyond = ray.length() == Ray.ENDLESS
                ? null
                : LongStream.of(ray.step())
                        .map(step -> step * (ray.length() + 1))
                        .toArray();
    }

    double slots() {
        return (double) rows * (double) width;
    }

    boolean crossesRows() {
        return leading >= 0;
    }

    /** For the row with this number in the box, and of this length. It empties the slots that lines take over. */
    Row enter(long row, long[] at, int length, Grid grid, LineSets sets) {
        long shift = leading < 0 ? 0 : (mostSteps - at[leading] / ray.step()[leading]) * ray.step()[last];
        int slot = firstSlot + (int) (row % rows * width + shift);
        int starting =
                last == 1 ? 0 : leading < 0 ? (int) width : Math.min(length, Offset.of(ray.step(), at, grid).from);
        if (starting > 0) {
            sets.clear(slot, slot + starting);
        }
        return new Row(
                slot,
                (int) ray.step()[last],
                Offset.of(ray.first(), at, grid),
                beyond == null ? Offset.NONE : Offset.of(beyond, at, grid));
    }
}
