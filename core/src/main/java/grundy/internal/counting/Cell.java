package grundy.internal.counting;

import grundy.internal.language.Integers;
import grundy.internal.work.Meter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A set of points: index k runs from 0 to a last value, which is a polynomial in the indices before it and is nowhere
 * negative. Each operation here gives a result that holds at every point, or throws a {@link Split}. Its polynomials
 * have integer values on the cell, with the indices as their variables.
 */
final class Cell {
    private static final int STEP = 1000;

    /** In bits. */
    private static final int MUCH_LONGER = 10;

    private final Meter meter;
    private final List<Polynomial> lasts = new ArrayList<>();
    private int widest;

    Cell(Meter meter) {
        this.meter = meter;
    }

    /** Adds an index, and returns its number. */
    int open(Polynomial last) {
        lasts.add(last);
        widest = Math.max(widest, width(lasts.size() - 1));
        return lasts.size() - 1;
    }

    void close() {
        lasts.remove(lasts.size() - 1);
    }

    /** Whether the index has a range that is short beside the longest of all that have been opened. */
    boolean isMinor(int index) {
        return width(index) + MUCH_LONGER < widest;
    }

    private int width(int index) {
        return extreme(last(index), true).bitLength();
    }

    Polynomial last(int index) {
        return lasts.get(index);
    }

    BigInteger constant(Polynomial value) {
        if (value.isConstant()) {
            return value.atZero();
        }
        throw new Split(highestIndex(value), new Split.Singles());
    }

    boolean isZero(Polynomial value) {
        return isNotNegative(value) && isNotNegative(value.negate());
    }

    boolean isNotNegative(Polynomial value) {
        boolean atZero = value.atZero().signum() >= 0;
        if (value.isConstant()) {
            return atZero;
        }
        meter.spend(STEP);
        int index = highestIndex(value);
        if (extreme(value, !atZero).signum() >= 0 == atZero) {
            return atZero;
        }
        List<Polynomial> powers = value.times(value.denominator()).byPowersOf(index);
        if (powers.size() == 2) {
            boolean atStart = isNotNegative(powers.get(0));
            if (atStart == isNotNegative(value.substitute(index, last(index)))) {
                return atStart;
            }
            if (powers.get(1).isConstant()) {
                Polynomial quotient =
                        floorDivide(powers.get(0), powers.get(1).atZero().abs());
                throw new Split(index, new Split.At(atStart ? quotient.plus(1) : quotient.negate()));
            }
        }
        if (value.lowestVariable() < index) {
            throw new Split(value.lowestVariable(), new Split.Singles());
        }
        // Halving ends, as the bounds above are exact on a single point.
        BigInteger last = constant(last(index));
        throw new Split(
                index, new Split.At(Polynomial.of(last.add(BigInteger.ONE).shiftRight(1))));
    }

    /** The divisor is not zero. */
    Polynomial floorDivide(Polynomial dividend, BigInteger divisor) {
        if (divisor.signum() < 0) {
            return floorDivide(dividend.negate(), divisor.negate());
        }
        if (divisor.equals(BigInteger.ONE)) {
            return dividend;
        }
        meter.spend(STEP);
        BigInteger start = Integers.floorDivide(dividend.atZero(), divisor);
        BigInteger unit = divisor.multiply(dividend.denominator());
        for (Map.Entry<List<Integer>, BigInteger> term : dividend.numerators().entrySet()) {
            if (!term.getKey().isEmpty() && term.getValue().mod(unit).signum() != 0) {
                int highest = highestIndex(dividend);
                BigInteger modulus = unit.divide(unit.gcd(term.getValue()));
                BigInteger quotients = extreme(dividend, true)
                        .subtract(extreme(dividend, false))
                        .divide(divisor);
                // Split by quotient where the quotients are fewer than the residues.
                if (highest == dividend.lowestVariable() && quotients.compareTo(modulus.shiftRight(2)) < 0) {
                    Polynomial remainder = dividend.minus(Polynomial.of(start.multiply(divisor)));
                    if (isNotNegative(remainder) && !isNotNegative(remainder.minus(Polynomial.of(divisor)))) {
                        return Polynomial.of(start);
                    }
                }
                throw new Split(term.getKey().get(term.getKey().size() - 1), new Split.Residues(modulus));
            }
        }
        return dividend.minus(Polynomial.of(dividend.atZero())).over(divisor).plus(Polynomial.of(start));
    }

    Polynomial floorModulo(Polynomial dividend, BigInteger divisor) {
        return dividend.minus(floorDivide(dividend, divisor).times(divisor));
    }

    /** A bound on the value over the cell, above or below. It is exact for a linear value on a box. */
    BigInteger extreme(Polynomial value, boolean above) {
        highestIndex(value);
        BigInteger total = BigInteger.ZERO;
        for (Map.Entry<List<Integer>, BigInteger> term : value.numerators().entrySet()) {
            if (term.getKey().isEmpty() || term.getValue().signum() > 0 == above) {
                BigInteger product = term.getValue();
                for (int index : term.getKey()) {
                    product = product.multiply(extreme(last(index), true));
                }
                total = total.add(product);
            }
        }
        // The value is an integer, so the bound may be rounded inwards.
        return above
                ? Integers.floorDivide(total, value.denominator())
                : Integers.floorDivide(total.negate(), value.denominator()).negate();
    }

    private int highestIndex(Polynomial value) {
        int index = value.highestVariable();
        if (index >= lasts.size()) {
            throw new Postponed.Needed();
        }
        return index;
    }
}
