package grundy.cli;

import grundy.cli.shell.Dialogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** {@code grundy repl}. */
final class ReplCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "repl",
                "[GAME]",
                "Ask questions and add definitions in a shell.",
                "Tables and laws are kept between questions. ':help' lists the shell's commands. Ctrl-C stops a question, and Ctrl-D leaves.",
                "wythoff",
                "kayles --misere");
    }

    @Override
    public void declareFlags(CommandSpec spec) {
        Flags.declareEngineFlags(spec);
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        Repl repl = new Repl(arguments, console);
        Path history = console.terminals().input() ? historyFile() : null;
        try (Dialogue dialogue = console.dialogue(new ReplGrammar(repl), history)) {
            repl.run(dialogue);
        }
        return Main.ANSWERED;
    }

    /** Null if there is no place for it. */
    private static @Nullable Path historyFile() {
        String state = Objects.requireNonNullElse(System.getenv("XDG_STATE_HOME"), "");
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        try {
            Path folder = state.isEmpty() ? Path.of(home, ".local", "state") : Path.of(state);
            return Files.createDirectories(folder.resolve("grundy")).resolve("history");
        } catch (IOException | InvalidPathException noPlace) {
            return null;
        }
    }
}
