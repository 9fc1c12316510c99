package grundy.internal.method.cut;

import static java.util.Objects.requireNonNull;

import grundy.internal.base.Declined;
import grundy.internal.base.Lanes;
import grundy.internal.base.Meter;
import grundy.internal.law.CutRow;
import grundy.internal.math.period.ArithmeticPeriod;
import grundy.internal.math.period.EventualPeriod;
import grundy.internal.math.period.Sequence;
import grundy.internal.method.cut.compute.Halving;
import grundy.internal.method.cut.compute.RowKernel;
import grundy.internal.method.cut.compute.ValueCensus;
import grundy.internal.method.cut.compute.ValueKernel;
import grundy.internal.method.cut.prove.ArithmeticPeriodProof;
import grundy.internal.method.cut.prove.PeriodSearch;
import grundy.internal.method.cut.row.Division;
import grundy.internal.method.cut.row.PeriodProof;
import grundy.internal.method.cut.row.Row;
import grundy.internal.method.cut.row.RowGroup;
import grundy.internal.method.cut.row.Side;
import grundy.internal.method.cut.store.Checkpoint;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Extends groups of rows, earlier ones first, until they are long enough or their period is proved. */
public final class RowSolver {

    /** The value kernel pays from about this many pairs for each length. */
    private static final int WORTH_INDEXING = 64;

    /** With the fresh memory that it takes. */
    private static final int STEPS_PER_ENTRY = 4;

    /** A checkpoint can be written after about this many steps. */
    private static final long SLICE = 1 << 28;

    private final Meter meter;
    private final Checkpoint checkpoint;
    private final Map<RowGroup, RowKernel> kernels = new HashMap<>();
    private final ValueCensus census = new ValueCensus();
    private final Halving halving = new Halving();
    private @Nullable RowGroup current;

    /** The length that the current group is to reach. */
    private long goal;

    public RowSolver(Meter meter, Checkpoint checkpoint) {
        this.meter = meter;
        this.checkpoint = checkpoint;
    }

    /** The group that was last worked on. */
    @Nullable
    RowGroup current() {
        return current;
    }

    long goal() {
        return goal;
    }

    RowKernel kernel(RowGroup group) {
        return kernels.computeIfAbsent(group, RowKernel::new);
    }

    /** Stops early at a proved period, be it arithmetic or not. */
    public void solve(RowGroup group, long length) {
        if (group.knows(length)) {
            return;
        }
        for (Map.Entry<Row, RowGroup.Reach> read : group.earlier.entrySet()) {
            Row row = read.getKey();
            long entries = Math.min(CutRow.ENDLESS, read.getValue().entriesFor(length));
            solve(row.group(), entries);
            writeOut(row.group(), entries);
            group.restsOnLaw |= row.group().restsOnLaw;
        }
        current = group;
        goal = length;
        if (group.readsItself()) {
            solveInStages(group, length);
        } else {
            solveAtOnce(group, length);
        }
    }

    /** A group that reads itself and falls short of the length: this one, or one that it waits for. */
    static @Nullable RowGroup firstUnfinished(RowGroup group, long length) {
        Set<RowGroup> seen = new HashSet<>(Set.of(group));
        Deque<RowGroup> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            RowGroup next = waiting.remove();
            if (!next.knows(length)) {
                if (next.readsItself()) {
                    return next;
                }
                for (Row row : next.earlier.keySet()) {
                    if (seen.add(row.group())) {
                        waiting.add(row.group());
                    }
                }
            }
        }
        return null;
    }

    /** Settles a group that reads itself, if its values so far prove a period. */
    void seekPeriod(RowGroup group) {
        if (group.knows(CutRow.ENDLESS) || !group.readsItself()) {
            return;
        }
        EventualPeriod tail = PeriodSearch.find(group);
        if (tail != null) {
            settle(
                    group,
                    tail,
                    requireNonNull(PeriodProof.consequence(group, tail)).end());
        } else if (group.rows.size() == 1 && !kernel(group).isRecurrence()) {
            seekAscent(group);
        }
    }

    private void seekAscent(RowGroup group) {
        ArithmeticPeriod guess = ArithmeticPeriod.fit(group.rows.get(0).values);
        ArithmeticPeriodProof proof = guess == null ? null : new ArithmeticPeriodProof(group, guess);
        if (proof != null && proof.holds(meter)) {
            group.ascent = guess;
            finish(group, proof.needed());
        }
    }

    /** Each stage is half as long again as the last, so the searches for a period cost linear time in all. */
    private void solveInStages(RowGroup group, long length) {
        RowKernel kernel = kernel(group);
        while (!group.knows(length)) {
            long stage = Math.min(length, group.nextSearch);
            checkpoint.restore(group, stage);
            meter.tryWithin(SLICE, () -> {
                kernel.extend(stage, length, meter);
                return group;
            });
            meter.monitor().excused(checkpoint::saveIfDue);
            if (group.length() >= group.nextSearch) {
                group.nextSearch += group.nextSearch / 2;
                seekPeriod(group);
            }
        }
    }

    /** Other rows read stored values, so an arithmetic period is written out for them. */
    private void writeOut(RowGroup group, long length) {
        ArithmeticPeriod ascent = group.ascent;
        if (ascent == null || group.covers(length)) {
            return;
        }
        Row row = group.rows.get(0);
        if (length > Sequence.LONGEST
                || ascent.valueAt(BigInteger.valueOf(length), row.values).bitLength() > 28) {
            throw new Declined("the values of " + row.key + " keep growing");
        }
        meter.spend(2 * (length - group.length()));
        int from = (int) group.length();
        int[] values = row.values.extend(length);
        for (int h = from; h < length; h++) {
            values[h] = values[h - (int) ascent.tail().period()] + (int) ascent.saltus();
            row.noteValue(values[h]);
        }
    }

    /** A row that reads only earlier rows is periodic as soon as its options are: nothing is left to check. */
    private void solveAtOnce(RowGroup group, long length) {
        Row row = group.rows.get(0);
        Map<Side, Long> reach = new LinkedHashMap<>();
        boolean plain = row.shape().isPlain();
        for (Division division : row.shape().divisions()) {
            for (Side side : division.sides()) {
                reach.merge(side, Math.max(0, length - division.removed()), Math::max);
            }
            plain &= division.removed() >= 0;
        }
        double entries = (double) reach.size()
                * (double) group.earlier.keySet().stream()
                        .mapToLong(read -> read.values.length())
                        .max()
                        .orElse(0);
        Map<Side, Sequence> sides = Lanes.forWork(STEPS_PER_ENTRY * entries, reach.size(), meter.monitor())
                .map(reach.keySet(), side -> side.values(requireNonNull(reach.get(side))));
        sides.values().forEach(values -> meter.spend(2L * values.length()));
        EventualPeriod tail = PeriodProof.ofOptions(
                row, side -> requireNonNull(sides.get(side)).tail());
        long end = tail == null ? length : Math.min(length, Math.max(tail.end(), group.length()));
        boolean suitsValues =
                plain && end <= Sequence.LONGEST && row.shape().pairsBelow(end) > (double) WORTH_INDEXING * end;
        if (!suitsValues || !ValueKernel.compute(row, sides, (int) end, census, halving, meter)) {
            kernel(group).extend(end, end, meter);
        }
        if (tail != null && tail.end() <= end) {
            settle(group, tail, group.length());
        }
    }

    private void settle(RowGroup group, EventualPeriod tail, long checked) {
        group.rows.forEach(row -> row.values.settle(tail));
        finish(group, checked);
    }

    private void finish(RowGroup group, long checked) {
        group.checked = checked;
        group.restsOnLaw = true;
        kernels.remove(group);
    }
}
