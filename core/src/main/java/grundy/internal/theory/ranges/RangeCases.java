package grundy.internal.theory.ranges;

import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Exprs;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.Totality;
import grundy.internal.rules.language.Type;
import grundy.internal.rules.language.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves the linear guards of some clauses into the bounds of their ranges. Where that takes cases, as {@code x < a or y < b}
 * and {@code t != k} do, each binding is in exactly one of them. No case hides an error.
 */
public final class RangeCases {
    private static final int MOST_CASES = 8;

    private final List<Clause> clauses;

    private RangeCases(List<Clause> written) {
        this.clauses = Clause.withSimpleFilters(written);
    }

    /** Those of a move. Its ranges also end where a part would have a negative coordinate. */
    public static List<List<Clause>> of(MoveRule move) {
        RangeCases bounded = new RangeCases(move.clauses());
        for (Expr coordinate : coordinates(move.result())) {
            Expr isNatural = new Exprs(move.span()).test(Primitive.AT_MOST, new Exprs(move.span()).of(0), coordinate);
            int home = bounded.homeOf(isNatural, bounded.clauses.size());
            Clause.Range narrowed = bounded.narrowed(home, isNatural);
            if (narrowed != null && !isNaturalThroughout(coordinate, (Clause.Range) bounded.clauses.get(home))) {
                bounded.clauses.set(home, narrowed);
            }
        }
        return of(bounded.clauses);
    }

    /** Of all parts of a plain sum. None unless it is sure that a move which is left out hides no error. */
    static List<Expr> coordinates(Expr sum) {
        List<Expr> all = new ArrayList<>();
        for (Deque<Expr> unread = new ArrayDeque<>(List.of(sum)); !unread.isEmpty(); ) {
            Expr next = unread.remove();
            if (next instanceof Expr.Part part
                    && Totality.holdsForAll(part.coordinates())
                    && Totality.holds(part.game().legality().expr())) {
                all.addAll(part.coordinates());
            } else if (next.operandsOf(Primitive.JOIN).isEmpty()) {
                return List.of();
            } else {
                unread.addAll(next.children());
            }
        }
        return all;
    }

    /** For a coordinate that is linear in the range's variable: whether its least value is a natural constant. */
    private static boolean isNaturalThroughout(Expr coordinate, Clause.Range range) {
        boolean rises = Linear.of(coordinate)
                        .factorOf(new Expr.Local(coordinate.span(), Type.INTEGER, range.slot()))
                        .signum()
                > 0;
        Expr end = rises ? range.first() : range.last();
        return Stream.concat(Stream.of(end), end.operandsOf(rises ? Primitive.MAX : Primitive.MIN).stream())
                .filter(Totality::holds)
                .map(bound -> Linear.of(PlainTerms.substituting(coordinate, range.slot(), bound)))
                .anyMatch(least -> least.isConstant() && least.constant().signum() >= 0);
    }

    /** Past a few cases, the guards that are left stay as they are. */
    public static List<List<Clause>> of(List<Clause> clauses) {
        List<List<Clause>> done = new ArrayList<>();
        Deque<List<Clause>> open = new ArrayDeque<>(List.of(clauses));
        while (!open.isEmpty()) {
            RangeCases next = new RangeCases(open.pop());
            List<List<Clause>> simpler = next.simpler(done.size() + open.size() + 2 <= MOST_CASES);
            if (simpler == null) {
                done.add(next.clauses);
            } else {
                open.addAll(simpler);
            }
        }
        return done;
    }

    /** Narrows each range to where the later ones have room. So s is at most 20 in {@code s in 0..a, t in 0..20-s}. */
    public static List<Clause> withoutEmptyLoops(List<Clause> clauses) {
        RangeCases all = new RangeCases(clauses);
        for (int i = all.clauses.size() - 1; i > 0; i--) {
            if (all.clauses.get(i) instanceof Clause.Range inner && Totality.holdsForAll(inner.expressions())) {
                for (Expr low : operands(inner.first(), Primitive.MAX)) {
                    for (Expr high : operands(inner.last(), Primitive.MIN)) {
                        Expr hasRoom = new Exprs(low.span()).test(Primitive.AT_MOST, low, high);
                        int home = all.homeOf(hasRoom, i);
                        Clause.Range narrowed = all.narrowed(home, hasRoom);
                        if (narrowed != null) {
                            all.clauses.set(home, narrowed);
                        }
                    }
                }
            }
        }
        return all.clauses;
    }

    private static List<Expr> operands(Expr bound, Primitive extreme) {
        return bound.operandsOf(extreme).isEmpty()
                ? List.of(bound)
                : bound.children().stream()
                        .flatMap(operand -> operands(operand, extreme).stream())
                        .toList();
    }

    /** A move for each side of the first {@code min}, {@code max} or condition in its result that could bound a range; or none. */
    public static List<MoveRule> byChoice(MoveRule move) {
        RangeCases all = new RangeCases(move.clauses());
        Expr choice = all.choiceIn(move.result());
        if (choice == null || move.result().first(Expr.Aggregate.class::isInstance) != null) {
            return List.of();
        }
        Expr guard = Objects.requireNonNull(takesFirst(choice));
        List<Expr> sides = choice.children()
                .subList(choice.children().size() - 2, choice.children().size());
        return Stream.of(0, 1)
                .map(side -> new MoveRule(
                        move.span(),
                        Stream.concat(
                                        move.clauses().stream(),
                                        Stream.of(new Clause.Filter(side == 0 ? guard : not(guard))))
                                .toList(),
                        replaced(move.result(), choice, sides.get(side)),
                        move.frameSize()))
                .toList();
    }

    /** The outermost that could bound a range, or null. Lets are not entered, as their slots are not those of the move. */
    private @Nullable Expr choiceIn(Expr result) {
        for (Deque<Expr> unread = new ArrayDeque<>(List.of(result)); !unread.isEmpty(); ) {
            Expr next = unread.remove();
            Expr guard = takesFirst(next);
            if (guard != null && boundsARange(guard, clauses.size())) {
                return next;
            }
            unread.addAll(next.children());
        }
        return null;
    }

    /** When a choice takes the first of its two sides. Null for any other expression. */
    private static @Nullable Expr takesFirst(Expr expr) {
        if (expr instanceof Expr.Apply choice
                && choice.operands().size() == 2
                && (choice.primitive() == Primitive.MIN || choice.primitive() == Primitive.MAX)) {
            int low = choice.primitive() == Primitive.MIN ? 0 : 1;
            return new Exprs(expr.span())
                    .test(
                            Primitive.AT_MOST,
                            choice.operands().get(low),
                            choice.operands().get(1 - low));
        }
        return expr instanceof Expr.Conditional choice ? choice.condition() : null;
    }

    private static Expr replaced(Expr expr, Expr old, Expr replacement) {
        return expr == old ? replacement : expr.map(child -> replaced(child, old, replacement));
    }

    /** Cases that are one step nearer to plain ranges, or null. */
    private @Nullable List<List<Clause>> simpler(boolean maySplit) {
        for (int i = 0; i < clauses.size(); i++) {
            List<List<Clause>> cases = clauses.get(i) instanceof Clause.Filter filter
                    ? withoutGuard(i, filter.condition(), maySplit)
                    : maySplit && clauses.get(i) instanceof Clause.Range range ? withOneBound(i, range) : null;
            if (cases != null) {
                return cases;
            }
        }
        return null;
    }

    private @Nullable List<List<Clause>> withoutGuard(int index, Expr guard, boolean maySplit) {
        Exprs write = new Exprs(guard.span());
        int home = homeOf(guard, index);
        Clause.Range narrowed = narrowed(home, guard);
        if (guard instanceof Expr.Constant constant) {
            return constant.value().truth() ? List.of(replacing(index)) : List.of();
        } else if (narrowed != null) {
            List<Clause> changed = replacing(index);
            changed.set(home, narrowed);
            return List.of(changed);
        } else if (!boundsARange(guard, index)) {
            return null;
        }
        List<Expr> negated = guard.operandsOf(Primitive.NOT);
        Expr inner = negated.isEmpty() ? guard : negated.get(0);
        List<Expr> sides = inner.operandsOf(Primitive.EQUAL);
        if (!negated.isEmpty() && inner instanceof Expr.Conditional choice) {
            return List.of(
                    filtering(index, write.choose(choice.condition(), not(choice.then()), not(choice.otherwise()))));
        } else if (guard instanceof Expr.Conditional choice && choice.then().is(Value.Bool.FALSE)) {
            return List.of(filtering(index, not(choice.condition()), choice.otherwise()));
        } else if (maySplit && guard instanceof Expr.Conditional choice) {
            return List.of(
                    filtering(index, choice.condition(), choice.then()),
                    filtering(index, not(choice.condition()), choice.otherwise()));
        } else if (maySplit && !negated.isEmpty() && !sides.isEmpty()) {
            return List.of(
                    filtering(index, write.test(Primitive.LESS, sides.get(0), sides.get(1))),
                    filtering(index, write.test(Primitive.LESS, sides.get(1), sides.get(0))));
        }
        return null;
    }

    /** Splits an earlier range where a {@code min} or a {@code max} in a bound of this one changes sides. */
    private @Nullable List<List<Clause>> withOneBound(int index, Clause.Range range) {
        for (Expr bound : range.expressions()) {
            if (bound instanceof Expr.Apply choice
                    && (choice.primitive() == Primitive.MIN || choice.primitive() == Primitive.MAX)) {
                Expr takesFirst = Objects.requireNonNull(takesFirst(bound));
                if (Totality.holdsForAll(range.expressions())
                        && narrowed(homeOf(takesFirst, index), takesFirst) != null) {
                    return List.of(
                            replacing(
                                    index,
                                    new Clause.Filter(takesFirst),
                                    range.map(end ->
                                            end == bound ? choice.operands().get(0) : end)),
                            replacing(
                                    index,
                                    new Clause.Filter(not(takesFirst)),
                                    range.map(end ->
                                            end == bound ? choice.operands().get(1) : end)));
                }
            }
        }
        return null;
    }

    /** Whether some comparison in a guard could become a bound. */
    private boolean boundsARange(Expr guard, int index) {
        boolean isLogic = guard instanceof Expr.Conditional
                || !guard.operandsOf(Primitive.NOT).isEmpty();
        return isLogic
                ? Totality.holds(guard) && guard.children().stream().anyMatch(child -> boundsARange(child, index))
                : narrowed(homeOf(guard, index), guard) != null;
    }

    /** The last clause before the index whose name the guard reads, or -1 if it cannot be moved there. */
    private int homeOf(Expr guard, int index) {
        BitSet read = guard.freeSlots();
        for (int i = Totality.holds(guard) ? index - 1 : -1; i >= 0; i--) {
            if (clauses.get(i) instanceof Clause.Binder binder && read.get(binder.slot())) {
                return i;
            } else if (!Totality.holdsForAll(clauses.get(i).expressions())) {
                break;
            }
        }
        return -1;
    }

    /** Null unless the clause is a range whose bounds can say all that the guard does. */
    private Clause.@Nullable Range narrowed(int home, Expr guard) {
        return home >= 0
                        && clauses.get(home) instanceof Clause.Range range
                        && GuardedRange.first(List.of(range, new Clause.Filter(guard))) instanceof Clause.Range narrowed
                        && !narrowed.equals(range)
                ? narrowed
                : null;
    }

    private List<Clause> filtering(int index, Expr... guards) {
        return replacing(index, Stream.of(guards).map(Clause.Filter::new).toArray(Clause[]::new));
    }

    private List<Clause> replacing(int index, Clause... others) {
        List<Clause> changed = new ArrayList<>(clauses);
        changed.remove(index);
        changed.addAll(index, List.of(others));
        return changed;
    }

    private static Expr not(Expr condition) {
        Exprs write = new Exprs(condition.span());
        return condition instanceof Expr.Constant constant
                ? write.of(!constant.value().truth())
                : condition.operandsOf(Primitive.NOT).stream().findFirst().orElse(write.not(condition));
    }
}
