package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import grundy.Grundy;
import grundy.Options;
import grundy.cli.plot.Figure;
import grundy.cli.plot.Plot;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class PlotTest {
    private static final int ORANGE = 0xE66100;

    @TempDir
    Path folder;

    @Test
    void marksTheProvedPreperiodAndPeriodWhereTheyAre() throws Exception {
        Document svg = svg("kayles", "grundy(heap(n)) for n in 0..100");
        assertThat(texts(svg)).contains("preperiod 71", "period 12", "proved: heap(n) has period 12 from n = 71");
        List<Element> dots = all(svg, "circle").subList(1, 102);
        Element band = all(svg, "rect").get(2);
        double start = number(band, "x");
        assertThat(start).isBetween(number(dots.get(70), "cx"), number(dots.get(71), "cx"));
        assertThat(start + number(band, "width")).isBetween(number(dots.get(82), "cx"), number(dots.get(83), "cx"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "kayles; grundy(heap(2 * n)) for n in 0..100",
                "kayles; n % 7 for n in 0..100",
                "grundys-game; grundy(heap(n)) for n in 0..100"
            })
    void marksNoPeriodThatIsNotTheAxisOrNotProved(String game, String comprehension) throws Exception {
        assertThat(texts(svg(game, comprehension))).noneMatch(text -> text.contains("preperiod"));
    }

    /** The first is drawn in shapes, and the second as a bitmap. */
    @ParameterizedTest
    @ValueSource(ints = {6, 72})
    void eachCellOfAHeatMapHasItsColourAndPlace(int last) throws IOException {
        Grundy nim = Grundy.open("nim", Options.defaults());
        String cells = "grundy(heap(a) + heap(2 * b)) for a in 0.." + last + ", b in 0.." + last;
        Figure figure = Plot.of(nim, "nim", cells, Plot.WIDEST).figure();
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(figure.png()));
        double zoom = image.getWidth() / (double) figure.width();
        Figure.Axis across = figure.frame().axes().get(0);
        Figure.Axis up = figure.frame().axes().get(1);
        for (int a = 0; a <= last; a++) {
            for (int b = 0; b <= last; b++) {
                // Off the middle, where the value may be written.
                double x = across.first() + (a - 0.3) * across.step();
                double y = up.first() - (b - 0.3) * up.step();
                int colour = image.getRGB((int) (zoom * x), (int) (zoom * y)) & 0xFFFFFF;
                assertThat(colour == ORANGE).as("%d, %d", a, b).isEqualTo(a == 2 * b);
            }
        }
    }

    @Test
    void manyPointsBecomeASmallBitmap() throws Exception {
        Document svg = svg("nim", "n * n % 1009 for n in 1..10^5");
        assertThat(all(svg, "image")).hasSize(1);
        assertThat(Files.size(folder.resolve("plot.svg"))).isLessThan(1 << 17);
    }

    @Test
    void numbersBeyondADoubleKeepTheirPlaces() throws Exception {
        Document svg = svg("nim", "(n - 10^30) * 10^400 for n in 10^30..10^30 + 4");
        assertThat(texts(svg)).contains("n, from 1e30", "+4", "4e400");
        List<Element> dots = all(svg, "circle").subList(1, 6);
        for (String axis : List.of("cx", "cy")) {
            double first = number(dots.get(0), axis);
            assertThat(number(dots.get(4), axis) - first)
                    .isNotZero()
                    .isCloseTo(4 * (number(dots.get(1), axis) - first), within(1.0));
        }
    }

    @Test
    void valuesThatAreNoNumbersAreNamed() throws Exception {
        assertThat(texts(svg("nim", "losing(heap(n)) for n in 1..1"))).contains("true", "false");
        Path rules = Files.writeString(folder.resolve("ring.game"), "game ring(n) loopy move ring(n) if n > 0");
        assertThat(texts(svg(rules.toString(), "grundy(ring(a * b)) for a in 0..2, b in 0..2")))
                .anyMatch(text -> text.startsWith("inf"));
    }

    @Test
    void markupStaysText() throws Exception {
        Path rules = Files.writeString(folder.resolve("<script>&.game"), "");
        Document svg = svg(rules.toString(), "n # ]]></text><script>\u0001\n < 2 for n in 0..3");
        assertThat(all(svg, "script")).isEmpty();
        assertThat(all(svg, "title").get(0).getTextContent()).isEqualTo("<script>&.game: n # ]]></text><script>? < 2");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            'n for n in 0..3'                         => needs a file
            'n for n in 0..3' -o DIR/p.pdf            => .svg or .png
            'n for n in 0..3' -o DIR/none/p.svg       => a folder that exists
            'n for n in 3..0' -o DIR/p.svg            => nothing to plot
            '[n] for n in 0..3' -o DIR/p.svg          => a list cannot be plotted
            '1 for n in [true]' -o DIR/p.svg          => must be integers
            """)
    void badInputIsNamedAndLeavesAnOldPicture(String arguments, String message) throws IOException {
        Path old = Files.writeString(folder.resolve("p.svg"), "old");
        Run run = Run.ofLine("plot nim " + arguments.replace("DIR", folder.toString()), folder);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(old).hasContent("old");
    }

    private Document svg(String game, String comprehension) throws Exception {
        Path file = folder.resolve("plot.svg");
        Run run = Run.of("plot", game, comprehension, "-o", file.toString());
        assertThat(run.code()).as(run.err()).isZero();
        return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(file.toFile());
    }

    private static List<Element> all(Document svg, String tag) {
        NodeList nodes = svg.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(index -> (Element) nodes.item(index))
                .toList();
    }

    private static List<String> texts(Document svg) {
        return all(svg, "text").stream().map(Element::getTextContent).toList();
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }
}
