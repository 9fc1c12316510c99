package grundy.internal.cut;

import static java.util.Objects.requireNonNull;

import grundy.internal.work.Meter;
import java.util.ArrayList;
import java.util.Arrays;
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
    private static final int WIDEST = 1 << 14;
    private static final int LARGEST_TAIL_TABLE = 1 << 22;

    private final int length;
    private final int width;
    private final int period;
    private final List<Heads> cuts = new ArrayList<>();

    /** At {@code t * period + r}: the length, r modulo the period, from which a tail gives option t. */
    private final int[] servedFrom;

    private record Heads(int removed, Head left, Head right) {}

    private ValueKernel(int length, int width, int period) {
        this.length = length;
        this.width = width;
        this.period = period;
        this.servedFrom = new int[width * period];
        Arrays.fill(servedFrom, length);
    }

    /**
     * Fills the row to {@code length}, or returns false if the kernel does not suit it. All cuts are plain and remove
     * no negative amount. Each side's values have a tail, or reach as far as any move does.
     */
    static boolean compute(Row row, Map<Side, Sequence> sides, int length, Meter meter) {
        int width = Long.SIZE;
        long period = 1;
        for (Sequence side : sides.values()) {
            width = Math.max(width, side.ceiling());
            Tail tail = side.tail();
            period = tail == null ? period : Tail.lcm(period, tail.period());
        }
        if (width > WIDEST || period > LARGEST_TAIL_TABLE / width) {
            return false;
        }
        ValueKernel kernel = new ValueKernel(length, width, (int) period);
        Map<Sequence, Head> heads = new HashMap<>();
        for (Sequence side : sides.values()) {
            Tail tail = side.tail();
            heads.put(side, new Head(side.array(), tail == null ? side.length() : (int) tail.start(), width));
            meter.spend(2L * side.length() + width);
        }
        for (Cut cut : row.shape().cuts().keySet()) {
            Sequence left = requireNonNull(sides.get(cut.left()));
            Sequence right = requireNonNull(sides.get(cut.right()));
            kernel.cuts.add(
                    new Heads(cut.removed(), requireNonNull(heads.get(left)), requireNonNull(heads.get(right))));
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
        int[] partners = places <= other.length() ? other.array() : other.unrolled(places);
        for (long place = tail.start(); place < tail.start() + period && removed + place < length; place++) {
            int value = side.at(place);
            if (value != Sequence.NONE) {
                int shortest = (int) (removed + place);
                serve(shortest, value, partners, Math.min(places, length - shortest));
                meter.spend(places);
            }
        }
    }

    private void serve(int shortest, int value, int[] partners, int count) {
        int residue = shortest % period;
        for (int i = 0; i < count; i++) {
            if (partners[i] != Sequence.NONE) {
                int slot = (partners[i] ^ value) * period + residue;
                if (shortest + i < servedFrom[slot]) {
                    servedFrom[slot] = shortest + i;
                }
            }
            residue = residue + 1 == period ? 0 : residue + 1;
        }
    }

    private int[] run(Condition legal, Meter meter) {
        int[] values = new int[length];
        Arrays.fill(values, Sequence.NONE);
        // The lengths without a value ascend from undecided[decided] on.
        int[] undecided = new int[length];
        int decided = length;
        for (int h = length - 1; h >= 0; h--) {
            if (legal.test(h)) {
                undecided[--decided] = h;
            }
        }
        OpenLengths open = new OpenLengths(length, width);
        for (int target = 0; decided < length; target++) {
            int looked = start(open, target, undecided, decided);
            for (int i = 0; i < cuts.size() && open.count() > 0 && target < width; i++) {
                open.search(cuts.get(i).removed, cuts.get(i).left, cuts.get(i).right);
            }
            if (open.count() > 0) {
                decided = decide(open, target, undecided, decided, looked, values);
            }
            meter.spend(open.steps);
            open.steps = 0;
        }
        return values;
    }

    /** Opens the lengths that no tail serves. Returns how many of the undecided it looked at. */
    private int start(OpenLengths open, int target, int[] undecided, int decided) {
        int end = target < width ? 0 : length;
        for (int residue = 0; residue < period && target < width; residue++) {
            end = Math.max(end, servedFrom[target * period + residue]);
        }
        open.start(target, undecided, decided, end);
        int looked = open.count();
        for (int i = decided; i < decided + looked && period > 1 && target < width; i++) {
            if (undecided[i] >= servedFrom[target * period + undecided[i] % period]) {
                open.close(undecided[i]);
            }
        }
        return looked;
    }

    /** Gives the value to the lengths that are still open, and takes them from the undecided. */
    private static int decide(OpenLengths open, int target, int[] undecided, int decided, int looked, int[] values) {
        int kept = decided + looked;
        for (int i = kept - 1; i >= decided; i--) {
            int h = undecided[i];
            if (open.close(h)) {
                values[h] = target;
            } else {
                undecided[--kept] = h;
            }
        }
        return kept;
    }
}
