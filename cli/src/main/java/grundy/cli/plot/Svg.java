package grundy.cli.plot;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a figure as SVG. All text goes through the XML writer, so none of it can become markup. */
final class Svg {
    private static final String XLINK = "http://www.w3.org/1999/xlink";

    private final XMLStreamWriter xml;

    private Svg(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static String of(Figure figure) throws IOException {
        StringWriter text = new StringWriter();
        try {
            new Svg(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(figure);
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return text + "\n";
    }

    private void write(Figure figure) throws XMLStreamException, IOException {
        xml.writeStartElement("svg");
        xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
        xml.writeNamespace("xlink", XLINK);
        number("width", figure.width());
        number("height", figure.height());
        xml.writeAttribute("viewBox", "0 0 " + figure.width() + " " + figure.height());
        xml.writeAttribute("font-family", "sans-serif");
        xml.writeAttribute("role", "img");
        xml.writeStartElement("title");
        endWithText(figure.title());
        for (Mark mark : figure.marks) {
            xml.writeCharacters("\n");
            write(mark);
        }
        xml.writeEndElement();
        xml.close();
    }

    private void write(Mark mark) throws XMLStreamException, IOException {
        if (mark instanceof Mark.Box box) {
            rectangle("rect", box.x(), box.y(), box.width(), box.height());
            colour("fill", box.colour());
            xml.writeAttribute("shape-rendering", "crispEdges");
        } else if (mark instanceof Mark.Dot dot) {
            xml.writeEmptyElement("circle");
            number("cx", dot.x());
            number("cy", dot.y());
            number("r", dot.radius());
            colour("fill", dot.colour());
        } else if (mark instanceof Mark.Line line) {
            xml.writeEmptyElement("line");
            number("x1", line.x1());
            number("y1", line.y1());
            number("x2", line.x2());
            number("y2", line.y2());
            colour("stroke", line.colour());
        } else if (mark instanceof Mark.Label label) {
            xml.writeStartElement("text");
            number("x", label.x());
            number("y", label.y());
            number("font-size", label.font().size);
            xml.writeAttribute("font-weight", label.font() == Mark.Font.TITLE ? "bold" : "normal");
            xml.writeAttribute("text-anchor", label.anchor().name().toLowerCase(Locale.ROOT));
            colour("fill", label.colour());
            endWithText(label.text());
        } else if (mark instanceof Mark.Bitmap bitmap) {
            rectangle("image", bitmap.x(), bitmap.y(), bitmap.width(), bitmap.height());
            xml.writeAttribute("preserveAspectRatio", "none");
            xml.writeAttribute("image-rendering", "optimizeSpeed");
            xml.writeAttribute("style", "image-rendering:pixelated");
            String png = Base64.getEncoder().encodeToString(Png.encode(bitmap.image()));
            xml.writeAttribute("xlink", XLINK, "href", "data:image/png;base64," + png);
        }
    }

    private void rectangle(String element, double x, double y, double width, double height) throws XMLStreamException {
        xml.writeEmptyElement(element);
        number("x", x);
        number("y", y);
        number("width", width);
        number("height", height);
    }

    private void number(String attribute, double value) throws XMLStreamException {
        long tenths = Math.round(value * 10);
        xml.writeAttribute(attribute, tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0));
    }

    private void colour(String attribute, int colour) throws XMLStreamException {
        xml.writeAttribute(attribute, "#" + HexFormat.of().toHexDigits(colour, 6));
    }

    /** XML has no way to write control characters or half a surrogate pair. */
    private void endWithText(String text) throws XMLStreamException {
        xml.writeCharacters(text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", "?"));
        xml.writeEndElement();
    }
}
