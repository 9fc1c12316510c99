package grundy.cli;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** The three standard streams, in UTF-8. Results go to standard output, and all else to standard error. */
final class Console {
    private static final String ERASE_LINE = "\r\u001B[K";
    private static final int PROGRESS_WIDTH = 79;

    private final InputStream in;
    private final Writer out;
    private final PrintStream err;
    private final boolean showsProgress;
    private volatile boolean progressShown;

    Console(InputStream in, OutputStream out, OutputStream err, boolean showsProgress) {
        this.in = in;
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.showsProgress = showsProgress;
    }

    BufferedReader input() {
        return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }

    Writer output() {
        eraseProgress();
        return out;
    }

    void line(String text) throws IOException {
        output().append(text).append('\n');
    }

    void flush() throws IOException {
        output().flush();
    }

    /** Writes to standard error, after the results so far. */
    void note(String text) throws IOException {
        flush();
        err.println(text);
    }

    int fail(int code, String message) {
        eraseProgress();
        err.println(message);
        return code;
    }

    void progress(String text) {
        if (showsProgress) {
            err.print(ERASE_LINE + text.substring(0, Math.min(text.length(), PROGRESS_WIDTH)));
            progressShown = true;
        }
    }

    private void eraseProgress() {
        if (progressShown) {
            err.print(ERASE_LINE);
            progressShown = false;
        }
    }
}
