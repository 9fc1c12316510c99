package grundy.internal.cut;

import java.util.Arrays;

/**
 * Counts the values that rows have taken, to find a mask under which most have odd parity. In many games nearly all
 * do. A mask only ever affects speed.
 */
final class ValueCensus {
    private static final int COUNTED_VALUES = 1 << 10;

    private long[] counts = new long[1];

    void add(int value, long times) {
        if (value < COUNTED_VALUES) {
            if (value >= counts.length) {
                counts = Arrays.copyOf(counts, 2 * Integer.highestOneBit(value));
            }
            counts[value] += times;
        }
    }

    /** The Walsh-Hadamard transform gives, for every mask at once, the even values less the odd ones. */
    int bestMask() {
        long[] excess = counts.clone();
        for (int half = 1; half < excess.length; half *= 2) {
            for (int low = 0; low < excess.length; low = (low + half + 1) & ~half) {
                long high = excess[low + half];
                excess[low + half] = excess[low] - high;
                excess[low] += high;
            }
        }
        int best = 0;
        for (int mask = 1; mask < excess.length; mask++) {
            best = excess[mask] < excess[best] ? mask : best;
        }
        return best;
    }
}
