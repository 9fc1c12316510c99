package grundy.internal.cut;

import grundy.internal.work.Declined;
import grundy.internal.work.Meter;
import java.math.BigInteger;
import java.util.Map;

/**
 * Sums {@code h^degree * winning_moves(h)} over an arithmetic progression of lengths, for a row of plain cuts. A winning
 * move is a pair of places with equal values, so one sweep with a histogram counts those of all lengths up to a bound.
 * Past the heads of both sides that total is a polynomial in the bound, of a known degree (docs/cut-laws.md).
 */
final class MoveTotals {
    private final Meter meter;
    private final int degree;
    private final int step;

    MoveTotals(Meter meter, int degree, int step) {
        this.meter = meter;
        this.degree = degree;
        this.step = step;
    }

    /** Over the lengths up to {@code last} that are congruent to it. The row must cover them. */
    BigInteger upTo(Row row, BigInteger last) {
        BigInteger total = BigInteger.ZERO;
        for (Map.Entry<Cut, Integer> listed : row.shape().cuts().entrySet()) {
            Cut cut = listed.getKey();
            BigInteger bound = last.subtract(BigInteger.valueOf(cut.removed()));
            if (bound.signum() >= 0) {
                total = total.add(upTo(cut, bound).multiply(BigInteger.valueOf(listed.getValue())));
            }
        }
        return total;
    }

    private BigInteger upTo(Cut cut, BigInteger bound) {
        long places = bound.min(BigInteger.valueOf(RowSolver.ENDLESS)).longValue() + 1;
        Sequence left = cut.left().values(places);
        Sequence right = cut.right().equals(cut.left()) ? left : cut.right().values(places);
        Tail leftTail = left.tail();
        Tail rightTail = right.tail();
        if (leftTail != null && rightTail != null) {
            long period = Tail.lcm(leftTail.join(rightTail).period(), step);
            long heads = leftTail.start() + rightTail.start();
            if (places / (degree + 4) > period && places - (degree + 4) * period > heads) {
                BigInteger[] rounds =
                        bound.subtract(BigInteger.valueOf(heads)).divideAndRemainder(BigInteger.valueOf(period));
                return extrapolate(
                        totals(cut, left, right, heads + rounds[1].longValue(), period, degree + 3), rounds[0]);
            }
        }
        return totals(cut, left, right, places - 1, 0, 1)[0];
    }

    /** The totals up to each of {@code count} bounds that are {@code spacing} apart. */
    private BigInteger[] totals(Cut cut, Sequence left, Sequence right, long first, long spacing, int count) {
        long places = first + spacing * (count - 1) + 1;
        meter.spend(2L * count * (degree + 1) * Math.min(places, Sequence.LONGEST));
        int[] leftValues = left.unrolled(places);
        int[] rightValues = left == right ? leftValues : right.unrolled(places);
        int width = Math.max(left.ceiling(), right.ceiling()) + 1;
        BigInteger[] totals = new BigInteger[count];
        for (int i = 0; i < count; i++) {
            int bound = (int) (first + i * spacing);
            totals[i] = BigInteger.ZERO;
            for (int residue = 0; residue < step; residue++) {
                totals[i] = totals[i].add(
                        degree == 0
                                ? BigInteger.valueOf(
                                        sweep(leftValues, rightValues, residue, bound, step, new int[width]))
                                : weightedSweep(leftValues, rightValues, residue, bound, cut.removed(), width));
            }
        }
        return totals;
    }

    /** When it comes to place u on the left, the histogram holds the right places up to {@code bound - u}. */
    private static long sweep(int[] left, int[] right, int firstPlace, int bound, int step, int[] histogram) {
        long total = 0;
        for (int z = firstPlace; z <= bound; z += step) {
            int value = right[z];
            histogram[value + 1] += ~value >>> 31;
            total += histogram[left[bound - z] + 1];
        }
        return total;
    }

    /** The same, with the moments of z in the histogram, and {@code (z + u + removed)^degree} expanded binomially. */
    private BigInteger weightedSweep(int[] left, int[] right, int firstPlace, int bound, int removed, int width) {
        long[] moments = new long[width * (degree + 1)];
        BigInteger total = BigInteger.ZERO;
        long recent = 0;
        try {
            for (int z = firstPlace; z <= bound; z += step) {
                long power = 1;
                for (int i = 0; i <= degree && right[z] >= 0; i++) {
                    int slot = (right[z] + 1) * (degree + 1) + i;
                    moments[slot] = Math.addExact(moments[slot], power);
                    power = i < degree ? Math.multiplyExact(power, z) : 0;
                }
                long term = 0;
                long binomial = 1;
                for (int i = 0; i <= degree; i++) {
                    long moment = moments[(left[bound - z] + 1) * (degree + 1) + i];
                    term = Math.addExact(
                            Math.multiplyExact(term, bound - z + removed), Math.multiplyExact(binomial, moment));
                    binomial = Math.multiplyExact(binomial, degree - i) / (i + 1);
                }
                if (Math.abs(recent) > Long.MAX_VALUE / 4) {
                    total = total.add(BigInteger.valueOf(recent));
                    recent = 0;
                }
                recent = Math.addExact(recent, term);
            }
        } catch (ArithmeticException overflow) {
            throw new Declined("the weights are too large for a sweep");
        }
        return total.add(BigInteger.valueOf(recent));
    }

    /** The value at {@code x} of the polynomial that has the given values at 0, 1, 2... (Newton's formula). */
    private static BigInteger extrapolate(BigInteger[] values, BigInteger x) {
        BigInteger result = BigInteger.ZERO;
        BigInteger binomial = BigInteger.ONE;
        for (int order = 0; order < values.length; order++) {
            result = result.add(values[0].multiply(binomial));
            binomial = binomial.multiply(x.subtract(BigInteger.valueOf(order))).divide(BigInteger.valueOf(order + 1L));
            for (int i = 0; i + 1 < values.length - order; i++) {
                values[i] = values[i + 1].subtract(values[i]);
            }
        }
        return result;
    }
}
