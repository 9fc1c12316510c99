package grundy.cli.plot;

import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A dot for each value of one variable. Values that are words have rows of their own, above the numbers. */
final class Scatter {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 440;
    private static final int WORD_ROW = 44;
    private static final int PADDING = 8;
    private static final int CLOSEST_PERIODS = 10;
    private static final int SHADES = 32;

    private final Points points;
    private final Column values;
    private final List<String> words;
    private final Sheet sheet;
    private final @Nullable Ticks ticks;
    private final Scale x;
    private final Scale y;
    private final double left;
    private final double right;
    private final double top;
    private final double bottom;

    Scatter(Points points, String title, int widest) {
        this.points = points;
        this.values = points.values();
        this.words = values.words();
        int width = Math.min(WIDTH, widest);
        Interval numbers = values.hasNumbers() ? values.interval() : new Interval(BigInteger.ZERO, BigInteger.ZERO);
        double height = values.hasNumbers() ? Math.min(Math.min(HEIGHT, width * 2 / 3), WORD_ROW * numbers.count()) : 0;
        this.ticks = values.hasNumbers() ? Sheet.verticalTicks(numbers, height) : null;
        int longestWord = words.stream().mapToInt(String::length).max().orElse(0);
        this.sheet = new Sheet(title, width);
        double whole = height + words.size() * WORD_ROW + 2 * PADDING;
        this.top = sheet.reserve(ticks == null ? "value" : ticks.name("value"), whole);
        this.bottom = top + whole;
        this.left =
                Math.min(width / 3, Sheet.leftEdge(Math.max(longestWord, ticks == null ? 0 : ticks.longestLabel())));
        this.right = width - Sheet.MARGIN;
        this.x = new Scale(points.variables().get(0).interval(), left + PADDING, right - PADDING);
        this.y = new Scale(numbers, bottom - PADDING, bottom - PADDING - height);
    }

    Figure draw(@Nullable Period period, List<String> notes) {
        if (period != null) {
            shade(period);
        }
        if (ticks != null) {
            ticks.numbers().forEach(number -> rule(y.pixel(number), ticks.label(number)));
        }
        words.forEach(word -> rule(heightOf(word), word));
        sheet.add(new Mark.Line(left, top, left, bottom, Colours.FAINT_INK));
        sheet.add(new Mark.Line(left, bottom, right, bottom, Colours.FAINT_INK));
        sheet.horizontalAxis(points.names().get(0), x);
        sheet.legendDot(Colours.BLUE, points.term());
        if (period != null) {
            sheet.legendBox(Colours.GREY, "preperiod " + period.start());
            sheet.legendBox(Colours.PALE_ORANGE, period.label());
        }
        if (points.areFew()) {
            drawDots();
        } else {
            paintDots();
        }
        notes.forEach(sheet::note);
        return sheet.finish(
                new Figure.Frame(top, bottom, List.of(x.asAxis(points.names().get(0)))));
    }

    /** Shades the preperiod and the first period that begins in view, and draws lines between the later ones. */
    private void shade(Period period) {
        BigInteger start = BigInteger.valueOf(period.start());
        BigInteger length = BigInteger.valueOf(period.length());
        BigInteger least = x.interval().least;
        band(least.max(BigInteger.ZERO), start, Colours.GREY);
        BigInteger first = start.max(least.add(start.subtract(least).mod(length)));
        band(first, first.add(length), Colours.PALE_ORANGE);
        if (x.step() * period.length() >= CLOSEST_PERIODS) {
            for (BigInteger next = first; x.interval().holds(next); next = next.add(length)) {
                sheet.add(new Mark.Line(edge(next), top, edge(next), bottom, Colours.PALE_ORANGE));
            }
        }
    }

    private void band(BigInteger from, BigInteger before, int colour) {
        if (x.interval().holds(from) && from.compareTo(before) < 0) {
            double width = Math.min(x.to(), edge(before)) - edge(from);
            sheet.add(new Mark.Box(edge(from), top, Math.max(2, width), bottom - top, colour));
        }
    }

    private double edge(BigInteger number) {
        return x.pixel(number) - x.step() / 2;
    }

    private void rule(double height, String label) {
        sheet.add(new Mark.Line(left, height, right, height, Colours.GRID));
        sheet.verticalTick(left, height, label);
    }

    private void drawDots() {
        double radius = Math.max(1.3, Math.min(4, 45 / Math.sqrt(points.size())));
        for (int row = 0; row < points.size(); row++) {
            sheet.add(new Mark.Dot(across(row), heightOf(row), radius, Colours.BLUE));
        }
    }

    /** A dot covers two pixels by two, and a pixel darkens with the logarithm of the dots on it. */
    private void paintDots() {
        int width = (int) (right - left);
        int height = (int) (bottom - top);
        int[] counts = new int[width * height];
        for (int row = 0; row < points.size(); row++) {
            int corner = width * (int) (heightOf(row) - top - 0.5) + (int) (across(row) - left - 0.5);
            counts[corner]++;
            counts[corner + 1]++;
            counts[corner + width]++;
            counts[corner + width + 1]++;
        }
        int[] palette = new int[1 + SHADES];
        Arrays.setAll(palette, shade -> Colours.ramp(0.4 + 0.6 * shade / SHADES));
        BufferedImage image = Colours.bitmap(width, height, palette);
        WritableRaster pixels = image.getRaster();
        double darkest = Math.log(Math.max(2, Arrays.stream(counts).max().orElse(0)));
        for (int pixel = 0; pixel < counts.length; pixel++) {
            if (counts[pixel] > 0) {
                int shade = 1 + (int) ((SHADES - 1) * Math.log(counts[pixel]) / darkest);
                pixels.setSample(pixel % width, pixel / width, 0, shade);
            }
        }
        sheet.add(new Mark.Bitmap(image, left, top, width, height));
        sheet.note("Of the " + points.size() + " points, more lie where it is darker.");
    }

    private double across(int row) {
        return x.pixel(points.variables().get(0).number(row));
    }

    private double heightOf(int row) {
        return values.isNumber(row) ? y.pixel(values.number(row)) : heightOf(values.word(row));
    }

    private double heightOf(String word) {
        return y.to() - (words.indexOf(word) + 0.5) * WORD_ROW;
    }
}
