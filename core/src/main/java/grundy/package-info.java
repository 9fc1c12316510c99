/**
 * Exact answers about impartial games. Start at {@link grundy.Grundy}. With {@code grundy.board}, this is the
 * whole public API; the packages under {@code grundy.internal} may change in any release.
 */
@NullMarked
package grundy;

import org.jspecify.annotations.NullMarked;
