package grundy.cli;

import grundy.cli.web.Limits;
import grundy.cli.web.Workbench;
import java.io.IOException;
import java.net.BindException;
import java.time.Duration;
import java.util.Objects;
import picocli.CommandLine.Model.CommandSpec;

/** {@code grundy serve}. */
final class ServeCommand implements Command {
    private static final int USUAL_PORT = 8077;
    private static final int LAST_PORT = 65535;
    private static final Duration USUAL_TIME = Duration.ofSeconds(60);
    private static final int USUAL_MEGABYTES = 1024;
    private static final int FEWEST_MEGABYTES = 32;

    @Override
    public Help help() {
        return new Help(
                "serve",
                "",
                "Serve a page for exploring games, to this machine only.",
                "It prints the page's address, and runs until Ctrl-C.",
                "",
                "--port 0 --timeout 600 --memory 4096");
    }

    @Override
    public void declareFlags(CommandSpec spec) {
        spec.addOption(
                Flags.option("--port", "N", String.class, "The port (default " + USUAL_PORT + "). 0 is any free one."));
        spec.addOption(Flags.option(
                "--timeout",
                "SECONDS",
                String.class,
                "Give up on a question after this long (default " + USUAL_TIME.toSeconds() + ")."));
        spec.addOption(Flags.option(
                "--memory", "MB", String.class, "The memory for one question (default " + USUAL_MEGABYTES + ")."));
    }

    @Override
    public boolean writesJson() {
        return false;
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        arguments.words(0, 0);
        long port = arguments.has("--port") ? arguments.natural("--port", LAST_PORT + 1) : USUAL_PORT;
        if (port > LAST_PORT) {
            throw new UsageError("--port must be at most " + LAST_PORT);
        }
        try (Workbench workbench = Workbench.start((int) port, limits(arguments), ServeWorker.class)) {
            console.line(workbench.address().toString());
            console.note("serving the page at this address; Ctrl-C stops");
            workbench.join();
        } catch (BindException taken) {
            throw new UsageError("cannot listen on port " + port + ": "
                    + Objects.requireNonNullElse(taken.getMessage(), "it is not allowed")
                    + "\n'--port 0' takes any free port.");
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        return Main.ANSWERED;
    }

    private static Limits limits(Arguments arguments) {
        long megabytes = arguments.has("--memory") ? arguments.natural("--memory", Integer.MAX_VALUE) : USUAL_MEGABYTES;
        if (megabytes < FEWEST_MEGABYTES) {
            throw new UsageError("--memory must be at least " + FEWEST_MEGABYTES);
        }
        Duration time = arguments.has("--timeout") ? arguments.seconds("--timeout") : USUAL_TIME;
        if (time.isZero()) {
            throw new UsageError("the time limit must be positive");
        }
        return Limits.of(time, (int) megabytes);
    }
}
