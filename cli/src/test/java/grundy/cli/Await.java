package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for another thread or process. The deadline only keeps a broken test from hanging. */
final class Await {
    private Await() {}

    static void until(BooleanSupplier condition) {
        Instant deadline = Instant.now().plusSeconds(120);
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).as("the wait has not ended").isBefore(deadline);
            LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
        }
    }
}
