package grundy.cli.plot;

import java.math.BigInteger;

/** The integers from one to another. They may be far beyond the range and the precision of a double. */
final class Interval {
    private static final int EXACT_BITS = 52;

    final BigInteger least;
    final BigInteger greatest;
    private final int droppedBits;
    private final double length;

    Interval(BigInteger least, BigInteger greatest) {
        this.least = least;
        this.greatest = greatest;
        this.droppedBits = Math.max(0, greatest.subtract(least).bitLength() - EXACT_BITS);
        this.length = offset(greatest);
    }

    /** How many integers it holds, or at least 2^51 if they are more. */
    double count() {
        return length + 1;
    }

    /** From 0 for the least to {@code count() - 1} for the greatest. */
    double offset(BigInteger number) {
        return number.subtract(least).shiftRight(droppedBits).doubleValue();
    }

    boolean holds(BigInteger number) {
        return least.compareTo(number) <= 0 && number.compareTo(greatest) <= 0;
    }
}
