package grundy.internal.survey;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How far to look for a law, or how far that was done.
 *
 * @param upTo the last heap, or {@link #USUAL} or {@link #UNBOUNDED}
 * @param millis the time limit, or {@link #UNTIMED}. A row has one only if it ended the search.
 */
public record Effort(long upTo, long millis) implements Serializable {
    /** As far as {@code solve} looks when it is given no bound. */
    public static final long USUAL = -1;

    public static final long UNBOUNDED = Long.MAX_VALUE;
    public static final long UNTIMED = Long.MAX_VALUE;

    private static final Pattern TEXT =
            Pattern.compile("(?:as usual|(without bound)|up to (\\d{1,19}))(?: for (\\d{1,16}(?:\\.\\d{1,3})?) s)?");

    /** Null unless the text is one that {@link #toString} writes. */
    static @Nullable Effort parse(String text) {
        Matcher parts = TEXT.matcher(text);
        try {
            return parts.matches()
                    ? new Effort(
                            parts.group(2) != null
                                    ? Long.parseLong(parts.group(2))
                                    : parts.group(1) != null ? UNBOUNDED : USUAL,
                            parts.group(3) == null
                                    ? UNTIMED
                                    : new BigDecimal(parts.group(3))
                                            .movePointRight(3)
                                            .longValueExact())
                    : null;
        } catch (NumberFormatException | ArithmeticException tooLarge) {
            return null;
        }
    }

    boolean isTimed() {
        return millis != UNTIMED;
    }

    /** Whether a search that ended so leaves nothing for the asked one to find. */
    boolean covers(Effort asked) {
        return isTimed() ? asked.millis <= millis : asked.upTo == USUAL ? upTo == USUAL : asked.upTo <= upTo;
    }

    /** In words, so that a spreadsheet does not round it. */
    @Override
    public String toString() {
        String bound = upTo == USUAL ? "as usual" : upTo == UNBOUNDED ? "without bound" : "up to " + upTo;
        return isTimed()
                ? bound + " for "
                        + BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s"
                : bound;
    }
}
