package grundy.internal.cut;

/** The places of each value in the head of a side, in ascending order. */
final class ValueIndex {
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

    /** The places of value v are {@code places[starts[v]]} up to but not including {@code places[starts[v + 1]]}. */
    final int[] starts;

    final int[] places;

    /** Bit v says whether value v occurs. */
    final long[] present;

    /** {@code width} is a power of two, at least 64, above the first {@code length} values. */
    ValueIndex(int[] values, int length, int width) {
        this.values = values;
        this.length = length;
        this.starts = new int[width + 3];
        this.places = new int[length];
        this.present = new long[width / Long.SIZE];
        count(values, length, starts);
        for (int value = 0; value < width; value++) {
            present[value / Long.SIZE] |= (long) Integer.signum(starts[value + 2]) << value;
            starts[value + 2] += starts[value + 1];
        }
        // The places that allow no cut, counted at index 1, come first and belong to no value.
        scatter(values, length, starts, places);
    }

    private static void count(int[] values, int length, int[] starts) {
        for (int place = 0; place < length; place++) {
            starts[values[place] + 2]++;
        }
    }

    private static void scatter(int[] values, int length, int[] starts, int[] places) {
        for (int place = 0; place < length; place++) {
            places[starts[values[place] + 1]++] = place;
        }
    }

    /** Word {@code word} of the set of all {@code v xor target}, for the values v that occur. */
    long partners(int word, int target) {
        long bits = present[word ^ (target / Long.SIZE)];
        for (int rest = target % Long.SIZE; rest != 0; rest &= rest - 1) {
            int level = Integer.numberOfTrailingZeros(rest);
            bits = (bits & LOW_HALVES[level]) << (1 << level) | (bits >>> (1 << level)) & LOW_HALVES[level];
        }
        return bits;
    }
}
