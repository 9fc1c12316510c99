package grundy.internal.base;

import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds a question to its limits of time, steps and memory, and reports progress. The working thread looks at them
 * every few million steps, and at once if the {@linkplain DeepStack waiting thread} tells it to.
 */
public final class Monitor {
    public static final long NO_STEP_LIMIT = Long.MAX_VALUE;

    private static final long STEPS_BETWEEN_POLLS = 1 << 22;
    private static final long QUIET_NANOS = 2_000_000_000L;
    private static final long REPORT_NANOS = 250_000_000L;

    private final @Nullable Duration timeout;
    private final long stepLimit;
    private final int threads;
    private final Memory memory;
    private final Consumer<String> progress;
    private final Turns turns = new Turns();

    private Supplier<String> activity = () -> "evaluating";
    private long nextReport = QUIET_NANOS;
    private long steps;
    private long nextPoll;
    private volatile long started = System.nanoTime();
    private volatile boolean isResting;

    private volatile boolean isExcused;
    private boolean needsLaw;

    public Monitor(@Nullable Duration timeout, long stepLimit, int threads, Memory memory, Consumer<String> progress) {
        this.timeout = timeout;
        this.stepLimit = stepLimit;
        this.threads = threads;
        this.memory = memory;
        this.progress = progress;
        this.nextPoll = Math.min(STEPS_BETWEEN_POLLS, stepLimit);
    }

    public static Monitor silent() {
        return silent(NO_STEP_LIMIT, 1);
    }

    public static Monitor silent(long stepLimit, int threads) {
        return new Monitor(null, stepLimit, threads, Memory.all(), line -> {});
    }

    /** The most threads that may compute at once. */
    public int threads() {
        return threads;
    }

    public Turns turns() {
        return turns;
    }

    public Memory memory() {
        return memory;
    }

    public boolean hasStepLimit() {
        return stepLimit != NO_STEP_LIMIT;
    }

    public boolean hasTimeout() {
        return timeout != null;
    }

    /** Starts the clock and the count of steps for a new question. */
    public void restart() {
        // The way to the next poll carries over, or a long run of short questions would never report.
        nextPoll = Math.min(nextPoll - steps, stepLimit);
        steps = 0;
        started = System.nanoTime();
        nextReport = QUIET_NANOS;
        activity = () -> "evaluating";
        needsLaw = false;
        isResting = false;
    }

    /** Stops the clock until the next question, as input and output may keep it waiting. */
    public void rest() {
        if (Thread.currentThread().isInterrupted()) {
            poll();
        }
        isResting = true;
    }

    /**
     * Names the work in hand, and returns the name that it replaces. The text is built only when it is shown, so it may
     * read counters that move.
     */
    public Supplier<String> working(Supplier<String> description) {
        Supplier<String> replaced = activity;
        activity = description;
        return replaced;
    }

    /** Says whether nothing but a law could give the answer, so that more time is no good advice. */
    public void needsLaw(boolean isSo) {
        needsLaw = isSo;
    }

    /** Runs work that must be finished even after the time is up, such as saving results. */
    public <T> T excused(Supplier<T> work) {
        isExcused = true;
        try {
            return work.get();
        } finally {
            isExcused = false;
        }
    }

    private void poll() {

        nextPoll = steps + STEPS_BETWEEN_POLLS;
        if (steps > stepLimit) {
            throw new Refusal("no answer within the limit of " + stepLimit + " steps, reached while " + activity.get());
        }
        nextPoll = Math.min(nextPoll, stepLimit);
        long elapsed = System.nanoTime() - started;
        if (elapsed > nextReport) {
            nextReport = elapsed + REPORT_NANOS;
            progress.accept(elapsed / 1_000_000_000 + " s: " + activity.get());
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new Refusal("stopped while " + activity.get());
        } else if (isLate()) {
            throw late(", reached while " + activity.get());
        }
        memory.check();
    }

    void count(long more) {
        steps += more;
        turns.count(more);
        if (steps > nextPoll) {
            poll();
        }
    }

    /** This and the three below are for the waiting thread. */
    void urge() {
        // Unsynchronised, as the working thread reads it at each charge. If that misses it, the usual poll comes.
        nextPoll = 0;
    }

    boolean isExcused() {
        return isExcused;
    }

    boolean isLate() {
        return timeout != null
                && !isResting
                && Duration.ofNanos(System.nanoTime() - started).compareTo(timeout) > 0;
    }

    public Refusal late(String place) {
        return new Refusal("no answer within the time limit of "
                + Objects.requireNonNull(timeout).toMillis() / 1000.0 + " s" + place
                + (needsLaw
                        ? "\nOnly a law could reach this, and none was in sight. A smaller question would help."
                        : "\nA smaller question would help. So would a longer --timeout."));
    }
}
