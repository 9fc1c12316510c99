package grundy.cli.web;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.http.HttpStatus;

/** Shares a few worker processes between the questions, and holds each question to the limits. */
final class Workers implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(50);
    private static final Duration LAST_CHANCE = Duration.ofMillis(200);

    /** A worker keeps the time limit itself, and says how far it got. After this much more it is killed. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private static final Reply BUSY = Reply.failure(
            HttpStatus.SERVICE_UNAVAILABLE_503, "the server is busy with other questions\nAsk again in a moment.");
    private static final Reply CANCELLED = Reply.failure(Reply.NO_ANSWER, "cancelled, as the connection was closed");

    private final Class<?> main;
    private final Limits limits;
    private final Semaphore turns;
    private final AtomicInteger waiting = new AtomicInteger();

    /** The last used comes first, as it most likely knows the rules already. */
    private final Deque<WorkerProcess> idle = new ArrayDeque<>();

    private final Set<WorkerProcess> busy = new HashSet<>();
    private boolean closed;

    Workers(Class<?> main, Limits limits) {
        this.main = main;
        this.limits = limits;
        this.turns = new Semaphore(limits.workers(), true);
    }

    int running() {
        return limits.workers() - turns.availablePermits();
    }

    int waiting() {
        return waiting.get();
    }

    Reply ask(Route route, byte[] body, Client client) throws IOException, InterruptedException {
        if (!awaitTurn(client)) {
            return BUSY;
        }
        try {
            return work(route, body, client);
        } finally {
            turns.release();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        idle.forEach(WorkerProcess::kill);
        busy.forEach(WorkerProcess::kill);
    }

    private boolean awaitTurn(Client client) throws IOException, InterruptedException {
        if (turns.tryAcquire(0, TimeUnit.SECONDS)) {
            return true;
        }
        try {
            if (waiting.incrementAndGet() > limits.queue()) {
                return false;
            }
            client.showProgress(Reply.progress("waiting for other questions to end"));
            for (long start = System.nanoTime(); since(start).compareTo(limits.patience()) < 0 && !client.isGone(); ) {
                if (turns.tryAcquire(TICK.toMillis(), TimeUnit.MILLISECONDS)) {
                    return true;
                }
            }
            return false;
        } finally {
            waiting.decrementAndGet();
        }
    }

    private Reply work(Route route, byte[] body, Client client) throws IOException, InterruptedException {
        WorkerProcess worker = take();
        boolean answered = false;
        try {
            worker.send(route, body);
            for (long start = System.nanoTime();
                    since(start).compareTo(limits.time().plus(GRACE)) < 0; ) {
                Reply reply = worker.poll(TICK);
                if (reply != null && reply.status() != Reply.PROGRESS) {
                    answered = true;
                    return reply;
                } else if (client.isGone()) {
                    // Work that is all but done may end, which saves the worker and all that it has learned.
                    Reply last = worker.poll(LAST_CHANCE);
                    answered = last != null && last.status() != Reply.PROGRESS;
                    return CANCELLED;
                } else if (reply != null) {
                    client.showProgress(reply);
                }
            }
            return Reply.failure(
                    Reply.NO_ANSWER,
                    "no answer within the time limit of " + limits.time().toMillis() / 1000.0 + " s");
        } finally {
            if (!answered || !worker.isUsable()) {
                worker.kill();
            }
            giveBack(worker);
        }
    }

    private synchronized WorkerProcess take() throws IOException {
        if (closed) {
            throw new IOException("the server is stopping");
        }
        idle.removeIf(worker -> !worker.isUsable());
        WorkerProcess worker = idle.isEmpty() ? new WorkerProcess(main, limits) : idle.pop();
        busy.add(worker);
        return worker;
    }

    private synchronized void giveBack(WorkerProcess worker) {
        busy.remove(worker);
        if (worker.isUsable()) {
            idle.push(worker);
        }
    }

    private static Duration since(long startNanos) {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }
}
