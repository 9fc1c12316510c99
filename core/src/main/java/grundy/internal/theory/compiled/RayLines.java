package grundy.internal.theory.compiled;

import grundy.internal.theory.ranges.Ray;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The lines of one long {@link Ray} through a box, while a {@link RaySweep} is in one row. A position has the options along the
 * ray that the position a step before it has, and one more, so the two share a slot of the {@link LineSets}.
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

    /** The slot of the row's first position. The others follow it, or go round in a ray along the rows. */
    int slot;

    /** For the moves that a position gains and loses: how far back their cells are, and from which place of the row on. */
    private int gainedBack;

    private int gainedFrom;
    private int lostBack;
    private int lostFrom;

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
        this.rows = Math.max(1, apart);
        this.mostSteps = leading < 0 ? 0 : extents[leading] / ray.step()[leading];
        this.width = leading < 0 ? ray.step()[last] : extents[last] + mostSteps * ray.step()[last];
    }

    double slots() {
        return (double) rows * (double) width;
    }

    boolean crossesRows() {
        return leading >= 0;
    }

    /** Turns to the row with this number in the box, and empties the sets of the lines that start in it. */
    void enter(long row, long[] at, int length, Grid grid, LineSets sets) {
        long shift = leading < 0 ? 0 : (mostSteps - at[leading] / ray.step()[leading]) * ray.step()[last];
        slot = firstSlot + (int) (row % rows * width + shift);
        int starting = leading < 0 ? (int) width : RaySweep.firstPlace(ray.step(), at, length);
        if (starting > 0) {
            sets.clear(slot, slot + starting);
        }
        gainedFrom = RaySweep.firstPlace(ray.first(), at, length);
        gainedBack = (int) grid.index(ray.first());
        lostFrom = length;
        if (ray.length() != Ray.ENDLESS) {
            long[] beyond = LongStream.of(ray.step())
                    .map(step -> step * (ray.length() + 1))
                    .toArray();
            lostFrom = RaySweep.firstPlace(beyond, at, length);
            lostBack = (int) grid.index(beyond);
        }
    }

    /** For a ray that crosses rows: brings the sets of the whole row up to date. */
    void advanceRow(int[] cells, int origin, int length, int mostKept, LineSets sets) {
        for (int place = Math.min(gainedFrom, lostFrom); place < length; place++) {
            advance(slot + place, cells, origin, place, mostKept, sets);
        }
    }

    /** For a ray along the rows: the same for the next position, whose slot it returns. */
    int advancePlace(int[] cells, int origin, int place, int mostKept, LineSets sets) {
        int own = slot;
        slot = own + 1 == firstSlot + width ? firstSlot : own + 1;
        advance(own, cells, origin, place, mostKept, sets);
        return own;
    }

    private void advance(int own, int[] cells, int origin, int place, int mostKept, LineSets sets) {
        int lost = place < lostFrom ? -1 : cells[origin + place - lostBack] - Grid.KNOWN;
        if (lost >= 0) {
            sets.remove(own, lost);
        }
        int gained = place < gainedFrom ? -1 : cells[origin + place - gainedBack] - Grid.KNOWN;
        if (gained >= 0 && gained <= mostKept) {
            sets.add(own, gained);
        }
    }
}
