package grundy.cli.plot;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Round numbers in an interval, with short and exact labels.
 *
 * @param origin what the labels count from, which is 0 unless the numbers are long and close together
 */
record Ticks(List<BigInteger> numbers, BigInteger origin) {
    private static final int LONGEST_PLAIN = 7;
    private static final int LONGEST_ORIGIN = 40;

    /** At most {@code most}, and at least one. */
    static Ticks of(Interval interval, int most) {
        BigInteger step = roundStep(interval.greatest.subtract(interval.least), Math.max(3, most) - 1);
        List<BigInteger> numbers = new ArrayList<>();
        BigInteger first = interval.least.add(interval.least.negate().mod(step));
        for (BigInteger number = first; interval.holds(number); number = number.add(step)) {
            numbers.add(number);
        }
        if (numbers.isEmpty()) {
            numbers.add(interval.least);
        }
        boolean areLong = numbers.stream()
                .anyMatch(number -> new BigDecimal(number).stripTrailingZeros().precision() > LONGEST_PLAIN);
        return new Ticks(numbers, areLong ? numbers.get(0) : BigInteger.ZERO);
    }

    /** The least of 1, 2, 5, 10, 20... that covers the length in so many steps. */
    private static BigInteger roundStep(BigInteger length, int steps) {
        BigInteger least = length.add(BigInteger.valueOf(steps - 1L)).divide(BigInteger.valueOf(steps));
        BigInteger power = BigInteger.TEN.pow(new BigDecimal(least).precision() - 1);
        for (int factor : new int[] {1, 2, 5}) {
            BigInteger step = power.multiply(BigInteger.valueOf(factor));
            if (step.compareTo(least) >= 0) {
                return step;
            }
        }
        return power.multiply(BigInteger.TEN);
    }

    String label(BigInteger number) {
        return origin.signum() == 0 ? brief(number) : "+" + brief(number.subtract(origin));
    }

    int longestLabel() {
        return numbers.stream().mapToInt(number -> label(number).length()).max().orElse(1);
    }

    /** The name of the axis, with what its labels count from. */
    String name(String name) {
        if (origin.signum() == 0) {
            return name;
        }
        String from = brief(origin);
        return name + ", from "
                + (from.length() <= LONGEST_ORIGIN
                        ? from
                        : from.substring(0, LONGEST_PLAIN) + "..." + from.substring(from.length() - LONGEST_PLAIN));
    }

    private static String brief(BigInteger number) {
        String plain = number.toString();
        String scientific =
                new BigDecimal(number).stripTrailingZeros().toString().replace("E+", "e");
        return plain.length() > LONGEST_PLAIN && scientific.length() < plain.length() ? scientific : plain;
    }
}
