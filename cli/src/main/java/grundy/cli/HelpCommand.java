package grundy.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code grundy help}. */
final class HelpCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "help",
                "[COMMAND]",
                "List the commands, or explain one with its flags and examples.",
                "'grundy COMMAND --help' does the same.",
                "eval");
    }

    @Override
    public void declareFlags(CommandSpec spec) {}

    @Override
    public boolean writesJson() {
        return false;
    }

    @Override
    public List<String> completions() {
        return Main.commands().stream().map(command -> command.help().name()).toList();
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        List<String> words = arguments.words(0, 1);
        boolean colour = console.terminals().coloursOutput();
        console.line(words.isEmpty() ? Usage.ofAll(colour) : Usage.of(Main.command(words.get(0)), colour));
        return Main.ANSWERED;
    }
}
