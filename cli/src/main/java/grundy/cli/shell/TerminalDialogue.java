package grundy.cli.shell;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.IntSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Edits lines with JLine: history, completion, and entries of several lines. */
public final class TerminalDialogue implements Dialogue {
    /** JLine would log stack traces, as for a history that it cannot save. Only a logger that is held keeps its level. */
    private static final Logger JLINE = Logger.getLogger("org.jline");

    private final Terminal terminal;
    private final LineReader reader;
    private final AttributedStyle promptStyle;

    /**
     * Takes over the terminal, which it closes in the end.
     *
     * @param history null to keep it only in memory
     */
    public TerminalDialogue(Terminal terminal, Grammar grammar, @Nullable Path history, boolean colour) {
        this.terminal = terminal;
        this.promptStyle = colour ? AttributedStyle.BOLD : AttributedStyle.DEFAULT;
        LineReaderBuilder builder = LineReaderBuilder.builder()
                .appName("grundy")
                .terminal(terminal)
                .parser(new GrammarParser(grammar))
                .completer((unused, line, candidates) -> grammar.words(
                                line.line().substring(0, line.cursor()))
                        .forEach(word -> candidates.add(new Candidate(word, word, null, null, null, null, false))))
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P.> ")
                .variable(LineReader.BLINK_MATCHING_PAREN, 0)
                // In a shell, '!' recalls history. Here it begins '!='.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false);
        if (history != null) {
            builder.variable(LineReader.HISTORY_FILE, history);
        }
        if (!colour) {
            builder.variable(LineReader.COMPLETION_STYLE_STARTING, "bold")
                    .variable(LineReader.COMPLETION_STYLE_DESCRIPTION, "default");
        }
        this.reader = builder.build();
    }

    /** On the terminal of this process. */
    public static Dialogue open(Grammar grammar, @Nullable Path history, boolean colour) throws IOException {
        JLINE.setLevel(Level.OFF);
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .encoding(StandardCharsets.UTF_8)
                // Or it sends a query, and waits for a reply that few terminals give.
                .graphemeCluster(false)
                .build();
        // A terminal that another program has made may have no size, and then no prompt would fit.
        if (terminal.getSize().getColumns() == 0) {
            terminal.setSize(Size.of(80, 24));
        }
        return new TerminalDialogue(terminal, grammar, history, colour);
    }

    @Override
    public @Nullable String read(String prompt) {
        try {
            return reader.readLine(new AttributedString(prompt, promptStyle).toAnsi());
        } catch (UserInterruptException dropped) {
            return "";
        } catch (EndOfFileException end) {
            return null;
        }
    }

    @Override
    public boolean readsWholeEntries() {
        return true;
    }

    @Override
    public int stoppably(IntSupplier work) {
        Interrupter interrupter = new Interrupter();
        Terminal.SignalHandler usual = terminal.handle(Terminal.Signal.INT, signal -> {
            // The terminal has echoed '^C', and the message needs a line of its own.
            terminal.writer().println();
            terminal.flush();
            interrupter.interrupt();
        });
        try {
            return interrupter.during(work);
        } finally {
            terminal.handle(Terminal.Signal.INT, usual);
        }
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }
}
