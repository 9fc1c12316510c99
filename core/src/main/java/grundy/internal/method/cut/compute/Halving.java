package grundy.internal.method.cut.compute;

/** Finds where to cut a row so that both parts take as long, from the steps that earlier rows took. It affects only the speed. */
public final class Halving {
    private static final double NUDGE = 1.1;

    private double share = 0.25;

    int middle(int length) {
        return (int) (length * share);
    }

    void note(long stepsBefore, long stepsAfter) {
        share = stepsBefore > stepsAfter ? share / NUDGE : Math.min(share * NUDGE, 1 / NUDGE);
    }
}
