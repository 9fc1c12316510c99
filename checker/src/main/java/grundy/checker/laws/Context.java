package grundy.checker.laws;

import grundy.checker.base.Budget;
import grundy.checker.base.Stop.Refuted;
import grundy.checker.base.Stop.Undecided;
import grundy.checker.format.Stated.Origin;
import grundy.checker.format.Stated.Role;
import grundy.checker.language.Branch;
import grundy.checker.language.Evaluator;
import grundy.checker.language.Game;
import grundy.checker.language.Node;
import grundy.checker.language.Rules.Definition;
import grundy.checker.language.Values.Piece;
import grundy.checker.language.Values.Sum;
import grundy.checker.language.Written;
import grundy.checker.logic.Atom;
import grundy.checker.logic.Atom.Var;
import grundy.checker.logic.Formula;
import grundy.checker.logic.Solver;
import grundy.checker.logic.Term;
import grundy.checker.logic.Terms;
import grundy.checker.logic.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of one certificate, with the means that all its checks share. */
public final class Context {
    public final Evaluator evaluator;
    public final Solver solver;
    public final Budget budget;
    public final Decomposition decomposition = new Decomposition(this);
    public final boolean hasWins;
    final int threads;

    /** The engine's stand-in for the empty sum in misere play. Its law is checked like any other, and nothing rests on it. */
    private final Game ended = new Game() {
        @Override
        public String title(List<String> coordinates) {
            return "the end of misere play, ended(" + coordinates.get(0) + ")";
        }

        @Override
        public List<String> names() {
            return List.of("n");
        }

        @Override
        public List<Branch<Sum>> moves(List<Value> coordinates) {
            return List.of(Branch.of(new Sum(List.of())));
        }
    };

    /** The moves from the legal positions of one tuple, none of which wins at once or lets the other player do so. */
    public record Moves(Subject subject, List<Term> at, Formula legal, List<Branch<Sum>> families) {}

    public Context(Evaluator evaluator, int threads) {
        this.evaluator = evaluator;
        this.budget = evaluator.budget;
        this.solver = new Solver(budget);
        this.threads = threads;
        this.hasWins = evaluator.rules.definitions.values().stream()
                .flatMap(game -> game.moves().stream())
                .flatMap(Node::all)
                .anyMatch(node -> node.head().equals("win"));
        Undecided.unless(
                evaluator.rules.definitions.containsKey("win")
                        || evaluator.rules.definitions.values().stream()
                                .filter(let -> !let.isGame())
                                .noneMatch(Context::namesWin),
                "a let has a win at once");
    }

    private static boolean namesWin(Definition let) {
        return !let.parameters().contains("win")
                && let.body()
                        .all()
                        .flatMap(node -> node.clauses().stream())
                        .noneMatch(clause -> clause.names().contains("win"))
                && let.body().all().anyMatch(node -> node.head().equals("win"));
    }

    static boolean isAid(Origin origin) {
        return origin.role() == Role.UNFINISHED;
    }

    public Written written(Origin origin) {
        Written game = evaluator.game(origin.name());
        if (game == null) {
            throw new Refuted("the rules have no game '" + origin.name() + "'");
        }
        Refuted.unless(origin.role() != Role.MISERE || !hasWins, "misere play has no wins at once");
        return game;
    }

    Subject subject(Origin origin) {
        if (origin.role() == Role.ENDED) {
            Refuted.unless(
                    origin.axes().isEmpty() && origin.lengths().isEmpty(), "the end of misere play has one coordinate");
            return new Subject(ended, List.of(Subject.NO_LIST), false);
        }
        Written written = written(origin);
        List<Integer> depths = written.definition.depths();
        boolean isEntry =
                depths.contains(2) || (depths.contains(1) && origin.lengths().isEmpty());
        Game game = isEntry ? decomposition.entry(written) : written;
        List<Integer> lengths =
                origin.lengths().isEmpty() ? Collections.nCopies(depths.size(), Subject.NO_LIST) : origin.lengths();
        Refuted.unless(
                lengths.size() == depths.size()
                        && IntStream.range(0, depths.size())
                                .allMatch(i -> depths.get(i) <= (isEntry ? 1 : 0)
                                        ? lengths.get(i) == Subject.NO_LIST
                                        : lengths.get(i) >= 0),
                "the lengths do not fit the game '" + origin.name() + "'");
        Undecided.unless(Collections.max(lengths) <= Long.SIZE, "a law is of lists that are too long");
        Subject whole = new Subject(game, lengths, origin.role() == Role.MISERE);
        boolean isWhole = isEntry
                && origin.lengths().isEmpty()
                && origin.axes()
                        .equals(IntStream.range(0, depths.size()).boxed().toList());
        return origin.axes().isEmpty() || isWhole ? whole : decomposition.summand(whole, origin.axes());
    }

    /** For a law that says more than who wins. */
    Subject valued(Origin origin) {
        Subject subject = subject(origin);
        Refuted.unless(
                origin.beside() == 0 && subject.game().blocking() == 0,
                subject + " can have a law only for its losing positions");
        return subject;
    }

    /** The convention, where the subject's name does not tell it. */
    public String play(Subject subject) {
        return (hasWins ? " without a win at once" : "")
                + (evaluator.rules.isMisere && !subject.isMisere() && subject.game() != ended ? " in normal play" : "");
    }

    /** That some part has a move that wins at once. */
    public Formula canWin(Sum sum) {
        return !hasWins
                ? Formula.FALSE
                : Formula.any(sum.parts().stream()
                        .map(part -> part.some(Objects.requireNonNullElse(
                                evaluator.under(
                                        part.variables(),
                                        part.guard(),
                                        () -> Formula.any(part
                                                .value()
                                                .game()
                                                .wins(part.value().coordinates())
                                                .stream()
                                                .map(win -> win.some(Formula.TRUE)))),
                                Formula.FALSE))));
    }

    /** A move after which the other player wins at once is no better than none. */
    public List<Branch<Sum>> safeMoves(Piece piece) {
        List<Branch<Sum>> moves = piece.game().moves(piece.coordinates());
        return !hasWins
                ? moves
                : moves.stream()
                        .filter(move -> !move.value().isWin())
                        .map(move -> new Branch<>(
                                move.variables(),
                                move.guard()
                                        .and(Objects.requireNonNullElse(
                                                evaluator.under(
                                                        move.variables(),
                                                        move.guard(),
                                                        () -> canWin(move.value())
                                                                .not()),
                                                Formula.FALSE)),
                                move.value()))
                        .filter(move -> !move.guard().isFalse())
                        .toList();
    }

    public Formula legal(Piece piece) {
        return evaluator.and(
                piece.game().legal(piece.coordinates()),
                () -> canWin(Sum.of(List.of(piece))).not());
    }

    /** Within a region, where the rules must meet no error. Fixed ranges up to the given length are unrolled. */
    public Moves moves(Subject subject, List<Term> at, Formula region, int unrolled) {
        return evaluator.safely(unrolled, () -> {
            Formula legal = evaluator.and(region, () -> legal(subject.piece(at)));
            List<Branch<Sum>> families = evaluator.under(List.of(), legal, () -> safeMoves(subject.piece(at)));
            return new Moves(subject, at, legal, families == null ? List.of() : families);
        });
    }

    /** An obligation: no position of the tuple meets the formula. Its other variables may have any values. */
    void none(Subject subject, List<Term> at, Formula bad, String otherwise) {
        List<Var> own =
                at.stream().flatMap(term -> term.free().stream()).distinct().toList();
        List<BigInteger> witness = solver.witness(
                own,
                Formula.exists(
                        bad.free().stream()
                                .filter(variable -> !own.contains(variable))
                                .toList(),
                        bad));
        if (witness != null) {
            Map<Atom, Term> values =
                    Terms.binding(own, witness.stream().map(Term::of).toList());
            throw new Refuted("at "
                    + subject.title(at.stream()
                            .map(term -> term.with(values).toString())
                            .toList()) + ", " + otherwise);
        }
    }

    /** Play ends if each step to a part lowers the first term of the rank that it changes, and only from the floor or above. */
    void requireFall(Moves moves, BiFunction<Subject, List<Term>, @Nullable List<Term>> rank, BigInteger floor) {
        List<Term> before = Objects.requireNonNull(rank.apply(moves.subject, moves.at));
        for (Branch<Sum> move : moves.families) {
            for (Branch<Piece> part : move.value().parts()) {
                Subject next = Subject.of(part.value(), moves.subject.isMisere());
                List<Term> after = next == null ? null : rank.apply(next, Subject.tuple(part.value()));
                Refuted.unless(after == null || after.size() == before.size(), "two ranks differ in length");
                Formula falls = Formula.FALSE;
                for (int i = before.size() - 1; after != null && i >= 0; i--) {
                    falls = Formula.less(after.get(i), before.get(i))
                            .and(Formula.atMost(Term.of(floor), before.get(i)))
                            .or(Formula.equal(after.get(i), before.get(i)).and(falls));
                }
                none(
                        moves.subject,
                        moves.at,
                        Formula.all(Stream.of(moves.legal, move.guard(), part.guard(), falls.not())),
                        after == null ? "a move leaves a position that has no law" : "a move does not lower the rank");
            }
        }
    }

    /** Each form has a factor for each coordinate and a constant, and perhaps factors for their extremes and distances. */
    static List<Term> rank(List<List<Integer>> forms, List<Term> at) {
        List<Term> terms = new ArrayList<>(at);
        terms.add(Term.ONE);
        if (forms.stream().anyMatch(form -> form.size() > at.size() + 1)) {
            terms.add(at.stream().reduce(Terms::min).orElseThrow());
            terms.add(at.stream().reduce(Terms::max).orElseThrow());
            IntStream.range(0, at.size())
                    .forEach(i -> at.stream()
                            .skip(i + 1L)
                            .forEach(other -> terms.add(Terms.abs(at.get(i).minus(other)))));
        }
        Refuted.unless(
                forms.stream().allMatch(form -> form.size() == at.size() + 1 || form.size() == terms.size()),
                "a rank has the wrong size");
        return forms.stream()
                .map(form -> IntStream.range(0, form.size())
                        .mapToObj(i -> terms.get(i).times(form.get(i)))
                        .reduce(Term.ZERO, Term::plus))
                .toList();
    }
}
