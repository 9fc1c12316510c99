/** Positions, their moves, and the plain reference search. */
@NullMarked
package grundy.internal.game;

import org.jspecify.annotations.NullMarked;
