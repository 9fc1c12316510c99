package grundy.cli.plot;

import grundy.cli.plot.Mark.Anchor;
import grundy.cli.plot.Mark.Font;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Fills a figure from the top down: its title, the plot with its axes, the legend, and notes. */
final class Sheet {
    static final int MARGIN = 16;

    private static final int TICK = 4;
    private static final int SWATCH = 13;
    private static final int LEGEND_LINE = 21;
    private static final int PIXELS_PER_TICK = 44;

    private final String title;
    private final int width;
    private final List<Mark> marks = new ArrayList<>();
    private double bottom = MARGIN;

    /** Where the next entry of the legend goes. 0 if no line of it is open. */
    private double legendEnd;

    Sheet(String title, int width) {
        this.title = title;
        this.width = width;
        paragraph(title, Font.TITLE, Colours.INK);
    }

    static Ticks verticalTicks(Interval interval, double height) {
        return Ticks.of(interval, (int) (height / PIXELS_PER_TICK) + 1);
    }

    /** As many as leave room for their labels. */
    static Ticks horizontalTicks(Interval interval, double width) {
        int longest = Ticks.of(interval, (int) (width / PIXELS_PER_TICK) + 1).longestLabel();
        return Ticks.of(interval, (int) (width / Math.max(PIXELS_PER_TICK, Font.SMALL.widthOf(longest + 4))) + 1);
    }

    /** Where a plot can begin, whose vertical axis has labels of so many characters. */
    static int leftEdge(int characters) {
        return MARGIN + (int) Font.SMALL.widthOf(characters) + 2 * TICK;
    }

    void add(Mark mark) {
        marks.add(mark);
    }

    /** Names the vertical axis, makes room for the plot, and returns its top edge. */
    double reserve(String verticalName, double height) {
        bottom += 6;
        paragraph(verticalName, Font.PLAIN, Colours.INK);
        double top = Math.ceil(bottom + 6);
        bottom = top + height;
        return top;
    }

    void verticalTick(double left, double y, String label) {
        add(new Mark.Line(left - TICK, y, left, y, Colours.FAINT_INK));
        add(new Mark.Label(label, left - 2 * TICK, y + 4, Anchor.END, Font.SMALL, Colours.FAINT_INK));
    }

    /** Under all that is drawn so far. */
    void horizontalAxis(String name, Scale scale) {
        Ticks ticks = horizontalTicks(scale.interval(), scale.length());
        for (BigInteger number : ticks.numbers()) {
            double x = scale.pixel(number);
            String label = ticks.label(number);
            double middle = Math.min(x, width - 2 - Font.SMALL.widthOf(label.length()) / 2);
            add(new Mark.Line(x, bottom, x, bottom + TICK, Colours.FAINT_INK));
            add(new Mark.Label(label, middle, bottom + 17, Anchor.MIDDLE, Font.SMALL, Colours.FAINT_INK));
        }
        String text = ticks.name(name);
        double middle = Math.max((scale.from() + scale.to()) / 2, MARGIN + Font.PLAIN.widthOf(text.length()) / 2);
        add(new Mark.Label(text, middle, bottom + 34, Anchor.MIDDLE, Font.PLAIN, Colours.INK));
        bottom += 42;
    }

    void legendDot(int colour, String label) {
        double x = legendEntry(label);
        add(new Mark.Dot(x + SWATCH / 2.0, bottom - 4 - SWATCH / 2.0, 3.5, colour));
    }

    void legendBox(int colour, String label) {
        double x = legendEntry(label);
        add(new Mark.Box(x, bottom - 4 - SWATCH, SWATCH, SWATCH, colour));
    }

    /** A bar of the colours that stand for the numbers of an interval. */
    void legendRamp(String name, Interval interval, Shading shading) {
        legendEnd = 0;
        bottom += 6;
        Scale scale = new Scale(interval, 2 * MARGIN, Math.min(width - 2 * MARGIN, 2 * MARGIN + 360));
        int bands = (int) Math.min(interval.count(), 60);
        for (int band = 0; band < bands; band++) {
            double x = Math.floor(scale.from() + scale.length() * band / bands);
            int colour = shading.colourOfShare(bands == 1 ? 0 : band / (bands - 1.0));
            add(new Mark.Box(x, bottom, Math.ceil(scale.length() / bands), SWATCH, colour));
        }
        bottom += SWATCH;
        horizontalAxis(name, scale);
    }

    void note(String text) {
        bottom += legendEnd > 0 ? 6 : 0;
        legendEnd = 0;
        paragraph(text, Font.SMALL, Colours.FAINT_INK);
    }

    Figure finish(Figure.Frame frame) {
        int height = (int) bottom + MARGIN - 4;
        marks.add(0, new Mark.Box(0, 0, width, height, Colours.PAPER));
        return new Figure(title, width, height, marks, frame);
    }

    /** Writes the label, and returns where its swatch begins. */
    private double legendEntry(String label) {
        double needed = SWATCH + 6 + Font.PLAIN.widthOf(label.length());
        if (legendEnd == 0 || legendEnd + needed > width - MARGIN) {
            legendEnd = MARGIN;
            bottom += LEGEND_LINE;
        }
        double x = legendEnd;
        add(new Mark.Label(label, x + SWATCH + 6, bottom - 6, Anchor.START, Font.PLAIN, Colours.INK));
        legendEnd += needed + MARGIN;
        return x;
    }

    private void paragraph(String text, Font font, int colour) {
        int most = (int) ((width - 2 * MARGIN) / font.widthOf(1));
        for (String rest = text.strip(); !rest.isEmpty(); ) {
            int space = rest.lastIndexOf(' ', most);
            int end = rest.length() <= most ? rest.length() : space > 0 ? space : most;
            add(new Mark.Label(rest.substring(0, end), MARGIN, bottom + font.size, Anchor.START, font, colour));
            bottom += font.size + 5;
            rest = rest.substring(end).strip();
        }
    }
}
