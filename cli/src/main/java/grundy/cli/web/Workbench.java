package grundy.cli.web;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.channels.ServerSocketChannel;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;

/** The server behind {@code grundy serve}: Jetty on the loopback address, and the workers. */
public final class Workbench implements AutoCloseable {
    static final String LOOPBACK = "127.0.0.1";

    private static final int BACKLOG = 128;

    private final Server server = new Server();
    private final ServerConnector connector;
    private final Workers questions;
    private final Workers checks;

    private Workbench(Limits limits, Class<?> worker) {
        this.questions = new Workers(worker, limits);
        this.checks = new Workers(worker, Limits.FOR_CHECKS);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        this.connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
        connector.setIdleTimeout(Limits.TO_SEND.toMillis());
        server.addConnector(connector);
        server.setHandler(new Routes(questions, checks, limits));
        // Jetty's own page for a malformed request would quote it, with a stack trace.
        server.setErrorHandler((request, response, callback) -> {
            int status = response.getStatus();
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
            Content.Sink.write(
                    response,
                    true,
                    Reply.failure(status, HttpStatus.getMessage(status)).json(),
                    callback);
            return true;
        });
    }

    /**
     * Returns when the server is listening.
     *
     * @param port 0 for any that is free
     * @param worker the class whose {@code main} answers questions over a {@link Wire}
     * @throws BindException if the port cannot be had
     */
    public static Workbench start(int port, Limits limits, Class<?> worker) throws IOException {
        Workbench workbench = new Workbench(limits, worker);
        ServerSocketChannel socket = ServerSocketChannel.open(StandardProtocolFamily.INET);
        try {
            socket.setOption(StandardSocketOptions.SO_REUSEADDR, true);
            workbench.connector.open(
                    socket.bind(new InetSocketAddress(InetAddress.getAllByName(LOOPBACK)[0], port), BACKLOG));
        } catch (IOException refused) {
            socket.close();
            throw refused;
        }
        LifeCycle.start(workbench.server);
        return workbench;
    }

    public URI address() {
        return URI.create("http://" + LOOPBACK + ":" + connector.getLocalPort() + "/");
    }

    public void join() throws InterruptedException {
        server.join();
    }

    @Override
    public void close() {
        questions.close();
        checks.close();
        LifeCycle.stop(server);
    }
}
