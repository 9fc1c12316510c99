package grundy.internal.cut;

import static java.util.Objects.requireNonNull;

import grundy.internal.work.Meter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Extends groups of rows, earlier ones first, until they are long enough or their period is proved. */
final class RowSolver {
    /** A length that only a law can cover. */
    static final long ENDLESS = Long.MAX_VALUE / 4;

    /** The value kernel pays from about this many pairs for each length. */
    private static final int WORTH_INDEXING = 64;

    private final Meter meter;
    private final Map<RowGroup, ScanKernel> scanning = new HashMap<>();
    private final ValueCensus census = new ValueCensus();
    private @Nullable RowGroup current;

    RowSolver(Meter meter) {
        this.meter = meter;
    }

    /** The group that was last worked on. */
    @Nullable
    RowGroup current() {
        return current;
    }

    void solve(RowGroup group, long length) {
        if (group.covers(length)) {
            return;
        }
        for (Map.Entry<Row, RowGroup.Reach> read : group.earlier.entrySet()) {
            Row row = read.getKey();
            solve(row.group(), Math.min(ENDLESS, read.getValue().entriesFor(length)));
            group.restsOnLaw |= row.group().restsOnLaw;
        }
        current = group;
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
            if (!next.covers(length)) {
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
        Tail tail = group.covers(ENDLESS) || !group.readsItself() ? null : PeriodSearch.find(group);
        if (tail != null) {
            settle(group, tail);
        }
    }

    /** Each stage is a quarter longer than the last, so the searches for a period cost linear time in all. */
    private void solveInStages(RowGroup group, long length) {
        ScanKernel kernel = scanning.computeIfAbsent(group, ScanKernel::new);
        while (!group.covers(length)) {
            kernel.extend(Math.min(length, group.nextSearch), meter);
            if (group.length() >= group.nextSearch) {
                group.nextSearch += group.nextSearch / 4;
                seekPeriod(group);
            }
        }
    }

    /** A row that reads only earlier rows is periodic as soon as its options are: nothing is left to check. */
    private void solveAtOnce(RowGroup group, long length) {
        Row row = group.rows.get(0);
        Map<Side, Sequence> sides = new LinkedHashMap<>();
        Map<Side, Long> reach = new LinkedHashMap<>();
        boolean plain = true;
        for (Cut cut : row.shape().cuts().keySet()) {
            for (Side side : cut.sides()) {
                reach.merge(side, Math.max(0, length - cut.removed()), Math::max);
            }
            plain &= cut.isPlain() && cut.removed() >= 0;
        }
        for (Map.Entry<Side, Long> side : reach.entrySet()) {
            Sequence values = side.getKey().values(side.getValue());
            sides.put(side.getKey(), values);
            meter.spend(2L * values.length());
        }
        Tail tail = PeriodProof.ofOptions(
                row, side -> requireNonNull(sides.get(side)).tail());
        long end = tail == null ? length : Math.min(length, Math.max(tail.end(), group.length()));
        boolean suitsValues =
                plain && end <= Sequence.LONGEST && row.shape().pairsBelow(end) > (double) WORTH_INDEXING * end;
        if (!suitsValues || !ValueKernel.compute(row, sides, (int) end, census, meter)) {
            scanning.computeIfAbsent(group, ScanKernel::new).extend(end, meter);
        }
        if (tail != null && tail.end() <= end) {
            settle(group, tail);
        }
    }

    private void settle(RowGroup group, Tail tail) {
        group.rows.forEach(row -> row.values.settle(tail));
        group.checked = group.length();
        group.restsOnLaw = true;
        scanning.remove(group);
    }
}
