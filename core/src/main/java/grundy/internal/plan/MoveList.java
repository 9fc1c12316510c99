package grundy.internal.plan;

import grundy.internal.language.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/** A position, the number of its winning moves, and the first few of them. */
public record MoveList(Value position, BigInteger count, List<Entry> first) {
    /**
     * A move in one part.
     *
     * @param from one piece of the position; each of its copies has this move
     * @param choices the values of the move's variables, in the order of its clauses
     */
    public record Entry(Value.Piece from, Value to, Map<String, Value> choices) {}
}
