package grundy.cli;

import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;

/** The texts of the help. */
final class Usage {
    private Usage() {}

    static String of(Command command, boolean colour) {
        Command.Help help = command.help();
        CommandLine parser = Flags.parser(command);
        parser.getCommandSpec().usageMessage().optionListHeading("%n" + heading("Flags:") + "%n");
        StringBuilder text = new StringBuilder(message(parser, colour));
        // Picocli would break a long example, which could then not be pasted.
        text.append("\n\n").append(ansi(colour).string(heading("Examples:")));
        help.examples().forEach(example -> text.append("\n  " + ("grundy " + help.name() + " " + example).strip()));
        return text.toString();
    }

    static String ofAll(boolean colour) {
        CommandLine root = Flags.parser(Main.commands());
        CommandSpec spec = root.getCommandSpec();
        spec.usageMessage()
                .customSynopsis("grundy COMMAND ...")
                .description(
                        "State the rules of an impartial game, ask a question of any size, and get the exact answer with the reason why it is right.")
                .commandListHeading("%n" + heading("Commands:") + "%n")
                .optionListHeading("%n" + heading("Flags:") + "%n")
                .footer(
                        "",
                        "GAME is a rule file, a name that 'grundy games' lists, or a code such as 0.77.",
                        "'grundy help COMMAND' shows its flags and examples. To begin:",
                        "  grundy solve wythoff");
        return message(root, colour);
    }

    private static String message(CommandLine parser, boolean colour) {
        parser.getCommandSpec().usageMessage().synopsisHeading(heading("Usage:") + " ");
        return parser.getUsageMessage(ansi(colour)).stripTrailing();
    }

    private static String heading(String text) {
        return "@|bold " + text + "|@";
    }

    private static Ansi ansi(boolean colour) {
        return colour ? Ansi.ON : Ansi.OFF;
    }
}
