package grundy.internal.theory.ranges;

import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Exprs;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.Totality;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ends a range where the square of its variable leaves no move, so that {@code heap(n - k*k) for k in 1..n} takes about the root of n steps. */
public final class SquareBound {
    private SquareBound() {}

    /** For a move in {@link PlainTerms}. Null if no range has such an end. No binding that is left out hides an error. */
    public static @Nullable MoveRule applied(MoveRule move) {
        List<Clause> clauses = move.clauses();
        List<Clause> bounded = new ArrayList<>(clauses);
        List<Linear> naturals =
                RangeCases.coordinates(move.result()).stream().map(Linear::of).toList();
        BitSet later = new BitSet();
        for (int i = naturals.isEmpty() ? -1 : clauses.size() - 1; i >= 0; i--) {
            Clause clause = clauses.get(i);
            if (clause instanceof Clause.Range range
                    && range.first() instanceof Expr.Constant first
                    && first.value().integer().signum() >= 0) {
                bounded.set(
                        i,
                        naturals.stream()
                                .map(form -> within(form, range, later))
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(range));
            }
            if (!Totality.holdsForAll(clause.expressions())) {
                break;
            }
            if (clause instanceof Clause.Binder binder) {
                later.set(binder.slot());
            }
        }
        return bounded.equals(clauses) ? null : new MoveRule(move.span(), bounded, move.result(), move.frameSize());
    }

    /** Null unless the form is a number that is known before the range, less a polynomial that grows at least like a square. */
    private static Clause.@Nullable Range within(Linear form, Clause.Range range, BitSet later) {
        Linear taken = form.only(atom -> atom.freeSlots().get(range.slot()));
        Exprs write = new Exprs(range.last().span());
        Expr room = form.minus(taken).plus(Linear.of(BigInteger.ONE)).written(write);
        Expr divisor = null;
        for (Linear.Multiple multiple : taken.multiples()) {
            List<Expr> quotient = multiple.atom().operandsOf(Primitive.DIVIDE);
            Expr by = quotient.isEmpty() ? write.of(1) : quotient.get(1);
            int degree = degree(quotient.isEmpty() ? multiple.atom() : quotient.get(0), range.slot());
            if (degree < 0 || multiple.factor().signum() > 0 || degree(by, range.slot()) != 0) {
                return null;
            }
            divisor = degree >= 2 ? by : divisor;
        }
        if (divisor == null || room.freeSlots().intersects(later)) {
            return null;
        }
        Expr root = write.integer(
                Primitive.ISQRT, write.integer(Primitive.ABS, write.integer(Primitive.MULTIPLY, divisor, room)));
        return new Clause.Range(
                range.slot(), range.name(), range.first(), write.integer(Primitive.MIN, range.last(), root));
    }

    /** Of a polynomial in the variable with positive coefficients. Negative for anything else. */
    private static int degree(Expr expr, int slot) {
        if (expr instanceof Expr.Constant number) {
            return number.value().integer().signum() > 0 ? 0 : -1;
        } else if (expr instanceof Expr.Local local) {
            return local.slot() == slot ? 1 : -1;
        }
        boolean isProduct = !expr.operandsOf(Primitive.MULTIPLY).isEmpty();
        if (!isProduct && expr.operandsOf(Primitive.ADD).isEmpty()) {
            return -1;
        }
        int left = degree(expr.children().get(0), slot);
        int right = degree(expr.children().get(1), slot);
        return left < 0 || right < 0 ? -1 : isProduct ? left + right : Math.max(left, right);
    }
}
