package grundy.internal.language;

import grundy.internal.syntax.Span;
import java.util.ArrayList;
import java.util.List;

/** One {@code move} line. Its frame starts with the coordinates, and ends with a spare slot for the target of a count. */
public record Move(Span span, List<Clause> clauses, Expr result, int frameSize) {
    public Value[] frame(List<Value> coordinates, Value target) {
        Value[] frame = Interpreter.frame(frameSize, coordinates);
        frame[frameSize - 1] = target;
        return frame;
    }

    /**
     * Counts the legal moves of this line that leave the target value. In a sum, they win if that is the value of the
     * other parts. For a target known to be zero, outcomes are enough.
     */
    public Expr.Aggregate counting(boolean targetIsZero) {
        Expr target = new Expr.Local(span, Type.INTEGER, frameSize - 1);
        Expr reaches = targetIsZero
                ? new Expr.Query(span, Quantity.LOSING, result)
                : Operators.apply(
                        span, Type.BOOLEAN, Primitive.EQUAL, new Expr.Query(span, Quantity.GRUNDY, result), target);
        return counting(reaches);
    }

    /** Counts the legal moves of this line that win in misere play. The target is the rest of the sum. */
    public Expr.Aggregate countingMisere() {
        Expr rest = new Expr.Local(span, Type.POSITION, frameSize - 1);
        return counting(new Expr.Query(
                span, Quantity.MISERE_LOSING, Operators.apply(span, Type.POSITION, Primitive.JOIN, result, rest)));
    }

    private Expr.Aggregate counting(Expr reaches) {
        List<Clause> winning = new ArrayList<>(clauses);
        winning.add(new Clause.Filter(new Expr.Query(span, Quantity.LEGAL, result)));
        winning.add(new Clause.Filter(reaches));
        return new Expr.Aggregate(span, Type.INTEGER, Fold.SUM, winning, Operators.integer(span, 1));
    }
}
