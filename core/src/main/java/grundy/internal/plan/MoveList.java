package grundy.internal.plan;

import grundy.internal.language.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/** A position, the number of its winning moves, and the first few of them. In misere play it may win with none. */
public record MoveList(Value position, boolean winning, BigInteger count, List<Entry> first) {
    /** A move in one part. */
    public sealed interface Entry {
        /** One piece of the position; each of its copies has this move. */
        Value.Piece from();
    }

    /** A move of a rule file, with the values of its variables in the order of its clauses. */
    public record Chosen(Value.Piece from, Value to, Map<String, Value> choices) implements Entry {}

    /** A move on a board, as a player would name it. */
    public record Named(Value.Piece from, String name) implements Entry {}
}
