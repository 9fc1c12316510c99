package grundy.internal.cut;

import org.jspecify.annotations.Nullable;

/** The values of a side before its tail, arranged for the two ways to find pairs of places with a given XOR. */
final class Head {
    private static final long[] LOW_HALVES = {
        0x5555555555555555L,
        0x3333333333333333L,
        0x0F0F0F0F0F0F0F0FL,
        0x00FF00FF00FF00FFL,
        0x0000FFFF0000FFFFL,
        0x00000000FFFFFFFFL
    };

    final int[] values;
    final int length;

    /** The places of value v ascend from {@code places[starts[v]]} up to but not including {@code starts[v + 1]}. */
    final int[] starts;

    final int[] places;

    /** Bit v says whether value v occurs. */
    final long[] present;

    // Most heads are never scanned, so these are made on demand. Two threads may both make one, which does no harm.
    private volatile long @Nullable [] forwards;
    private volatile long @Nullable [] backwards;

    /** {@code width} is a power of two, at least 64, above the first {@code length} values. */
    Head(int[] values, int length, int width) {
        this.values = values;
        this.length = length;
        this.starts = new int[width + 2];
        this.places = new int[length];
        this.present = new long[width / Long.SIZE];
        // The places that allow no cut are counted at index 1. They come first, and belong to no value.
        count(values, length, starts);
        accumulate(starts, present);
        scatter(values, length, starts, places);
    }

    private static void count(int[] values, int length, int[] starts) {
        for (int place = 0; place < length; place++) {
            starts[values[place] + 2]++;
        }
    }

    private static void accumulate(int[] starts, long[] present) {
        for (int value = 0; value < starts.length - 2; value++) {
            present[value >> 6] |= (long) (-starts[value + 2] >>> 31) << value;
            starts[value + 2] += starts[value + 1];
        }
    }

    private static void scatter(int[] values, int length, int[] starts, int[] places) {
        for (int place = 0; place < length; place++) {
            places[starts[values[place] + 1]++] = place;
        }
    }

    int count(int value) {
        return starts[value + 1] - starts[value];
    }

    /** One word of the set of all {@code v xor target}, for the values v that occur. */
    long partners(int word, int target) {
        long bits = present[word ^ (target >> 6)];
        for (int rest = target & 63; rest != 0; rest &= rest - 1) {
            int level = Integer.numberOfTrailingZeros(rest);
            bits = ((bits & LOW_HALVES[level]) << (1 << level)) | ((bits >>> (1 << level)) & LOW_HALVES[level]);
        }
        return bits;
    }

    /** The low bytes of the values, eight to a word, with two words to spare. */
    long[] forwards() {
        long[] packed = forwards;
        if (packed == null) {
            packed = pack(values, length, 0, 1);
            forwards = packed;
        }
        return packed;
    }

    /** The same from the last place to the first. */
    long[] backwards() {
        long[] packed = backwards;
        if (packed == null) {
            packed = pack(values, length, length - 1, -1);
            backwards = packed;
        }
        return packed;
    }

    private static long[] pack(int[] values, int length, int first, int direction) {
        long[] packed = new long[length / Long.BYTES + 3];
        for (int i = 0; i < length; i++) {
            packed[i >> 3] |= (values[first + direction * i] & 0xFFL) << (i << 3);
        }
        return packed;
    }
}
