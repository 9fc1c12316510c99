package grundy.board;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * An impartial game whose positions are Java objects. Positions must not change once they are handed out, and play must
 * end. grundy trusts these methods: {@code --method plain} uses neither {@link #size} nor {@link #isSurelyLost}, so it
 * can check them.
 *
 * @param <P> a position
 */
public interface BoardGame<P> {
    /** Its name in the catalogue. */
    String name();

    /** The positions that questions can name. */
    List<Board<P>> boards();

    /** Gives {@code option} the position after each move. A move that is given twice counts twice. */
    void options(P position, Consumer<P> option);

    /**
     * The canonical form of a part: a new array, as short as may be. Parts with equal forms <em>must</em> be the same
     * game. The more mirror images and the like share a form, the quicker the search.
     */
    long[] canonical(P part);

    /**
     * Gives {@code part} the independent parts whose sum is the position. Parts without a move may be left out, and so
     * may anything else that makes no difference to the play.
     */
    default void split(P position, Consumer<P> part) {
        part.accept(position);
    }

    /** Roughly how hard a part is, such as its number of moves. Small parts are searched first. */
    default int size(P part) {
        return 0;
    }

    /** May say so if the player to move loses in normal play, as when the other can mirror every move. */
    default boolean isSurelyLost(P part) {
        return false;
    }

    /** Whether several threads may call the methods above at once. A long search then uses all cores. */
    default boolean isThreadSafe() {
        return false;
    }

    /** What a player would call the move from a position to one of its options. */
    default String nameMove(P position, P option) {
        return "to " + Arrays.deepToString(List.of(option).toArray()).replaceAll("^\\[|]$", "");
    }

    /** The position as lines of text for a player to look at, or nothing. */
    default String draw(P position) {
        return "";
    }

    /** One line for the catalogue. */
    default String summary() {
        return "A game written in Java.";
    }
}
