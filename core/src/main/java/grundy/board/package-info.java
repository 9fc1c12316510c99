/** Games whose positions are not a few integers, written in Java. Start at {@link grundy.board.BoardGame}. */
@NullMarked
package grundy.board;

import org.jspecify.annotations.NullMarked;
