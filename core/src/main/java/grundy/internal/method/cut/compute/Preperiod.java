package grundy.internal.method.cut.compute;

import grundy.internal.math.period.EventualPeriod;
import grundy.internal.math.period.Sequence;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values of a side before its tail. Each arrangement of them is made when it is first needed, as most never are. Two threads may both make one.
 */
final class Preperiod {
    final Sequence side;
    final int[] values;
    final int length;

    /** The parity under the mask that most values have. */
    final int usualParity;

    /** The places whose values have the other parity, ascending. */
    final int[] unusual;

    private final int width;
    private volatile @Nullable PlaceIndex index;
    private volatile long @Nullable [] forwards;
    private volatile long @Nullable [] backwards;

    /** {@code width} is a power of two, at least 64, above all values. Without a tail, all of the side is its head. */
    Preperiod(Sequence side, int width, int mask) {
        EventualPeriod tail = side.tail();
        this.side = side;
        this.values = side.array();
        this.length = (int) (tail == null ? side.length() : tail.start());
        this.width = width;
        // Three samples are nearly always right where it matters, which is where one parity is rare.
        this.usualParity = length == 0
                ? 0
                : (parity(values[length / 3], mask)
                                + parity(values[length / 2], mask)
                                + parity(values[length - 1], mask))
                        / 2;
        int[] places = new int[length];
        this.unusual = Arrays.copyOf(places, collectUnusual(values, mask, usualParity, places));
    }

    static int parity(int value, int mask) {
        return Integer.bitCount(value & mask) & 1;
    }

    private static int collectUnusual(int[] values, int mask, int usual, int[] places) {
        int count = 0;
        for (int place = 0; place < places.length; place++) {
            if (parity(values[place], mask) != usual && values[place] != Sequence.NONE) {
                places[count++] = place;
            }
        }
        return count;
    }

    PlaceIndex index() {
        if (index == null) {
            index = new PlaceIndex(values, length, width);
        }
        return index;
    }

    /** The low bytes of the values, eight to a word, with two words to spare. */
    long[] forwards() {
        if (forwards == null) {
            forwards = pack(values, length, 0, 1);
        }
        return forwards;
    }

    /** The same from the last place to the first. */
    long[] backwards() {
        if (backwards == null) {
            backwards = pack(values, length, length - 1, -1);
        }
        return backwards;
    }

    private static long[] pack(int[] values, int length, int first, int direction) {
        long[] packed = new long[length / Long.BYTES + 3];
        long word = 0;
        for (int i = length - 1; i >= 0; i--) {
            word = word << Byte.SIZE | (values[first + direction * i] & 0xFF);
            packed[i >> 3] = word;
        }
        return packed;
    }
}
