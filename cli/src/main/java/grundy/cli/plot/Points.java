package grundy.cli.plot;

import grundy.Table;
import java.util.ArrayList;
import java.util.List;

/** A table by columns. The entries of the variables are all integers. */
record Points(List<String> names, String term, int size, List<Column> variables, Column values) {
    /** With more, a shape for each would make an SVG large and slow, so they are painted into a bitmap. */
    private static final int MOST_SHAPES = 5000;

    static Points of(Table table) {
        List<List<String>> rows = table.rows();
        if (rows.isEmpty()) {
            throw new Unplottable("there is nothing to plot, as no values meet the clauses");
        }
        int variables = table.variables().size();
        if (rows.get(0).get(variables).startsWith("[")) {
            throw new Unplottable("a list cannot be plotted\nPlot one of its items, or its 'len' or 'sum'.");
        }
        List<Column> columns = new ArrayList<>();
        rows.get(0).forEach(entry -> columns.add(new Column(rows.size())));
        for (int row = 0; row < rows.size(); row++) {
            List<String> entries = rows.get(row);
            for (int column = 0; column <= variables; column++) {
                columns.get(column).set(row, entries.get(column));
                if (column < variables && !columns.get(column).isNumber(row)) {
                    throw new Unplottable("the variables of a plot must be integers, but "
                            + table.variables().get(column) + " is " + entries.get(column));
                }
            }
        }
        return new Points(
                table.variables(),
                table.expression(),
                rows.size(),
                columns.subList(0, variables),
                columns.get(variables));
    }

    boolean areFew() {
        return size <= MOST_SHAPES;
    }
}
