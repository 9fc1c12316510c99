package grundy.internal.rules.language;

import grundy.internal.base.Meter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Integer arithmetic as the language defines it, where that differs from {@link BigInteger}'s. */
public final class Integers {
    private static final int LEADING_BITS = 61;
    private static final long LONGEST_STEP = 1 << 26;

    private Integers() {}

    public static boolean fitsLong(BigInteger value) {
        return value.bitLength() < Long.SIZE - 1;
    }

    public static BigInteger floorDivide(BigInteger a, BigInteger b) {
        if (fitsLong(a) && fitsLong(b)) {
            return BigInteger.valueOf(Math.floorDiv(a.longValue(), b.longValue()));
        }
        BigInteger[] division = a.divideAndRemainder(b);
        return division[1].signum() * b.signum() < 0 ? division[0].subtract(BigInteger.ONE) : division[0];
    }

    public static BigInteger floorModulo(BigInteger a, BigInteger b) {
        if (fitsLong(a) && fitsLong(b)) {
            return BigInteger.valueOf(Math.floorMod(a.longValue(), b.longValue()));
        }
        BigInteger remainder = a.remainder(b);
        return remainder.signum() * b.signum() < 0 ? remainder.add(b) : remainder;
    }

    public static BigInteger lcm(BigInteger a, BigInteger b) {
        return a.divide(a.gcd(b)).multiply(b);
    }

    /** Lehmer's method: the leading bits give many steps of Euclid's at once. The library's own cannot be stopped. */
    static BigInteger gcd(BigInteger first, BigInteger second, Meter meter) {
        BigInteger a = first.abs().max(second.abs());
        BigInteger b = first.abs().min(second.abs());
        while (!fitsLong(b)) {
            meter.spend(a.bitLength() / 4 + 500L);
            int shift = a.bitLength() - LEADING_BITS;
            long x = a.shiftRight(shift).longValue();
            long y = b.shiftRight(shift).longValue();
            long[] upper = {1, 0};
            long[] lower = {0, 1};
            // The quotient is right if it is the same at both ends of the interval in which the true ratio lies.
            while (y + lower[0] != 0
                    && y + lower[1] != 0
                    && (x + upper[0]) / (y + lower[0]) == (x + upper[1]) / (y + lower[1])) {
                long quotient = (x + upper[0]) / (y + lower[0]);
                long[] next = {upper[0] - quotient * lower[0], upper[1] - quotient * lower[1]};
                upper = lower;
                lower = next;
                long rest = x - quotient * y;
                x = y;
                y = rest;
            }
            BigInteger smaller = upper[1] == 0 ? a.mod(b) : combine(lower, a, b);
            a = upper[1] == 0 ? b : combine(upper, a, b);
            b = smaller;
        }
        return a.gcd(b);
    }

    private static BigInteger combine(long[] factors, BigInteger a, BigInteger b) {
        return a.multiply(BigInteger.valueOf(factors[0])).add(b.multiply(BigInteger.valueOf(factors[1])));
    }

    /** For {@code 0 <= n < 2^62}, where a double's root is off by one at most. */
    public static long isqrt(long n) {
        long root = (long) Math.sqrt((double) n);
        // Below 2^52, no root that is not whole is rounded up to a whole number.
        return n < 1L << 52 ? root : root * root > n ? root - 1 : (root + 1) * (root + 1) <= n ? root + 1 : root;
    }

    /** Newton's method from the root of the upper half, so that few steps work at full length. */
    static BigInteger isqrt(BigInteger n, Meter meter) {
        if (fitsLong(n)) {
            return BigInteger.valueOf(isqrt(n.longValue()));
        }
        int quarter = n.bitLength() / 4;
        BigInteger root =
                isqrt(n.shiftRight(2 * quarter), meter).add(BigInteger.ONE).shiftLeft(quarter);
        while (true) {
            meter.spend(cost(Primitive.DIVIDE, n, root));
            BigInteger next = root.add(n.divide(root)).shiftRight(1);
            if (next.compareTo(root) >= 0) {
                return root;
            }
            root = next;
        }
    }

    static BigInteger multiply(BigInteger a, BigInteger b) {
        TooLarge.checkBits((double) a.bitLength() + b.bitLength());
        return a.multiply(b);
    }

    static BigInteger power(BigInteger base, BigInteger exponent, Meter meter) {
        if (base.abs().compareTo(BigInteger.ONE) <= 0) {
            return base.pow(exponent.signum() == 0 ? 0 : exponent.testBit(0) ? 1 : 2);
        }
        double bitsOfBase = fitsLong(base) ? Math.log(base.abs().doubleValue()) / Math.log(2) : base.bitLength();
        TooLarge.checkBits(bitsOfBase * exponent.doubleValue());
        BigInteger power = base.pow(exponent.intValueExact());
        meter.spend(power.bitLength());
        return power;
    }

    /** The library's cannot be stopped, so it gets the exponent in pieces of a bounded cost. */
    static BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger modulus, Meter meter) {
        long product = 2 * cost(Primitive.MULTIPLY, modulus, modulus);
        int bits = (int) Math.max(1, LONGEST_STEP / product);
        BigInteger power = BigInteger.ONE;
        for (int low = exponent.bitLength() / bits * bits; low >= 0; low -= bits) {
            BigInteger piece = exponent.shiftRight(low)
                    .subtract(exponent.shiftRight(low + bits).shiftLeft(bits));
            meter.spend(product * Math.min(bits, exponent.bitLength()));
            BigInteger higher =
                    power.equals(BigInteger.ONE) ? power : power.modPow(BigInteger.ONE.shiftLeft(bits), modulus);
            power = higher.multiply(base.modPow(piece, modulus)).mod(modulus);
        }
        return power;
    }

    static BigInteger shiftLeft(BigInteger value, BigInteger places) {
        if (value.signum() == 0) {
            return value;
        }
        TooLarge.checkBits(value.bitLength() + places.doubleValue());
        return value.shiftLeft(places.intValueExact());
    }

    static BigInteger shiftRight(BigInteger value, BigInteger places) {
        return value.shiftRight(
                places.min(BigInteger.valueOf(value.bitLength())).intValueExact());
    }

    /** High digit first. Zero has the one digit 0. */
    static List<BigInteger> digits(BigInteger n, BigInteger base, Meter meter) {
        List<BigInteger> digits = new ArrayList<>();
        BigInteger rest = n;
        do {
            meter.spend(20 + rest.bitLength() / 8);
            digits.add(floorModulo(rest, base));
            rest = floorDivide(rest, base);
        } while (rest.signum() > 0);
        Collections.reverse(digits);
        return digits;
    }

    /** Roughly the steps that an operation on long numbers takes. */
    static long cost(Primitive primitive, BigInteger a, BigInteger b) {
        long longer = Math.max(a.bitLength(), b.bitLength()) / Long.SIZE + 1L;
        long shorter = Math.min(a.bitLength(), b.bitLength()) / Long.SIZE + 1L;
        return switch (primitive) {
            case MULTIPLY, DIVIDE, MODULO -> longer * Math.min(shorter, 4096);
            case GCD -> 64 * longer * shorter;
            default -> longer;
        };
    }

    /** How often the base divides a positive number. */
    public static int trailingZeros(BigInteger number, BigInteger base, Meter meter) {
        if (base.equals(BigInteger.TWO)) {
            return number.getLowestSetBit();
        }
        meter.spend(cost(Primitive.DIVIDE, number, base));
        if (number.mod(base).signum() != 0) {
            return 0;
        }
        int pairs = trailingZeros(number, base.multiply(base), meter);
        return 2 * pairs + (number.divide(base.pow(2 * pairs)).mod(base).signum() == 0 ? 1 : 0);
    }
}
