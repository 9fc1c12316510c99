package grundy.internal.theory.ranges;

import grundy.internal.base.Declined;
import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.Totality;
import grundy.internal.rules.language.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A move to one position, as linear forms in the coordinates and its own variables.
 *
 * @param target the coordinates that it leaves
 * @param conditions in each, one form at least must be natural
 */
record LinearMove(List<Expr> variables, List<Linear> target, List<List<Linear>> conditions, List<Residue> residues) {
    private static final int MOST_CONDITIONS = 64;

    /** Says whether a form leaves this remainder. */
    record Residue(Linear form, BigInteger modulus, BigInteger remainder, boolean isWanted) {}

    /** For a move in {@link PlainTerms}. Declines unless it stays in the game, and has only ranges and linear guards. */
    static LinearMove of(MoveRule move, Game game) {
        if (!(move.result() instanceof Expr.Part part) || part.game() != game) {
            throw new Declined("a move leaves the game");
        }
        LinearMove linear = new LinearMove(
                new ArrayList<>(),
                part.coordinates().stream().map(LinearMove::form).toList(),
                new ArrayList<>(),
                new ArrayList<>());
        for (Clause clause : Clause.withSimpleFilters(move.clauses())) {
            if (clause instanceof Clause.Range range) {
                Expr variable = new Expr.Local(move.span(), Type.INTEGER, range.slot());
                linear.variables.add(variable);
                linear.requireAtMost(range.first(), variable, 0);
                linear.requireAtMost(variable, range.last(), 0);
            } else if (clause instanceof Clause.Filter filter) {
                linear.require(filter.condition(), true);
            } else {
                throw new Declined("a move has a clause that is no range");
            }
        }
        return linear;
    }

    /** With a form in the place of a variable. That stays one of its variables only if the form reads it. */
    LinearMove with(Expr variable, Linear value) {
        UnaryOperator<Linear> change = form -> form.with(variable, value);
        return new LinearMove(
                variables.stream()
                        .filter(own -> own != variable || value.factorOf(own).signum() != 0)
                        .toList(),
                target.stream().map(change).toList(),
                conditions.stream()
                        .map(forms -> forms.stream().map(change).toList())
                        .toList(),
                residues.stream()
                        .map(own -> new Residue(change.apply(own.form), own.modulus, own.remainder, own.isWanted))
                        .toList());
    }

    private void require(Expr guard, boolean holds) {
        List<Expr> sides = guard.children();
        Primitive test = guard instanceof Expr.Apply apply ? apply.primitive() : null;
        if (test == Primitive.NOT) {
            require(sides.get(0), !holds);
        } else if (test == Primitive.LESS || test == Primitive.AT_MOST) {
            requireAtMost(
                    sides.get(holds ? 0 : 1), sides.get(holds ? 1 : 0), (test == Primitive.LESS) == holds ? 1 : 0);
        } else if (test == Primitive.EQUAL
                && divisorOf(sides.get(0), Primitive.MODULO).signum() > 0
                && sides.get(1) instanceof Expr.Constant remainder) {
            residues.add(new Residue(
                    form(sides.get(0).children().get(0)),
                    divisorOf(sides.get(0), Primitive.MODULO),
                    remainder.value().integer(),
                    holds));
        } else if (test == Primitive.EQUAL && holds && sides.get(0).type() == Type.INTEGER) {
            requireAtMost(sides.get(0), sides.get(1), 0);
            requireAtMost(sides.get(1), sides.get(0), 0);
        } else {
            throw new Declined("a guard is not linear");
        }
    }

    private void requireAtMost(Expr low, Expr high, int gap) {
        requireOne(List.of(total(high).minus(total(low)).minus(Linear.of(BigInteger.valueOf(gap)))));
    }

    /** Takes the {@code min}, {@code max}, {@code abs} and quotients out of the forms, one at a time. */
    private void requireOne(List<Linear> forms) {
        if (conditions.size() + forms.size() > MOST_CONDITIONS) {
            throw new Declined("a move has too many conditions");
        }
        for (int i = 0; i < forms.size(); i++) {
            for (Linear.Multiple multiple : forms.get(i).multiples()) {
                if (!(multiple.atom() instanceof Expr.Local)) {
                    List<Linear> others = new ArrayList<>(forms);
                    simpler(others.remove(i), multiple)
                            .forEach(own -> requireOne(
                                    Stream.concat(others.stream(), own.stream()).toList()));
                    return;
                }
            }
        }
        conditions.add(forms);
    }

    /** Conditions that say that the form is natural, without one of its atoms. */
    private static List<List<Linear>> simpler(Linear form, Linear.Multiple multiple) {
        Expr atom = multiple.atom();
        boolean isAdded = multiple.factor().signum() > 0;
        BigInteger divisor = divisorOf(atom, Primitive.DIVIDE);
        if (divisor.signum() > 0 && multiple.factor().abs().equals(BigInteger.ONE)) {
            Linear rest = form.with(atom, Linear.ZERO).times(divisor);
            Linear dividend = Linear.of(atom.children().get(0));
            return List.of(List.of(
                    isAdded
                            ? rest.plus(dividend)
                            : rest.minus(dividend).plus(Linear.of(divisor.subtract(BigInteger.ONE)))));
        } else if (!(atom instanceof Expr.Apply apply)
                || !Set.of(Primitive.MIN, Primitive.MAX, Primitive.ABS).contains(apply.primitive())) {
            throw new Declined("a bound is not linear");
        }
        Linear left = Linear.of(atom.children().get(0));
        Linear one = form.with(atom, left);
        Linear other = form.with(
                atom,
                atom.children().size() == 1
                        ? Linear.ZERO.minus(left)
                        : Linear.of(atom.children().get(1)));
        return atom.operandsOf(Primitive.MIN).isEmpty() == isAdded
                ? List.of(List.of(one, other))
                : List.of(List.of(one), List.of(other));
    }

    /** 0 unless it is such an operation, by a constant. */
    private static BigInteger divisorOf(Expr expr, Primitive operation) {
        List<Expr> sides = expr.operandsOf(operation);
        return !sides.isEmpty() && sides.get(1) instanceof Expr.Constant divisor
                ? divisor.value().integer()
                : BigInteger.ZERO;
    }

    private static Linear form(Expr expr) {
        Linear form = total(expr);
        if (!form.multiples().stream().allMatch(multiple -> multiple.atom() instanceof Expr.Local)) {
            throw new Declined("a term is not linear");
        }
        return form;
    }

    private static Linear total(Expr expr) {
        if (!Totality.holds(expr)) {
            throw new Declined("a term may raise an error");
        }
        return Linear.of(expr);
    }
}
