package grundy.cli.shell;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The user's side of a shell or a game. */
public interface Dialogue extends Closeable {
    /** The next line, or several that were edited as one. Null at the end of the input. */
    @Nullable
    String read(String prompt) throws IOException;

    /** Whether what is read is all that the user means to say for now. A pipe gives only a line at a time. */
    boolean readsWholeEntries();

    /** Runs work on this thread, which Ctrl-C meanwhile interrupts in place of ending the process. */
    int stoppably(IntSupplier work);
}
