package grundy.cli;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours for a terminal. They only stress words, and never carry a meaning of their own. */
enum Colour {
    BOLD("1"),
    RED("1;31"),
    GREEN("32"),
    YELLOW("33");

    private static final Pattern STRESSED =
            Pattern.compile("\\A(?:error|internal error|no answer|computed|proved|conjectured)\\b|(?m)(?<= )\\^+$");

    private final String code;

    Colour(String code) {
        this.code = code;
    }

    String paint(String text) {
        return "\u001B[" + code + "m" + text + "\u001B[0m";
    }

    /** Colours the status or the kind of failure with which a message begins, and the carets in it. */
    static String stress(String message) {
        return STRESSED.matcher(message)
                .replaceAll(match -> Matcher.quoteReplacement(of(match).paint(match.group())));
    }

    private static Colour of(MatchResult match) {
        return switch (match.group()) {
            case "computed", "proved" -> GREEN;
            case "conjectured", "no answer" -> YELLOW;
            default -> RED;
        };
    }
}
