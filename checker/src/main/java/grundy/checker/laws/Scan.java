package grundy.checker.laws;

import grundy.checker.base.Numbers;
import grundy.checker.base.Stop.Refuted;
import grundy.checker.base.Stop.Undecided;
import grundy.checker.logic.Atom;
import grundy.checker.logic.Atom.Var;
import grundy.checker.logic.Chambers;
import grundy.checker.logic.Formula;
import grundy.checker.logic.Formula.Compare;
import grundy.checker.logic.Formula.Not;
import grundy.checker.logic.Numeric;
import grundy.checker.logic.Operator;
import grundy.checker.logic.Term;
import grundy.checker.logic.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Goes through the moves of a row, to check its values and to count the moves that leave one. Past the last vertex of its
 * {@link Chambers}, and a period for each variable, each length has the options of the one a period below it.
 */
final class Scan implements Operator {
    private static final int LONGEST = 1 << 28;
    private static final int LARGEST_VALUE = 1 << 24;
    private static final int BLOCK = 64;
    private static final int BLOCKS_AT_ONCE = 512;

    private final Context context;
    private final Row row;
    private final Var length;
    private final Map<Family, Integer> families;
    private final Chambers chambers;
    private final Numeric numeric;

    /** The steps of loops on all threads, until they are charged. */
    private final AtomicLong shared = new AtomicLong();

    private final Map<Shape, Moves> all = new LinkedHashMap<>();
    private final Map<Set<Row>, Side> sides = new HashMap<>();
    private final int lengths;
    private final int mask;

    /** Moves that leave the XOR of a constant and of some rows' values at each of some lengths. */
    record Family(List<Var> variables, Formula guard, Map<Term, Set<Row>> sides, int constant) {
        Term value() {
            return sides.entrySet().stream()
                    .flatMap(side -> side.getValue().stream()
                            .sorted(Comparator.comparingInt(row -> row.place))
                            .map(row -> row.value(side.getKey())))
                    .reduce(Term.of(constant), Terms::xor);
        }
    }

    /** What families have in common that differ only in their rows. */
    private record Shape(List<Var> variables, Formula guard, List<Term> lengths) {}

    /** Those families as functions of a frame. In a run of the last variable, each length grows by its step. */
    private record Moves(
            Numeric.Loop loop, List<ToLongFunction<long[]>> lengths, List<Long> steps, List<Member> members) {}

    @SuppressWarnings(
            "ArrayRecordComponent") // Members are never compared, and a list would cost a type check for each move.
    private record Member(Side[] sides, int constant, int copies) {}

    Scan(Context context, Row row, Var length, Formula legal, Map<Family, Integer> families) {
        this.context = context;
        this.row = row;
        this.length = length;
        this.families = families;
        this.chambers = new Chambers(length, context.budget);
        if (row.isEndless()) {
            chambers.add(List.of(), legal, row.value(length.term()));
            families.keySet().forEach(family -> chambers.add(family.variables, family.guard, family.value()));
            chambers.close();
        }
        BigInteger needed = row.isEndless()
                ? chambers.end()
                        .add(chambers.period.multiply(Numbers.of(chambers.degree + 1L)))
                        .add(BigInteger.ONE)
                : Numbers.of(row.stated.values().size());
        Undecided.unless(
                needed.compareTo(Numbers.of(LONGEST)) <= 0 && row.table.most < LARGEST_VALUE,
                "it needs more than 2^28 lengths of " + row + ", or its values pass 2^24");
        this.lengths = needed.intValue();
        this.mask = Side.mask(row.table, lengths);
        this.numeric = new Numeric(List.of(length), shared::addAndGet);
        families.forEach(
                (family, copies) -> withoutHoles(family.guard).forEach(guard -> compile(family, guard, copies)));
        verify(numeric.of(legal));
    }

    /** The first inequality is taken as its two cases, which are bounds. */
    private static Stream<Formula> withoutHoles(Formula guard) {
        Optional<Formula> hole = guard.conjuncts().stream()
                .filter(own -> own instanceof Not not
                        && not.inner() instanceof Compare
                        && own.atoms().allMatch(Var.class::isInstance))
                .findFirst();
        Formula rest = Formula.all(guard.conjuncts().stream().filter(own -> !hole.equals(Optional.of(own))));
        return hole.isEmpty()
                ? Stream.of(guard)
                : hole.get()
                        .terms()
                        .flatMap(term -> Stream.of(Formula.less(term, Term.ZERO), Formula.less(Term.ZERO, term)))
                        .map(rest::and);
    }

    private void compile(Family family, Formula guard, int copies) {
        Var last = family.variables.isEmpty() ? new Var() : family.variables.get(family.variables.size() - 1);
        List<Term> terms = List.copyOf(family.sides.keySet());
        Moves moves = all.computeIfAbsent(
                new Shape(family.variables, guard, terms),
                shape -> new Moves(
                        numeric.new Loop(family.variables, guard),
                        terms.stream().map(numeric::of).toList(),
                        terms.stream().allMatch(term -> term.isLinearIn(last))
                                ? terms.stream()
                                        .map(term -> term.factor(last).longValueExact())
                                        .toList()
                                : List.of(),
                        new ArrayList<>()));
        moves.members.add(new Member(
                terms.stream()
                        .map(term -> sides.computeIfAbsent(
                                family.sides.getOrDefault(term, Set.of()), rows -> new Side(rows, lengths, mask)))
                        .toArray(Side[]::new),
                family.constant,
                copies));
    }

    private interface Values {
        void accept(int value, long moves);
    }

    /** Shows the runs of moves that are cuts, and the value of each other move, with their copies. */
    private void visit(long[] at, ObjIntConsumer<Side.Cut> cuts, Values values) {
        for (Moves moves : all.values()) {
            if (moves.steps.size() == moves.lengths.size()) {
                moves.loop.forEachRun(at, count -> visitRun(moves, at, count, cuts, values));
            } else {
                moves.loop.forEach(at, () -> visitRun(moves, at, 1, cuts, values));
            }
        }
    }

    private void visitRun(Moves moves, long[] at, int count, ObjIntConsumer<Side.Cut> cuts, Values values) {
        long[] places = new long[moves.lengths.size()];
        Arrays.setAll(places, side -> moves.lengths.get(side).applyAsLong(at));
        boolean isCut = count > 1
                && moves.steps.size() == 2
                && Math.abs(moves.steps.get(0)) == 1
                && moves.steps.get(0) + moves.steps.get(1) == 0;
        int up = isCut && moves.steps.get(0) > 0 ? 0 : 1;
        if (isCut && places[up] <= lengths - count && places[1 - up] < lengths) {
            for (Member member : moves.members) {
                cuts.accept(
                        new Side.Cut(
                                member.sides[up], (int) places[up], member.sides[1 - up], (int) places[1 - up], count),
                        member.copies);
            }
            return;
        }
        boolean isSteady = count > 1 && moves.steps.stream().allMatch(step -> step == 0);
        for (Member member : moves.members) {
            for (int i = 0; i < (isSteady ? 1 : count); i++) {
                int value = member.constant;
                for (int side = 0; side < places.length; side++) {
                    value ^= member.sides[side].at(
                            i == 0
                                    ? places[side]
                                    : Math.addExact(places[side], Math.multiplyExact(moves.steps.get(side), i)));
                }
                values.accept(value, (long) member.copies * (isSteady ? count : 1));
            }
        }
    }

    /** The least length that fails is named, however many threads share the blocks. */
    private void verify(Predicate<long[]> legal) {
        int size = 2
                * Integer.highestOneBit(Stream.concat(
                                Stream.of(row.table.most + 1),
                                sides.values().stream().map(side -> side.most))
                        .max(Integer::compare)
                        .orElseThrow());
        int blocks = (lengths + BLOCK - 1) / BLOCK;
        ForkJoinPool pool = new ForkJoinPool(context.threads);
        try {
            for (int first = 0, batch = 2;
                    first < blocks;
                    first += batch, batch = Math.min(2 * batch, BLOCKS_AT_ONCE)) {
                IntStream own = IntStream.range(first, Math.min(blocks, first + batch));
                List<Block> done = pool.submit(() -> own.parallel()
                                .mapToObj(block -> new Block(block * BLOCK, legal, size))
                                .toList())
                        .join();
                done.stream().filter(block -> block.wrong >= 0).findFirst().ifPresent(block -> {
                    throw new Refuted("at " + row.title(Integer.toString(block.wrong))
                            + ", the law is not what the moves make it");
                });
                context.budget.spend(shared.getAndSet(0)
                        + done.stream().mapToLong(block -> block.steps).sum());
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** The check of some neighbouring lengths. */
    private final class Block {
        private final int[] seen;
        private int wrong = -1;
        private long steps;
        private int stamp;

        Block(int first, Predicate<long[]> legal, int size) {
            this.seen = new int[size];
            long[] at = numeric.frame();
            for (at[0] = first; at[0] < Math.min(lengths, first + BLOCK) && wrong < 0; at[0]++) {
                int claimed = row.stated.values().get(row.table.fold(at[0]));
                wrong = (legal.test(at) ? claimed >= 0 && isLeastMissing(claimed, at) : claimed == Row.ILLEGAL)
                        ? -1
                        : (int) at[0];
            }
        }

        private boolean isLeastMissing(int claimed, long[] at) {
            stamp++;
            long before = steps;
            List<Side.Cut> open = new ArrayList<>();
            visit(
                    at,
                    (cut, copies) -> {
                        boolean isSettled = cut.needsRarePlace(claimed);
                        steps += 1 + (isSettled ? cut.markRare(seen, stamp) : cut.mark(0, cut.distinct(), seen, stamp));
                        if (isSettled) {
                            open.add(cut);
                        }
                    },
                    (value, moves) -> {
                        seen[Math.min(value, seen.length - 1)] = stamp;
                        steps += 20;
                    });
            if (row.subject.isMisere() && steps == before) {
                return claimed == 1;
            }
            // The other pairs of these cuts cannot leave the claimed value, and are needed only until all smaller ones
            // are seen.
            int least = 0;
            for (int from = 0; ; from += BLOCK) {
                while (least < claimed && seen[least] == stamp) {
                    least++;
                }
                int start = from;
                open.removeIf(cut -> cut.distinct() <= start);
                if (least == claimed || open.isEmpty()) {
                    steps += 50L * families.size() + claimed;
                    return least == claimed && seen[claimed] != stamp;
                }
                open.forEach(cut -> steps += cut.mark(start, Math.min(cut.distinct(), start + BLOCK), seen, stamp));
            }
        }
    }

    /** The number of moves from a legal length that leave a value. */
    @Override
    public BigInteger at(List<BigInteger> arguments) {
        BigInteger from = arguments.get(0);
        if (from.compareTo(Numbers.of(lengths)) >= 0) {
            BigInteger[] laps =
                    from.subtract(chambers.end()).subtract(BigInteger.ONE).divideAndRemainder(chambers.period);
            return Numbers.extrapolate(
                    IntStream.rangeClosed(0, chambers.degree)
                            .mapToObj(lap -> at(List.of(
                                    from.subtract(
                                            laps[0].subtract(Numbers.of(lap)).multiply(chambers.period)),
                                    arguments.get(1))))
                            .toList(),
                    laps[0]);
        }
        int target = arguments.get(1).min(Numbers.of(Integer.MAX_VALUE)).intValue();
        long[] at = numeric.frame();
        long[] counts = new long[2];
        at[0] = from.intValue();
        if (row.stated.values().get(row.table.fold(at[0])) != Row.ILLEGAL) {
            visit(
                    at,
                    (cut, copies) -> {
                        counts[0] += copies * cut.count(target);
                        counts[1] += cut.pairs() / 8;
                    },
                    (value, moves) -> {
                        counts[0] += value == target ? moves : 0;
                        counts[1] += 20;
                    });
        }
        context.budget.spend(shared.getAndSet(0) + counts[1] + 50L * families.size());
        return Numbers.of(counts[0]);
    }

    @Override
    public Term expansion(List<Term> arguments) {
        Map<Atom, Term> from = Map.of(length, arguments.get(0));
        Term total = families.keySet().stream()
                .map(family -> {
                    List<Var> fresh = Terms.variables(family.variables.size());
                    Map<Atom, Term> renaming = Terms.binding(family.variables, Terms.of(fresh));
                    renaming.putAll(from);
                    return Terms.sum(
                            fresh,
                            family.guard
                                    .with(renaming)
                                    .and(Formula.equal(family.value().with(renaming), arguments.get(1))),
                            Term.of(families.getOrDefault(family, 0)));
                })
                .reduce(Term.ZERO, Term::plus);
        return row.isEndless() ? Terms.choose(row.isLegal(arguments.get(0)), total, Term.ZERO) : total;
    }
}
