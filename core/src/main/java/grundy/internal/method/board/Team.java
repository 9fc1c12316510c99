package grundy.internal.method.board;

import grundy.internal.base.DeepStack;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/**
 * Threads that search one position with one table, as in ABDADA (Weill, 1996). Each starts at the root, and puts off the options
 * that another is in. They share nothing but facts, so the answer is the same however they meet.
 */
final class Team implements AutoCloseable {
    private static final int CLAIMS = 1 << 14;

    /** The hashes of the parts that are being searched. They only order the work, so a race does no harm. */
    private final long[] claims = new long[CLAIMS];

    private final List<Thread> helpers = new ArrayList<>();

    /** The leader's own search meets any failure that matters, so that of a helper only ends the helper. */
    <T> void hire(Callable<T> search) {
        Thread helper = DeepStack.newThread(new FutureTask<>(search));
        helpers.add(helper);
        helper.start();
    }

    void claim(long hash) {
        claims[(int) hash & (CLAIMS - 1)] = hash;
    }

    void release(long hash) {
        claims[(int) hash & (CLAIMS - 1)] = 0;
    }

    boolean isClaimed(long hash) {
        return claims[(int) hash & (CLAIMS - 1)] == hash;
    }

    /** The helpers stop within milliseconds, and all that they write until then is true. */
    @Override
    public void close() {
        helpers.forEach(Thread::interrupt);
    }
}
