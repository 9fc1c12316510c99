package grundy.internal.theory.compiled;

import grundy.internal.base.Meter;
import java.util.Arrays;

/**
 * Divisors and prime factors for compiled moves. It divides by trial until that has cost as much as a table of least
 * prime factors.
 */
public final class SmallFactors {
    private static final long LARGEST = 1L << 40;
    private static final int MOST_TABLED = 1 << 28;

    private final Meter meter;

    /** At n / 2 for an odd n: its least prime factor, or 0 if it is prime. */
    private char[] least = new char[0];

    private long trials;
    private long latest;
    private long[] latestDivisors = new long[0];
    private long[] buffer = new long[64];

    public SmallFactors(Meter meter) {
        this.meter = meter;
    }

    /** In no order, and not to be changed. Throws {@link ArithmeticException} for what the interpreter must do. */
    long[] divisors(long n) {
        if (n < 1 || n > LARGEST) {
            throw new ArithmeticException();
        } else if (n == latest) {
            return latestDivisors;
        }
        buffer[0] = 1;
        int count = 1;
        int newest = 1;
        long previous = 1;
        for (long rest = n; rest > 1; ) {
            long prime = leastFactor(rest, previous);
            newest = prime == previous ? newest : count;
            buffer = count + newest > buffer.length ? Arrays.copyOf(buffer, 2 * (count + newest)) : buffer;
            for (int i = 0; i < newest; i++) {
                buffer[count + i] = buffer[count - newest + i] * prime;
            }
            count += newest;
            previous = prime;
            rest = prime == 2 ? rest >> 1 : rest / prime;
        }
        latest = n;
        latestDivisors = Arrays.copyOf(buffer, count);
        return latestDivisors;
    }

    /** With repeats. It throws as {@link #divisors} does. */
    public long[] primeFactors(long n) {
        if (n < 1 || n > LARGEST) {
            throw new ArithmeticException();
        }
        int count = 0;
        for (long rest = n; rest > 1; rest /= buffer[count++]) {
            buffer[count] = leastFactor(rest, count == 0 ? 1 : buffer[count - 1]);
        }
        return Arrays.copyOf(buffer, count);
    }

    /** No prime below {@code from} divides n. */
    long leastFactor(long n, long from) {
        if (n % 2 == 0) {
            return 2;
        } else if (n / 2 < least.length) {
            return least[(int) (n / 2)] == 0 ? n : least[(int) (n / 2)];
        }
        long start = Math.max(3, from);
        long divisor = start;
        while (divisor * divisor <= n && n % divisor != 0) {
            divisor += 2;
        }
        meter.spend(2 * (divisor - start));
        trials += divisor - start;
        if (trials > n && n < MOST_TABLED) {
            tabulate((int) Math.min(2 * n, MOST_TABLED));
        }
        return divisor * divisor <= n ? divisor : n;
    }

    private void tabulate(int bound) {
        meter.spend(3L * bound);
        char[] table = new char[bound / 2];
        for (int prime = 3; prime * prime < bound; prime += 2) {
            for (int index = prime * prime / 2; table[prime / 2] == 0 && index < table.length; index += prime) {
                table[index] = table[index] == 0 ? (char) prime : table[index];
            }
        }
        least = table;
        trials = 0;
    }
}
