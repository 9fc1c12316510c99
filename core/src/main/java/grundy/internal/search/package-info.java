/** The search of games that are written in Java. See docs/boards.md. */
@NullMarked
package grundy.internal.search;

import org.jspecify.annotations.NullMarked;
