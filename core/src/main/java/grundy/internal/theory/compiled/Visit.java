package grundy.internal.theory.compiled;

import grundy.internal.base.Meter;

/** Receives the options of a move. Compiled moves call it from their innermost loops. */
abstract class Visit extends LoopMeter {
    /** As a target: the options themselves are wanted, so that equal ones may be reported as one. */
    static final int NO_TARGET = -1;

    private static final int STEPS_PER_QUOTIENT = 12;

    /** With a target, only the {@link #hits} matter. They count the options that equal it. */
    int target = NO_TARGET;

    long hits;
    boolean incomplete;

    Visit(Meter meter) {
        super(meter);
    }

    abstract void option(int value);

    final void hit() {
        hits++;
    }

    /** Half of a long's range is left for single options, which are counted unchecked. */
    final void addHits(long more) {
        hits = Math.multiplyExact(Math.addExact(hits, more), 2) >> 1;
    }

    /** Whether one divisor of a range will do for each quotient. */
    final boolean skipsQuotients(long dividend, long firstDivisor) {
        return target == NO_TARGET && dividend >= 0 && firstDivisor > 0;
    }

    /** Then the least one with a smaller quotient, or else one past the last. */
    final long nextDivisor(long dividend, long divisor, long last) {
        charge(STEPS_PER_QUOTIENT);
        return Math.incrementExact(divisor > dividend ? last : dividend / (dividend / divisor));
    }

    /** Many at once, where there is no target. If the set {@code stays}, it does not change before the visit ends. */
    abstract void options(ValueSet values, boolean stays);

    /** Notes that the value at {@code grid.wanted} is lacking, and returns whether the visit is over. */
    abstract boolean lacks(Grid grid);

    /** Runs work that reports the lacking values of one range in rising order. The visit is then over. */
    void lacksInOrder(Runnable reports) {
        reports.run();
    }

    boolean isOver() {
        return incomplete;
    }

    /** A power of two above all known values. */
    abstract int width();
}
