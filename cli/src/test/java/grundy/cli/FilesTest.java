package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people save them, and certificates on the command line. */
class FilesTest {
    private static final String RULES = """
            # Règles: take one or two.
            game pièce(n) where n <= 99 and n != 50
              move pièce(n - t) for t in 1..2 if n * t >= (1 xor 0)
            """;

    @TempDir
    private Path folder;

    static Stream<byte[]> savedRules() {
        String typeset = RULES.replace("<=", "≤")
                .replace(">=", "≥")
                .replace("!=", "≠")
                .replace("*", "×")
                .replace("xor", "⊕")
                .replace("-", "−");
        return Stream.of(
                ("\uFEFF" + RULES).getBytes(UTF_8),
                RULES.replace("\n", "\r\n").getBytes(UTF_8),
                RULES.replace('\n', '\r').getBytes(UTF_8),
                RULES.getBytes(StandardCharsets.UTF_16),
                ("\uFEFF" + typeset).getBytes(StandardCharsets.UTF_16LE),
                RULES.replace('-', '–').replace(' ', '\u00A0').getBytes(Charset.forName("windows-1252")),
                RULES.replace(' ', '\t').strip().getBytes(UTF_8),
                Normalizer.normalize(RULES, Normalizer.Form.NFD).getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedRules")
    void eachFormGivesTheCleanFilesResult(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("my rules.game"), bytes);
        assertThat(Run.of("eval", file.toString(), "[grundy(pièce(n)) for n in [4, 5, 51, 52]]")
                        .out())
                .isEqualTo("[1, 2, 0, 1]\n");
    }

    @Test
    void utf16WithoutItsMarkIsNamed() throws IOException {
        Path file = Files.write(folder.resolve("rules.game"), RULES.getBytes(StandardCharsets.UTF_16LE));
        assertThat(Run.of("eval", file.toString(), "1").err()).contains("UTF-16");
    }

    @Test
    void joinedFilesAndTheEndMarkOfDosAreRead() throws IOException {
        Path data = Files.writeString(folder.resolve("data.txt"), "\uFEFF1 2\r\n\uFEFF3\r\n\u001A");
        Path rules = Files.writeString(folder.resolve("rules.game"), "let A = [0]");
        assertThat(Run.of("eval", rules.toString(), "A", "--set", "A=@" + data).out())
                .isEqualTo("[1, 2, 3]\n");
        Path graph = Files.writeString(folder.resolve("graph.txt"), "a\u202Fb\n\uFEFFb c\n\u001A");
        assertThat(Run.of("eval", "node-kayles", "grundy(graph(1))", "--graph", graph.toString())
                        .out())
                .isEqualTo("2\n");
    }

    @Test
    void aDashInAGamesNameIsShown() {
        assertThat(Run.of("solve", "paper–strip").err()).contains("paper<U+2013>strip");
    }

    @Test
    void standardInputMayBeUtf16() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream("\uFEFF3 −1\r\n".getBytes(StandardCharsets.UTF_16LE)),
                out,
                OutputStream.nullOutputStream(),
                false);
        Main.run(console, "eval", "nim", "sum(a)", "--each", "a");
        assertThat(out.toString(UTF_8)).isEqualTo("2\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            quoteCharacter = '`',
            value = {
                "1,000 => thousands",
                "5 1,200 => thousands",
                "5,1,200 => [5, 1, 200]",
                "1, 200, 3 => [1, 200, 3]",
                "\"1\";\"2\" => [1, 2]",
                "1,5;2,5 => decimal comma",
                "1\u200B2 => 1<U+200B>2",
                "1,#REF! => spreadsheet"
            })
    void dataIsReadAsMeantOrRefused(String line, String said) {
        Run run = Run.withInput(line, "eval", "nim", "a", "--each", "a");
        assertThat(run.out() + run.err()).contains(said);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            "period" : 12;  "period" : 12;  0; period 12
            "period" : 12;  "period" : 11;  1; the certificate is false
            "period" : 12;  "periods" : 12; 2; cut_laws.rows.period
            "period" : 12;  "period" : 1.5; 2; cut_laws.rows.period
            "version" : 2;  "version" : 3;  2; format version 3
            "formulas";     "formulas;      2; broken
            """)
    void checkSaysWhatIsWrong(String text, String changed, int code, String said) throws IOException {
        Path file = folder.resolve("kayles.json");
        assertThat(Run.of("eval", "kayles", "grundy(heap(10^18))", "--certificate", file.toString())
                        .code())
                .isZero();
        Files.writeString(file, Files.readString(file).replace(text, changed));
        Run run = Run.of("check", file.toString());
        assertThat(run.out() + run.err()).contains(said);
        assertThat(run.code()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
 eval kayles grundy(heap(3)); 0; grundy(heap(3)) = 3
 eval kayles losing(heap(3)+heap(3)) --misere; 0; losing(heap(3)+heap(3)) = true
 prove kayles grundy(heap(n))<9; 0; grundy(heap(n))<9 is true for all naturals n
 prove kayles grundy(heap(n))<8; 1; grundy(heap(n))<8 is false at n = 27, and at no smaller assignment
 """)
    void checkPrintsTheQuestionWithItsAnswer(String line, int code, String said) {
        assertThat(Run.ofLine(line + " --certificate answer.json", folder).code())
                .isEqualTo(code);
        assertThat(Run.of("check", folder.resolve("answer.json").toString(), "--threads", "1")
                        .out())
                .startsWith(said + "\n");
    }

    @Test
    void checkWritesJsonWithoutAVerdictToo() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.json"), "{");
        Run error = Run.of("check", broken.toString(), "--json");
        assertThat(error.code()).isEqualTo(2);
        assertThat(error.out()).startsWith("{\"holds\":null,\"statement\":[],\"status\":\"error\",\"error\":\"");
        Run late = Run.of(
                "check", "../core/src/test/resources/certificates/format-2-lists.json", "--json", "--timeout", "0.001");
        assertThat(late.code()).isEqualTo(3);
        assertThat(late.out()).contains("\"status\":\"undecided\"");
        assertThat(late.err())
                .startsWith("no answer: the certificate was not checked within the time limit")
                .contains("A longer --timeout would help.")
                .doesNotContain("question");
    }

    @Test
    void eachLineOfInputIsCertified() {
        String file = folder.resolve("lines.json").toString();
        Run.withInput(
                "1 2\n5 5\n", "eval", "nim", "losing(sum(heap(x) for x in a))", "--each", "a", "--certificate", file);
        assertThat(Run.of("check", file).out())
                .contains("with a = [1, 2]: losing(sum(heap(x) for x in a)) = false", "with a = [5, 5]: ");
    }

    @Test
    void aGameThatIsAJavaClassGetsNoCertificate() {
        Run run = Run.ofLine("eval cram grundy(cram(2,3)) --certificate none.json", folder);
        assertThat(run.code()).isEqualTo(3);
        assertThat(run.out()).isEqualTo("1\n");
        assertThat(folder).isEmptyDirectory();
    }
}
