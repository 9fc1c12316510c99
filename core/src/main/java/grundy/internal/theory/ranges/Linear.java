package grundy.internal.theory.ranges;

import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Exprs;
import grundy.internal.rules.language.Primitive;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An integer expression as a constant plus multiples of atoms, which are different and are no sums. {@link Totality}
 * must hold for it, as terms may cancel.
 */
record Linear(List<Multiple> multiples, BigInteger constant) {
    static final Linear ZERO = new Linear(List.of(), BigInteger.ZERO);

    record Multiple(BigInteger factor, Expr atom) {}

    static Linear of(Expr expr) {
        if (expr instanceof Expr.Constant number) {
            return new Linear(List.of(), number.value().integer());
        }
        Linear own = expr instanceof Expr.Apply apply ? combined(apply) : null;
        return own != null ? own : new Linear(List.of(new Multiple(BigInteger.ONE, expr)), BigInteger.ZERO);
    }

    private static @Nullable Linear combined(Expr.Apply apply) {
        Expr left = apply.operands().get(0);
        Expr right = apply.operands().get(apply.operands().size() - 1);
        return switch (apply.primitive()) {
            case ADD -> of(left).plus(of(right));
            case SUBTRACT -> of(left).minus(of(right));
            case NEGATE -> ZERO.minus(of(left));
            case MULTIPLY -> product(of(left), of(right));

            default -> null;
        };
    }

    private static @Nullable Linear product(Linear left, Linear right) {
        return left.isConstant() ? right.times(left.constant) : right.isConstant() ? left.times(right.constant) : null;
    }

    boolean isConstant() {
        return multiples.isEmpty();
    }

    Linear plus(Linear other) {
        List<Multiple> sum = new ArrayList<>();
        multiples.forEach(own -> sum.add(new Multiple(own.factor.add(other.factorOf(own.atom)), own.atom)));
        other.multiples.stream()
                .filter(added -> factorOf(added.atom).signum() == 0)
                .forEach(sum::add);
        sum.removeIf(multiple -> multiple.factor.signum() == 0);
        return new Linear(sum, constant.add(other.constant));
    }

    Linear minus(Linear other) {
        return plus(other.times(BigInteger.ONE.negate()));
    }

    Linear times(BigInteger factor) {
        return factor.signum() == 0 ? ZERO : scaled(factor::multiply);
    }

    /** For a divisor of all its numbers. */
    Linear over(BigInteger divisor) {
        return scaled(number -> number.divide(divisor));
    }

    /** The greatest common divisor of its factors. */
    BigInteger content() {
        return multiples.stream().map(Multiple::factor).reduce(BigInteger.ZERO, BigInteger::gcd);
    }

    BigInteger factorOf(Expr atom) {
        for (Multiple multiple : multiples) {
            if (areSame(multiple.atom, atom)) {
                return multiple.factor;
            }
        }
        return BigInteger.ZERO;
    }

    /** The multiples of some atoms, without the constant. */
    Linear only(Predicate<Expr> atoms) {
        return new Linear(
                multiples.stream().filter(multiple -> atoms.test(multiple.atom)).toList(), BigInteger.ZERO);
    }

    Expr written(Exprs write) {
        Expr sum = isConstant() || constant.signum() != 0 ? write.of(constant) : null;
        for (Multiple multiple : multiples) {
            BigInteger factor = sum == null ? multiple.factor : multiple.factor.abs();
            Expr term = factor.equals(BigInteger.ONE)
                    ? multiple.atom
                    : write.integer(Primitive.MULTIPLY, write.of(factor), multiple.atom);
            sum = sum == null
                    ? term
                    : write.integer(multiple.factor.signum() > 0 ? Primitive.ADD : Primitive.SUBTRACT, sum, term);
        }
        return Objects.requireNonNull(sum);
    }

    /** How many of the forms are independent, with each atom taken for a variable. */
    static int rank(List<Linear> forms) {
        List<Linear> basis = new ArrayList<>();
        for (Linear form : forms) {
            Linear rest = form;
            for (Linear known : basis) {
                Multiple pivot = known.multiples.get(0);
                rest = rest.times(pivot.factor).minus(known.times(rest.factorOf(pivot.atom)));
            }
            if (!rest.isConstant()) {
                basis.add(rest);
            }
        }
        return basis.size();
    }

    /** Whether two expressions without loops are written alike. */
    static boolean areSame(Expr left, Expr right) {
        if (left instanceof Expr.Local local) {
            return right instanceof Expr.Local other && local.slot() == other.slot();
        } else if (left instanceof Expr.Constant constant) {
            return right.is(constant.value());
        }
        boolean isAlike = left instanceof Expr.Apply apply
                ? right instanceof Expr.Apply other && apply.primitive() == other.primitive()
                : left instanceof Expr.Call call
                        ? right instanceof Expr.Call called && call.let() == called.let()
                        : left instanceof Expr.Part part
                                ? right instanceof Expr.Part other && part.game() == other.game()
                                : left instanceof Expr.Conditional && right instanceof Expr.Conditional;
        List<Expr> lefts = left.children();
        List<Expr> rights = right.children();
        return isAlike
                && lefts.size() == rights.size()
                && IntStream.range(0, lefts.size()).allMatch(i -> areSame(lefts.get(i), rights.get(i)));
    }

    private Linear scaled(UnaryOperator<BigInteger> change) {
        return new Linear(
                multiples.stream()
                        .map(multiple -> new Multiple(change.apply(multiple.factor), multiple.atom))
                        .toList(),
                change.apply(constant));
    }

    static Linear of(BigInteger constant) {
        return new Linear(List.of(), constant);
    }

    /** With a form in the place of an atom. */
    Linear with(Expr atom, Linear value) {
        return plus(value.minus(of(atom)).times(factorOf(atom)));
    }
}
