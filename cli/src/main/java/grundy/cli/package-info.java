/** The command line. It holds no mathematics, and no class here is public API. */
@NullMarked
package grundy.cli;

import org.jspecify.annotations.NullMarked;
