package grundy.internal.cut;

import grundy.internal.work.Declined;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Grundy values by length: a computed prefix and, once it is proved, the tail that continues it for ever. */
final class Sequence {
    /** The entry for an illegal position, or for a cut that the rules do not allow. */
    static final int NONE = -1;

    static final int LONGEST = 1 << 28;

    private int[] values = new int[0];
    private int length;
    private @Nullable Tail tail;

    static int fitting(long length) {
        if (length > LONGEST) {
            throw new Declined("a row would need more than 2^28 values");
        }
        return (int) length;
    }

    /** The entries below {@link #length}. Valid until the sequence grows. */
    int[] array() {
        return values;
    }

    int length() {
        return length;
    }

    @Nullable
    Tail tail() {
        return tail;
    }

    boolean covers(long count) {
        return tail != null || count <= length;
    }

    int at(long index) {
        if (index < length) {
            return values[(int) index];
        }
        Tail known = requireTail();
        return values[(int) (known.start() + (index - known.start()) % known.period())];
    }

    /** Makes room for entries up to {@code newLength}; the caller writes the new ones, which start as 0. */
    int[] extend(long newLength) {
        if (fitting(newLength) > values.length) {
            values = Arrays.copyOf(values, (int) Math.min(LONGEST, Math.max(newLength, values.length * 5L / 4)));
        }
        length = (int) newLength;
        return values;
    }

    /** XORs entry {@code i + offset} of this sequence into {@code target[i]}, for i in {@code from..to-1}. */
    void xorInto(int[] target, int from, int to, int offset) {
        int[] source = values;
        int stored = Math.max(from, Math.min(to, length - offset));
        for (int i = from; i < stored; i++) {
            target[i] ^= source[i + offset];
        }
        if (stored == to) {
            return;
        }
        Tail known = requireTail();
        int next = (int) (known.start() + ((long) stored + offset - known.start()) % known.period());
        int start = (int) known.start();
        int end = (int) known.end();
        for (int i = stored; i < to; i++) {
            target[i] ^= source[next];
            next = next + 1 == end ? start : next + 1;
        }
    }

    /** A copy of the first {@code count} entries. */
    int[] unrolled(long count) {
        int[] copy = new Sequence().extend(count);
        xorInto(copy, 0, (int) count, 0);
        return copy;
    }

    /** A power of two above all entries. */
    int ceiling() {
        int bits = 1;
        for (int i = 0; i < length; i++) {
            bits |= values[i] & ~(values[i] >> 31);
        }
        return 2 * Integer.highestOneBit(bits);
    }

    /** Adopts a proved tail, whose entries are all stored, and reduces it to the least period and the least start. */
    void settle(Tail proved) {
        int start = (int) proved.start();
        int period = (int) proved.period();
        int unfactored = period;
        for (int prime = 2; unfactored > 1; prime++) {
            prime = (long) prime * prime > unfactored ? unfactored : prime;
            for (; unfactored % prime == 0; unfactored /= prime) {
                int part = period / prime;
                if (Arrays.equals(values, start, start + period - part, values, start + part, start + period)) {
                    period = part;
                }
            }
        }
        while (start > 0 && values[start - 1] == values[start - 1 + period]) {
            start--;
        }
        tail = new Tail(start, period);
    }

    private Tail requireTail() {
        if (tail == null) {
            throw new IllegalStateException("an entry was read before it was computed");
        }
        return tail;
    }
}
