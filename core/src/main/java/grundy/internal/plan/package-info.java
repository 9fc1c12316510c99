/** Chooses a method for each need, and gives each a budget. */
@NullMarked
package grundy.internal.plan;

import org.jspecify.annotations.NullMarked;
