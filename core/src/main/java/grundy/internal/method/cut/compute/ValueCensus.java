package grundy.internal.method.cut.compute;

import grundy.internal.math.sparse.Mask;
import grundy.internal.math.sparse.ValueCounts;

/**
 * Counts the values that rows have taken, to find a mask under which most have odd parity. In many games nearly all
 * do. A mask only ever affects speed.
 */
public final class ValueCensus {
    private static final int COUNTED_VALUES = 1 << 10;

    private final ValueCounts counts = new ValueCounts();

    void add(int[] row) {
        for (int from = 0, to = 0; from < row.length; from = to) {
            while (to < row.length && row[to] == row[from]) {
                to++;
            }
            if (row[from] >= 0 && row[from] < COUNTED_VALUES) {
                counts.add(row[from], 0, (long) to - from);
            }
        }
    }

    int bestMask() {
        return counts.bestMask(Mask.NO_PARITY).bits();
    }
}
