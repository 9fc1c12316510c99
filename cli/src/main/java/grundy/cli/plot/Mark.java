package grundy.cli.plot;

import java.awt.image.BufferedImage;

/** One thing to draw. Lengths are pixels from the top left corner, and colours are {@code 0xRRGGBB}. */
sealed interface Mark {
    record Box(double x, double y, double width, double height, int colour) implements Mark {}

    record Dot(double x, double y, double radius, int colour) implements Mark {}

    record Line(double x1, double y1, double x2, double y2, int colour) implements Mark {}

    /** The point is on the baseline. */
    record Label(String text, double x, double y, Anchor anchor, Font font, int colour) implements Mark {}

    /** Stretched over the box, without smoothing. */
    record Bitmap(BufferedImage image, double x, double y, double width, double height) implements Mark {}

    enum Anchor {
        START,
        MIDDLE,
        END
    }

    enum Font {
        TITLE(16),
        PLAIN(13),
        SMALL(11);

        final int size;

        Font(int size) {
            this.size = size;
        }

        /** An estimate on the wide side, as the font of an SVG is chosen by whoever shows it. */
        double widthOf(int characters) {
            return characters * size * (this == TITLE ? 0.68 : 0.6);
        }
    }
}
