package grundy.cli;

import grundy.Grundy;
import grundy.cli.shell.Dialogue;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** {@code grundy play}. */
final class PlayCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "play",
                "GAME POSITION",
                "Play against a perfect opponent, with hints and undo.",
                "The position may be a sum. Type a move or its number in the list, or: hint, undo, moves, help, quit.",
                "nim 'heap(3) + heap(5) + heap(7)'",
                "kayles 'heap(9)' --misere --second",
                "chomp 'chomp(4, 7)'");
    }

    @Override
    public void declareFlags(CommandSpec spec) {
        spec.addOption(Flags.flag("--second", "Let grundy move first."));
        Flags.declareEngineFlags(spec);
    }

    @Override
    public boolean writesJson() {
        return false;
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        String position = arguments.words(2, 2).get(1);
        Grundy grundy = arguments.open(console);
        Opponent opponent = new Opponent(grundy.match(position), console);
        if (arguments.has("--conjecture")) {
            console.note("conjectured: moves and hints may rest on a law that is only tested");
        }
        console.line("Whoever cannot move " + (grundy.isMisere() ? "wins" : "loses")
                + ". Type a move, or: hint, undo, moves, help, quit.");
        opponent.begin(arguments.has("--second"));
        try (Dialogue dialogue = console.dialogue(opponent.grammar(), null)) {
            opponent.run(dialogue);
        }
        return Main.ANSWERED;
    }
}
