package grundy.internal.theory.ranges;

import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.Totality;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A range whose variable is read only as the divisor of one number, as in {@code heap(n / k) for k in 2..n}. One divisor for each quotient then gives all its options, though not their count.
 *
 * @param rest the clauses after the range, and the result
 */
public record QuotientRange(Expr dividend, int slot, MoveRule rest) {
    /** For the clause at a place, or null. */
    public static @Nullable QuotientRange at(int place, MoveRule move) {
        if (place >= move.clauses().size() || !(move.clauses().get(place) instanceof Clause.Range range)) {
            return null;
        }
        MoveRule rest = new MoveRule(
                move.span(), move.clauses().subList(place + 1, move.clauses().size()), move.result(), move.frameSize());
        List<Expr> dividends = new ArrayList<>();
        if (!rest.expressions().allMatch(expr -> onlyDivides(range.slot(), expr, dividends)) || dividends.isEmpty()) {
            return null;
        }
        Expr dividend = dividends.get(0);
        boolean isKnownBefore = dividend.freeSlots().stream()
                .allMatch(slot -> slot != range.slot()
                        && rest.clauses().stream()
                                .noneMatch(clause -> clause instanceof Clause.Binder binder && binder.slot() == slot));
        return isKnownBefore
                        && Totality.holds(dividend)
                        && rest.expressions().allMatch(expr -> expr.first(Expr.Aggregate.class::isInstance) == null)
                        && dividends.stream().allMatch(other -> Linear.areSame(dividend, other))
                ? new QuotientRange(dividend, range.slot(), rest)
                : null;
    }

    /** Collects what the variable divides. */
    private static boolean onlyDivides(int slot, Expr expr, List<Expr> dividends) {
        List<Expr> sides = expr.operandsOf(Primitive.DIVIDE);
        if (!sides.isEmpty() && sides.get(1) instanceof Expr.Local divisor && divisor.slot() == slot) {
            return dividends.add(sides.get(0));
        }
        return expr instanceof Expr.Local local
                ? local.slot() != slot
                : expr.children().stream().allMatch(child -> onlyDivides(slot, child, dividends));
    }
}
