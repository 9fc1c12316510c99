package grundy.checker.laws;

import grundy.checker.base.Stop.Undecided;
import grundy.checker.logic.Operator.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The XOR of some rows. A mask gives each value at each place a <i>colour</i>, which adds like the values do. Often nearly all
 * places have one colour, and then a pair of the other colour needs one of the few <i>rare</i> places. That holds for any mask.
 */
final class Side {
    private static final int LARGEST_MASKED = 1 << 12;

    private static final int LONGEST_TABLE = 1 << 16;
    private static final int OFTEN = 64;

    final int most;
    private final Set<Row> rows;
    private final int[] values;

    private final int mask;
    private final int common;
    private final int[] rare;
    private final Map<Question, Integer> asked = new HashMap<>();
    private final Map<Question, long[]> tables = new HashMap<>();

    /** The table that was found last, as a count asks the same of each length. */
    private @Nullable Question latest;

    private long @Nullable [] latestTable;

    private record Question(Side right, int value) {}

    /** It holds the values below a length, and works out any others. */
    Side(Set<Row> rows, int length, int mask) {
        this.rows = rows;
        this.mask = mask;
        this.values = new int[length];
        for (Row row : rows) {
            Arrays.setAll(values, place -> values[place] ^ valueOf(row, place));
        }
        this.most = Arrays.stream(values).max().orElse(0);
        this.common = IntStream.range(0, length)
                                .map(place -> colour(values[place], place))
                                .sum()
                        > length / 2
                ? 1
                : 0;
        this.rare = IntStream.range(0, length)
                .filter(place -> colour(values[place], place) != common)
                .toArray();
    }

    private static int valueOf(Row row, long place) {
        long laps = row.stated.saltus() == 0 ? 0 : Math.max(0, place - row.stated.preperiod()) / row.stated.period();
        long value = Math.addExact(row.table.at(place), Math.multiplyExact(laps, row.stated.saltus()));
        Undecided.unless(value < 1 << 24, "the values of a row pass 2^24");
        return (int) value;
    }

    int at(long place) {
        return place < values.length
                ? values[(int) place]
                : rows.stream().mapToInt(row -> valueOf(row, place)).reduce(0, (a, b) -> a ^ b);
    }

    private int colour(int value, int place) {
        return Integer.bitCount((value << 1 | (place & 1)) & mask) & 1;
    }

    /**
     * For each total of two places, the pairs that leave the value; or null until that has been asked for often. Two stretches of equal
     * values add a trapezium, which is four second differences.
     */
    private long @Nullable [] pairsByTotal(Side right, int value) {
        if (latest != null && latest.right == right && latest.value == value) {
            return latestTable;
        }
        Question question = new Question(right, value);
        long[] totals = tables.get(question);
        latest = totals == null ? null : question;
        latestTable = totals;
        if (totals != null || asked.merge(question, 1, Integer::sum) < OFTEN || values.length > LONGEST_TABLE) {
            return totals;
        }
        long[] counts = new long[2 * values.length + 1];
        Map<Integer, List<int[]>> others = right.stretches();
        stretches()
                .forEach((own, all) -> all.forEach(a -> others.getOrDefault(own ^ value, List.of())
                        .forEach(b -> {
                            counts[a[0] + b[0]]++;
                            counts[a[1] + b[0]]--;
                            counts[a[0] + b[1]]--;
                            counts[a[1] + b[1]]++;
                        })));
        for (int round = 0; round < 2; round++) {
            for (int i = 1; i < values.length; i++) {
                counts[i] += counts[i - 1];
            }
        }
        tables.put(question, Arrays.copyOf(counts, values.length));
        return counts;
    }

    /** For each value, the first place of each stretch that has it and the place after its last. */
    private Map<Integer, List<int[]>> stretches() {
        Map<Integer, List<int[]>> stretches = new HashMap<>();
        for (int first = 0, end = 0; first < values.length; first = end) {
            while (end < values.length && values[end] == values[first]) {
                end++;
            }
            stretches
                    .computeIfAbsent(values[first], absent -> new ArrayList<>())
                    .add(new int[] {first, end});
        }
        return stretches;
    }

    /** One under which few of the first places of a sequence have the colour 0, by a Walsh transform. */
    static int mask(Table table, int length) {
        long[] balance = new long[Math.min(LARGEST_MASKED, 4 * Integer.highestOneBit(table.most + 1))];
        IntStream.range(0, length).forEach(place -> balance[(table.at(place) << 1 | (place & 1)) % balance.length]++);
        for (int bit = 1; bit < balance.length; bit *= 2) {
            for (int i = 0; i < balance.length; i++) {
                if ((i & bit) == 0) {
                    balance[i] += balance[i | bit];
                    balance[i | bit] = balance[i] - 2 * balance[i | bit];
                }
            }
        }
        return IntStream.range(0, balance.length)
                .boxed()
                .min(Comparator.comparingLong(mask -> balance[mask]))
                .orElseThrow();
    }

    /** So many pairs, whose left place rises from {@code low} as the right one falls from {@code high}. */
    record Cut(Side left, int low, Side right, int high, int pairs) {
        /** Of mirror images, one is enough. */
        int distinct() {
            return isSymmetric() ? (pairs + 1) / 2 : pairs;
        }

        private boolean isSymmetric() {
            return left == right && low + pairs - 1 == high;
        }

        /** Whether only pairs with a rare place can leave the value, and these are few. */
        boolean needsRarePlace(int value) {
            return 4L * (left.rare.length + right.rare.length) < pairs
                    && left.colour(value, low + high) != (left.common ^ right.common);
        }

        /** Stamps the values of some pairs, and returns their number. */
        int mark(int from, int end, int[] seen, int stamp) {
            int[] a = left.values;
            int[] b = right.values;
            for (int i = from; i < end; i++) {
                seen[(a[low + i] ^ b[high - i]) & (seen.length - 1)] = stamp;
            }
            return end - from;
        }

        int markRare(int[] seen, int stamp) {
            for (int place : left.rare) {
                if (place >= low && place < low + pairs) {
                    seen[left.values[place] ^ right.values[low + high - place]] = stamp;
                }
            }
            if (isSymmetric()) {
                return left.rare.length;
            }
            for (int place : right.rare) {
                if (place <= high && place > high - pairs) {
                    seen[right.values[place] ^ left.values[low + high - place]] = stamp;
                }
            }
            return left.rare.length + right.rare.length;
        }

        /** A cut that lacks only a few pairs at its ends is counted from the table of all. */
        long count(int value) {
            int outside = low + high + 1 - pairs;
            long[] all =
                    outside < pairs / 8 && low + high < left.values.length ? left.pairsByTotal(right, value) : null;
            return all == null
                    ? scan(0, pairs, value)
                    : all[low + high] - scan(-low, 0, value) - scan(pairs, high + 1, value);
        }

        private int scan(int from, int end, int value) {
            int count = 0;
            for (int i = from; i < end; i++) {
                count += (left.values[low + i] ^ right.values[high - i]) == value ? 1 : 0;
            }
            return count;
        }
    }
}
