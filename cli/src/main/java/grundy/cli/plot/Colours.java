package grundy.cli.plot;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.List;

/** Blue against orange, and light against dark, which readers with any kind of colour blindness tell apart. */
final class Colours {
    static final int PAPER = 0xFFFFFF;
    static final int INK = 0x1F2933;
    static final int FAINT_INK = 0x5A6672;
    static final int GRID = 0xD9DEE3;
    static final int BLUE = 0x0B5394;
    static final int PALE_BLUE = 0xD3E4F4;
    static final int ORANGE = 0xE66100;
    static final int PALE_ORANGE = 0xFDDFB8;
    static final int GREY = 0xE6E9ED;

    /** From the palette of Okabe and Ito. Its blues come last, as words may stand beside a ramp of blue. */
    static final List<Integer> FOR_WORDS =
            List.of(0xF0E442, 0x000000, 0xCC79A7, 0x009E73, 0x999999, 0x56B4E9, 0x0072B2);

    private static final List<Integer> RAMP = List.of(PALE_BLUE, 0x8FBEE0, 0x468FC6, 0x17599C, 0x08244F);

    private Colours() {}

    /** Ever darker, for a share from 0 to 1. */
    static int ramp(double share) {
        double place = share * (RAMP.size() - 1);
        int below = Math.min((int) place, RAMP.size() - 2);
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (RAMP.get(below) >> shift) & 0xFF;
            int to = (RAMP.get(below + 1) >> shift) & 0xFF;
            mixed |= (int) Math.round(from + (to - from) * (place - below)) << shift;
        }
        return mixed;
    }

    /** The colour for text on this ground. */
    static int on(int ground) {
        double brightness = 0.3 * (ground >> 16) + 0.59 * ((ground >> 8) & 0xFF) + 0.11 * (ground & 0xFF);
        return brightness > 135 ? INK : PAPER;
    }

    /** A byte for each pixel, which is an index into the palette. Index 0 is transparent, and all start so. */
    static BufferedImage bitmap(int width, int height, int[] palette) {
        IndexColorModel model =
                new IndexColorModel(Byte.SIZE, palette.length, palette, 0, false, 0, DataBuffer.TYPE_BYTE);
        return new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
    }
}
