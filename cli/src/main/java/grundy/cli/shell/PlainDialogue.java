package grundy.cli.shell;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.function.IntSupplier;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** Reads lines from a pipe, a file, or a terminal that cannot edit them. */
public final class PlainDialogue implements Dialogue {
    private final BufferedReader input;
    private final @Nullable PrintStream prompts;

    /**
     * Takes over the input.
     *
     * @param prompts null if nobody is there to see them
     */
    public PlainDialogue(BufferedReader input, @Nullable PrintStream prompts) {
        this.input = input;
        this.prompts = prompts;
    }

    @Override
    public @Nullable String read(String prompt) throws IOException {
        if (prompts != null) {
            prompts.print(prompt);
            prompts.flush();
        }
        return input.readLine();
    }

    @Override
    public boolean readsWholeEntries() {
        return false;
    }

    @Override
    public int stoppably(IntSupplier work) {
        Interrupter interrupter = new Interrupter();
        var usual = Signals.register("INT", interrupter::interrupt);
        try {
            return interrupter.during(work);
        } finally {
            Signals.unregister("INT", usual);
        }
    }

    @Override
    public void close() {}
}
