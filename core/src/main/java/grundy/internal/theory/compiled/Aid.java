package grundy.internal.theory.compiled;

/** What a compiled move keeps from one visit to the next, so that it need not run through a range. */
sealed interface Aid permits Run, Box, Windows, Amounts, DivisorSets {}
