package grundy.internal.survey;

import grundy.internal.language.Rules;
import grundy.internal.language.Setup;
import grundy.internal.syntax.Source;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** The rules that some members share. The edition is a digest of the text. */
record RuleText(String name, String text, boolean misere, String edition) implements Serializable {
    static RuleText of(Source source, boolean misere) {
        return new RuleText(source.name(), source.text(), misere, Digest.of(4, List.of(source.text())));
    }

    Rules read(Map<String, String> constants) {
        return Rules.read(new Source(name, text), new Setup(constants, misere, Map.of()));
    }
}
