/** Lays a table out as a scatter plot or a heat map, and writes that as SVG or PNG. */
@NullMarked
package grundy.cli.plot;

import org.jspecify.annotations.NullMarked;
