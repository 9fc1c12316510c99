package grundy.internal.theory.compiled;

import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Exprs;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.Totality;
import grundy.internal.rules.language.Type;
import grundy.internal.rules.language.Value;
import grundy.internal.theory.ranges.GuardedRange;
import grundy.internal.theory.ranges.RangeCases;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cheaper forms of a move. Each has the same options as the move wherever it raises no error, and it may raise one
 * where the move does not. A table then runs the move as it was written.
 */
public final class Rewrites {
    private Rewrites() {}

    /**
     * Turns {@code for d in 1..last if n % d == 0} into a run through the divisors of n, unless the range is constant, and {@code if d % n == 0} into one through its multiples.
     * Other ranges shrink to their {@link GuardedRange guards}.
     */
    public static MoveRule withShortLoops(MoveRule move) {
        List<Clause> clauses = Clause.withSimpleFilters(move.clauses());
        int frameSize = move.frameSize();
        for (int i = 0; i + 1 < clauses.size(); i++) {
            Expr step =
                    clauses.get(i) instanceof Clause.Range range && clauses.get(i + 1) instanceof Clause.Filter filter
                            ? stepOf(range.slot(), filter.condition())
                            : null;
            if (step != null) {
                i = requireRoom(clauses, i, step);
                clauses.remove(i + 1);
                clauses.addAll(i, multiples((Clause.Range) clauses.remove(i), step, frameSize++));
            }
            if (clauses.get(i) instanceof Clause.Range range
                    && range.first() instanceof Expr.Constant first
                    && first.value().integer().signum() > 0
                    && !range.last().freeSlots().isEmpty()
                    && clauses.get(i + 1) instanceof Clause.Filter filter) {
                Expr multiple = multipleOf(range.slot(), filter.condition());
                if (multiple != null) {
                    i = requireRoom(clauses, i, multiple);
                    Expr divisor = new Expr.Local(move.span(), Type.INTEGER, range.slot());
                    Expr divisors = new Exprs(move.span()).apply(Type.INTEGERS, Primitive.DIVISORS, multiple);
                    clauses.set(i, new Clause.Each(range.slot(), range.name(), divisors));
                    // The divisor 1 makes sure that the last bound is evaluated.
                    clauses.set(i + 1, atMost(divisor, range.last()));
                    clauses.add(i + 2, atMost(first, divisor));
                }
            }
            clauses.set(i, GuardedRange.first(clauses.subList(i, clauses.size())));
        }
        return new MoveRule(move.span(), RangeCases.withoutEmptyLoops(clauses), move.result(), frameSize);
    }

    /**
     * Before an operand of its filter moves ahead of the range at a place. Where the range is empty, the operand might
     * never end or be too large, so it must not be evaluated. Returns the new place of the range.
     */
    private static int requireRoom(List<Clause> clauses, int place, Expr operand) {
        if (Totality.holds(operand)) {
            return place;
        }
        Clause.Range range = (Clause.Range) clauses.get(place);
        clauses.add(place, atMost(range.first(), range.last()));
        return place + 1;
    }

    /**
     * Splits a move whose loops fall into independent sets, each with parts of its own. Its options are then the XORs
     * of one option of each factor. Empty if there are not two such sets.
     */
    public static List<MoveRule> factors(MoveRule move) {
        // A factor is run even where another is empty, and a recursion may have no end there.
        if (move.expressions().anyMatch(Rewrites::recurses)) {
            return List.of();
        }
        List<Clause> clauses = Clause.withSimpleFilters(move.clauses());
        List<Expr> parts = parts(move.result()).toList();
        // Each set holds slots that depend on a loop, and that something reads together.
        List<BitSet> sets = new ArrayList<>();
        for (Clause clause : clauses) {
            BitSet read = slotsOf(clause);
            boolean loops = clause instanceof Clause.Range || clause instanceof Clause.Each;
            BitSet set = merge(sets, read, loops);
            if (set != null && clause instanceof Clause.Binder binder) {
                set.set(binder.slot());
            }
        }
        parts.forEach(part -> merge(sets, part.freeSlots(), false));
        List<MoveRule> factors = new ArrayList<>();
        for (BitSet set : sets.size() < 2 ? List.<BitSet>of() : sets) {
            BitSet others = new BitSet();
            sets.forEach(others::or);
            others.andNot(set);
            List<Clause> own = clauses.stream()
                    .filter(clause -> !slotsOf(clause).intersects(others)
                            && !(clause instanceof Clause.Binder binder && others.get(binder.slot())))
                    .toList();
            Expr result = new Exprs(move.span()).nothing();
            for (Expr part : parts) {
                if (part.freeSlots().intersects(set)
                        || (factors.isEmpty() && !part.freeSlots().intersects(others))) {
                    result = new Exprs(move.span()).join(result, part);
                }
            }
            factors.add(new MoveRule(move.span(), own, result, move.frameSize()));
        }
        return factors;
    }

    static boolean recurses(Expr rule) {
        return rule.first(expr -> expr instanceof Expr.Call call && call.let().isRecursive()) != null;
    }

    /** Unites the sets that hold any of the slots. If there are none, a new one is made only if {@code create}. */
    private static @Nullable BitSet merge(List<BitSet> sets, BitSet slots, boolean create) {
        BitSet union = new BitSet();
        sets.stream().filter(slots::intersects).forEach(union::or);
        if (!sets.removeIf(slots::intersects) && !create) {
            return null;
        }
        sets.add(union);
        return union;
    }

    private static BitSet slotsOf(Clause clause) {
        BitSet read = new BitSet();
        clause.expressions().forEach(expr -> read.or(expr.freeSlots()));
        return read;
    }

    private static Stream<Expr> parts(Expr sum) {
        List<Expr> sides = sum.operandsOf(Primitive.JOIN);
        return sides.isEmpty() ? Stream.of(sum) : sides.stream().flatMap(Rewrites::parts);
    }

    /** The n of {@code n % d == 0}, for the variable d in the slot, if n does not depend on it. */
    private static @Nullable Expr multipleOf(int slot, Expr condition) {
        return otherOperand(slot, 1, condition);
    }

    /** The same for {@code d % n == 0}, if n varies. */
    private static @Nullable Expr stepOf(int slot, Expr condition) {
        Expr step = otherOperand(slot, 0, condition);
        return step == null || step.freeSlots().isEmpty() ? null : step;
    }

    private static @Nullable Expr otherOperand(int slot, int place, Expr condition) {
        List<Expr> sides = condition.operandsOf(Primitive.EQUAL);
        for (int side = 0; side < sides.size(); side++) {
            List<Expr> remainder = sides.get(side).operandsOf(Primitive.MODULO);
            if (sides.get(1 - side).is(Value.Int.ZERO)
                    && !remainder.isEmpty()
                    && remainder.get(place) instanceof Expr.Local variable
                    && variable.slot() == slot
                    && !remainder.get(1 - place).freeSlots().get(slot)) {
                return remainder.get(1 - place);
            }
        }
        return null;
    }

    /** Clauses for the multiples of a step in a range. They are counted in a free slot. */
    private static List<Clause> multiples(Clause.Range range, Expr step, int slot) {
        Exprs write = new Exprs(step.span());
        Expr size = write.integer(Primitive.ABS, step);
        Expr first = write.integer(
                Primitive.NEGATE,
                write.integer(Primitive.DIVIDE, write.integer(Primitive.NEGATE, range.first()), size));
        return List.of(
                new Clause.Range(slot, range.name(), first, write.integer(Primitive.DIVIDE, range.last(), size)),
                new Clause.Bind(
                        range.slot(),
                        range.name(),
                        write.integer(Primitive.MULTIPLY, new Expr.Local(step.span(), Type.INTEGER, slot), size)));
    }

    private static Clause atMost(Expr left, Expr right) {
        return new Clause.Filter(new Exprs(left.span()).test(Primitive.AT_MOST, left, right));
    }
}
