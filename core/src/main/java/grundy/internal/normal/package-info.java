/** Rules and questions as linear terms and formulas, so that their spelling no longer matters. */
@NullMarked
package grundy.internal.normal;

import org.jspecify.annotations.NullMarked;
