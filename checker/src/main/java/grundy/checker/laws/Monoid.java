package grundy.checker.laws;

import grundy.checker.base.Budget;
import grundy.checker.base.Stop.Refuted;
import grundy.checker.base.Stop.Undecided;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Checks that a monoid is the misere quotient of some heaps, given each one's element and those of its options. No move
 * may lead from a losing sum to another, and each other sum with a move must have one to a losing sum. The gaps of a
 * sum are the elements q such that q times it is not losing, and no move in it makes that so.
 */
final class Monoid {
    static final int IDENTITY = 0;

    private static final int LARGEST = 1 << 12;

    private final Budget budget;
    private final int[][] products;

    /** For each element, those that make it losing. */
    private final List<BitSet> losingWith = new ArrayList<>();

    private final Set<Sum> heaps = new LinkedHashSet<>();

    private record Sum(int element, BitSet gaps) {}

    /** Maps that commute, and reach each element from the identity, generate a commutative monoid on the elements. */
    Monoid(List<List<Integer>> generators, List<Integer> losing, Budget budget) {
        this.budget = budget;
        int order = generators.isEmpty() ? 1 : generators.get(0).size();
        Undecided.unless(order <= LARGEST, "a quotient has too many elements");
        Refuted.unless(
                order > 0
                        && generators.stream()
                                .allMatch(map -> map.size() == order
                                        && map.stream().allMatch(element -> element >= 0 && element < order)),
                "a generator's products are out of range");
        for (List<Integer> a : generators) {
            budget.spend(10L * order * generators.size());
            Refuted.unless(
                    generators.stream()
                            .allMatch(b -> IntStream.range(0, order)
                                    .allMatch(x -> a.get(b.get(x)).equals(b.get(a.get(x))))),
                    "two generators do not commute");
        }
        this.products = new int[order][];
        products[IDENTITY] = IntStream.range(0, order).toArray();
        List<Integer> reached = new ArrayList<>(List.of(IDENTITY));
        for (int i = 0; i < reached.size(); i++) {
            for (List<Integer> map : generators) {
                int next = map.get(reached.get(i));
                if (products[next] == null) {
                    products[next] = Arrays.stream(products[reached.get(i)])
                            .map(map::get)
                            .toArray();
                    reached.add(next);
                }
            }
        }
        Refuted.unless(
                reached.size() == order && losing.stream().allMatch(element -> element > IDENTITY && element < order),
                "an element is no product of the generators, or the identity is losing");
        Set<Integer> lost = Set.copyOf(losing);
        for (int[] row : products) {
            losingWith.add(IntStream.range(0, order)
                    .filter(other -> lost.contains(row[other]))
                    .collect(BitSet::new, BitSet::set, BitSet::or));
        }
    }

    int order() {
        return products.length;
    }

    int times(int a, int b) {
        return products[a][b];
    }

    void addHeap(String name, int element, BitSet options) {
        BitSet winning = new BitSet();
        options.stream().forEach(option -> winning.or(losingWith.get(option)));
        Refuted.unless(
                options.isEmpty() ? element == IDENTITY : !winning.intersects(losingWith.get(element)),
                "the element of " + name + " is not what its moves make it");
        winning.or(losingWith.get(element));
        winning.flip(0, order());
        if (!options.isEmpty()) {
            heaps.add(new Sum(element, winning));
        }
    }

    /** The gaps of a sum grow with those of its halves, so a sum whose gaps lie within another's need not be followed. */
    void verify() {
        Map<Integer, List<BitSet>> known = new HashMap<>(Map.of(IDENTITY, new ArrayList<>()));
        for (Deque<Sum> open = new ArrayDeque<>(heaps); !open.isEmpty(); ) {
            Sum sum = open.remove();
            Refuted.unless(!sum.gaps.get(IDENTITY), "some sum is said to be winning, but has no move to a losing one");
            List<BitSet> earlier = known.computeIfAbsent(sum.element, absent -> new ArrayList<>());
            budget.spend(20L * earlier.size());
            if (earlier.stream().noneMatch(gaps -> sum.gaps.stream().allMatch(gaps::get))) {
                earlier.add(sum.gaps);
                heaps.forEach(heap -> open.add(plus(sum, heap)));
            }
        }
        Refuted.unless(
                known.size() == order() && Set.copyOf(losingWith).size() == order(),
                "the monoid is not the least: some element is no sum's, or two act alike");
    }

    private Sum plus(Sum a, Sum b) {
        budget.spend(50 + 3L * order());
        BitSet gaps = new BitSet();
        for (int q = 0; q < order(); q++) {
            gaps.set(q, a.gaps.get(times(b.element, q)) && b.gaps.get(times(a.element, q)));
        }
        return new Sum(times(a.element, b.element), gaps);
    }
}
