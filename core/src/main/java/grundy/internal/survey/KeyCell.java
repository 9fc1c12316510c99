package grundy.internal.survey;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The last cell of a row: the format's version, which survey and game the row is for, and a check on its figures.
 *
 * @param number counts from 1, as people do
 */
record KeyCell(String fingerprint, int number, String edition, String check) {
    private static final String VERSION = "v1-";
    private static final Pattern TEXT =
            Pattern.compile(VERSION + "(\\p{XDigit}{12})-([1-9]\\d{0,8})-(\\p{XDigit}+)-(\\p{XDigit}{8})");

    static @Nullable KeyCell parse(String text) {
        Matcher parts = TEXT.matcher(text);
        return parts.matches()
                ? new KeyCell(parts.group(1), Integer.parseInt(parts.group(2)), parts.group(3), parts.group(4))
                : null;
    }

    static boolean isOfAnotherVersion(String text) {
        return text.matches("v\\d+-.*") && !text.startsWith(VERSION);
    }

    @Override
    public String toString() {
        return VERSION + fingerprint + "-" + number + "-" + edition + "-" + check;
    }
}
