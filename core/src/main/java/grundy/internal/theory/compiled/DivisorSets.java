package grundy.internal.theory.compiled;

import grundy.internal.base.Meter;
import grundy.internal.theory.ranges.DivisorRange;
import java.util.Arrays;
import java.util.List;

/** Stands in for a {@link DivisorRange} while its options are small. It keeps their set for the divisors of each number, as one word. */
final class DivisorSets implements Aid {
    /** Set in each word that is known. The other bits are values. */
    private static final long KNOWN = Long.MIN_VALUE;

    private static final int LARGEST = 1 << 27;
    private static final int STEPS_PER_PRIME = 8;

    /** It begins only after so many calls for each of the numbers below, as few of a large number's divisors are small. */
    private static final int SPARSEST = 16;

    private final boolean isProper;
    private final Workshop workshop;
    private final MoveCompiler.Compiled code;
    private final Options element;
    private final long[] input = new long[1];
    private long[] sets = new long[0];
    private long calls;
    private boolean isOutgrown;

    /** Collects the options for one divisor. */
    private final class Options extends Visit {
        long set;

        Options(Meter meter) {
            super(meter);
        }

        @Override
        void option(int value) {
            isOutgrown |= value >= Long.SIZE - 1;
            set |= 1L << value;
        }

        @Override
        void options(ValueSet values, boolean stays) {
            values.forEach(this::option);
        }

        @Override
        boolean lacks(Grid grid) {
            incomplete = true;
            return true;
        }

        @Override
        int width() {
            return Long.SIZE;
        }
    }

    /** Declines if the element cannot be compiled. */
    DivisorSets(DivisorRange range, Workshop workshop) {
        this.isProper = range.isProper();
        this.workshop = workshop;
        this.element = new Options(workshop.meter);
        this.code = MoveCompiler.compile(
                List.of(range.element()), List.of(range.slot()), 0, MoveCompiler.Use.PART_OF_A_MOVE, workshop);
    }

    /** Reports the options for a number. Returns false, and reports none, if its divisors must be run through. */
    boolean report(long number, Visit visit, Grid[] grids) {
        if (isOutgrown
                || visit.target != Visit.NO_TARGET
                || number < 1
                || number > Math.min(LARGEST, SPARSEST * ++calls)
                || !hasRoom(isProper ? number / 2 : number)) {
            return false;
        }
        long set = isProper ? ofProper((int) number, visit, grids) : ofAll((int) number, visit, grids);
        if (set == 0 || isOutgrown) {
            return false;
        }
        for (long rest = set ^ KNOWN; rest != 0; rest &= rest - 1) {
            visit.option(Long.numberOfTrailingZeros(rest));
        }
        return true;
    }

    private boolean hasRoom(long number) {
        if (number >= sets.length && 2 * number * Long.BYTES <= workshop.stock.most) {
            sets = Arrays.copyOf(sets, 2 * (int) number + 1);
        }
        return number < sets.length;
    }

    /** This and the next are 0 if a value is lacking. */
    private long ofProper(int number, Visit visit, Grid[] grids) {
        long set = KNOWN;
        for (int rest = number, previous = 1; rest > 1 && set != 0; ) {
            int prime = (int) workshop.smallFactors.leastFactor(rest, previous);
            int quotient = prime == 2 ? number >> 1 : number / prime;
            long below = sets[quotient] != 0 ? sets[quotient] : ofAll(quotient, visit, grids);
            set = below == 0 ? 0 : set | below;
            rest = prime == 2 ? rest >> Integer.numberOfTrailingZeros(rest) : rest / prime;
            previous = prime;
            visit.charge(STEPS_PER_PRIME);
        }
        return set;
    }

    private long ofAll(int number, Visit visit, Grid[] grids) {
        long proper = sets[number] != 0 ? 0 : ofProper(number, visit, grids);
        if (proper != 0) {
            input[0] = number;
            element.set = proper;
            element.incomplete = false;
            code.run(input, element, grids);
            sets[number] = element.incomplete ? 0 : element.set;
        }
        return sets[number];
    }
}
