package grundy.cli;

import grundy.Catalogue;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** One subcommand. The help, shell completion and the repl learn of it from the list in {@link Main}. */
interface Command {
    /** What the help says. The parameters and each example come after the command's name. */
    record Help(String name, String parameters, String summary, String details, List<String> examples) {
        Help(String name, String parameters, String summary, String details, String... examples) {
            this(name, parameters, summary, details, List.of(examples));
        }

        String synopsis() {
            return "grundy " + name + (parameters.isEmpty() ? "" : " ") + parameters + " [FLAGS]";
        }
    }

    Help help();

    /** Adds the flags other than {@code --help} and {@code --json}. */
    void declareFlags(CommandSpec spec);

    /** Whether it takes {@code --json}. */
    default boolean writesJson() {
        return true;
    }

    /** What a shell offers for the first parameter. */
    default List<String> completions() {
        return help().parameters().contains("GAME") ? Catalogue.names() : List.of();
    }

    /** Returns the exit code. */
    int run(Arguments arguments, Console console) throws IOException;
}
