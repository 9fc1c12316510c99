package grundy.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** One subcommand. */
interface Command {
    /** What the help says. The parameters and the example come after the command's name. */
    record Help(String name, String parameters, String summary, String details, String example) {
        String synopsis() {
            return "grundy " + name + " " + parameters + " [FLAGS]";
        }
    }

    Help help();

    /** Adds the flags other than {@code --help} and {@code --json}. */
    void declareFlags(CommandSpec spec);

    /** Returns the exit code. */
    int run(Arguments arguments, Console console) throws IOException;
}
