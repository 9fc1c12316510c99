package grundy.internal.cut;

import static java.util.Objects.requireNonNull;

import grundy.internal.work.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Computes a whole row that reads only earlier rows, value by value. For t = 0, 1, 2... it finds which of the lengths
 * still without a value have an option t; the others get the value t. Few of the pairs of places matter: a pair with a
 * place in a periodic tail serves all later lengths of its residue class, a common t is soon found at every length, and
 * a rare t has few pairs.
 */
final class ValueKernel {
    private static final int WIDEST = 1 << 12;
    private static final int LARGEST_TAIL_TABLE = 1 << 22;

    private final int length;
    private final int width;
    private final int period;
    private final List<Heads> cuts = new ArrayList<>();

    /** At {@code t * period + r}: the length, r modulo the period, from which a tail gives option t. */
    private final int[] servedFrom;

    /** 1 at the lengths that still lack the current option. */
    private final byte[] open;

    private int openCount;
    private int lastOpen;
    private long steps;

    private record Heads(int removed, ValueIndex left, ValueIndex right) {}

    private ValueKernel(int length, int width, int period) {
        this.length = length;
        this.width = width;
        this.period = period;
        this.servedFrom = new int[width * period];
        this.open = new byte[length];
        Arrays.fill(servedFrom, length);
    }

    /**
     * Fills the row to {@code length}, or returns false if the kernel does not suit it. Each side's values have a tail
     * or reach as far as any move does.
     */
    static boolean compute(Row row, Map<Side, Sequence> sides, int length, Meter meter) {
        long width = Long.SIZE;
        long period = 1;
        for (Sequence side : sides.values()) {
            width = Math.max(width, side.ceiling());
            Tail tail = side.tail();
            period = tail == null ? period : Tail.lcm(period, tail.period());
        }
        if (width > WIDEST || period > LARGEST_TAIL_TABLE / width) {
            return false;
        }
        ValueKernel kernel = new ValueKernel(length, (int) width, (int) period);
        Map<Sequence, ValueIndex> indices = new HashMap<>();
        for (Sequence side : sides.values()) {
            Tail tail = side.tail();
            indices.put(
                    side,
                    new ValueIndex(side.array(), tail == null ? side.length() : (int) tail.start(), kernel.width));
            meter.spend(4L * side.length() + width);
        }
        for (Cut cut : row.shape().cuts().keySet()) {
            Sequence left = requireNonNull(sides.get(cut.left()));
            Sequence right = requireNonNull(sides.get(cut.right()));
            kernel.cuts.add(
                    new Heads(cut.removed(), requireNonNull(indices.get(left)), requireNonNull(indices.get(right))));
            kernel.serveFromTail(cut.removed(), left, right, meter);
            if (left != right) {
                kernel.serveFromTail(cut.removed(), right, left, meter);
            }
        }
        int[] values = kernel.run(row.shape().legal(), meter);
        System.arraycopy(values, 0, row.values.extend(length), 0, length);
        return true;
    }

    /** Accounts for all pairs of a place in the tail of one side with any place of the other. */
    private void serveFromTail(int removed, Sequence side, Sequence other, Meter meter) {
        Tail tail = side.tail();
        if (tail == null) {
            return;
        }
        Tail otherTail = other.tail();
        int places = otherTail == null ? other.length() : (int) otherTail.start() + period;
        int[] partners = other.unrolled(places);
        for (long place = tail.start(); place < tail.start() + period && removed + place < length; place++) {
            int value = side.at(place);
            if (value != Sequence.NONE) {
                serve((int) (removed + place), value, partners);
                meter.spend(2L * places);
            }
        }
    }

    private void serve(int shortest, int value, int[] partners) {
        int residue = Math.floorMod(shortest, period);
        int count = Math.min(partners.length, length - shortest);
        for (int i = 0; i < count; i++) {
            if (partners[i] != Sequence.NONE) {
                int slot = (partners[i] ^ value) * period + residue;
                servedFrom[slot] = Math.min(servedFrom[slot], shortest + i);
            }
            residue = residue + 1 == period ? 0 : residue + 1;
        }
    }

    private int[] run(Condition legal, Meter meter) {
        int[] values = new int[length];
        BitSet undecided = new BitSet(length);
        undecided.set(0, length);
        for (int h = 0; h < length && !legal.isAlways(); h++) {
            if (!legal.test(h)) {
                values[h] = Sequence.NONE;
                undecided.clear(h);
            }
        }
        for (int target = 0; !undecided.isEmpty(); target++) {
            steps = 0;
            openUnserved(undecided, target);
            for (int i = 0; i < cuts.size() && openCount > 0 && target < width; i++) {
                close(cuts.get(i), target);
            }
            for (int h = 0; openCount > 0; h++) {
                h = undecided.nextSetBit(h);
                if (open[h] != 0) {
                    open[h] = 0;
                    openCount--;
                    values[h] = target;
                    undecided.clear(h);
                }
            }
            meter.spend(steps);
        }
        return values;
    }

    private void openUnserved(BitSet undecided, int target) {
        int end = target < width ? 0 : length;
        for (int residue = 0; residue < period && target < width; residue++) {
            end = Math.max(end, servedFrom[target * period + residue]);
        }
        boolean uniform = period == 1 || target >= width;
        for (int h = undecided.nextSetBit(0); h >= 0 && h < end; h = undecided.nextSetBit(h + 1)) {
            if (uniform || h < servedFrom[target * period + h % period]) {
                open[h] = 1;
                openCount++;
                lastOpen = h;
            }
        }
        steps += 3L * openCount + period;
    }

    /** Closes the open lengths at which two places in the heads of the cut give the target. */
    private void close(Heads cut, int target) {
        ValueIndex left = cut.left;
        ValueIndex right = cut.right;
        for (int word = 0; word < left.present.length; word++) {
            long matches = left.present[word] & right.partners(word, target);
            steps += 10;
            for (; matches != 0 && openCount > 0; matches &= matches - 1) {
                int value = word * Long.SIZE + Long.numberOfTrailingZeros(matches);
                if (left != right || value <= (value ^ target)) {
                    while (open[lastOpen] == 0) {
                        lastOpen--;
                    }
                    closePairs(cut.removed, left, value, right, value ^ target);
                }
            }
        }
    }

    private void closePairs(int removed, ValueIndex left, int leftValue, ValueIndex right, int rightValue) {
        int[] leftPlaces = left.places;
        int[] rightPlaces = right.places;
        byte[] lacking = open;
        int first = right.starts[rightValue];
        int end = right.starts[rightValue + 1];
        int remaining = openCount;
        long pairs = 10;
        for (int i = left.starts[leftValue]; i < left.starts[leftValue + 1] && remaining > 0; i++) {
            int base = removed + leftPlaces[i];
            while (end > first && base + rightPlaces[end - 1] > lastOpen) {
                end--;
            }
            if (end == first) {
                break;
            }
            for (int j = first; j < end; j++) {
                int h = base + rightPlaces[j];
                remaining -= lacking[h];
                lacking[h] = 0;
            }
            pairs += 5 + end - first;
        }
        openCount = remaining;
        steps += pairs;
    }
}
