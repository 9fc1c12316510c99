package grundy.internal.method.cut.compute;

import static java.util.Objects.requireNonNull;

import grundy.internal.base.Lanes;
import grundy.internal.base.Meter;
import grundy.internal.math.period.EventualPeriod;
import grundy.internal.math.period.Sequence;
import grundy.internal.method.cut.row.Condition;
import grundy.internal.method.cut.row.Cut;
import grundy.internal.method.cut.row.Row;
import grundy.internal.method.cut.row.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Computes a whole row that reads only earlier rows, value by value. For t = 0, 1, 2... it finds which of the lengths
 * still without a value have an option t; the others get the value t. Few of the pairs of places matter. A pair with a
 * place in a periodic tail serves all later lengths of its residue class. Where nearly all values of each side have one
 * parity, half of all t can come only from the few other places. Of the rest, a common t is soon found at every length,
 * and a rare t has few pairs.
 */
public final class ValueKernel {
    private static final int WIDEST = 1 << 14;
    private static final int LARGEST_TABLE = 1 << 24;

    /** Pairs with unusual places are all looked at if they are at most this fraction of a cut's pairs. */
    private static final int RARE = 2;

    /** In lengths times cuts. */
    private static final int WORTH_HALVING = 1 << 18;

    private static final long STEPS_AT_ONCE = 1 << 24;

    private final int length;
    private final int width;
    private final int mask;
    private final int period;
    private final List<Heads> cuts = new ArrayList<>();

    /** For each parity of t, the cuts whose heads may give options t that are not known yet. */
    private final List<List<Heads>> unsearched = List.of(new ArrayList<>(), new ArrayList<>());

    private record Heads(int number, int removed, Preperiod left, Preperiod right) {
        long unusualPairs() {
            return (long) left.unusual.length * right.length + (long) right.unusual.length * left.length;
        }

        boolean hasFewUnusual() {
            return RARE * unusualPairs() <= (long) left.length * right.length;
        }
    }

    private ValueKernel(int length, int width, int period, int mask) {
        this.length = length;
        this.width = width;
        this.mask = mask;
        this.period = period;
    }

    /**
     * Fills the row to {@code length}, or returns false if the kernel does not suit it. All cuts are plain and remove
     * no negative amount. Each side's values have a tail, or reach as far as any move does.
     */
    public static boolean compute(
            Row row, Map<Side, Sequence> sides, int length, ValueCensus census, Halving halving, Meter meter) {
        int width = Long.SIZE;
        long period = 1;
        for (Map.Entry<Side, Sequence> side : sides.entrySet()) {
            width = Math.max(width, side.getKey().ceiling());
            EventualPeriod tail = side.getValue().tail();
            period = tail == null ? period : EventualPeriod.lcm(period, tail.period());
        }
        if (width > WIDEST || period > LARGEST_TABLE / width || length > LARGEST_TABLE / (width / Long.SIZE)) {
            return false;
        }
        ValueKernel kernel = new ValueKernel(length, width, (int) period, census.bestMask());
        long places = sides.values().stream().mapToLong(Sequence::length).sum();
        Map<Side, Preperiod> heads = Lanes.forWork(4.0 * (double) places, sides.size(), meter.monitor())
                .map(sides.keySet(), side -> new Preperiod(requireNonNull(sides.get(side)), kernel.width, kernel.mask));
        meter.spend(places);
        for (Cut cut : row.shape().cuts().keySet()) {
            kernel.add(new Heads(
                    kernel.cuts.size(),
                    cut.removed(),
                    requireNonNull(heads.get(cut.left())),
                    requireNonNull(heads.get(cut.right()))));
        }
        kernel.run(row, kernel.knownOptions(meter), census, halving, meter);
        return true;
    }

    private void add(Heads cut) {
        cuts.add(cut);
        int usual = cut.left.usualParity ^ cut.right.usualParity;
        unsearched.get(usual).add(cut);
        if (!cut.hasFewUnusual()) {
            unsearched.get(1 - usual).add(cut);
        }
    }

    private KnownOptions knownOptions(Meter meter) {
        long steps = 0;
        for (Heads cut : cuts) {
            long pairs = (long) period * (cut.left.length + cut.right.length + period)
                    + (cut.hasFewUnusual() ? cut.unusualPairs() : 0);
            steps += cut.left == cut.right ? pairs / 2 : pairs;
        }
        meter.require((double) steps);
        Lanes lanes = Lanes.forWork((double) steps, cuts.size(), meter.monitor());
        List<KnownOptions> shares = lanes.run(lane -> {
            KnownOptions share = new KnownOptions(length, width, period);
            for (int i = lane; i < cuts.size(); i += lanes.count()) {
                Heads cut = cuts.get(i);
                share.add(cut.removed, cut.left, cut.right, cut.hasFewUnusual());
                if (cut.left != cut.right) {
                    share.add(cut.removed, cut.right, cut.left, cut.hasFewUnusual());
                }
            }
            return share;
        });
        shares.subList(1, shares.size()).forEach(shares.get(0)::addAll);
        meter.spend(steps);
        return shares.get(0);
    }

    /** The lengths are independent of each other. A long row is cut in two whatever the threads, so that the steps are the same. */
    private void run(Row row, KnownOptions known, ValueCensus census, Halving halving, Meter meter) {
        int[] values = new int[length];
        Arrays.fill(values, Sequence.NONE);
        int middle = halving.middle(length);
        List<Stretch> stretches = (long) length * cuts.size() < WORTH_HALVING
                ? List.of(new Stretch(row, 0, length))
                : List.of(new Stretch(row, 0, middle), new Stretch(row, middle, length));
        while (stretches.stream().anyMatch(stretch -> !stretch.isDone())) {
            Lanes.forWork((double) length * cuts.size(), stretches.size(), meter.monitor())
                    .map(stretches, stretch -> stretch.goOn(known, values))
                    .values()
                    .forEach(meter::spend);
        }
        if (stretches.size() > 1) {
            halving.note(stretches.get(0).spent, stretches.get(1).spent);
        }
        for (int value : values) {
            row.noteValue(value);
        }
        census.add(values);
        System.arraycopy(values, 0, row.values.extend(length), 0, length);
    }

    /** The work on some lengths. */
    private final class Stretch {
        /** Those without a value ascend from {@code undecided[decided]} on. */
        private final int[] undecided;

        private final OpenLengths open = new OpenLengths(length, width, cuts.size());
        private int decided;
        private int target;
        private long spent;

        Stretch(Row row, int from, int to) {
            Condition legal = row.shape().legal();
            boolean all = legal.isAlways();
            this.undecided = new int[to - from];
            this.decided = undecided.length;
            for (int h = to - 1; h >= from; h--) {
                if (all || legal.test(h)) {
                    undecided[--decided] = h;
                }
            }
        }

        boolean isDone() {
            return decided == undecided.length;
        }

        /** Returns the steps that it took, and stops soon after {@link #STEPS_AT_ONCE}. */
        long goOn(KnownOptions known, int[] values) {
            long steps = 0;
            for (; !isDone() && steps < STEPS_AT_ONCE; target++) {
                int found =
                        Arrays.binarySearch(undecided, decided, undecided.length, known.servedEverywhereFrom(target));
                int end = found < 0 ? -found - 1 : found;
                open.start(target, known, undecided, decided, end);
                List<Heads> sources = target < width ? unsearched.get(Preperiod.parity(target, mask)) : List.of();
                for (int i = 0; i < sources.size() && open.count() > 0; i++) {
                    Heads cut = sources.get(i);
                    open.search(cut.number, cut.removed, cut.left, cut.right);
                }
                decided = open.count() > 0 ? decide(end, values) : decided;
                steps += open.takeSteps();
            }
            spent += steps;
            return steps;
        }

        /** Gives the value to the lengths that are still open, and takes them from the undecided. */
        private int decide(int end, int[] values) {
            int kept = end;
            for (int i = end - 1; i >= decided; i--) {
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
}
