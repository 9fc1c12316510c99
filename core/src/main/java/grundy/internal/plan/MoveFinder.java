package grundy.internal.plan;

import grundy.internal.language.Body;
import grundy.internal.language.Clause;
import grundy.internal.language.Expr;
import grundy.internal.language.External;
import grundy.internal.language.Fold;
import grundy.internal.language.Move;
import grundy.internal.language.Quantity;
import grundy.internal.language.Type;
import grundy.internal.language.Value;
import grundy.internal.language.Value.Piece;
import grundy.internal.syntax.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists winning moves in the order of the rules. In a huge range it asks the evaluator for the next one. */
final class MoveFinder {
    private static final BigInteger LONGEST_SCAN = BigInteger.valueOf(1 << 16);

    private final Evaluator evaluator;
    private final int most;
    private final List<MoveList.Entry> found = new ArrayList<>();

    MoveFinder(Evaluator evaluator, int most) {
        this.evaluator = evaluator;
        this.most = most;
    }

    MoveList find(Body question, boolean misere) {
        Value position = evaluator.evaluate(question, List.of());
        List<Piece> pieces = position.pieces();
        Span span = question.expr().span();
        if (evaluator
                .query(misere ? Quantity.MISERE_LOSING : Quantity.LOSING, pieces, span)
                .truth()) {
            return new MoveList(position, false, BigInteger.ZERO, found);
        }
        BigInteger count = evaluator
                .query(misere ? Quantity.MISERE_WINNING_MOVES : Quantity.WINNING_MOVES, pieces, span)
                .integer();
        List<BigInteger> values = misere ? List.of() : evaluator.positions.targets(pieces);
        for (int i = 0; i < pieces.size(); i++) {
            list(pieces.get(i), misere ? new Value.Sum(pieces).without(i) : Value.of(values.get(i)));
        }
        return new MoveList(position, true, count, found);
    }

    private void list(Piece piece, Value target) {
        External external = piece.game().external();
        if (external != null) {
            evaluator
                    .positions
                    .winning(piece, external, target)
                    .limit(most - found.size())
                    .forEachOrdered(move -> found.add(new MoveList.Named(piece, move.name())));
            return;
        }
        for (Move move : piece.game().moves()) {
            List<Clause> clauses = evaluator.positions.counting(move, target).clauses();
            new Search(piece, move, clauses, move.frame(piece.coordinates(), target)).from(0);
        }
    }

    private final class Search {
        private final Piece piece;
        private final Move move;
        private final List<Clause> clauses;
        private final Value[] frame;

        Search(Piece piece, Move move, List<Clause> clauses, Value[] frame) {
            this.piece = piece;
            this.move = move;
            this.clauses = clauses;
            this.frame = frame;
        }

        void from(int index) {
            if (found.size() >= most) {
                return;
            }
            if (index == clauses.size()) {
                record();
            } else if (clauses.get(index) instanceof Clause.Range range) {
                BigInteger last = evaluator.evaluate(range.last(), frame).integer();
                BigInteger value =
                        next(index, evaluator.evaluate(range.first(), frame).integer(), last);
                while (value != null) {
                    frame[range.slot()] = Value.of(value);
                    from(index + 1);
                    value = found.size() >= most ? null : next(index, value.add(BigInteger.ONE), last);
                }
            } else {
                evaluator.forEach(clauses.subList(index, index + 1), 0, frame, () -> {
                    from(index + 1);
                    return true;
                });
            }
        }

        /** The next value in a range that may lead to a winning move. */
        private @Nullable BigInteger next(int index, BigInteger first, BigInteger last) {
            // Each value of an outer range may hide a huge inner one.
            boolean isOuter = clauses.stream().skip(index + 1L).anyMatch(Clause.Range.class::isInstance);
            boolean isHuge = piece.coordinates().stream()
                    .anyMatch(coordinate -> coordinate.integer().compareTo(LONGEST_SCAN) > 0);
            if (last.subtract(first).compareTo(isOuter && isHuge ? BigInteger.ONE : LONGEST_SCAN) < 0) {
                return first.compareTo(last) <= 0 ? first : null;
            }
            Clause.Range range = (Clause.Range) clauses.get(index);
            Span span = move.span();
            List<Clause> rest = new ArrayList<>(clauses.subList(index, clauses.size()));
            rest.set(
                    0,
                    new Clause.Range(range.slot(), range.name(), constant(Value.of(first)), constant(Value.of(last))));
            if (!evaluator
                    .evaluate(new Expr.Aggregate(span, Type.BOOLEAN, Fold.ANY, rest, constant(Value.of(true))), frame)
                    .truth()) {
                return null;
            }
            Expr variable = new Expr.Local(span, Type.INTEGER, range.slot());
            return evaluator
                    .evaluate(new Expr.Aggregate(span, Type.INTEGER, Fold.MIN, rest, variable), frame)
                    .integer();
        }

        private Expr constant(Value value) {
            return new Expr.Constant(move.span(), value instanceof Value.Int ? Type.INTEGER : Type.BOOLEAN, value);
        }

        private void record() {
            Map<String, Value> choices = new LinkedHashMap<>();
            for (Clause clause : clauses) {
                if (clause instanceof Clause.Binder binder && !binder.name().isEmpty()) {
                    choices.put(binder.name(), frame[binder.slot()]);
                }
            }
            found.add(new MoveList.Chosen(piece, evaluator.evaluate(move.result(), frame), choices));
        }
    }
}
