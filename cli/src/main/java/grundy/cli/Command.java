package grundy.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** One subcommand. They are described to picocli by calls, as reading annotations would double the start-up time. */
interface Command {
    String name();

    /** Adds the description, parameters and flags. */
    void describe(CommandSpec spec);

    /** Returns the exit code. */
    int run(Arguments arguments, Console console) throws IOException;
}
