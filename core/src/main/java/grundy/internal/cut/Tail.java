package grundy.internal.cut;

import grundy.internal.work.Declined;
import java.math.BigInteger;

/** Says of a sequence that from {@code start} on, it repeats with the given period. */
public record Tail(long start, long period) {
    static final Tail CONSTANT = new Tail(0, 1);

    /** A tail that holds for both sequences at once. */
    Tail join(Tail other) {
        return new Tail(Math.max(start, other.start), lcm(period, other.period));
    }

    /** The tail of the sequence whose entry i is entry {@code i + offset} of this one. */
    Tail skipping(long offset) {
        return new Tail(Math.max(0, start - offset), period);
    }

    /** The number of entries that determine all. */
    public long end() {
        return start + period;
    }

    static long lcm(long a, long b) {
        if (a == b || a == 1 || b == 1) {
            return Math.max(a, b);
        }
        long factor = a / BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).longValue();
        if (factor > (Long.MAX_VALUE >> 4) / b) {
            throw new Declined("a period would pass 2^59");
        }
        return factor * b;
    }
}
