package grundy.internal.language;

import java.util.Map;

/**
 * What a caller adds to the text of rules.
 *
 * @param constants expressions for some constants, in place of their own
 * @param external the moves of those games, by name, that the text only declares
 */
public record Setup(Map<String, String> constants, boolean misere, Map<String, External> external) {
    public static final Setup NONE = new Setup(Map.of(), false, Map.of());
}
