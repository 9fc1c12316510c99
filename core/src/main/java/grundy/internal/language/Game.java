package grundy.internal.language;

import grundy.internal.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code game} of a rule file. The checker fills in its rules late, as they may name any game. */
public final class Game {
    private final int index;
    private final Span nameSpan;
    private final String name;
    private final List<String> coordinates;
    private @Nullable Body where;
    private List<Move> moves = List.of();

    Game(int index, String name, Span nameSpan, List<String> coordinates) {
        this.index = index;
        this.name = name;
        this.nameSpan = nameSpan;
        this.coordinates = coordinates;
    }

    void define(@Nullable Body where, List<Move> moves) {
        this.where = where;
        this.moves = List.copyOf(moves);
    }

    /** Its place among the games of its file. */
    public int index() {
        return index;
    }

    public String name() {
        return name;
    }

    public Span span() {
        return nameSpan;
    }

    public List<String> coordinates() {
        return coordinates;
    }

    public int arity() {
        return coordinates.size();
    }

    public @Nullable Body where() {
        return where;
    }

    public List<Move> moves() {
        return moves;
    }

    /** As it was declared: {@code paper(w, h)}. */
    @Override
    public String toString() {
        return name + "(" + String.join(", ", coordinates) + ")";
    }
}
