package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the examples of the manual. A block marked {@code game NAME} or {@code text NAME} is a file, and in a block marked
 * {@code console} each command is followed by its standard output and then its standard error.
 */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(console|(?:game|text) (\\S+))\n(.*?)^```");
    private static final Pattern EXAMPLE = Pattern.compile("(?m)^\\$ \\./grundy (.*)\n((?:(?!\\$ ).*\n)*)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("../README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesPrintWhatThePageShows(Path page, @TempDir Path folder) throws IOException {
        String text = Files.readString(page);
        int examples = 0;
        for (MatchResult block : BLOCK.matcher(text).results().toList()) {
            if (block.group(2) != null) {
                Files.writeString(folder.resolve(block.group(2)), block.group(3));
            }
            for (MatchResult example : EXAMPLE.matcher(block.group(3)).results().toList()) {
                Run run = Run.ofLine(example.group(1), folder);
                String printed = (run.out() + run.err()).replace(folder + File.separator, "");
                assertThat(printed).as(example.group(1)).isEqualToNormalizingNewlines(example.group(2));
                examples++;
            }
        }
        assertThat(text.lines().filter(line -> line.startsWith("$ "))).hasSize(examples);
    }

    @Test
    void theJavaExampleRuns(@TempDir Path folder) throws IOException, ReflectiveOperationException {
        String example = javaIn("commands.md");
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                "import grundy.*; import java.math.*; public class Example { public static String run() {" + example
                        + "return total + \" \" + status; } }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertThat(loader.loadClass("Example").getMethod("run").invoke(null))
                    .isEqualTo("496062 proved");
        }
    }

    @Test
    void theGameInJavaJoinsTheCatalogue(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("Queens.java"), javaIn("boards.md"));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            thread.setContextClassLoader(loader);
            assertThat(Run.ofLine("games", folder).out()).contains("\nqueens ");
            assertThat(Run.ofLine("eval queens '[grundy(board(n)) for n in 1..8]'", folder)
                            .out())
                    .isEqualToIgnoringNewLines("[1, 1, 2, 1, 3, 1, 2, 3]");
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    private static String javaIn(String page) throws IOException {
        return Pattern.compile("(?ms)^```java\n(.*?)^```")
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
