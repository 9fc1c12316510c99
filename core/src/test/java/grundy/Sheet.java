package grundy;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A survey file, as an ordinary and strict CSV reader sees it. */
record Sheet(List<Map<String, String>> rows) {
    static Sheet read(Path file) throws IOException {
        try (CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(file)) {
            return new Sheet(csv.stream().map(NamedCsvRecord::getFieldsAsMap).toList());
        }
    }

    /** For each row, these cells with a bar between them. */
    List<String> cells(String... columns) {
        return rows.stream()
                .map(row ->
                        String.join("|", List.of(columns).stream().map(row::get).toList()))
                .toList();
    }

    List<String> withoutSeconds() {
        return cells(rows.get(0).keySet().stream()
                .filter(column -> !column.equals("seconds"))
                .toArray(String[]::new));
    }
}
