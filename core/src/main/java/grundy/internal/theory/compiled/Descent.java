package grundy.internal.theory.compiled;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Watches the search from one position, and tells when it has shown that most of the box below will be needed. */
final class Descent {
    /** A smaller search is not worth a sweep. */
    private static final int FEWEST = 1 << 9;

    /** The search must have asked for this fraction of the box. A sweep gains more where ranges are shared. */
    private static final int SHARE = 8;

    private static final int SHARE_WITH_RANGES = 64;

    /** Beside more steps than these the agenda hardly shows, and a sweep gains only where the box outgrows the cache. */
    private static final int CHEAP = 256;

    private static final int CACHED = 1 << 17;

    final Grid grid;
    final long[] root;

    /** The box reaches down to 0 along each axis on which play has been seen to descend. */
    final long[] low;

    /** The highest coordinates that play has reached. */
    private final long[] highest;

    /** It goes on after a pause. */
    @Nullable
    Runnable sweep;

    private long pushes;
    private long steps;
    private long nextLook = FEWEST;

    Descent(Grid grid, long[] root) {
        this.grid = grid;
        this.root = root.clone();
        this.low = root.clone();
        this.highest = root.clone();
    }

    boolean isFrom(Grid other, long[] at) {
        return grid == other && Arrays.equals(root, at);
    }

    /** Notes a visit, with the positions that it asked for and the steps that it took. Returns whether it is time for a look. */
    boolean visited(Grid own, long[] at, long asked, long spent) {
        for (int axis = 0; own == grid && axis < at.length; axis++) {
            low[axis] = at[axis] < root[axis] ? 0 : low[axis];
            highest[axis] = Math.max(highest[axis], at[axis]);
        }
        pushes += asked;
        steps += spent;
        return pushes >= nextLook;
    }

    /** After a yes, the next look is only when the search has grown again, as the sweep may have failed. */
    boolean isDense(boolean sharesRanges) {
        long cells = 1;
        for (int axis = 0; axis < root.length; axis++) {
            cells *= high(axis) - low[axis] + 1;
        }
        boolean isDense = cells >= FEWEST
                && (sharesRanges
                        ? pushes >= cells / SHARE_WITH_RANGES
                        : pushes >= cells / SHARE && (stepsEach() <= CHEAP || (cells > CACHED && pushes >= cells / 4)));
        nextLook = isDense ? 4 * pushes : pushes + pushes / 8;
        return isDense;
    }

    /** The corner opposite {@link #low}. It lies beyond the root along each axis on which play has only been seen to rise. */
    long[] high() {
        return IntStream.range(0, root.length).mapToLong(this::high).toArray();
    }

    private long high(int axis) {
        return low[axis] == root[axis] ? highest[axis] : root[axis];
    }

    long stepsEach() {
        return steps / pushes + 1;
    }
}
