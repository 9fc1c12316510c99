package grundy.internal.survey;

import java.io.Serializable;
import java.util.Map;

/** One game of a family. It holds all that solving it takes, so that it can travel to another machine. */
sealed interface Member extends Serializable {
    /** As a user would type it. */
    String name();

    /** What tells it from the others. Unlike the name, it does not depend on the folder from which a file is named. */
    String identity();

    /** A digest of the rules. */
    String edition();

    /** The game that is defined at place {@code definition} in the rules, under these constants. */
    record Playable(String name, String identity, RuleText rules, Map<String, String> constants, int definition)
            implements Member {
        @Override
        public String edition() {
            return rules.edition();
        }
    }

    /** A line of a list that names no game. */
    record Faulty(String name, String problem) implements Member {
        @Override
        public String identity() {
            return name;
        }

        @Override
        public String edition() {
            return "0";
        }
    }
}
