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
        int stored = Math.max(from, Math.min(to, length - offset));
        xor(values, offset, target, from, stored);
        for (int i = stored; i < to; ) {
            Tail known = requireTail();
            if (known.period() == 1) {
                xor(values[(int) known.start()], target, i, to);
                return;
            }
            int next = (int) (known.start() + ((long) i + offset - known.start()) % known.period());
            int end = (int) Math.min(to, i + known.end() - next);
            xor(values, next - i, target, i, end);
            i = end;
        }
    }

    private static void xor(int[] source, int offset, int[] target, int from, int to) {
        for (int i = from; i < to; i++) {
            target[i] ^= source[i + offset];
        }
    }

    static void xor(int value, int[] target, int from, int to) {
        for (int i = from; i < to; i++) {
            target[i] ^= value;
        }
    }

    /** Writes the entries from {@code from + offset} on to {@code target[from..to-1]}. */
    void copyInto(int[] target, int from, int to, int offset) {
        int filled = Math.max(from, Math.min(to, length - offset));
        if (filled > from) {
            System.arraycopy(values, from + offset, target, from, filled - from);
        }
        if (filled == to) {
            return;
        }
        // One period entry by entry, and then ever more periods at once.
        int first = filled;
        for (long end = Math.min(to, first + requireTail().period()); filled < end; filled++) {
            target[filled] = at((long) filled + offset);
        }
        for (; filled < to; filled += Math.min(filled - first, to - filled)) {
            System.arraycopy(target, first, target, filled, Math.min(filled - first, to - filled));
        }
    }

    /** A copy of the first {@code count} entries. */
    int[] unrolled(long count) {
        int[] copy = new int[fitting(count)];
        copyInto(copy, 0, copy.length, 0);
        return copy;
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
