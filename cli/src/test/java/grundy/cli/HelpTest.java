package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HelpTest {
    private static final String ESCAPE = "\u001B[";

    @Test
    void eachCommandHasHelpWithExamplesThatRun(@TempDir Path folder) {
        for (Command command : Main.commands()) {
            String name = command.help().name();
            String help = Run.of(name, "--help").out();
            assertThat(Run.of("--help").out()).contains("\n  " + name + " ");
            assertThat(Run.of("help", name).out()).isEqualTo(help);
            assertThat(command.help().examples()).isNotEmpty();
            for (String example : command.help().examples()) {
                String line = (name + " " + example).strip();
                assertThat(help).contains("\n  grundy " + line + "\n");
                // Those of the other commands run for ever or for long, or need files.
                if (List.of("eval", "solve", "prove", "moves", "table", "plot", "games", "repl", "play", "completion")
                        .contains(name)) {
                    Run run = Run.ofLine(line.replace("-o ", "-o " + folder + "/"), folder);
                    assertThat(run.code()).as(line + ": " + run.err()).isZero();
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "012, xterm, ,  true,  true",
        "012, xterm, '', true, true",
        "012, xterm, 1, false, false",
        "012, dumb,  ,  false, false",
        "02,  xterm, ,  false, true",
        "1,   xterm, ,  true,  false",
        "'',  xterm, ,  false, false"
    })
    void colourNeedsATerminalAndNoWishAgainstIt(
            String streams, String type, String noColour, boolean onOutput, boolean onError) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), out, err, Terminals.of(streams, type, noColour));
        Main.run(console, "help", "eval");
        Main.run(console, "eval", "nim", "oops");
        assertThat(out.toString(UTF_8).contains(ESCAPE)).isEqualTo(onOutput);
        assertThat(err.toString(UTF_8).contains(ESCAPE)).isEqualTo(onError);
    }

    @Test
    void bashCompletesCommandsFlagsValuesGamesAndFiles(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/bin/bash")), "there is no bash");
        Files.writeString(folder.resolve("wyvern.game"), "");
        Files.writeString(folder.resolve("script"), Run.of("completion", "bash").out() + """
                try() { COMP_WORDS=(grundy "$@"); COMP_CWORD=$#; _grundy; echo "${COMPREPLY[*]}"; }
                try pl
                try eval wy
                try solve nim --up
                try table nim x --format b
                try help ser
                """);
        Process bash = new ProcessBuilder("/bin/bash", "script")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(bash.inputReader().lines())
                .containsExactly("plot play", "wythoff wyvern.game", "--up-to", "bfile", "serve");
        assertThat(bash.waitFor()).isZero();
        assertThat(Run.of("completion", "fish").out()).contains("from plot' -l output -r");
        assertThat(Run.of("completion", "csh").code()).isEqualTo(2);
    }
}
