/** Checks certificates from the text of their rules, with no planner, guesser or tuned kernel. */
@NullMarked
package grundy.internal.certificate;

import org.jspecify.annotations.NullMarked;
