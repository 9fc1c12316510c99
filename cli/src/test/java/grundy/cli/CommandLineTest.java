package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @Test
    void resultsGoToStandardOutputAndAllElseToStandardError() {
        Run run = Run.of("eval", "paper-strip", "-2**2", "grundy(heap(10^18))", "--explain");
        assertThat(run.out()).isEqualTo("-4\n3\n");
        assertThat(run.err())
                .startsWith("computed\n")
                .contains("proved: heap(n) has period 34 from n = 53", "proof: ", "dense table");
    }

    @Test
    void readsExpressionsFromStandardInputAndKeepsTheAnswersBeforeABadLine() {
        Run run = Run.withInput("1 + 1\r\n\n# a comment\ngrundy(heap(3))\n1 +\n5\n", "eval", "nim", "-");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEqualTo("2\n3\n");
        assertThat(run.err()).contains("on line 5 of standard input", "expected a value");
    }

    @Test
    void checksAllExpressionsBeforeItEvaluatesAny() {
        assertThat(Run.of("eval", "nim", "1", "oops").out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            ""                                   => must be a command
            evl nim 1                            => unknown command 'evl'
            eval nim                             => an argument is missing
            eval nim 1 --jsno                    => unknown flag '--jsno'
            eval nim 1 --method fast             => --method
            eval nim 1 --timeout 0               => must be positive
            eval nim 1 --timeout 5s              => a number of seconds
            solve nim --up-to many               => a whole number
            eval nim 1 --threads 0               => at least 1
            eval nim 1 --set K                   => NAME=VALUE
            eval nim 1 --set K=1                 => no such constant
            eval wytoff 1                        => Did you mean 'wythoff'?
            eval . 1                             => is a folder
            solve nim --up-to -1                 => must not be negative
            moves nim 3                          => expected a position
            moves nim heap(1) + heap(2)          => put quotes around
            table nim 1                          => expected 'for'
            table nim '1 for a in 0..1, b in 0..1, c in 0..1' => one or two variables
            table nim 'true for a in 0..1' --format bfile     => a b-file needs
            games chess                          => no game 'chess'
            """)
    void badInputIsNamed(String line, String message) {
        Run run = Run.ofLine(line, Path.of("."));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }

    @Test
    void aRefusalIsExplainedToo() {
        Run run = Run.of("solve", "paper-strip", "--up-to", "10^2", "--explain");
        assertThat(run.code()).isEqualTo(3);
        assertThat(run.err()).contains("no period is proved by the heaps up to 100", " ms]");
    }

    @Test
    void tablesComeInFourFormats() {
        String table = "[n, grundy(heap(n))] for n in 1..2";
        assertThat(Run.of("table", "nim", table, "--format", "csv").out())
                .isEqualTo("n,value\n1,\"[1, 1]\"\n2,\"[2, 2]\"\n");
        assertThat(Run.of("table", "nim", "-n for n in 1..2", "--format", "bfile")
                        .out())
                .isEqualTo("1 -1\n2 -2\n");
        assertThat(Run.of("table", "nim", "a for a in 1..2, b in a..2").out())
                .isEqualTo("a\\b  1  2\n  1  1  1\n  2     2\n");
        assertThat(Run.of("table", "nim", "n for n in 1..1", "--json").out())
                .startsWith("{\"variables\":[\"n\"],\"rows\":[[\"1\",\"1\"]],\"status\":\"computed\"");
    }

    @Test
    void solveReportsEachGameAndFailsIfOneHasNoLaw(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("two games.game"), "game up(n) move up(n + 1) game down(n) move down(n - 1)");
        Run run = Run.of("solve", file.toString(), "--json");
        assertThat(run.code()).isEqualTo(3);
        assertThat(run.out())
                .contains("\"game\":\"down\"", "\"period\":2,\"preperiod\":0")
                .hasLineCount(1);
        assertThat(run.err()).contains("found no law for up(n)", "play might not end");
    }

    @Test
    void aFullDiskIsReported() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int unused) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(Main.run(new Console(InputStream.nullInputStream(), full, err, false), "games"))
                .isEqualTo(3);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("No space left");
    }

    @Test
    void theShellEndsWhenNoOneReadsItsOutput() {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int unused) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        ByteArrayInputStream in = new ByteArrayInputStream("1 + 1\nnonsense\n".getBytes(StandardCharsets.UTF_8));
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(Main.run(new Console(in, closed, err, false), "repl", "nim")).isZero();
        assertThat(err.toString(StandardCharsets.UTF_8)).isEmpty();
    }

    @Test
    void progressShowsOnlyOnATerminalAndIsErased() {
        for (boolean terminal : new boolean[] {true, false}) {
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            Console console =
                    new Console(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, terminal);
            Main.run(console, "eval", "cram", "grundy(cram(7, 9))", "--timeout", "2.5");
            assertThat(err.toString(StandardCharsets.UTF_8))
                    .matches(terminal ? "(?s)\r.*\\d s: working on the .*\\[Kno answer.*" : "(?s)no answer.*");
        }
    }
}
