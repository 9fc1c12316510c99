package grundy.cli;

import grundy.BadInputException;
import grundy.NoAnswerException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Picks the command, runs it, and turns the way it ended into an exit code. */
final class Main {
    static final int ANSWERED = 0;
    static final int BAD_INPUT = 2;
    static final int NO_ANSWER = 3;
    private static final int BUG = 70;

    private Main() {}

    public static void main(String[] arguments) {
        // Java cannot tell whether standard error is a terminal, so the launcher says.
        Console console = new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Boolean.getBoolean("grundy.terminal"));
        System.exit(run(console, arguments));
    }

    static int run(Console console, String... arguments) {
        try {
            int code = dispatch(console, arguments);
            console.flush();
            return code;
        } catch (ParameterException error) {
            String name = error.getCommandLine().getCommandSpec().qualifiedName();
            return console.fail(BAD_INPUT, "error: " + error.getMessage() + "\n'" + name + " --help' shows the usage.");
        } catch (BadInputException | UsageError error) {
            return console.fail(BAD_INPUT, "error: " + error.getMessage());
        } catch (NoAnswerException refusal) {
            return Reporter.refuse(console, refusal, List.of(arguments).contains("--explain"));
        } catch (OutOfMemoryError exhausted) {
            return console.fail(NO_ANSWER, "no answer: out of memory in writing the result");
        } catch (IOException | UncheckedIOException broken) {
            // A reader such as 'head' that has seen enough is no fault.
            String cause = String.valueOf(broken.getMessage());
            return cause.contains("Broken pipe")
                    ? ANSWERED
                    : console.fail(NO_ANSWER, "error: input or output failed: " + cause);
        } catch (RuntimeException bug) {
            return console.fail(
                    BUG, "internal error: " + bug.getMessage() + "\nPlease report it with the rules and the question.");
        }
    }

    private static int dispatch(Console console, String[] arguments) throws IOException {
        List<Command> commands = List.of(
                new EvalCommand(), new SolveCommand(), new MovesCommand(), new TableCommand(), new GamesCommand());
        CommandSpec root = CommandSpec.create().name("grundy").addOption(help());
        root.usageMessage()
                .description(
                        "State the rules of an impartial game, ask a question of any size, and get the exact answer with the reason why it is right.");
        if (List.of(arguments).equals(List.of("--version"))) {
            console.line("grundy " + Main.class.getPackage().getImplementationVersion());
            return ANSWERED;
        }
        Command chosen = null;
        for (Command command : commands) {
            chosen = arguments.length > 0 && arguments[0].equals(command.name()) ? command : chosen;
        }
        if (chosen == null && arguments.length > 0 && !arguments[0].startsWith("-") && !arguments[0].equals("help")) {
            throw new UsageError("unknown command '" + arguments[0] + "'\nThe commands are: "
                    + String.join(", ", commands.stream().map(Command::name).toList()) + ".");
        }
        // Describing only the chosen command to picocli saves a part of the start-up time.
        for (Command command : chosen == null ? commands : List.of(chosen)) {
            CommandSpec spec = CommandSpec.create().name(command.name()).addOption(help());
            command.describe(spec);
            root.addSubcommand(command.name(), spec);
        }
        CommandLine parser = new CommandLine(root)
                .setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUnmatchedOptionsArePositionalParams(true);
        if (chosen == null) {
            if (arguments.length == 0 || !List.of("-h", "--help", "help").contains(arguments[0])) {
                return console.fail(BAD_INPUT, "error: the first argument must be a command\n" + usage(parser));
            }
            console.line(usage(parser));
            return ANSWERED;
        }
        ParseResult parsed = parser.parseArgs(arguments).subcommand();
        if (parsed.isUsageHelpRequested()) {
            console.line(usage(parsed.commandSpec().commandLine()));
            return ANSWERED;
        }
        return chosen.run(new Arguments(parsed), console);
    }

    private static OptionSpec help() {
        return OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build();
    }

    private static String usage(CommandLine command) {
        return command.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing();
    }
}
