/** What rules and formulas mean as automata. Nothing here guesses or searches. */
@NullMarked
package grundy.internal.logic;

import org.jspecify.annotations.NullMarked;
