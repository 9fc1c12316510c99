package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Integers from files and from standard input. */
class DataTest {
    private static final String RULES = "src/test/resources/cases/";

    @Test
    void eachLineGetsEachExpression() {
        Run run = Run.withInput(
                "\uFEFF5 12\r\n\n# a comment\n2, 4,\t7",
                "eval",
                RULES + "take-set.game",
                "first_wins(a)",
                "len(a)",
                "--each",
                "a");
        assertThat(run.out()).isEqualTo("false\n2\ntrue\n3\n");
        assertThat(run.err()).startsWith("computed").hasLineCount(1);
    }

    @Test
    void eachLineHasItsOwnStatusInJson() {
        Run run = Run.withInput(
                "3\n1000000000000000000000\n", "eval", "kayles", "grundy(heap(a[0]))", "--each", "a", "--json");
        assertThat(run.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"computed\""),
                        line -> assertThat(line).contains("\"proved\""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "1 2|3 x => standard input:2:3: expected an integer",
                "1 2|3 => line 2 of standard input: index 1",
                "1 2||3 -4 => line 3 of standard input: heap(-4)"
            })
    void aBadLineIsNamedAndTheAnswersBeforeItAreKept(String lines, String message) {
        Run run = Run.withInput(lines.replace('|', '\n'), "eval", "nim", "grundy(heap(a[1]))", "--each", "a");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEqualTo("2\n");
        assertThat(run.err()).contains(message);
    }

    @Test
    void emptyInputIsAnError() {
        assertThat(Run.withInput("\n", "eval", "nim", "a", "--each", "a").err()).contains("holds no integer");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "0 1|1 2| => true",
                "0 1|1 2 3 => arcs.txt:2:1: this line has 3 integers",
                "0 1|one 2 => arcs.txt:2:1: expected an integer",
                "| => holds no integer"
            })
    void aFileIsReadAsTheConstantsTypeAsks(String lines, String printed, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("arcs.txt"), lines.replace('|', '\n'));
        Run run = Run.of("eval", RULES + "tokens.game", "losing(token(0))", "--set", "ARCS=@" + file);
        assertThat(run.out() + run.err()).contains(printed);
        assertThat(run.code()).isEqualTo(printed.equals("true") ? 0 : 2);
    }
}
