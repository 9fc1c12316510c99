package grundy.internal.method.sieve;

import java.util.ArrayList;
import java.util.List;

/**
 * A bit for each line through the box in one direction, which does not run along the rows. The lines through the
 * positions of a row have consecutive bits. Further levels of bits mark the full words below, to skip long runs.
 */
final class Lines {
    private static final int SPARE_WORDS = 3;

    private final int[] step;
    private final int leading;
    private final long[] strides;
    private final long origin;
    private final long[][] levels;
    private final long[] words;

    /** The bit of the present row's column 0. */
    private long base;

    /** The longest stretch of blocked bits that was met, without its end. Most rows start in it. */
    private long runFrom;

    private long runTo;

    /**
     * A line is named by the position that its steps lead back to, where the leading coordinate is below the step's.
     */
    Lines(int[] step, int[] extents) {
        this.step = step;
        this.leading = Layout.leading(step);
        this.strides = new long[step.length];
        long stride = 1;
        long offset = 0;
        for (int axis = step.length - 1; axis >= 0; axis--) {
            strides[axis] = stride;
            offset += axis == leading ? 0 : stride * mostSteps(step, extents) * Math.max(step[axis], 0);
            stride *= (long) width(step, extents, axis);
        }
        this.origin = offset;
        List<long[]> all = new ArrayList<>();
        // Each level has spare words, which stay empty and so end every search. The top one has a single word of bits.
        for (long bits = stride; all.isEmpty() || bits > SPARE_WORDS; bits = all.get(all.size() - 1).length) {
            all.add(new long[(int) (bits / Long.SIZE) + SPARE_WORDS]);
        }
        this.levels = all.toArray(new long[0][]);
        this.words = levels[0];
    }

    static double count(int[] step, int[] extents) {
        double count = 1;
        for (int axis = 0; axis < step.length; axis++) {
            count *= width(step, extents, axis);
        }
        return count;
    }

    private static double width(int[] step, int[] extents, int axis) {
        return axis == Layout.leading(step)
                ? step[axis]
                : extents[axis] + (double) mostSteps(step, extents) * Math.abs(step[axis]);
    }

    private static long mostSteps(int[] step, int[] extents) {
        return (extents[Layout.leading(step)] - 1L) / step[Layout.leading(step)];
    }

    /** The row's last coordinate is 0. */
    void turnTo(int[] row) {
        long back = step[leading] == 1 ? row[leading] : row[leading] / step[leading];
        base = origin;
        for (int axis = 0; axis < row.length; axis++) {
            base += (row[axis] - back * step[axis]) * strides[axis];
        }
    }

    void block(int column) {
        long bit = base + column;
        for (long[] level : levels) {
            level[(int) (bit >>> 6)] |= 1L << bit;
            if (level[(int) (bit >>> 6)] != -1) {
                return;
            }
            bit >>>= 6;
        }
    }

    /** The bits of the 64 columns from this one on. */
    long blockedFrom(int column) {
        long bit = base + column;
        int word = (int) (bit >>> 6);
        return words[word] >>> bit | words[word + 1] << 1 << ~bit;
    }

    /** The first column from this one on whose line is free. It may lie beyond the box. */
    long nextFree(int column) {
        long bit = base + column;
        if (bit >= runFrom && bit <= runTo) {
            runTo = (words[(int) (runTo >>> 6)] >>> runTo & 1) == 0 ? runTo : firstFree(runTo);
            return runTo - base;
        }
        long free = firstFree(bit);
        if (free - bit > runTo - runFrom || free == runTo) {
            runFrom = bit;
            runTo = free;
        }
        return free - base;
    }

    private long firstFree(long from) {
        long bit = from;
        int level = 0;
        long free = ~words[(int) (bit >>> 6)] >>> bit;
        while (free == 0) {
            bit = (bit >>> 6) + 1;
            free = ~levels[++level][(int) (bit >>> 6)] >>> bit;
        }
        bit += Long.numberOfTrailingZeros(free);
        while (level > 0) {
            bit = (bit << 6) + Long.numberOfTrailingZeros(~levels[--level][(int) bit]);
        }
        return bit;
    }
}
