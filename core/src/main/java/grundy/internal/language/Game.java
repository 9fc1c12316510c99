package grundy.internal.language;

import grundy.internal.syntax.Span;
import grundy.internal.work.Declined;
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
    private @Nullable External external;
    private @Nullable Game twin;
    private boolean isTwin;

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

    /** A game outside any file, which must not meet a method that tabulates. */
    public static Game external(String name, Span span, List<String> coordinates, External rules) {
        Game game = new Game(-1, name, span, coordinates);
        game.external = rules;
        return game;
    }

    void define(External rules) {
        this.external = rules;
    }

    Game newTwin(int twinIndex) {
        Game created = new Game(twinIndex, name, nameSpan, coordinates);
        created.isTwin = true;
        twin = created;
        return created;
    }

    /** The game whose Grundy values are this one's misere values, if {@link Twins} could make it. */
    public @Nullable Game twin() {
        return twin;
    }

    public boolean isTwin() {
        return isTwin;
    }

    public @Nullable External external() {
        return external;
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

    /** Declines an external game, as {@link #moves} does, so that no method can take it for one without rules. */
    public @Nullable Body where() {
        requireText();
        return where;
    }

    public List<Move> moves() {
        requireText();
        return moves;
    }

    private void requireText() {
        if (external != null) {
            throw new Declined("its rules are written in Java");
        }
    }

    /** For messages. A twin's says that it is one. */
    public String title() {
        return isTwin ? "misere " + name : name;
    }

    /** As it was declared: {@code paper(w, h)}. */
    @Override
    public String toString() {
        return title() + "(" + String.join(", ", coordinates) + ")";
    }
}
