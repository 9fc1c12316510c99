package grundy.internal.theory.compiled;

import grundy.internal.base.Meter;
import grundy.internal.theory.compiled.MoveCompiler.Compiled;

/** Runs the factors of a move one by one, and XORs their distinct values. It asks for no value that is lacking. */
final class Probe extends Visit {

    private int[] distinct = new int[0];
    private int[] earlier = distinct;
    private int[] own = distinct;
    private boolean[] isDistinct = new boolean[0];
    private int count;

    Probe(Meter meter) {
        super(meter);
    }

    /** Reports the move's options to the visit. Returns false, and reports none, if a value is lacking. */
    boolean run(Compiled[] factors, long[] at, Grid[] grids, Visit visit) {
        int width = visit.width();
        if (isDistinct.length < width) {
            count = 0;
            isDistinct = new boolean[width];
            // An option is written before it is known to be new.
            distinct = new int[width + 1];
            earlier = new int[width + 1];
            own = new int[width + 1];
        }
        incomplete = false;
        int found = collect(factors[0], at, grids);
        int known = found;
        int[] lefts = own;
        for (int i = 1; i < factors.length && !incomplete; i++) {
            if (factors[i] != factors[i - 1]) {
                System.arraycopy(lefts, 0, earlier, 0, known);
                lefts = earlier;
                found = collect(factors[i], at, grids);
            }
            if (!incomplete) {
                charge((long) known * found);
                combine(lefts, known, found, i + 1 == factors.length ? visit : this);
                known = take(earlier);
                lefts = earlier;
            }
        }
        return !incomplete;
    }

    /** Where both sides are one array, mirror images are left out. */
    private void combine(int[] lefts, int known, int found, Visit visit) {
        for (int left = 0; left < known; left++) {
            for (int right = lefts == own ? left : 0; right < found; right++) {
                visit.option(lefts[left] ^ own[right]);
            }
        }
    }

    @Override
    void option(int value) {
        distinct[count] = value;
        count += isDistinct[value] ? 0 : 1;
        isDistinct[value] = true;
    }

    @Override
    void options(ValueSet values, boolean stays) {
        values.forEach(this::option);
        meter.spend(2L * count);
    }

    @Override
    int width() {
        return isDistinct.length;
    }

    @Override
    boolean lacks(Grid grid) {
        incomplete = true;
        return true;
    }

    private int collect(Compiled factor, long[] at, Grid[] grids) {
        // An error may have left some behind.
        take(own);
        factor.run(at, this, grids);
        return take(own);
    }

    /** Moves the distinct values to the array, and returns how many they are. */
    private int take(int[] into) {
        int taken = count;
        for (int i = 0; i < taken; i++) {
            into[i] = distinct[i];
            isDistinct[distinct[i]] = false;
        }
        count = 0;
        return taken;
    }
}
