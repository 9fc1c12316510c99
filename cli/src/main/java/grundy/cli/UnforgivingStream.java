package grundy.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Fails at each flush once a write has failed. A writer drops what it could not write, and would go on as if all were well. */
final class UnforgivingStream extends FilterOutputStream {
    private @Nullable IOException failure;

    UnforgivingStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        try {
            out.write(bytes, from, length);
        } catch (IOException broken) {
            failure = broken;
            throw broken;
        }
    }

    @Override
    public void flush() throws IOException {
        if (failure != null) {
            throw new IOException(failure.getMessage(), failure);
        }
        out.flush();
    }
}
