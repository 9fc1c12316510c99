package grundy.cli.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;

/** One request and its response. */
final class Exchange implements Client {
    private static final String STREAM = "application/x-ndjson";

    private final Request request;
    private final Response response;

    /** The request is refused. */
    static final class Refused extends Exception {
        final transient Reply reply;

        Refused(int status, String message) {
            super(message, null, false, false);
            this.reply = Reply.failure(status, message);
        }
    }

    Exchange(Request request, Response response) {
        this.request = request;
        this.response = response;
        response.getHeaders()
                .put(
                        "Content-Security-Policy",
                        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
                .put("X-Content-Type-Options", "nosniff")
                .put("Referrer-Policy", "same-origin")
                .put(HttpHeader.CACHE_CONTROL, "no-store");
        if (request.getMethod().equals("POST")) {
            // No further request may follow on this connection, as isGone would swallow it.
            response.getHeaders().put(HttpHeader.CONNECTION, "close");
        }
    }

    String path() {
        return Request.getPathInContext(request);
    }

    /**
     * A page from elsewhere can make a browser send requests here. It then shows in the Origin, or in the Host if it has
     * pointed its own name at this machine.
     */
    void requireLocal() throws Refused {
        int port = Request.getLocalPort(request);
        String host = header("Host");
        String name = host.replaceFirst(":" + port + "$", "");
        boolean hasPort = !name.equals(host) || port == 80;
        if (!hasPort || !(name.equals(Workbench.LOOPBACK) || name.equalsIgnoreCase("localhost"))) {
            throw new Refused(HttpStatus.FORBIDDEN_403, "the Host must be " + Workbench.LOOPBACK + ":" + port);
        }
        for (String origin : request.getHeaders().getValuesList("Origin")) {
            if (!origin.equalsIgnoreCase("http://" + host)) {
                throw new Refused(HttpStatus.FORBIDDEN_403, "the Origin must be this server");
            }
        }
    }

    void requireMethod(String method) throws Refused {
        String used = request.getMethod();
        if (!method.equals(used.equals("HEAD") ? "GET" : used)) {
            response.getHeaders().put(HttpHeader.ALLOW, method);
            throw new Refused(HttpStatus.METHOD_NOT_ALLOWED_405, "this route takes only " + method);
        }
    }

    /** Reads an oversized body to its end too, within the time, so that its sender gets to read the refusal. */
    byte[] body() throws Refused {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 13];
        long deadline = System.nanoTime() + Limits.TO_SEND.toNanos();
        boolean whole = false;
        try (InputStream in = Request.asInputStream(request)) {
            while (!whole && deadline - System.nanoTime() > 0) {
                int count = in.read(buffer);
                whole = count < 0;
                if (!whole && body.size() <= Limits.REQUEST_BYTES) {
                    body.write(buffer, 0, count);
                }
            }
        } catch (IOException cutShort) {
            whole = false;
        }
        if (body.size() > Limits.REQUEST_BYTES || request.getLength() > Limits.REQUEST_BYTES) {
            throw new Refused(
                    HttpStatus.PAYLOAD_TOO_LARGE_413,
                    "a request may have at most " + (Limits.REQUEST_BYTES >> 10) + " KB");
        } else if (!whole) {
            throw new Refused(HttpStatus.REQUEST_TIMEOUT_408, "the request did not arrive whole and in time");
        }
        // From here on the connection is silent because of the work, which has its own limit.
        request.addIdleTimeoutListener(timeout -> false);
        return body.toByteArray();
    }

    /** Jetty does not watch a connection while its request is being handled, so this looks for its end. */
    @Override
    public boolean isGone() {
        try {
            return request.getConnectionMetaData().getConnection().getEndPoint().fill(BufferUtil.allocate(1 << 8)) < 0;
        } catch (IOException reset) {
            return true;
        }
    }

    @Override
    public void showProgress(Reply progress) throws IOException {
        if (header("Accept").contains(STREAM)) {
            write(Reply.OK, STREAM, line(progress), false);
        }
    }

    void finish(Reply reply) throws IOException {
        write(reply.status(), "application/json", line(reply), true);
    }

    void finish(String type, ByteBuffer content) throws IOException {
        write(Reply.OK, type, content, true);
    }

    private void write(int status, String type, ByteBuffer content, boolean last) throws IOException {
        if (!response.isCommitted()) {
            response.setStatus(status);
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, type);
        }
        Content.Sink.write(response, last, content);
    }

    private static ByteBuffer line(Reply reply) {
        return ByteBuffer.wrap((reply.json() + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private String header(String name) {
        return Objects.requireNonNullElse(request.getHeaders().get(name), "");
    }
}
