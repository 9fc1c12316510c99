package grundy.internal.theory.ranges;

import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Exprs;
import grundy.internal.rules.language.Inlining;
import grundy.internal.rules.language.Interpreter;
import grundy.internal.rules.language.Let;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.Totality;
import grundy.internal.rules.language.Type;
import grundy.internal.rules.language.Value;
import grundy.internal.rules.syntax.InputError;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes out the lets and names of a move that can raise no error, so that its linear terms can be seen. */
public final class PlainTerms {
    /** Reading ranges takes quadratic time, and a name that is used twice doubles. */
    private static final int MOST_NODES = 400;

    private static final Set<Primitive> FOLDED = Set.of(
            Primitive.ADD,
            Primitive.SUBTRACT,
            Primitive.MULTIPLY,
            Primitive.DIVIDE,
            Primitive.MODULO,
            Primitive.NEGATE,
            Primitive.POWER,
            Primitive.SHIFT_LEFT,
            Primitive.MIN,
            Primitive.MAX);

    private static final Set<Primitive> OF_NATURALS = Set.of(Primitive.ISQRT, Primitive.POPCOUNT, Primitive.BIT_LENGTH);
    private static final Set<Primitive> KEEP_NATURALS =
            Set.of(Primitive.ADD, Primitive.MULTIPLY, Primitive.DIVIDE, Primitive.MODULO, Primitive.MIN, Primitive.MAX);

    /** Keeps the powers among constants cheap. */
    private static final int MOST_EXPONENT_BITS = 6;

    private final int arity;
    private final Interpreter interpreter;
    private final Map<Let, Expr> constants = new HashMap<>();

    private PlainTerms(int arity, Interpreter interpreter) {
        this.arity = arity;
        this.interpreter = interpreter;
    }

    /** For a move of a game with so many coordinates. Null if it would be too long. */
    public static @Nullable MoveRule of(MoveRule move, int arity, Interpreter interpreter) {
        if (!isSmall(move)) {
            return null;
        }
        BitSet all = new BitSet();
        all.set(0, move.frameSize());
        Inlining lets = new Inlining(all, move.frameSize());
        PlainTerms terms = new PlainTerms(arity, interpreter);
        UnaryOperator<Expr> plain = expr -> terms.withSafeRoots(terms.folded(lets.of(terms.folded(expr))));
        List<Clause> clauses = Clause.map(move.clauses(), plain);
        MoveRule rule = new MoveRule(move.span(), clauses, plain.apply(move.result()), lets.frameSize());
        for (int i = clauses.size() - 1; i >= 0 && isSmall(rule); i--) {
            if (clauses.get(i) instanceof Clause.Bind bind
                    && bind.value().type() == Type.INTEGER
                    && Totality.holds(bind.value())) {
                UnaryOperator<Expr> change = expr -> substituting(expr, bind.slot(), bind.value());
                List<Clause> others = Clause.map(rule.clauses(), change);
                others.remove(i);
                rule = new MoveRule(move.span(), others, change.apply(rule.result()), rule.frameSize());
            }
        }
        return isSmall(rule) ? rule : null;
    }

    /** Marks the operands of roots and the like that are evidently natural, in the way that {@link Totality} knows. */
    private Expr withSafeRoots(Expr expr) {
        Expr inner = expr.map(this::withSafeRoots);
        return inner instanceof Expr.Apply apply
                        && OF_NATURALS.contains(apply.primitive())
                        && isNatural(apply.operands().get(0))
                ? inner.map(operand -> new Exprs(expr.span()).integer(Primitive.ABS, operand))
                : inner;
    }

    private boolean isNatural(Expr expr) {
        if (expr instanceof Expr.Apply apply) {
            return OF_NATURALS.contains(apply.primitive())
                    || (KEEP_NATURALS.contains(apply.primitive())
                            && apply.operands().stream().allMatch(this::isNatural));
        }
        return expr instanceof Expr.Local local
                ? local.slot() < arity
                : expr instanceof Expr.Constant number
                        && number.value().integer().signum() >= 0;
    }

    static Expr substituting(Expr expr, int slot, Expr value) {
        return expr instanceof Expr.Local local && local.slot() == slot
                ? value
                : expr.map(child -> substituting(child, slot, value));
    }

    private Expr folded(Expr expr) {
        if (expr instanceof Expr.Call call
                && call.arguments().isEmpty()
                && !call.let().isRecursive()
                && call.type() == Type.INTEGER) {
            if (!constants.containsKey(call.let())) {
                Expr body = folded(call.let().body().expr());
                constants.put(call.let(), body instanceof Expr.Constant ? body : call);
            }
            return Objects.requireNonNull(constants.get(call.let()));
        }
        Expr inner = expr.map(this::folded);
        List<Expr> power = inner.operandsOf(Primitive.POWER);
        if (!power.isEmpty()
                && power.get(0) instanceof Expr.Local base
                && (power.get(1).is(Value.of(2)) || power.get(1).is(Value.of(3)))) {
            Exprs write = new Exprs(expr.span());
            Expr square = write.integer(Primitive.MULTIPLY, base, base);
            return power.get(1).is(Value.of(2)) ? square : write.integer(Primitive.MULTIPLY, square, base);
        }
        if (!(inner instanceof Expr.Apply apply)
                || !FOLDED.contains(apply.primitive())
                || !apply.operands().stream().allMatch(operand -> hasBits(operand, Long.SIZE - 1))) {
            return inner;
        }
        boolean raises = apply.primitive() == Primitive.POWER || apply.primitive() == Primitive.SHIFT_LEFT;
        try {
            return raises && !hasBits(apply.operands().get(1), MOST_EXPONENT_BITS)
                    ? inner
                    : new Expr.Constant(expr.span(), Type.INTEGER, interpreter.evaluate(apply, new Value[0]));
        } catch (InputError leftToTheMove) {
            return inner;
        }
    }

    private static boolean hasBits(Expr expr, int most) {
        return expr instanceof Expr.Constant number
                && number.value() instanceof Value.Int
                && number.value().integer().bitLength() <= most;
    }

    private static boolean isSmall(MoveRule move) {
        Deque<Expr> unread = new ArrayDeque<>(move.expressions().toList());
        for (int nodes = 0; nodes < MOST_NODES && !unread.isEmpty(); nodes++) {
            unread.addAll(unread.remove().children());
        }
        return unread.isEmpty();
    }
}
