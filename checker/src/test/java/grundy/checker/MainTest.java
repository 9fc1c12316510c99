package grundy.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checker alone, on the examples of the format's page. */
class MainTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ;                    ;                         0; count(for n in 1..10^18 if losing(heap(n))) = 333333333333333333
            ;                    ;                         0; heap(n) has period 3 from n = 0, and no less
            333333333333333333;  333333333333333334;       1; is 333333333333333333, and not 333333333333333334
            [0, 1, 2];           [0, 1, 1];                1; at heap(2), the law is not what the moves make it
            1..2;                1..2 if n < 10^15;        3; it needs more than 2^28 lengths
            "version": 2;        "version": 3;             2; format version 3
            "saltus": 0,;        ;                         2; the key 'cut_laws.rows.saltus' is missing
            "333333333333333333"; 333333333333333333;     2; the key 'answers.answer' is missing, or has a value of the wrong kind
            move heap;           mvoe heap;                2; at 'mvoe'
            """)
    void eachVerdictHasItsExitCode(@Nullable String old, @Nullable String changed, int code, String said)
            throws IOException {
        String example = example("{");
        assertThat(check(old == null ? example : example.replace(old, changed == null ? "" : changed), code))
                .contains(said);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            claims;     is false at n = 2, and at no smaller assignment
            digit_laws; an automaton of 3 states
            quotients;  has order 6
            """)
    void eachExampleOfAKeyHolds(String key, String said) throws IOException {
        String name = '"' + key + '"';
        assertThat(check(example("{").replace(name + ": []", example(name)), 0)).contains(said);
    }

    private static String example(String start) throws IOException {
        String page = Files.readString(Path.of("../docs/certificate-format.md"));
        int first = page.indexOf("```json\n" + start) + "```json".length();
        return page.substring(first, page.indexOf("```", first));
    }

    private String check(String text, int code) throws IOException {
        Path file = Files.writeString(folder.resolve("example.json"), text);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(bytes, true, UTF_8);
        assertThat(Main.run(List.of(file.toString(), "--threads", "2"), out, out))
                .isEqualTo(code);
        return bytes.toString(UTF_8);
    }
}
