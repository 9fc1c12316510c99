package grundy.cli.plot;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints a figure with Java 2D. */
final class Png {
    private Png() {}

    static byte[] of(Figure figure) throws IOException {
        // Twice the size is sharp on fine screens. A bitmap would gain nothing from it but bytes.
        int zoom = figure.marks.stream().anyMatch(Mark.Bitmap.class::isInstance) ? 1 : 2;
        BufferedImage image =
                new BufferedImage(zoom * figure.width(), zoom * figure.height(), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D pen = image.createGraphics();
        pen.scale(zoom, zoom);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        requireFonts(pen);
        figure.marks.forEach(mark -> paint(mark, pen));
        pen.dispose();
        return encode(image);
    }

    static byte[] encode(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    /** A system without fonts shows in several ways, of which none names the cause. */
    private static void requireFonts(Graphics2D pen) throws IOException {
        try {
            pen.getFontMetrics().stringWidth("0");
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            throw new IOException(
                    "Java finds no fonts for a PNG\nInstall fontconfig and a font, or write an SVG.", noFonts);
        }
    }

    private static void paint(Mark mark, Graphics2D pen) {
        pen.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                mark instanceof Mark.Dot ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
        if (mark instanceof Mark.Box box) {
            pen.setColor(new Color(box.colour()));
            pen.fill(new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height()));
        } else if (mark instanceof Mark.Dot dot) {
            double radius = dot.radius();
            pen.setColor(new Color(dot.colour()));
            pen.fill(new Ellipse2D.Double(dot.x() - radius, dot.y() - radius, 2 * radius, 2 * radius));
        } else if (mark instanceof Mark.Line line) {
            pen.setColor(new Color(line.colour()));
            pen.draw(new Line2D.Double(line.x1(), line.y1(), line.x2(), line.y2()));
        } else if (mark instanceof Mark.Label label) {
            int style = label.font() == Mark.Font.TITLE ? Font.BOLD : Font.PLAIN;
            pen.setFont(new Font(Font.SANS_SERIF, style, label.font().size));
            pen.setColor(new Color(label.colour()));
            double width = pen.getFontMetrics().stringWidth(label.text());
            double before = switch (label.anchor()) {
                case START -> 0;
                case MIDDLE -> width / 2;
                case END -> width;
            };
            pen.drawString(label.text(), (float) (label.x() - before), (float) label.y());
        } else if (mark instanceof Mark.Bitmap bitmap) {
            BufferedImage image = bitmap.image();
            AffineTransform place = AffineTransform.getTranslateInstance(bitmap.x(), bitmap.y());
            place.scale(bitmap.width() / image.getWidth(), bitmap.height() / image.getHeight());
            pen.drawImage(image, place, null);
        }
    }
}
