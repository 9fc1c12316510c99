package grundy.internal.plan;

import grundy.internal.game.Knowledge;
import grundy.internal.game.Need;
import grundy.internal.game.Position;
import grundy.internal.language.Expr;
import grundy.internal.language.External;
import grundy.internal.language.External.NamedMove;
import grundy.internal.language.Game;
import grundy.internal.language.Move;
import grundy.internal.language.Quantity;
import grundy.internal.language.Value;
import grundy.internal.language.Value.Piece;
import grundy.internal.table.TableMethod;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Answers about concrete, legal sums, from what the methods know of their parts. */
final class Positions {
    private static final int STEPS_PER_BIT = 40;

    private final Toolbox toolbox;
    private final Journal journal;
    private final Evaluator evaluator;
    private final Map<Game, Ladder> ladders = new HashMap<>();

    /** Kept so that the planner recognises them when they come again. */
    private final IdentityHashMap<Move, List<Expr.Aggregate>> countings = new IdentityHashMap<>();

    Positions(Toolbox toolbox, Journal journal, Evaluator evaluator) {
        this.toolbox = toolbox;
        this.journal = journal;
        this.evaluator = evaluator;
    }

    Value ask(Quantity quantity, List<Piece> position) {
        return switch (quantity) {
            case LOSING -> Value.of(isLosing(position));
            case GRUNDY -> Value.of(value(position));
            case WINNING_MOVES -> Value.of(winningMoves(position));
            case MISERE_LOSING -> Value.of(evaluator.misere.isLosing(position));
            case MISERE_WINNING_MOVES -> Value.of(misereWinningMoves(position));
            case GENUS -> evaluator.misere.genus(position);
            case LEGAL -> Value.of(true);
        };
    }

    boolean isLosing(List<Piece> position) {
        int counted = 0;
        for (Piece piece : position) {
            counted += cancels(piece) ? 0 : 1;
        }
        if (counted > 1) {
            return value(position).signum() == 0;
        }
        boolean losing = true;
        for (Piece piece : position) {
            Position part = Position.of(piece);
            losing &= know(part, false).isLosing(part) || cancels(piece);
        }
        return losing;
    }

    /** Copies that cancel are looked at too, since play on them must end. */
    BigInteger value(List<Piece> position) {
        BigInteger total = BigInteger.ZERO;
        for (Piece piece : position) {
            Position part = Position.of(piece);
            Knowledge known = know(part, !cancels(piece));
            total = cancels(piece) ? total : total.xor(known.value(part));
        }
        return total;
    }

    /** For each piece of a winning position, the value that a move in it must leave to win. */
    List<BigInteger> targets(List<Piece> position) {
        if (position.size() == 1 && !cancels(position.get(0))) {
            return List.of(BigInteger.ZERO);
        }
        BigInteger total = value(position);
        return position.stream()
                .map(piece -> total.xor(value(List.of(piece.times(Value.Int.ONE)))))
                .toList();
    }

    BigInteger winningMoves(List<Piece> position) {
        if (isLosing(position)) {
            return BigInteger.ZERO;
        }
        List<BigInteger> targets = targets(position);
        BigInteger moves = BigInteger.ZERO;
        for (int i = 0; i < position.size(); i++) {
            Piece piece = position.get(i);
            moves = moves.add(movesTo(Position.of(piece), targets.get(i))
                    .multiply(piece.copies().integer()));
        }
        return moves;
    }

    BigInteger movesTo(Position position, BigInteger target) {
        BigInteger moves = know(position, target.signum() != 0).movesTo(position, target);
        return moves != null ? moves : count(position.piece(), Value.of(target));
    }

    /**
     * Counts the moves of a line that win. The target is the value that they must leave, or in misere play the rest of
     * the sum.
     */
    Expr.Aggregate counting(Move move, Value target) {
        return countings
                .computeIfAbsent(
                        move, absent -> List.of(move.counting(true), move.counting(false), move.countingMisere()))
                .get(target instanceof Value.Sum ? 2 : target.integer().signum());
    }

    /** The moves of an external game that win, for a target as in {@link #counting}. */
    Stream<NamedMove> winning(Piece piece, External rules, Value target) {
        return rules.namedMoves(piece.numbers(), toolbox.plain.meter()).stream().filter(move -> {
            if (target instanceof Value.Sum rest) {
                return evaluator.misere.isLosing(Stream.concat(move.parts().stream(), rest.parts().stream())
                        .toList());
            }
            return hasValue(move.parts(), target.integer());
        });
    }

    /** The last part is only asked whether it has the one value that would do. */
    private boolean hasValue(List<Piece> sum, BigInteger value) {
        if (sum.isEmpty()) {
            return value.signum() == 0;
        }
        Position last = Position.of(sum.get(sum.size() - 1));
        return know(last, toolbox.mode == Mode.PLAIN).has(last, value.xor(value(sum.subList(0, sum.size() - 1))));
    }

    private BigInteger misereWinningMoves(List<Piece> position) {
        BigInteger moves = BigInteger.ZERO;
        for (int i = evaluator.misere.isLosing(position) ? position.size() : 0; i < position.size(); i++) {
            Piece piece = position.get(i);
            moves = moves.add(count(piece, new Value.Sum(position).without(i))
                    .multiply(piece.copies().integer()));
        }
        return moves;
    }

    private BigInteger count(Piece piece, Value target) {
        External external = piece.game().external();
        if (external != null) {
            return BigInteger.valueOf(winning(piece, external, target).count());
        }
        BigInteger moves = BigInteger.ZERO;
        for (Move move : piece.game().moves()) {
            moves = moves.add(evaluator
                    .evaluate(counting(move, target), move.frame(piece.coordinates(), target))
                    .integer());
        }
        return moves;
    }

    boolean favoursTable(Position position) {
        return ladderOf(position).cheapestSure(new Need(position, true, false)) instanceof TableMethod;
    }

    private Ladder ladderOf(Position position) {
        return ladders.computeIfAbsent(position.game(), game -> new Ladder(toolbox, journal));
    }

    Knowledge know(Position position, boolean value) {
        Knowledge known = ladderOf(position).meet(new Need(position, value, toolbox.mode == Mode.LAW));
        for (int axis = 0; axis < position.game().arity(); axis++) {
            // A law may have to read each digit.
            if (position.capped(axis) > Integer.MAX_VALUE) {
                evaluator.spend((long) STEPS_PER_BIT * position.coordinate(axis).bitLength());
            }
        }
        return known;
    }

    private static boolean cancels(Piece piece) {
        return !piece.copies().integer().testBit(0);
    }
}
