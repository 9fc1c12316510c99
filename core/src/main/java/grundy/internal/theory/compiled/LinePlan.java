package grundy.internal.theory.compiled;

import grundy.internal.base.Meter;
import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Exprs;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Interpreter;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.language.Primitive;
import grundy.internal.theory.Sampler;
import grundy.internal.theory.ranges.PlainTerms;
import grundy.internal.theory.ranges.QuotientRange;
import grundy.internal.theory.ranges.RangeCases;
import grundy.internal.theory.ranges.SharedRange;
import grundy.internal.theory.ranges.SquareBound;
import grundy.internal.theory.ranges.Subtraction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a table runs some like lines of a game.
 *
 * @param cases together they have the moves of the lines; each may raise an error where those do not
 * @param subtraction the same moves, if they are one
 */
record LinePlan(
        LikeMoves group,
        List<MoveRule> cases,
        boolean sharesRanges,
        @Nullable Subtraction subtraction) {

    /** A range of n divisors has about twice the root of n quotients, and each takes two divisions. */
    private static final int QUOTIENTS_PER_ROOT = 8;

    static LinePlan of(LikeMoves group, Game game, Interpreter interpreter) {
        int arity = game.arity();
        MoveRule move = group.merged();
        MoveRule plain = move.clauses().stream().anyMatch(Clause.Range.class::isInstance)
                ? PlainTerms.of(move, arity, interpreter)
                : null;
        MoveRule bounded = plain == null ? null : SquareBound.applied(plain);
        List<MoveRule> cases = plain == null ? List.of() : casesOf(bounded != null ? bounded : plain);
        if (plain != null && !sharesRanges(cases, arity)) {
            cases = RangeCases.byChoice(plain).stream()
                    .flatMap(side -> casesOf(side).stream())
                    .toList();
        }
        return sharesRanges(cases, arity)
                ? new LinePlan(group, cases, true, null)
                : new LinePlan(
                        group,
                        List.of(Rewrites.withShortLoops(bounded != null ? bounded : move)),
                        false,
                        subtraction(plain, game));
    }

    private static List<MoveRule> casesOf(MoveRule plain) {
        return RangeCases.of(plain).stream()
                .map(clauses -> Rewrites.withShortLoops(with(plain, clauses)))
                .toList();
    }

    private static boolean sharesRanges(List<MoveRule> cases, int arity) {
        return cases.stream().anyMatch(own -> !SharedRange.in(own, arity).isEmpty());
    }

    /** Marks are set for heaps that may never be needed, as in a sweep. */
    private static @Nullable Subtraction subtraction(@Nullable MoveRule plain, Game game) {
        Subtraction move =
                plain == null ? null : Subtraction.of(with(plain, Clause.withSimpleFilters(plain.clauses())), game);
        return move != null && Sweep.suits(game) ? move : null;
    }

    /** Whether it is much quicker for outcomes than for values. */
    boolean favoursOutcomes() {
        return sharesRanges || subtraction != null;
    }

    static LinePlan asWritten(LikeMoves group) {
        return new LinePlan(group, List.of(Rewrites.withShortLoops(group.merged())), false, null);
    }

    /** Empty unless it is one move that is a product of independent ones. */
    List<MoveRule> factors() {
        return cases.size() == 1 ? Rewrites.factors(cases.get(0)) : List.of();
    }

    /** The average for the positions below this one, roughly. */
    Workload workload(Position position, boolean forOutcomes, Meter meter) {
        double stepsEach = MoveCompiler.steps(group.merged().result())
                / (forOutcomes && subtraction != null ? 2.0 * WinMarks.RARITY : 1);
        List<MoveRule> factors = factors();
        return (factors.isEmpty() ? cases : factors)
                .stream()
                        .map(move -> workload(position, move, stepsEach, meter))
                        .reduce(
                                new Workload(group.lines().size(), group.lines().size() * stepsEach, 0),
                                Workload::plus);
    }

    private static Workload workload(Position position, MoveRule move, double stepsEach, Meter meter) {
        double moves = Sampler.moves(position, move, meter) / 2;
        List<Integer> spared = SharedRange.spared(move, position.width());
        if (spared.isEmpty()) {
            double visited =
                    QuotientRange.at(0, move) == null ? moves : Math.min(moves, QUOTIENTS_PER_ROOT * Math.sqrt(moves));
            return new Workload(moves, visited * stepsEach, 0);
        }
        List<Clause> left = new ArrayList<>(move.clauses());
        for (int place : spared) {
            Clause.Range range = (Clause.Range) left.get(place);
            // Its last number, or none: what follows an empty range must not be evaluated.
            Expr first = new Exprs(move.span()).integer(Primitive.MAX, range.first(), range.last());
            left.set(place, new Clause.Range(range.slot(), range.name(), first, range.last()));
        }
        double outer = Math.max(1, Sampler.moves(position, with(move, left.subList(0, spared.get(0))), meter) / 2);
        double steps = outer * (spared.size() * Windows.STEPS_PER_RANGE + (spared.size() - 1) * Windows.STEPS_PER_CALL);
        return new Workload(
                moves, steps + Sampler.moves(position, with(move, left), meter) / 2 * stepsEach, outer * spared.size());
    }

    private static MoveRule with(MoveRule move, List<Clause> clauses) {
        return new MoveRule(move.span(), clauses, move.result(), move.frameSize());
    }
}
