package grundy.internal.cut;

import java.util.Map;

/**
 * The rules of one row in normal form.
 *
 * @param cuts each distinct cut, with the number of times that the rules list it
 */
record Shape(Condition legal, Map<Cut, Integer> cuts) {
    /** Roughly what it takes to look at every move of the lengths below {@code length}. */
    double stepsBelow(long length) {
        return pairsBelow(length) + (double) length * ScanKernel.STEPS_PER_CUT * (cuts.size() + 1);
    }

    boolean isPlain() {
        for (Cut cut : cuts.keySet()) {
            if (!cut.isPlain()) {
                return false;
            }
        }
        return true;
    }

    double pairsBelow(long length) {
        double pairs = 0;
        for (Cut cut : cuts.keySet()) {
            pairs += cut.pairsBelow(length);
        }
        return pairs;
    }

    boolean readsOtherThan(RowKey key) {
        for (Cut cut : cuts.keySet()) {
            for (Side side : cut.sides()) {
                if (side.reads().stream().anyMatch(read -> !read.row().key.equals(key))) {
                    return true;
                }
            }
        }
        return false;
    }
}
