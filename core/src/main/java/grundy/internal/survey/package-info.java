/** Solves each game of a family, and keeps the results in a CSV file. See docs/surveys.md. */
@NullMarked
package grundy.internal.survey;

import org.jspecify.annotations.NullMarked;
