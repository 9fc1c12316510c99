package grundy.internal.export;

import grundy.internal.automata.Automaton;
import grundy.internal.logic.DigitLaw;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Draws a digit law in Graphviz's language. The state from which nothing is accepted is left out. */
public final class Dot {
    private Dot() {}

    public static String of(DigitLaw law, String status) {
        Automaton automaton = law.automaton();
        String tracks =
                String.join(", ", law.game().coordinates()) + (law.givesValues() ? " and the Grundy value" : "");
        StringBuilder text = new StringBuilder("digraph " + quoted(law.game().name()) + " {\n");
        text.append("  label="
                + quoted((law.givesValues() ? "Values" : "Losing positions") + " of " + law.game() + " (" + status
                        + "): the digits of " + tracks + " in " + law.notation())
                + ";\n");
        text.append("  rankdir=LR;\n  start [shape=point];\n  start -> 0;\n");
        int dead = automaton.deadState();
        for (int state = 0; state < automaton.states(); state++) {
            if (state == dead && state > 0) {
                continue;
            }
            text.append(
                    "  " + state + " [shape=" + (automaton.isAccepting(state) ? "doublecircle" : "circle") + "];\n");
            Map<Integer, StringJoiner> edges = new TreeMap<>();
            for (int letter = 0; letter < automaton.letters(); letter++) {
                if (automaton.next(state, letter) != dead) {
                    edges.computeIfAbsent(automaton.next(state, letter), absent -> new StringJoiner("\\n"))
                            .add(digits(automaton, letter));
                }
            }
            for (Map.Entry<Integer, StringJoiner> edge : edges.entrySet()) {
                text.append("  " + state + " -> " + edge.getKey() + " [label=\"" + edge.getValue() + "\"];\n");
            }
        }
        return text.append("}\n").toString();
    }

    /** One for each track, with spaces between. */
    static String digits(Automaton automaton, int letter) {
        StringJoiner digits = new StringJoiner(" ");
        for (int index = 0; index < automaton.tracks().length; index++) {
            digits.add(Integer.toString(automaton.notation().digit(letter, index)));
        }
        return digits.toString();
    }

    private static String quoted(String text) {
        return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
}
