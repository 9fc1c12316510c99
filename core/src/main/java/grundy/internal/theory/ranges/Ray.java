package grundy.internal.theory.ranges;

import java.util.Arrays;

/**
 * Moves that take {@code first + t * step} from the coordinates, for each t below the length, wherever that leaves a legal
 * position. All amounts are natural, and the first takes something. A single move is a ray of length 1.
 */
@SuppressWarnings("ArrayRecordComponent") // Rays are never compared, and their arrays never change.
public record Ray(long[] first, long[] step, long length) {
    public static final long ENDLESS = Long.MAX_VALUE;

    /** Without its first move. */
    public Ray rest() {
        long[] second = first.clone();
        Arrays.setAll(second, axis -> first[axis] + step[axis]);
        return new Ray(second, step, length == ENDLESS ? ENDLESS : length - 1);
    }

    /** How many of its moves there are at most, from the positions up to a corner. */
    public long lengthBelow(long[] corner) {
        long most = length;
        for (int axis = 0; axis < corner.length; axis++) {
            most = step[axis] == 0 ? most : Math.min(most, corner[axis] / step[axis] + 1);
        }
        return most;
    }
}
