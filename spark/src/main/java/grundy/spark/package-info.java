/** Runs the trials of a survey on Apache Spark. No part of it is API. */
@NullMarked
package grundy.spark;

import org.jspecify.annotations.NullMarked;
