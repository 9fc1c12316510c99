package grundy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The stored sample must open in every later version, so it is never written again. */
class SurveyFileTest {
    private static final Path SAMPLES = Path.of("src/test/resources/surveys");
    private static final Survey SAMPLED = Survey.of(
                    SAMPLES.resolve("format-1.txt").toString(), Options.defaults())
            .withUpTo(20_000);

    @TempDir
    Path folder;

    private Path file;
    private String sample;

    @BeforeEach
    void readSample() throws IOException {
        file = folder.resolve("rows.csv");
        sample = Files.readString(SAMPLES.resolve("format-1.csv"));
    }

    static List<Named<UnaryOperator<String>>> savings() {
        return List.of(
                named("untouched", text -> text),
                named("mark and CRLF", text -> "\uFEFF" + text.replace("\n", "\r\n")),
                named("no last line end", String::strip),
                named("codes as numbers", SurveyFileTest::withCodesAsNumbers),
                named(
                        "decimal commas",
                        text -> rewrite(
                                withCodesAsNumbers(text),
                                ';',
                                row -> row.stream()
                                        .map(cell -> cell.matches("[\\d.]+") ? cell.replace('.', ',') : cell)
                                        .toList())),
                named("tabs", text -> rewrite(text, '\t', row -> row)),
                named("separator hint", text -> "sep=;\r\n" + rewrite(text, ';', row -> row)),
                named(
                        "formatted numbers",
                        text -> text.replace(",20001,", ",\"20,001\",")
                                .replace(",7315,", ",7315.0,")
                                .replace(",142,", ",1.42E+02,")),
                named("empty rows and columns", text -> text.replace("\n", ",,\n,,,\n")),
                named("columns moved", text -> rewrite(text, ',', SurveyFileTest::reversed)),
                named(
                        "rows sorted and doubled",
                        text -> text.lines().findFirst().orElseThrow() + "\n"
                                + (String.join(
                                                        "\n",
                                                        reversed(text.lines()
                                                                .skip(1)
                                                                .toList())) + "\n")
                                        .repeat(2)));
    }

    /** The seconds show that no row was computed again. */
    @ParameterizedTest
    @MethodSource("savings")
    void theSampleComesBackFromASpreadsheet(UnaryOperator<String> saving) throws IOException {
        Files.writeString(file, saving.apply(sample));
        assertThat(SAMPLED.run(file).proved()).isEqualTo(6);
        assertThat(Files.readString(file)).isEqualTo(sample);
    }

    @Test
    void theSampleComesBackFromUtf16() throws IOException {
        Files.writeString(file, rewrite(sample, '\t', row -> row), UTF_16);
        SAMPLED.run(file);
        assertThat(Files.readString(file)).isEqualTo(sample);
    }

    @Test
    void columnsOfTheUsersOwnAreKept() throws IOException {
        String text = ("," + sample.strip().replace("\n", "\n,"))
                .replace(",game,", "Remark,game,")
                .replace(",0.770,", "Kégel,0.770,")
                .replace(",0.007,", "-3,0.007,")
                .replace(",0.000,proved", "=A1,0.000,proved");
        Files.writeString(file, text, ISO_8859_1);
        assertRefused(SAMPLED, "rows.csv:2: column 1 is not UTF-8");
        Files.writeString(file, text);
        SAMPLED.run(file);
        SAMPLED.run(file);
        assertThat(Sheet.read(file).cells("game", "Remark"))
                .startsWith("0.770|Kégel", "0.007|-3", "0.000|'=A1", "0.0001|");
    }

    @Test
    void aFileThatBreaksOffAnywhereIsFinished() throws IOException {
        Survey survey = Survey.of("sub:1,2..3", Options.defaults()).withUpTo(100);
        survey.run(file);
        String whole = Files.readString(file);
        List<String> expected = Sheet.read(file).withoutSeconds();
        for (int length = 0; length < whole.length(); length += 3) {
            Files.writeString(file, whole.substring(0, length));
            survey.run(file);
            assertThat(Sheet.read(file).withoutSeconds()).as("%d", length).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.007,open   | 0.007,proved   | rows.csv:3: the row of 0.007 has been changed
            ,7315,       | ,7316,         | rows.csv:6: the row of 0.356 has been changed
            up to 20000  | up to 90000    | has been changed
            ,v1-         | ,v2-           | written by a later grundy
            (?m)^0.000.* | a remark       | rows.csv:4: this is not a row of a survey
            \\z          | total,,3       | rows.csv:10: this is not a row of a survey
            (?s).+       | x              | its first line is not the header of a survey
            (?s).+       | name,age       | its first line is not the header of a survey
            """)
    void aFileWithOtherContentsIsLeftAlone(String old, String replacement, String message) throws IOException {
        Files.writeString(file, sample.replaceAll(old, replacement));
        assertRefused(SAMPLED, message);
    }

    @Test
    void aDifferentSurveyIsLeftAlone() throws IOException {
        Survey.of("0.3?", Options.defaults()).withUpTo(50).run(file);
        assertRefused(Survey.of("0.??", Options.defaults()), "a different survey: its games");
        assertRefused(Survey.of("0.30", Options.defaults()), "a different survey");
        assertRefused(Survey.of("0.3?", Options.defaults().withMisere(true)), "a different survey");
    }

    @Test
    void rulesMayMoveButNotChange() throws IOException {
        String text = "let K = 1\ngame heap(n)\n  move heap(n - K)\n";
        Path rules = Files.writeString(folder.resolve("one.game"), text);
        Options options = Options.defaults().withConstant("K", "1..2");
        Survey.of(rules.toString(), options).run(file);
        List<String> keys = Sheet.read(file).cells("seconds", "key");
        Path moved = Files.move(rules, folder.resolve("other.game"));
        Survey.of(moved.toString(), options).run(file);
        assertThat(Sheet.read(file).cells("seconds", "key")).isEqualTo(keys);

        assertRefused(Survey.of(moved.toString(), options.withConstant("K", "2..3")), "a different survey");
        Files.writeString(moved, text + "  move heap(n - 3)\n");
        assertRefused(Survey.of(moved.toString(), options), "were not the same");
    }

    @Test
    void aListedFileThatIsMendedIsTriedAgain() throws IOException {
        String list = Files.writeString(folder.resolve("list.txt"), "0.3\nlate.game\n")
                .toString();
        assertThat(Survey.of(list, Options.defaults()).run(file).errors()).isEqualTo(1);
        Files.writeString(folder.resolve("late.game"), "game heap(n) code \"0.33\"");
        assertThat(Survey.of(list, Options.defaults()).run(file).proved()).isEqualTo(2);
    }

    @Test
    void noCellCanActAsAFormula() throws IOException {
        Path list = Files.writeString(folder.resolve("list.txt"), "=1+1\n+1\n-1\n@SUM(A1)\nx;=2\ny\t=3\n\"\"=4\n");
        Survey.of(list.toString(), Options.defaults()).run(file);
        Sheet sheet = Sheet.read(file);
        assertThat(sheet.cells("game")).containsExactly("'=1+1", "'+1", "'-1", "'@SUM(A1)", "x;'=2", "y =3", "'\"\"=4");
        assertThat(Files.readString(file)).doesNotContainPattern("(?m)(^|[,;\t])[ \"]*[-=+@]");
    }

    @Test
    void aPlaceThatCannotBeWrittenShowsBeforeTheWork() {
        assertThatThrownBy(() -> SAMPLED.run(folder.resolve("no/rows.csv"))).hasMessageContaining("no such folder");
        assertThatThrownBy(() -> SAMPLED.run(folder)).hasMessageContaining("not an ordinary file");
    }

    private void assertRefused(Survey survey, String message) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> survey.run(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
        assertThat(file).hasBinaryContent(before);
    }

    private static String withCodesAsNumbers(String text) {
        return text.replace("\n0.770,", "\n0.77,").replace("\n0.000,", "\n0,").replace("\n0.0001,", "\n1E-04,");
    }

    private static String rewrite(String text, char separator, UnaryOperator<List<String>> change) {
        StringWriter out = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .quoteStrategy(QuoteStrategies.ALWAYS)
                .build(out)) {
            CsvReader.builder().ofCsvRecord(text).forEach(row -> csv.writeRecord(change.apply(row.getFields())));
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
        return out.toString();
    }

    private static List<String> reversed(List<String> items) {
        List<String> copy = new ArrayList<>(items);
        Collections.reverse(copy);
        return copy;
    }
}
