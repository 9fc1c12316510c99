package grundy.internal.method.cut.compute;

import grundy.internal.base.Meter;
import grundy.internal.math.period.Sequence;
import grundy.internal.method.cut.row.Cut;
import grundy.internal.method.cut.row.DoubleCut;
import grundy.internal.method.cut.row.Row;
import grundy.internal.method.cut.row.RowGroup;
import grundy.internal.method.cut.row.Shape;
import grundy.internal.method.cut.row.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Computes rows length by length, looking at every move. It serves any group. */
public final class ScanKernel {

    private static final int AHEAD = 64;

    private final RowGroup group;
    private final List<List<Scan>> scans = new ArrayList<>();
    private final List<List<DoubleScan>> doubleScans = new ArrayList<>();

    /** {@code seen[v] == stamp} when v is an option. Its length is a power of two above all values of the sides. */
    private long[] seen = new long[1];

    private long stamp;
    private long steps;

    /** A cut with the values of its sides. Equal sides share them. */
    private record Scan(Cut cut, Sequence left, Sequence right, Sequence whole) {}

    private record DoubleScan(DoubleCut cut, DoubleCutScan scan, Sequence whole) {}

    public ScanKernel(RowGroup group) {
        this.group = group;
        Map<Side, Sequence> sides = new HashMap<>();
        Map<List<Side>, DoubleCutScan> shared = new HashMap<>();
        for (Row row : group.rows) {
            List<Scan> ofRow = new ArrayList<>();
            for (Cut cut : row.shape().cuts().keySet()) {
                ofRow.add(new Scan(
                        cut,
                        sides.computeIfAbsent(cut.left(), side -> new Sequence()),
                        sides.computeIfAbsent(cut.right(), side -> new Sequence()),
                        sides.computeIfAbsent(cut.whole(), side -> new Sequence())));
            }
            scans.add(ofRow);
            List<DoubleScan> doubles = new ArrayList<>();
            for (DoubleCut cut : row.shape().doubleCuts().keySet()) {
                doubles.add(new DoubleScan(
                        cut, shared.computeIfAbsent(cut.sides().subList(0, 3), DoubleCutScan::new), new Sequence()));
            }
            doubleScans.add(doubles);
        }
    }

    /** The rows of earlier groups must reach far enough. The meter stops it only between lengths. */
    public void extend(long length, Meter meter) {
        for (int h = Sequence.fitting(group.length()); h < length; h++) {
            steps = 0;
            for (int i = 0; i < scans.size(); i++) {
                Row row = group.rows.get(i);
                int value = Sequence.NONE;
                steps += Shape.STEPS_PER_CUT;
                if (row.shape().legal().test(h)) {
                    stamp++;
                    for (Scan scan : scans.get(i)) {
                        int pairs = markOptions(scan, h - scan.cut.removed());
                        steps += Shape.STEPS_PER_CUT + pairs;
                    }
                    List<DoubleScan> doubles = doubleScans.get(i).isEmpty() ? List.of() : ready(doubleScans.get(i), h);
                    do {
                        value++;
                    } while ((value < seen.length && seen[value] == stamp) || leaves(doubles, h, value));
                }
                row.values.extend(h + 1L)[h] = value;
                row.noteValue(value);
            }
            meter.spend(steps);
        }
    }

    /** Those that have moves at this length. */
    private static List<DoubleScan> ready(List<DoubleScan> doubles, int h) {
        List<DoubleScan> ready = new ArrayList<>();
        for (DoubleScan each : doubles) {
            int m = h - each.cut.removed();
            if (m >= 0 && each.cut.whole().allowed().test(m)) {
                each.scan.reach(m);
                each.cut.whole().fill(each.whole, m + 1L);
                ready.add(each);
            }
        }
        return ready;
    }

    private boolean leaves(List<DoubleScan> doubles, int h, int value) {
        boolean found = false;
        for (int i = 0; i < doubles.size() && !found; i++) {
            DoubleScan each = doubles.get(i);
            int m = h - each.cut.removed();
            found = each.scan.leaves(m, value ^ each.whole.at(m));
            steps += each.scan.takeSteps();
        }
        return found;
    }

    /** Returns the number of pairs looked at. */
    private int markOptions(Scan scan, int m) {
        Cut cut = scan.cut;
        int first = cut.firstPlace(m);
        int last = cut.lastPlace(m);
        if (scan.left == scan.right) {
            last = Math.min(last, m / 2);
        }
        if (first > last) {
            return 0;
        }
        fill(cut.left(), scan.left, last + 1);
        fill(cut.right(), scan.right, m - first + 1);
        int whole = 0;
        if (!cut.whole().reads().isEmpty()) {
            fill(cut.whole(), scan.whole, m + 1);
            whole = scan.whole.at(m);
        }
        mark(scan.left.array(), scan.right.array(), whole, first, last, m);
        return last - first + 1;
    }

    private void mark(int[] left, int[] right, int whole, int first, int last, int m) {
        for (int u = first; u <= last; u++) {
            int a = left[u];
            int b = right[m - u];
            if ((a | b) >= 0) {
                seen[a ^ b ^ whole] = stamp;
            }
        }
    }

    private void fill(Side side, Sequence values, int length) {
        if (values.length() < length) {
            // Each call has a cost, so it takes what earlier rows give for some lengths ahead.
            side.fill(values, Math.max(length, Math.min(side.known(), Math.min(length + AHEAD, Sequence.LONGEST))));
            if (side.ceiling() > seen.length) {
                seen = Arrays.copyOf(seen, side.ceiling());
            }
        }
    }
}
