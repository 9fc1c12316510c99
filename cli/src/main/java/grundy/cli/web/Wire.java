package grundy.cli.web;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** One end of the pipes between the server and a worker. A message is a tag, a length, and so many bytes. */
public final class Wire {
    private static final List<Route> ROUTES = List.of(Route.values());

    private final DataInputStream in;
    private final DataOutputStream out;

    Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    /** The worker's end. It takes over standard output, lest a game that is written in Java print into it. */
    public static Wire toServer() {
        System.setOut(System.err);
        return new Wire(System.in, new FileOutputStream(FileDescriptor.out));
    }

    /** Answers requests, and ends the process as soon as the server has gone, even in the middle of one. */
    public void serve(BiFunction<Route, byte[], Reply> answerer) throws IOException, InterruptedException {
        BlockingQueue<Supplier<Reply>> requests = new LinkedBlockingQueue<>();
        Thread listener = new Thread(() -> {
            try {
                while (true) {
                    Route route = ROUTES.get(in.readInt());
                    byte[] body = readBytes();
                    requests.add(() -> answerer.apply(route, body));
                }
            } catch (IOException serverGone) {
                // The process ends below.
            } finally {
                Runtime.getRuntime().halt(0);
            }
        });
        listener.setDaemon(true);
        listener.start();
        while (true) {
            send(requests.take().get());
        }
    }

    public void sendProgress(String text) {
        try {
            send(Reply.progress(text));
        } catch (IOException serverGone) {
            throw new UncheckedIOException(serverGone);
        }
    }

    void send(Route route, byte[] body) throws IOException {
        write(ROUTES.indexOf(route), body);
    }

    Reply receive() throws IOException {
        return new Reply(in.readInt(), new String(readBytes(), StandardCharsets.UTF_8));
    }

    private void send(Reply reply) throws IOException {
        write(reply.status(), reply.json().getBytes(StandardCharsets.UTF_8));
    }

    private synchronized void write(int tag, byte[] bytes) throws IOException {
        out.writeInt(tag);
        out.writeInt(bytes.length);
        out.write(bytes);
        out.flush();
    }

    private byte[] readBytes() throws IOException {
        int length = in.readInt();
        if (length < 0 || length > Limits.REPLY_BYTES) {
            throw new IOException("a garbled message");
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return bytes;
    }
}
