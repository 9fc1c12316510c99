/** The games on boards and graphs that the catalogue has. They use only what a user's own game could. */
@NullMarked
package grundy.internal.boards;

import org.jspecify.annotations.NullMarked;
