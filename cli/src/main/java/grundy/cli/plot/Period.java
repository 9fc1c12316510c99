package grundy.cli.plot;

import grundy.Grundy;
import grundy.GrundyException;
import grundy.Law;
import grundy.Status;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The proved period of the game whose heaps run along a plot's horizontal axis. */
record Period(long start, long length, long saltus, List<String> reasons) {
    private static final int SAMPLES = 8;
    private static final long MOST_HEAPS = 1 << 20;
    private static final long SPARE_HEAPS = 256;

    /** The marks are an extra, which must not hold the picture up for long. */
    private static final long PATIENCE_SECONDS = 10;

    /** Null if the variable is not the size of a heap, or no period is proved. */
    static @Nullable Period find(Grundy grundy, String comprehension, Points points, Status status) {
        Column heaps = points.variables().get(0);
        for (String game : grundy.games()) {
            if (isAbout(game, grundy, comprehension, points)) {
                // A period that shows within the plot is proved by about twice its heaps.
                long last = heaps.interval()
                        .greatest
                        .min(BigInteger.valueOf(MOST_HEAPS / 2))
                        .longValue();
                return await(new FutureTask<>(() ->
                        status == Status.PROVED ? grundy.solve(game) : grundy.solve(game, 2 * last + SPARE_HEAPS)));
            }
        }
        return null;
    }

    String label() {
        return "period " + length + (saltus == 0 ? "" : ", saltus " + saltus);
    }

    /** Whether rows from all over the table ask about nothing but the heap that their variable gives. */
    private static boolean isAbout(String game, Grundy grundy, String comprehension, Points points) {
        for (int sample = 0; sample <= SAMPLES; sample++) {
            BigInteger heap = points.variables().get(0).number((int) ((points.size() - 1L) * sample / SAMPLES));
            try {
                if (!grundy.positionsAt(comprehension, List.of(heap)).equals(List.of(game + "(" + heap + ")"))) {
                    return false;
                }
            } catch (GrundyException tooHard) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Period await(FutureTask<Law> search) {
        new Thread(search, "period").start();
        try {
            Law law = search.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            return law.status() == Status.PROVED && law.period().isPresent()
                    ? new Period(
                            law.preperiod().orElseThrow(),
                            law.period().orElseThrow(),
                            law.saltus().orElse(0),
                            law.reasons())
                    : null;
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof GrundyException) {
                return null;
            }
            throw new IllegalStateException(failed.getCause());
        } catch (TimeoutException late) {
            return null;
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            return null;
        } finally {
            search.cancel(true);
        }
    }
}
