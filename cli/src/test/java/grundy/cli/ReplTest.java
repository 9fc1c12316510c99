package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.cli.shell.Dialogue;
import grundy.cli.shell.Entries;
import grundy.cli.shell.TerminalDialogue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplTest {
    @Test
    void aScriptDefinesAndAsksAndOutlivesItsMistakes() {
        Run run = Run.withInput("""
                # Two games that move to each other.
                game even(n)
                move odd(n - 1)
                game odd(n)
                  move even(n - t)
                    for t in 1..2
                grundy(odd(3))
                let f(n) = if n == 0 then 1
                  else n * f(n - 1)
                1 +
                f(5)
                sum(n for n in
                1..4)
                let f(n) = oops
                let f(n) = n

                f(5)
                :nonsense
                :moves odd(1) --limit 0
                table n for n in 1..2 --format bfile
                :quit
                6
                """, "repl");
        assertThat(run.code()).isZero();
        assertThat(run.out().lines())
                .containsExactly(
                        "2",
                        "120",
                        "10",
                        "5",
                        "odd(1) is winning for the player to move, with 1 winning move",
                        "  1 not listed; --limit says how many to list",
                        "1 1",
                        "2 2");
        assertThat(run.err()).contains("expected a value", "unknown name 'oops'", "unknown command ':nonsense'");
    }

    @Test
    void tablesAreKeptBetweenQuestionsAndCommands() {
        Run run = Run.withInput("grundy(heap(50))\nlet N = 3\n:moves heap(N)\n", "repl", "nim", "--method", "plain");
        assertThat(run.err().lines().filter(line -> line.endsWith("evaluated 51 positions")))
                .hasSize(2);
    }

    @Test
    void aFlagThatWouldBeIgnoredIsRefused() {
        Run run = Run.withInput(":moves heap(1) --misere\n:load nim --misere\nlosing(heap(1))\n", "repl", "nim");
        assertThat(run.out()).isEqualTo("true\n");
        assertThat(run.err()).contains("':load GAME --misere'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1 + 1; true",
                "1 + # more to come; false",
                "f(1, # ); false",
                "let x = if a then b; false",
                "game g(n)|move g(n - 1); false",
                "game g(n)|move g(n - 1)|; true",
                "game g(n) code \"0.77\"; true",
                "game g(n)|move g(n - 1)|grundy(g(2)); true",
                ":load ../; true"
            })
    void enterSendsOnlyWhatIsFinished(String text, boolean finished) {
        assertThat(Entries.isFinished(text.replace('|', '\n'))).isEqualTo(finished);
    }

    @Test
    void onATerminalItCompletesRecallsStopsAndReloads(@TempDir Path folder) throws Exception {
        Path rules = Files.writeString(folder.resolve("a.game"), "let constant = 41");
        Path history = folder.resolve("history");
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), screen, screen, false);
        Repl repl = new Repl(Arguments.of(new ReplCommand(), List.of(rules.toString())), console);
        LineDisciplineTerminal terminal = new LineDisciplineTerminal("test", "xterm", screen, UTF_8);
        terminal.setSize(Size.of(200, 50));
        FutureTask<Boolean> session = new FutureTask<>(() -> {
            try (Dialogue dialogue = new TerminalDialogue(terminal, new ReplGrammar(repl), history, false)) {
                repl.run(dialogue);
            }
            return true;
        });
        Thread shell = new Thread(session);
        shell.setDaemon(true);
        shell.start();
        Typist typist = new Typist(terminal, screen);

        typist.enter("let next = (\r  cons\t + 1)\r", "defined");
        typist.enter("next * 1000\r", "42000");
        Files.writeString(rules, "let constant = oops");
        typist.enter(":rel\t\r", "unknown name 'oops'");
        Files.writeString(rules, "let constant = 76");
        typist.enter(":reload\r", "reloaded");
        typist.enter("\u0010\u0010\r", "77000");

        typist.type("count(for n in 1..10^9 if is_prime(n * n + 1))\r");
        Await.until(() -> List.of(shell.getStackTrace()).toString().contains("Grundy.eval"));
        terminal.processInputByte(3);
        typist.expect("no answer: stopped");
        typist.enter("next + 100\r", "177");
        typist.type("\u0004");
        assertThat(session.get()).isTrue();
        assertThat(history).content().contains("next * 1000");
    }

    private record Typist(LineDisciplineTerminal terminal, ByteArrayOutputStream screen) {
        /** Waits for the prompt, as keys mean something else to a terminal before that. */
        void type(String keys) throws IOException {
            Await.until(() -> screen.toString(UTF_8).contains("grundy>"));
            screen.reset();
            terminal.processInputBytes(keys.getBytes(UTF_8));
        }

        void enter(String keys, String expected) throws IOException {
            type(keys);
            expect(expected);
        }

        void expect(String expected) {
            Await.until(() -> screen.toString(UTF_8).contains(expected));
            // Redrawing the line may have shown the old prompt again.
            Await.until(() -> screen.toString(UTF_8).lastIndexOf("grundy>")
                    > screen.toString(UTF_8).indexOf(expected));
        }
    }
}
