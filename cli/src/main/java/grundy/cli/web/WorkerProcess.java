package grundy.cli.web;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A JVM that answers questions. Only a process can be held to a share of the memory, and be stopped for sure. */
final class WorkerProcess {
    private static final Reply DIED = Reply.failure(
            Reply.NO_ANSWER, "the process that worked on the question has ended, perhaps for lack of memory");

    private final Process process;
    private final Wire wire;
    private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();
    private volatile boolean deaf;

    WorkerProcess(Class<?> main, Limits limits) throws IOException {
        this.process = new ProcessBuilder(command(main, limits))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        this.wire = new Wire(process.getInputStream(), process.getOutputStream());
        Thread listener = new Thread(this::listen, "worker " + process.pid());
        listener.setDaemon(true);
        listener.start();
    }

    /** With the options of this JVM that tune it, and without those that set its memory or open ports. */
    private static List<String> command(Class<?> main, Limits limits) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (option.startsWith("-XX:") || option.startsWith("-Xshare")) {
                command.add(option);
            }
        }
        String usersClasses = System.getenv().getOrDefault("CLASSPATH", "");
        command.addAll(List.of(
                "-Xlog:disable",
                "-Xms32m",
                "-Xmx" + limits.megabytes() + "m",
                "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path")
                        + (usersClasses.isEmpty() ? "" : File.pathSeparator + usersClasses),
                main.getName(),
                limits.time().toString()));
        return command;
    }

    void send(Route route, byte[] body) {
        try {
            wire.send(route, body);
        } catch (IOException ended) {
            // The listener reports it.
            kill();
        }
    }

    /** Null if none has come in that time. */
    @Nullable
    Reply poll(Duration time) throws InterruptedException {
        return replies.poll(time.toMillis(), TimeUnit.MILLISECONDS);
    }

    boolean isUsable() {
        return !deaf && process.isAlive();
    }

    /** Returns when it is gone. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    private void listen() {
        try {
            while (true) {
                replies.add(wire.receive());
            }
        } catch (IOException ended) {
            deaf = true;
            replies.add(DIED);
        }
    }
}
