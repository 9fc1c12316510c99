package grundy.internal.boards;

import grundy.board.BoardGame;
import java.util.List;

/** A game that can be played on any graph. */
public interface OnGraphs {
    /** The same game, in which these are {@code graph(1)} and so on. */
    BoardGame<?> with(List<Graph> graphs);
}
