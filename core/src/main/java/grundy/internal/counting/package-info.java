/** Sums, counts and extremes over huge ranges, in closed form. */
@NullMarked
package grundy.internal.counting;

import org.jspecify.annotations.NullMarked;
