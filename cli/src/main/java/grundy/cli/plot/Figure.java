package grundy.cli.plot;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;

/** A finished picture. */
public final class Figure {
    final List<Mark> marks;
    private final String title;
    private final int width;
    private final int height;
    private final Frame frame;

    /** Where a variable is drawn: the pixels at which its least and greatest value are centred, and those of a step. */
    public record Axis(
            String variable, BigInteger least, BigInteger greatest, double first, double last, double step) {}

    /**
     * Where the values are drawn.
     *
     * @param axes the horizontal one, and in a heat map then the vertical one
     */
    public record Frame(double top, double bottom, List<Axis> axes) {}

    Figure(String title, int width, int height, List<Mark> marks, Frame frame) {
        this.title = title;
        this.width = width;
        this.height = height;
        this.marks = List.copyOf(marks);
        this.frame = frame;
    }

    public String title() {
        return title;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Frame frame() {
        return frame;
    }

    public String svg() throws IOException {
        return Svg.of(this);
    }

    public byte[] png() throws IOException {
        return Png.of(this);
    }
}
