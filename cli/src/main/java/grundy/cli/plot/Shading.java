package grundy.cli.plot;

import java.math.BigInteger;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The colours of a heat map. Zero and true stand out, as they mostly mark the losing positions. */
final class Shading {
    /** The index of the colour that stands out. Those of the words follow it, and then the ramp. */
    static final int MARKED = 1;

    private static final int FIRST_WORD = 2;
    private static final int FIRST_SHADE = FIRST_WORD + Column.MOST_WORDS;
    private static final int SHADES = 60;
    private static final int MOST_SWATCHES = 8;

    final int[] palette = new int[FIRST_SHADE + SHADES];
    private final Column values;
    private final List<String> words;

    /** The numbers other than zero, in order. None if they are too many for a swatch each. */
    private final List<BigInteger> few;

    private final Interval ramp;
    private final boolean hasRamp;
    private final boolean hasZero;

    Shading(Points points) {
        this.values = points.values();
        this.words = values.words();
        NavigableSet<BigInteger> seen = new TreeSet<>();
        boolean zero = false;
        for (int row = 0; row < points.size(); row++) {
            if (values.isNumber(row) && values.number(row).signum() == 0) {
                zero = true;
            } else if (values.isNumber(row) && seen.size() <= MOST_SWATCHES) {
                seen.add(values.number(row));
            }
        }
        this.hasZero = zero;
        this.hasRamp = seen.size() > MOST_SWATCHES;
        this.few = hasRamp ? List.of() : List.copyOf(seen);
        this.ramp = hasRamp ? values.interval() : new Interval(BigInteger.ZERO, BigInteger.ZERO);
        palette[MARKED] = Colours.ORANGE;
        for (int word = 0; word < words.size(); word++) {
            palette[FIRST_WORD + word] =
                    words.get(word).equals("false") ? Colours.PALE_BLUE : Colours.FOR_WORDS.get(word);
        }
        for (int shade = 0; shade < SHADES; shade++) {
            palette[FIRST_SHADE + shade] = Colours.ramp(shade / (SHADES - 1.0));
        }
    }

    /** Into the {@link #palette}. Never 0. */
    int index(int row) {
        return values.isNumber(row) ? index(values.number(row)) : index(values.word(row));
    }

    int colourOfShare(double share) {
        return palette[shade(share)];
    }

    void explain(Sheet sheet) {
        if (hasZero) {
            sheet.legendBox(palette[MARKED], "0");
        }
        few.forEach(number -> sheet.legendBox(palette[index(number)], number.toString()));
        words.forEach(word -> sheet.legendBox(palette[index(word)], word));
        if (hasRamp) {
            sheet.legendRamp(hasZero ? "other values" : "value", ramp, this);
        }
    }

    private int index(String word) {
        return word.equals("true") ? MARKED : FIRST_WORD + words.indexOf(word);
    }

    private int index(BigInteger number) {
        if (number.signum() == 0) {
            return MARKED;
        }
        if (hasRamp) {
            return shade(ramp.offset(number) / (ramp.count() - 1));
        }
        // A lone colour is dark, so that scattered cells show on the paper.
        return shade(few.size() > 1 ? few.indexOf(number) / (few.size() - 1.0) : hasZero ? 0 : 0.75);
    }

    private static int shade(double share) {
        return FIRST_SHADE + (int) Math.round(share * (SHADES - 1));
    }
}
