package grundy.internal.cut;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Looks for a tail that the values of a group prove. Takes time and memory linear in their number. */
final class PeriodSearch {
    private PeriodSearch() {}

    static @Nullable Tail find(RowGroup group) {
        Tail forced = PeriodProof.consequence(group, Tail.CONSTANT);
        int length = group.length();
        if (forced == null || forced.end() > length) {
            return null;
        }
        int[] matched = new int[length];
        Arrays.fill(matched, length);
        for (Row row : group.rows) {
            limitToMatches(row.values.array(), matched);
        }
        // A longer period needs a longer proof, so it is worth trying only if it starts earlier.
        long earliest = Long.MAX_VALUE;
        for (long period = forced.period(); period < length; period += forced.period()) {
            long start = length - period - matched[(int) period];
            if (matched[(int) period] > 0 && start < earliest) {
                earliest = start;
                if (PeriodProof.proves(group, new Tail(start, period))) {
                    return new Tail(start, period);
                }
            }
        }
        return null;
    }

    /** Lowers {@code matched[p]} to the number of last values that equal the one p before (the Z algorithm). */
    private static void limitToMatches(int[] values, int[] matched) {
        int last = matched.length - 1;
        int[] z = new int[matched.length];
        int from = 0;
        int to = 0;
        for (int shift = 1; shift <= last; shift++) {
            int run = shift < to ? Math.min(to - shift, z[shift - from]) : 0;
            while (shift + run <= last && values[last - run] == values[last - shift - run]) {
                run++;
            }
            z[shift] = run;
            matched[shift] = Math.min(matched[shift], run);
            if (shift + run > to) {
                from = shift;
                to = shift + run;
            }
        }
    }
}
