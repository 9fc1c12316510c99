package grundy;

import static org.assertj.core.api.Assertions.assertThat;

/** Compares the cheapest methods with the plain search, errors included. */
final class Comparison {
    private Comparison() {}

    static void agree(String rules, boolean misere, String... questions) {
        Options options = Options.defaults().withMisere(misere);
        Grundy cheapest = Grundy.parse("random", rules, options);
        Grundy plain = Grundy.parse("random", rules, options.withStrategy(Strategy.PLAIN));
        for (String question : questions) {
            assertThat(outcome(cheapest, question))
                    .as("%s%n%s", rules, question)
                    .isEqualTo(outcome(plain, question));
        }
    }

    private static String outcome(Grundy grundy, String question) {
        grundy.check(question);
        try {
            return grundy.eval(question).toString();
        } catch (BadInputException error) {
            return "an error";
        }
    }
}
