package grundy.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code grundy completion}. */
final class CompletionCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "completion",
                "[SHELL]",
                "Print a script that completes commands, flags and games.",
                "SHELL is bash (default), zsh or fish. In bash and zsh, load it with: source <(grundy completion). In fish: grundy completion fish | source",
                "bash",
                "fish");
    }

    @Override
    public void declareFlags(CommandSpec spec) {}

    @Override
    public boolean writesJson() {
        return false;
    }

    @Override
    public List<String> completions() {
        return List.of("bash", "zsh", "fish");
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        String shell = arguments.words(0, 1).stream().findFirst().orElse("bash");
        if (!completions().contains(shell)) {
            throw new UsageError("there is completion for bash, zsh and fish, but not for '" + shell + "'");
        }
        console.line(shell.equals("fish") ? CompletionScripts.fish() : CompletionScripts.bashAndZsh());
        return Main.ANSWERED;
    }
}
