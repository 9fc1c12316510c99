package grundy.internal.theory.ranges;

import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Exprs;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.Totality;
import grundy.internal.rules.language.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A loop through the divisors of a number, in which a move reads nothing but the divisor, or nothing but its cofactor. Its options
 * are then those of the number's quotients by its primes, and perhaps one more.
 *
 * @param isProper whether it leaves out the number itself
 * @param element the moves for one divisor, which is in the slot
 */
public record DivisorRange(Expr number, boolean isProper, int slot, MoveRule element) {
    /** What a guard on a divisor says. */
    private enum Guard {
        NOTHING,
        NOT_ONE,
        NOT_THE_NUMBER,
        OTHER
    }

    /** For the first clause of a move, or null. */
    public static @Nullable DivisorRange of(MoveRule move) {
        List<Clause> clauses = Clause.withSimpleFilters(move.clauses());
        if (clauses.isEmpty()
                || !(clauses.get(0) instanceof Clause.Each each)
                || each.list().operandsOf(Primitive.DIVISORS).isEmpty()
                || !Totality.holdsForAll(each.list().children())) {
            return null;
        }
        Exprs write = new Exprs(move.span());
        Expr number = each.list().children().get(0);
        Expr divisor = new Expr.Local(move.span(), Type.INTEGER, each.slot());
        // The cofactor stands in the divisor's place if the result reads no other name then.
        boolean isMirrored = !readsOnly(each.slot(), move.result());
        Expr result = isMirrored ? withCofactor(move.result(), number, divisor, write) : move.result();
        boolean isProper = false;
        List<Clause> filters = new ArrayList<>();
        for (Clause clause : clauses.subList(1, clauses.size())) {
            if (!(clause instanceof Clause.Filter filter) || !Totality.holds(filter.condition())) {
                return null;
            }
            Guard guard = guard(filter.condition(), true, Linear.of(divisor), Linear.of(number));
            if (guard == Guard.OTHER && (isMirrored || !readsOnly(each.slot(), filter.condition()))) {
                return null;
            } else if (guard == (isMirrored ? Guard.NOT_ONE : Guard.NOT_THE_NUMBER)) {
                isProper = true;
            } else if (guard != Guard.NOTHING) {
                filters.add(
                        guard == Guard.OTHER
                                ? filter
                                : new Clause.Filter(write.test(Primitive.LESS, write.of(1), divisor)));
            }
        }
        return readsOnly(each.slot(), result) && result.first(Expr.Aggregate.class::isInstance) == null
                ? new DivisorRange(
                        number, isProper, each.slot(), new MoveRule(move.span(), filters, result, move.frameSize()))
                : null;
    }

    /** The divisor itself is written as {@code number / cofactor}. */
    private static Expr withCofactor(Expr expr, Expr number, Expr divisor, Exprs write) {
        Expr quotient = write.integer(Primitive.DIVIDE, number, divisor);
        return Linear.areSame(expr, quotient)
                ? divisor
                : Linear.areSame(expr, divisor)
                        ? quotient
                        : expr.map(child -> withCofactor(child, number, divisor, write));
    }

    private static Guard guard(Expr condition, boolean holds, Linear divisor, Linear number) {
        List<Expr> sides = condition.children();
        Primitive test = condition instanceof Expr.Apply apply ? apply.primitive() : null;
        if (test == Primitive.NOT) {
            return guard(sides.get(0), !holds, divisor, number);
        } else if ((test != Primitive.LESS && test != Primitive.AT_MOST && (test != Primitive.EQUAL || holds))
                || sides.get(0).type() != Type.INTEGER) {
            return Guard.OTHER;
        }
        Linear one = Linear.of(BigInteger.ONE);
        Linear difference = Linear.of(sides.get(holds ? 1 : 0)).minus(Linear.of(sides.get(holds ? 0 : 1)));
        // The guard says that one of these is positive.
        List<Linear> forms = test == Primitive.EQUAL
                ? List.of(difference, Linear.ZERO.minus(difference))
                : List.of((test == Primitive.LESS) == holds ? difference : difference.plus(one));
        Predicate<Linear> says =
                form -> forms.stream().anyMatch(own -> own.minus(form).equals(Linear.ZERO));
        return says.test(divisor) || says.test(number.minus(divisor).plus(one))
                ? Guard.NOTHING
                : says.test(divisor.minus(one))
                        ? Guard.NOT_ONE
                        : says.test(number.minus(divisor)) ? Guard.NOT_THE_NUMBER : Guard.OTHER;
    }

    private static boolean readsOnly(int slot, Expr expr) {
        return expr.freeSlots().stream().allMatch(read -> read == slot);
    }
}
