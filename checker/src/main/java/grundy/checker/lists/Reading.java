package grundy.checker.lists;

import grundy.checker.base.Stop.Refuted;
import grundy.checker.base.Stop.Undecided;
import grundy.checker.format.Stated;
import grundy.checker.logic.Formula;
import grundy.checker.logic.Term;
import grundy.checker.logic.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How the entries of a list give its terms. A place is given by the numbers of terms before and after it, in the order of reading. */
record Reading(Stated.Reading stated) {
    private static final int LONGEST_PERIOD = 64;

    Reading {
        Refuted.unless(stated.period() > 0 && stated.step() >= 0 && stated.floor() >= 0, "a reading is out of range");
        Undecided.unless(stated.period() <= LONGEST_PERIOD, "the period of a reading is too long");
    }

    int classes() {
        return stated.period() + (stated.apart() ? 1 : 0);
    }

    Term classAt(Term before, Term after) {
        Term place = stated.fromEnd() ? after : before;
        return Terms.choose(
                Formula.of(stated.apart()).and(Formula.equal(place, Term.ZERO)),
                Term.of(stated.period()),
                Terms.modulo(place, Term.of(stated.period())));
    }

    /** What sets of registers remember of a place: whether each side is empty, and the remainder that the classes need. */
    List<Term> marks(Term before, Term after) {
        return List.of(
                mark(before, stated.fromEnd() ? 1 : stated.period()),
                mark(after, stated.fromEnd() ? stated.period() : 1));
    }

    private static Term mark(Term count, int period) {
        return Terms.choose(
                Formula.less(Term.ZERO, count),
                Terms.modulo(count, Term.of(period)).plus(1),
                Term.ZERO);
    }

    /** The entry whose term is 0. */
    Term base(Term before, Term previous) {
        return !stated.gaps()
                ? Term.ZERO
                : Terms.choose(Formula.less(Term.ZERO, before), previous.plus(stated.step()), Term.of(stated.floor()));
    }

    /** Those of some neighbouring entries. */
    List<Term> terms(Term before, Term previous, List<Term> entries) {
        return IntStream.range(0, entries.size())
                .mapToObj(i -> entries.get(i).minus(base(before.plus(i), i == 0 ? previous : entries.get(i - 1))))
                .toList();
    }

    List<Term> entries(Term before, Term previous, List<Term> terms) {
        List<Term> entries = new ArrayList<>();
        terms.forEach(term -> entries.add(term.plus(
                base(before.plus(entries.size()), entries.isEmpty() ? previous : entries.get(entries.size() - 1)))));
        return entries;
    }

    /** Between the written order and that of reading, either way. */
    Term turned(Term index, Term length) {
        return stated.backwards() ? length.minus(index).plus(-1) : index;
    }

    <T> List<T> turned(List<T> list) {
        return IntStream.range(0, list.size())
                .mapToObj(i -> list.get(stated.backwards() ? list.size() - 1 - i : i))
                .toList();
    }

    String noun() {
        return stated.gaps() ? "gaps" : "entries";
    }

    String start(boolean isOtherEnd) {
        return stated.backwards() == isOtherEnd ? "first" : "last";
    }

    String places(int of) {
        int first = of == 0 && stated.apart() ? stated.period() : of;
        return classes() == 1
                ? ""
                : (of == stated.period()
                                ? " at place 0"
                                : " at places %s, %s, %s..."
                                        .formatted(first, first + stated.period(), first + 2 * stated.period()))
                        + " (the " + start(stated.fromEnd()) + " is 0)";
    }

    String condition() {
        return !stated.gaps()
                ? ""
                : ", if no gap is negative; a gap is an entry less the one %s it and less %s, or the %s entry less %s"
                        .formatted(
                                stated.backwards() ? "after" : "before", stated.step(), start(false), stated.floor());
    }
}
