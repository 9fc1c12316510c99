package grundy.internal.survey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * The sets that take a different amount from each of some ranges, each set once. The amounts of a set are chosen from
 * the least up, and each goes to the range that ends first among those that hold it. If any assignment exists, that is
 * one. No choice is followed that cannot be completed, so the time depends on the sets and not on the tuples.
 */
final class AmountSets {
    /** Both ends are included, and are far from overflow. */
    record Range(long least, long most) {}

    private final List<Range> ranges;
    private final Predicate<long[]> visitor;
    private final long[] chosen;

    private AmountSets(List<Range> ranges, Predicate<long[]> visitor) {
        this.ranges =
                ranges.stream().sorted(Comparator.comparingLong(Range::most)).toList();
        this.visitor = visitor;
        this.chosen = new long[ranges.size()];
    }

    /** In lexicographic order, for as long as the visitor returns true. It must not keep the array. */
    static void visit(List<Range> ranges, Predicate<long[]> visitor) {
        AmountSets sets = new AmountSets(ranges, visitor);
        sets.choose(sets.ranges, 0);
    }

    /** The number of sets, or {@code most + 1} if there are more. */
    static long count(List<Range> ranges, long most) {
        long[] count = {0};
        visit(ranges, set -> ++count[0] <= most);
        return count[0];
    }

    static String text(long[] set) {
        return String.join(",", Arrays.stream(set).mapToObj(Long::toString).toList());
    }

    /** Returns whether to go on. */
    private boolean choose(List<Range> unused, long from) {
        if (unused.isEmpty()) {
            return visitor.test(chosen);
        }
        for (long amount = from; amount <= unused.get(0).most; ) {
            List<Range> rest = new ArrayList<>(unused);
            if (take(rest, amount) && fits(rest, amount + 1)) {
                chosen[chosen.length - unused.size()] = amount;
                if (!choose(rest, ++amount)) {
                    return false;
                }
            } else {
                // Until another range starts, a larger amount only leaves less room.
                amount = nextStart(unused, amount);
            }
        }
        return true;
    }

    /** Whether each range can have an amount of its own, from this one on. */
    private static boolean fits(List<Range> ranges, long from) {
        List<Range> left = new ArrayList<>(ranges);
        for (long amount = from; !left.isEmpty() && amount <= left.get(0).most; ) {
            amount = take(left, amount) ? amount + 1 : nextStart(left, amount);
        }
        return left.isEmpty();
    }

    /** Removes the first range that holds the amount. None has ended before it. */
    private static boolean take(List<Range> ranges, long amount) {
        for (int i = 0; i < ranges.size(); i++) {
            if (ranges.get(i).least <= amount) {
                ranges.remove(i);
                return true;
            }
        }
        return false;
    }

    private static long nextStart(List<Range> ranges, long after) {
        long next = Long.MAX_VALUE;
        for (Range range : ranges) {
            next = range.least > after ? Math.min(next, range.least) : next;
        }
        return next;
    }
}
