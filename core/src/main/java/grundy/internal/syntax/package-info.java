/** From text to syntax trees, with errors that point at their place. */
@NullMarked
package grundy.internal.syntax;

import org.jspecify.annotations.NullMarked;
