package grundy.internal.language;

import grundy.internal.syntax.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Turns misere play of a game that never splits into normal play of a twin. The twin has the same moves, and from a
 * position without any it has one more, to {@code nothing}. Its Grundy values are then the game's misere values: 1
 * where there is no move, and elsewhere the least that no move leaves. A move of the game to {@code nothing} goes to an
 * extra game of value 1.
 */
final class Twins {
    private final Map<Let, Let> lets = new HashMap<>();
    private final Game end;

    private Twins(Game end) {
        this.end = end;
    }

    /** Gives a twin to each game that can have one. Returns the new games, whose indices follow those of the others. */
    static List<Game> make(List<Game> games) {
        List<Game> whole = new ArrayList<>();
        List<Game> made = new ArrayList<>();
        for (Game game : games) {
            if (neverSplits(game)) {
                whole.add(game);
                made.add(game.newTwin(games.size() + made.size()));
            }
        }
        if (!whole.isEmpty()) {
            Twins twins = new Twins(end(games, games.size() + made.size()));
            whole.forEach(twins::define);
            made.add(twins.end);
        }
        return made;
    }

    private static Game end(List<Game> games, int index) {
        Span span = games.get(0).span();
        Game end = new Game(index, "ended", span, List.of("n")).newTwin(index);
        end.define(null, List.of(new Move(span, List.of(), nothing(span), 2)));
        return end;
    }

    private static boolean neverSplits(Game game) {
        for (Game reached : Reach.from(List.of(game))) {
            if (reached.external() != null) {
                return false;
            }
            for (Move move : reached.moves()) {
                if (!isOnePart(move.result())) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isOnePart(Expr sum) {
        if (sum instanceof Expr.Conditional choice) {
            return isOnePart(choice.then()) && isOnePart(choice.otherwise());
        } else if (sum instanceof Expr.Call call) {
            return !call.let().isRecursive()
                    && call.arguments().stream().allMatch(Twins::holdsNoPosition)
                    && isOnePart(call.let().body().expr());
        }
        return sum instanceof Expr.Part || sum instanceof Expr.Constant;
    }

    private static boolean holdsNoPosition(Expr expr) {
        return expr.type().innermost() != Type.POSITION;
    }

    private void define(Game game) {
        Span span = game.span();
        List<Expr> coordinates = IntStream.range(0, game.arity())
                .<Expr>mapToObj(slot -> new Expr.Local(span, Type.INTEGER, slot))
                .toList();
        List<Move> moves = new ArrayList<>();
        List<Clause> stuck = new ArrayList<>();
        for (Move move : game.moves()) {
            moves.add(new Move(move.span(), move.clauses(), inTwins(move.result()), move.frameSize()));
            stuck.add(new Clause.Filter(
                    Operators.not(span, new Expr.Call(span, Type.BOOLEAN, isPossible(move), coordinates))));
        }
        moves.add(new Move(span, stuck, nothing(span), game.arity() + 1));
        Objects.requireNonNull(game.twin()).define(game.where(), moves);
    }

    private static Let isPossible(Move move) {
        Expr legal = new Expr.Query(move.span(), Quantity.LEGAL, move.result());
        List<Clause> clauses = new ArrayList<>(move.clauses());
        clauses.add(new Clause.Filter(legal));
        Expr always = new Expr.Constant(move.span(), Type.BOOLEAN, Value.of(true));
        Let let = new Let("has a move");
        let.define(
                new Body(new Expr.Aggregate(move.span(), Type.BOOLEAN, Fold.ANY, clauses, always), move.frameSize()));
        return let;
    }

    private Expr inTwins(Expr sum) {
        if (sum instanceof Expr.Conditional choice) {
            return new Expr.Conditional(
                    sum.span(), Type.POSITION, choice.condition(), inTwins(choice.then()), inTwins(choice.otherwise()));
        } else if (sum instanceof Expr.Call call) {
            Let let = lets.get(call.let());
            if (let == null) {
                let = new Let(call.let().name());
                let.define(new Body(
                        inTwins(call.let().body().expr()), call.let().body().frameSize()));
                lets.put(call.let(), let);
            }
            return new Expr.Call(sum.span(), Type.POSITION, let, call.arguments());
        }
        return sum instanceof Expr.Part part
                ? new Expr.Part(sum.span(), Objects.requireNonNull(part.game().twin()), part.coordinates())
                : new Expr.Part(sum.span(), end, List.of(Operators.integer(sum.span(), 0)));
    }

    private static Expr nothing(Span span) {
        return new Expr.Constant(span, Type.POSITION, Value.Sum.NOTHING);
    }
}
