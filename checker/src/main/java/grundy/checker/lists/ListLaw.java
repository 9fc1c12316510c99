package grundy.checker.lists;

import grundy.checker.automata.Counter;
import grundy.checker.base.Stop.Fault;
import grundy.checker.base.Stop.Refuted;
import grundy.checker.base.Stop.Undecided;
import grundy.checker.format.Stated;
import grundy.checker.format.Stated.Role;
import grundy.checker.language.Branch;
import grundy.checker.language.Evaluator;
import grundy.checker.language.Values;
import grundy.checker.language.Values.Piece;
import grundy.checker.language.Values.Sum;
import grundy.checker.laws.Context;
import grundy.checker.laws.Law;
import grundy.checker.laws.Subject;
import grundy.checker.logic.Atom.Var;
import grundy.checker.logic.Formula;
import grundy.checker.logic.Operator;
import grundy.checker.logic.Operator.Unknown;
import grundy.checker.logic.Term;
import grundy.checker.logic.Terms;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A summary that gives the values or the outcomes of a game's lists, whatever their length. */
public final class ListLaw implements Law {
    /** A false law is looked for among the lists with fewer terms than this, each below it. */
    private static final int SHORT = 5;

    /** Wide windows are dear to try, and seldom help. */
    private static final long WINDOW_STEPS = 1L << 31;

    private final OpenList list;
    private final Reading reading;
    private final Summary summary;
    private final boolean values;
    private final boolean isMisere;
    private final Proof proof;
    private final Operator unknown = new Unknown();
    private final IdentityHashMap<Window.Move, Counter> counters = new IdentityHashMap<>();

    /** The steps of the proof see more lists than there are. So one that fails refutes the law only if a list bears it out. */
    public ListLaw(Context context, Stated.ListSummary stated) {
        this.list = new OpenList(context, stated);
        this.reading = list.reading;
        this.summary = Summary.of(stated, reading);
        this.values = stated.values();
        this.isMisere = stated.game().role() == Role.MISERE;
        Undecided.unless(!values || !isMisere, "in misere play a list law gives only outcomes");
        try {
            this.proof =
                    new Proof(context.budget.within(WINDOW_STEPS, () -> Windows.of(list)), summary, values, isMisere);
        } catch (Undecided | Fault failure) {
            for (int length = 0; length < SHORT; length++) {
                requireRecursion(List.of(), length, failure.reason());
            }
            throw new Undecided(failure.reason());
        }
    }

    private void requireRecursion(List<Term> terms, int length, String step) {
        if (terms.size() < length) {
            IntStream.range(0, SHORT)
                    .forEach(next -> requireRecursion(
                            Stream.concat(terms.stream(), Stream.of(Term.of(next)))
                                    .toList(),
                            length,
                            step));
            return;
        }
        Piece piece = new Piece(list.game, list.with(reading.entries(Term.ZERO, Term.ZERO, terms)));
        Evaluator evaluator = list.context.evaluator;
        if (!evaluator.fixed(() -> list.context.legal(piece)).truth()) {
            return;
        }
        Set<Term> options = new HashSet<>();
        for (Branch<Sum> move : evaluator.fixed(() -> list.context.safeMoves(piece))) {
            List<Piece> left = move.value().pieces();
            Undecided.unless(
                    left.size() == 1
                            && left.get(0).copies().equals(Term.ONE)
                            && covers(left.get(0)).isTrue(),
                    step);
            options.add(claimed(left.get(0)));
        }
        Term least = isMisere && options.isEmpty()
                ? Term.ONE
                : Stream.iterate(Term.ZERO, own -> own.plus(1))
                        .filter(own -> !options.contains(own))
                        .findFirst()
                        .orElseThrow();
        Refuted.unless(
                values
                        ? least.equals(claimed(piece))
                        : least.equals(Term.ZERO) == claimed(piece).equals(Term.ZERO),
                step + ": at " + (isMisere ? "misere " : "") + piece + ", the law is not what the moves make it");
    }

    private List<Term> entries(Piece piece) {
        return reading.turned(Values.terms(piece.coordinates().get(list.axis)).toList());
    }

    private List<Term> terms(Piece piece) {
        return reading.terms(Term.ZERO, Term.ZERO, entries(piece));
    }

    private Formula covers(Piece piece) {
        return piece.game() != list.game
                ? Formula.FALSE
                : Formula.all(IntStream.range(0, list.coordinates.size())
                        .mapToObj(i -> i != list.axis
                                ? Values.equal(piece.coordinates().get(i), list.coordinates.get(i))
                                : !reading.stated().gaps()
                                        ? Formula.TRUE
                                        : Formula.all(
                                                terms(piece).stream().map(term -> Formula.compare(term, false)))));
    }

    /** Fixed terms go to the left while they can, so that a few that vary give a small term. */
    private Term claimed(Piece piece) {
        List<Term> terms = terms(piece);
        List<Term> left = Collections.nCopies(summary.registers(), Term.ZERO);
        List<Term> right = left;
        IntFunction<Term> of = i -> reading.classAt(Term.of(i), Term.of(terms.size() - 1L - i));
        boolean commutes = summary instanceof Summary.NimSum || summary instanceof Summary.Greatest;
        Deque<Integer> rest = new ArrayDeque<>();
        list.context.budget.spend(500L * terms.size());
        for (int i = 0; i < terms.size(); i++) {
            List<Term> longer = terms.get(i).isConstant() && (commutes || rest.isEmpty())
                    ? summary.append(left, Terms.natural(terms.get(i)), of.apply(i))
                    : null;
            if (longer != null && summary.knows(longer).isTrue()) {
                left = longer;
            } else {
                rest.push(i);
            }
        }
        for (int i : rest) {
            right = summary.prepend(right, Terms.natural(terms.get(i)), of.apply(i));
        }
        return summary.value(left, right);
    }

    @Override
    public Formula covers(Subject subject, List<Term> at) {
        return subject.isMisere() == isMisere && subject.game() == list.game
                ? covers(subject.piece(at))
                : Formula.FALSE;
    }

    @Override
    public Term value(Subject subject, List<Term> at) {
        return values
                ? claimed(subject.piece(at))
                : Terms.choose(
                        isZero(subject, at),
                        Term.ZERO,
                        Terms.apply(
                                        unknown,
                                        Stream.concat(
                                                        Stream.of(Term.of(subject.lengths()
                                                                .get(list.axis))),
                                                        at.stream().map(Terms::natural))
                                                .toList())
                                .plus(1));
    }

    @Override
    public Formula isZero(Subject subject, List<Term> at) {
        return Formula.equal(claimed(subject.piece(at)), Term.ZERO);
    }

    @Override
    public boolean tellsAllValues() {
        return values;
    }

    @Override
    public @Nullable Term winningMoves(Subject subject, List<Term> at) {
        return movesTo(subject, at, Term.ZERO);
    }

    /** The moves at each anchor are counted from its window and the registers beside that. */
    @Override
    public @Nullable Term movesTo(Subject subject, List<Term> at, Term target) {
        if (!target.isConstant()
                || !at.stream().allMatch(Term::isConstant)
                || !covers(subject, at).isTrue()) {
            return null;
        }
        List<Term> entries = entries(subject.piece(at));
        List<Term> terms = terms(subject.piece(at));
        int length = terms.size();
        List<List<Term>> lefts = new ArrayList<>(List.of(Proof.zeros(proof.left)));
        List<List<Term>> rights = new ArrayList<>(List.of(Proof.zeros(proof.right)));
        for (int i = 0; i < length; i++) {
            Term others = Term.of(length - 1L - i);
            lefts.add(proof.add(false, lefts.get(i), List.of(terms.get(i)), Term.of(i), others));
            rights.add(proof.add(true, rights.get(i), List.of(terms.get(length - 1 - i)), others, Term.of(i)));
        }
        BigInteger count = BigInteger.ZERO;
        for (int i = 0; i < length; i++) {
            Window window = proof.windows.around(i, length - 1 - i);
            int before = i - window.anchor();
            int after = length - before - window.terms().size();
            List<BigInteger> given = Stream.of(
                            List.of(
                                    target,
                                    Term.of(before),
                                    Term.of(after),
                                    before == 0 ? Term.ZERO : entries.get(before - 1)),
                            terms.subList(before, length - after),
                            lefts.get(before),
                            rights.get(after))
                    .flatMap(List::stream)
                    .map(Term::number)
                    .toList();
            for (Window.Move move : window.moves()) {
                count = count.add(counters.computeIfAbsent(move, absent -> counter(window, move))
                        .count(given));
            }
        }
        return Term.of(count);
    }

    private Counter counter(Window window, Window.Move move) {
        Term target = new Var().term();
        List<Term> all = Stream.of(
                        List.of(target, window.before(), window.after(), window.previous()),
                        window.terms(),
                        proof.left,
                        proof.right,
                        Terms.of(move.variables()))
                .flatMap(List::stream)
                .toList();
        return new Counter(
                list.image(all, move.guard().and(Formula.equal(proof.value(window, move.entries()), target))),
                all.size() - move.variables().size(),
                list.context.budget);
    }

    /** They are too many to name, and none has misere values. */
    @Override
    public Set<Subject> subjects() {
        return Set.of();
    }

    @Override
    public List<String> statement() {
        String title = list.game.title(IntStream.range(0, list.coordinates.size())
                .mapToObj(i -> i == list.axis ? list.game.names().get(i) : Values.text(list.coordinates.get(i)))
                .toList());
        return List.of("at any length, " + (isMisere ? "misere " : "") + title
                + list.context.play(new Subject(list.game, List.of(), isMisere))
                + (values
                        ? " is worth "
                        : summary instanceof Summary.NimSum ? " is lost like " : " is lost exactly when 0 is ")
                + summary.words(reading) + reading.condition());
    }
}
