package grundy;

import grundy.internal.syntax.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The rule files that come with grundy. */
public final class Catalogue {
    private Catalogue() {}

    /** In alphabetical order. */
    public static List<String> names() {
        return resource("index").lines().toList();
    }

    /** The text of the rule file. */
    public static String rules(String name) {
        List<String> names = names();
        if (!names.contains(name)) {
            String suggestion = Spelling.suggest(name, names);
            throw new BadInputException("the catalogue has no game '" + name + "'\n"
                    + (suggestion.isEmpty() ? "'grundy games' lists them." : suggestion));
        }
        return resource(name + ".game");
    }

    /** One line on the game: the comment with which its file starts. */
    public static String summary(String name) {
        return rules(name).lines().findFirst().orElse("#").substring(1).strip();
    }

    private static String resource(String file) {
        try (InputStream in = Catalogue.class.getResourceAsStream("catalogue/" + file)) {
            if (in == null) {
                throw new IllegalStateException("the jar lacks catalogue/" + file);
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
