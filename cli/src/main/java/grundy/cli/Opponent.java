package grundy.cli;

import grundy.Match;
import grundy.Move;
import grundy.Outcome;
import grundy.cli.shell.Dialogue;
import grundy.cli.shell.Grammar;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Conducts a match between the user and perfect play. */
final class Opponent {
    private static final int MOVES_AT_A_GLANCE = 16;
    private static final List<String> COMMANDS = List.of("hint", "undo", "moves", "help", "quit");
    private static final String HELP = """
            A move is its number in the list, or is written out: PART -> WHAT IS LEFT OF IT, or the whole position
            that is left. On a board, the numbers in its name are enough. Tab completes moves.
              hint    Say who wins with best play, and how.
              undo    Take back your last move and my reply.
              moves   List the legal moves.
              quit    Leave, as Ctrl-D does.""";

    private final Console console;

    /** Where the user was to move, the latest first. */
    private final Deque<Turn> earlier = new ArrayDeque<>();

    private Turn now;
    private boolean over;

    private record Turn(Match match, Outcome outcome, MoveMenu menu) {
        /** Finds the outcome at once, so that a position that is out of reach is refused before anyone has moved. */
        Turn(Match match) {
            this(match, match.outcome(), new MoveMenu(match));
        }
    }

    Opponent(Match start, Console console) {
        this.console = console;
        this.now = new Turn(start);
    }

    Grammar grammar() {
        return new Grammar() {
            @Override
            public boolean isFinished(String text) {
                return true;
            }

            @Override
            public int wordStart(String before) {
                return 0;
            }

            @Override
            public List<String> words(String before) {
                return Stream.concat(COMMANDS.stream(), now.menu.texts().stream())
                        .toList();
            }
        };
    }

    void begin(boolean userIsSecond) throws IOException {
        if (now.match.isOver()) {
            showPosition(now.match);
            end(!userIsSecond, now.outcome, false);
        } else if (userIsSecond) {
            showPosition(now.match);
            reply(now);
        } else {
            showTurn();
        }
        console.flush();
    }

    void run(Dialogue dialogue) throws IOException {
        while (!over) {
            if (!console.terminals().input()) {
                console.line("Your move?");
                console.flush();
            }
            String line = dialogue.read("your move> ");
            dialogue.stoppably(() -> Main.attempt(console, false, () -> {
                obey(line == null ? "quit" : line.strip());
                return Main.ANSWERED;
            }));
            over |= line == null;
        }
    }

    private void obey(String line) throws IOException {
        switch (line.toLowerCase(Locale.ROOT).replaceFirst("^:", "")) {
            case "" -> {}
            case "hint" -> hint();
            case "undo" -> undo();
            case "moves" -> now.menu.print(Integer.MAX_VALUE, console);
            case "help", "?" -> console.line(HELP);
            case "quit", "exit", "resign" -> quit();
            default -> play(now.menu.read(line));
        }
    }

    private void hint() throws IOException {
        String move = now.menu.text(now.match.best().orElseThrow());
        console.line(
                switch (now.outcome) {
                    case WINNING -> "You can win, with: " + move;
                    case DRAWN -> "You can keep the draw, with: " + move;
                    case LOSING -> "Every move loses against best play. You might try: " + move;
                });
    }

    private void undo() throws IOException {
        if (earlier.isEmpty()) {
            throw new UsageError("there is no move to take back");
        }
        now = earlier.pop();
        console.line("Taken back.");
        showTurn();
    }

    private void quit() throws IOException {
        over = true;
        console.line(now.outcome == Outcome.DRAWN ? "Left as a draw." : "Left unfinished.");
    }

    /** If the reply is stopped or cannot be found, the user is to move again where they were. */
    private void play(Move move) throws IOException {
        Turn before = now;
        Turn mine = new Turn(now.match.play(move));
        if (mine.match.isOver()) {
            console.line("You play " + before.menu.text(move));
            showPicture(mine.match);
            end(false, mine.outcome, endsAtOnce(move));
            return;
        }
        Move answer = mine.match.best().orElseThrow();
        Turn next = new Turn(mine.match.play(answer));
        earlier.push(before);
        console.line("You play " + before.menu.text(move));
        announce(mine, answer, next);
    }

    private void reply(Turn mine) throws IOException {
        Move answer = mine.match.best().orElseThrow();
        announce(mine, answer, new Turn(mine.match.play(answer)));
    }

    private void announce(Turn mine, Move answer, Turn next) throws IOException {
        now = next;
        console.line("I play   " + mine.menu.text(answer));
        if (next.match.isOver()) {
            showPicture(next.match);
            end(true, next.outcome, endsAtOnce(answer));
        } else {
            showTurn();
        }
    }

    private void end(boolean userToMove, Outcome outcome, boolean atOnce) throws IOException {
        over = true;
        String reason = atOnce ? "That ends the game." : userToMove ? "You have no move." : "I have no move.";
        console.line(reason + " " + stressed((outcome == Outcome.WINNING) == userToMove ? "You win." : "I win."));
    }

    private static boolean endsAtOnce(Move move) {
        return move.to().equals("win");
    }

    private void showTurn() throws IOException {
        showPosition(now.match);
        if (now.outcome == Outcome.DRAWN) {
            console.line("With best play this is a draw, and goes on for ever.");
        }
        now.menu.print(MOVES_AT_A_GLANCE, console);
    }

    private void showPosition(Match match) throws IOException {
        console.line("");
        console.line(stressed(match.position()));
        showPicture(match);
    }

    private void showPicture(Match match) throws IOException {
        for (String line : match.picture()) {
            console.line(line);
        }
    }

    private String stressed(String text) {
        return console.terminals().coloursOutput() ? Colour.BOLD.paint(text) : text;
    }
}
