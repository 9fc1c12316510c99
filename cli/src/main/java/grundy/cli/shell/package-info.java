/** Reads what a user types, with JLine on a terminal and plainly from a pipe. */
@NullMarked
package grundy.cli.shell;

import org.jspecify.annotations.NullMarked;
