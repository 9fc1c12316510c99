package grundy.internal.automata;

import grundy.internal.work.Meter;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sums a monomial over a finite set, digit by digit. A number is its low digit plus twice the rest, so by the binomial
 * theorem the sums from a state follow from those of the monomial's divisors from the next states.
 */
public final class Moments {
    private final Automaton set;
    private final int[] exponents;
    private final Meter meter;
    private final int dead;

    /** A divisor of the monomial is numbered by its exponents, in a mixed radix. */
    private final int[] strides;

    private final int divisors;
    private final BigInteger[] @Nullable [] sums;
    private final boolean[] entered;

    private Moments(Automaton set, int[] exponents, Meter meter) {
        this.set = set;
        this.exponents = exponents;
        this.meter = meter;
        this.dead = set.deadState();
        this.strides = new int[exponents.length];
        int count = 1;
        for (int i = 0; i < exponents.length; i++) {
            strides[i] = count;
            count *= exponents[i] + 1;
            if (count > 1 << 12) {
                throw new Explosion("a weight has too high a degree");
            }
        }
        this.divisors = count;
        this.sums = new BigInteger[set.states()][];
        this.entered = new boolean[set.states()];
    }

    /** The set is finite, its automaton minimal, and the exponents are in the order of its tracks. */
    public static BigInteger sum(Automaton set, int[] exponents, Meter meter) {
        Moments moments = new Moments(set, exponents, meter);
        return moments.dead == 0 ? BigInteger.ZERO : moments.from(0)[moments.divisors - 1];
    }

    /** The only cycle that a finite set allows is the loop on zeros at the state after the last digit. */
    private BigInteger[] from(int state) {
        if (sums[state] != null) {
            return sums[state];
        }
        if (entered[state]) {
            throw new IllegalStateException("the set is infinite");
        }
        entered[state] = true;
        BigInteger[] total = new BigInteger[divisors];
        Arrays.fill(total, BigInteger.ZERO);
        for (int letter = 0; letter < set.letters(); letter++) {
            int target = set.next(state, letter);
            if (target == state && letter == 0 && set.accepting[state]) {
                total[0] = total[0].add(BigInteger.ONE);
            } else if (target != dead) {
                BigInteger[] prefixed = prefixed(from(target), letter);
                Arrays.setAll(total, divisor -> total[divisor].add(prefixed[divisor]));
            }
        }
        sums[state] = total;
        return total;
    }

    /** The sums after each number x has become {@code 2 x + digit}. */
    private BigInteger[] prefixed(BigInteger[] rest, int letter) {
        meter.spend((30L + rest[divisors - 1].bitLength() / 16) * divisors * (exponents.length + 1));
        BigInteger[] result = rest.clone();
        for (int track = 0; track < exponents.length; track++) {
            int stride = strides[track];
            for (int divisor = divisors - 1; divisor >= 0 && exponents[track] > 0; divisor--) {
                int power = divisor / stride % (exponents[track] + 1);
                BigInteger sum = result[divisor].shiftLeft(power);
                BigInteger binomial = BigInteger.ONE;
                for (int lower = 1; lower <= power && (letter >> track & 1) != 0; lower++) {
                    binomial = binomial.multiply(BigInteger.valueOf(power - lower + 1L))
                            .divide(BigInteger.valueOf(lower));
                    sum = sum.add(result[divisor - lower * stride]
                            .shiftLeft(power - lower)
                            .multiply(binomial));
                }
                result[divisor] = sum;
            }
        }
        return result;
    }
}
