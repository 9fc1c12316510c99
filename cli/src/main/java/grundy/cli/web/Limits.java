package grundy.cli.web;

import java.time.Duration;

/**
 * What questions may cost.
 *
 * @param workers how many are worked on at once
 * @param queue how many more may wait
 * @param patience how long each may wait
 */
public record Limits(Duration time, int megabytes, int workers, int queue, Duration patience) {
    static final int REQUEST_BYTES = 1 << 18;
    static final int REPLY_BYTES = 1 << 24;
    static final Duration TO_SEND = Duration.ofSeconds(10);

    /** The editor's checks have a process of their own, so that they never wait behind questions. */
    static final Limits FOR_CHECKS = new Limits(Duration.ofSeconds(10), 256, 1, 32, Duration.ofSeconds(15));

    public static Limits of(Duration time, int megabytes) {
        int workers = Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors()));
        return new Limits(time, megabytes, workers, 32, Duration.ofSeconds(15));
    }
}
