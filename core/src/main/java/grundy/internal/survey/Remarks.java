package grundy.internal.survey;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The columns that a user has added to a survey file. They are written back after the survey's own. */
final class Remarks {
    private static final Pattern NUMBER = Pattern.compile("[-+]\\d+([.,]\\d+)?([eE][-+]?\\d+)?");

    /** By their places in the file that was read. */
    private final SortedMap<Integer, Column> columns = new TreeMap<>();

    private record Column(String name, Map<Integer, String> cells) {}

    void addColumn(int place, String name) {
        columns.putIfAbsent(place, new Column(RowFormat.asText(name), new HashMap<>()));
    }

    /** If a game has two rows, it keeps the remarks of both. */
    void add(int place, int number, String cell) {
        columns.computeIfAbsent(place, unnamed -> new Column("", new HashMap<>()))
                .cells
                .merge(number, cell, (first, second) -> first.equals(second) ? first : first + " / " + second);
    }

    List<String> names() {
        return columns.values().stream().map(Column::name).toList();
    }

    List<String> cells(int number) {
        return columns.values().stream()
                .map(column -> column.cells.getOrDefault(number, ""))
                .map(cell -> NUMBER.matcher(cell).matches() ? cell : RowFormat.asText(cell))
                .toList();
    }
}
