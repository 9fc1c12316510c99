package grundy.checker.laws;

import grundy.checker.base.Stop.Refuted;
import grundy.checker.base.Stop.Undecided;
import grundy.checker.format.Stated;
import grundy.checker.format.Stated.Case;
import grundy.checker.language.Branch;
import grundy.checker.language.Evaluator;
import grundy.checker.language.Values.Sum;
import grundy.checker.logic.Formula;
import grundy.checker.logic.Term;
import grundy.checker.logic.Terms;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A period along one axis that is linear, by cases, in coordinates that no move changes. */
record Cycle(Subject subject, Stated.Parametric stated) {
    private static final int MOST_LAPS = 16;

    Cycle {
        int arity = subject.arity();
        Undecided.unless(stated.laps() <= MOST_LAPS, "a period needs too many laps");
        Refuted.unless(
                stated.axis() >= 0
                        && stated.axis() < arity
                        && stated.laps() > 0
                        && subject.game().blocking() == 0
                        && stated.cases().stream()
                                .allMatch(one -> one.first().size() == arity
                                        && one.step().size() == arity
                                        && one.start().size() == arity + 1
                                        && one.period().size() == arity + 1
                                        && Collections.min(one.step()) >= 0
                                        && !names(one, stated.axis())),
                "the axis or a case of the periods is out of range");
    }

    private static boolean names(Case one, int axis) {
        return one.first().get(axis) != 0
                || one.step().get(axis) != 1
                || one.start().get(axis) != 0
                || one.period().get(axis) != 0;
    }

    private static Formula holds(Case one, List<Term> at) {
        return Formula.all(IntStream.range(0, at.size())
                .filter(i -> names(one, i))
                .mapToObj(i -> {
                    Term past = at.get(i).plus(-one.first().get(i).longValue());
                    return Formula.compare(past, false)
                            .and(Formula.equal(
                                    one.step().get(i) == 0
                                            ? past
                                            : Terms.modulo(
                                                    past, Term.of(one.step().get(i))),
                                    Term.ZERO));
                }));
    }

    private static Term form(List<Integer> factors, List<Term> at) {
        return Context.rank(List.of(factors), at).get(0);
    }

    /** The place on the axis after so many periods. */
    private static Term after(Case one, List<Term> at, int laps) {
        return form(one.start(), at).plus(form(one.period(), at).times(laps));
    }

    private Term place(List<Term> at) {
        return at.get(stated.axis());
    }

    private List<Term> with(List<Term> at, Term place) {
        return IntStream.range(0, at.size())
                .mapToObj(i -> i == stated.axis() ? place : at.get(i))
                .toList();
    }

    private static boolean isConstant(Case one) {
        return one.period().stream().limit(one.first().size()).allMatch(factor -> factor == 0);
    }

    /** Up to the last lap, and without end where the period is constant. */
    Formula region(List<Term> at) {
        return Formula.any(stated.cases().stream()
                .map(one -> holds(one, at)
                        .and(isConstant(one) ? Formula.TRUE : Formula.less(place(at), after(one, at, stated.laps())))));
    }

    /** That the like position in the first period passes a test. It is linear, and right within the region. */
    Formula inFirstLaps(List<Term> at, Function<List<Term>, Formula> test) {
        return Formula.any(stated.cases().stream()
                .map(one -> holds(one, at)
                        .and(
                                isConstant(one)
                                        ? test.apply(with(at, folded(one, at)))
                                        : Formula.any(IntStream.range(0, stated.laps())
                                                .mapToObj(lap -> Formula.all(Stream.of(
                                                        lap == 0
                                                                ? Formula.TRUE
                                                                : Formula.atMost(after(one, at, lap), place(at)),
                                                        Formula.less(place(at), after(one, at, lap + 1)),
                                                        test.apply(with(
                                                                at,
                                                                place(at)
                                                                        .minus(form(one.period(), at)
                                                                                .times(lap)))))))))));
    }

    private Term folded(Case one, List<Term> at) {
        Term start = form(one.start(), at);
        Term period = form(one.period(), at);
        return Terms.choose(
                Formula.less(place(at), start),
                place(at),
                start.plus(Terms.modulo(Terms.natural(place(at).minus(start)), Terms.natural(period))));
    }

    /** The like position in the first period, or before it. */
    List<Term> folded(List<Term> at) {
        Term place = null;
        for (Case one : stated.cases()) {
            place = place == null ? folded(one, at) : Terms.choose(holds(one, at), folded(one, at), place);
        }
        return place == null ? at : with(at, place);
    }

    /** That the cases divide the legal positions, and that the moves repeat from the last lap on. */
    void verify(Context context, Context.Moves moves) {
        List<Term> at = moves.at();
        List<Branch<Sum>> own = Recursion.unsplit(context, moves, moves.families());
        context.none(
                subject,
                at,
                moves.legal()
                        .and(Formula.any(stated.cases().stream().map(one -> holds(one, at)))
                                .not()),
                "no case gives a period");
        for (int i = 0; i < stated.cases().size(); i++) {
            Case one = stated.cases().get(i);
            Formula here = holds(one, at).and(moves.legal());
            Term period = form(one.period(), at);
            Term start = form(one.start(), at);
            context.none(
                    subject,
                    at,
                    here.and(Formula.any(Stream.concat(
                            Stream.of(Formula.less(start, Term.ZERO), Formula.less(period, Term.ONE)),
                            stated.cases().stream().limit(i).map(other -> holds(other, at))))),
                    "two cases hold, or a period is out of range");
            if (isConstant(one)) {
                continue;
            }
            Formula late = Formula.all(Stream.of(
                    holds(one, at),
                    Formula.less(Term.ZERO, period),
                    Formula.atMost(after(one, at, stated.laps() - 1), place(at))));
            Context.Moves later =
                    context.moves(subject, with(at, place(at).plus(period)), late, Evaluator.UNROLLED.get(0));
            List<Branch<Sum>> others = Recursion.unsplit(context, later, later.families());
            context.none(
                    subject,
                    at,
                    late.and(moves.legal().iff(later.legal()).not()),
                    "legality does not repeat with the period");
            Formula differ = Recursion.isOption(own, null, at)
                    .iff(Recursion.isOption(others, null, at))
                    .not();
            for (Subject next : Recursion.targets(
                    Stream.concat(own.stream(), others.stream()).toList(), subject.isMisere())) {
                List<Term> to = Terms.of(Terms.variables(next.arity()));
                Formula isEarly = Recursion.isOption(own, next, to);
                Formula isLate = Recursion.isOption(others, next, to);
                // Only options of the same case and period may be paired.
                Formula pairs = !next.equals(subject)
                        ? Formula.FALSE
                        : Formula.all(IntStream.range(0, at.size())
                                .filter(axis -> names(one, axis))
                                .mapToObj(axis -> Formula.equal(at.get(axis), to.get(axis))));
                Formula up = pairs.isFalse()
                        ? pairs
                        : Formula.atMost(start, place(to))
                                .and(Recursion.isOption(
                                        others, next, with(to, place(to).plus(period))));
                Formula down = pairs.isFalse()
                        ? pairs
                        : Formula.atMost(start.plus(period), place(to))
                                .and(Recursion.isOption(
                                        own, next, with(to, place(to).minus(period))));
                differ = differ.or(isEarly.and(isLate.or(pairs.and(up)).not()))
                        .or(isLate.and(isEarly.or(pairs.and(down)).not()));
            }
            context.none(subject, at, late.and(here).and(differ), "the moves do not repeat with the period");
        }
    }

    @Override
    public String toString() {
        List<String> names = subject.names();
        return stated.cases().stream()
                .map(one -> {
                    String where = IntStream.range(0, names.size())
                            .boxed()
                            .flatMap(i -> {
                                int first = one.first().get(i);
                                int step = one.step().get(i);
                                return Stream.of(
                                        step == 0
                                                ? names.get(i) + " == " + first
                                                : first >= step ? names.get(i) + " >= " + first : "",
                                        step > 1
                                                ? names.get(i) + " % " + step + " == " + Math.floorMod(first, step)
                                                : "");
                            })
                            .filter(text -> !text.isEmpty())
                            .collect(Collectors.joining(" and "));
                    return "period " + text(one.period()) + " from " + names.get(stated.axis()) + " = "
                            + text(one.start()) + (where.isEmpty() ? "" : " where " + where);
                })
                .collect(Collectors.joining(", and "));
    }

    private String text(List<Integer> form) {
        int constant = form.get(form.size() - 1);
        String sum = IntStream.range(0, form.size() - 1)
                .filter(i -> form.get(i) != 0)
                .mapToObj(i -> (form.get(i) == 1 ? "" : form.get(i) + " * ")
                        + subject.names().get(i))
                .collect(Collectors.joining(" + "));
        return (sum.isEmpty() ? Integer.toString(constant) : constant == 0 ? sum : sum + " + " + constant)
                .replace("+ -", "- ");
    }
}
