/** Whole-process benchmarks. */
@NullMarked
package grundy.bench;

import org.jspecify.annotations.NullMarked;
