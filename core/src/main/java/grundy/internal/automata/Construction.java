package grundy.internal.automata;

import grundy.internal.work.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Builds the minimal automaton whose states are those values of some type that can be reached from a start. */
final class Construction {
    private static final int MOST_TRACKS = 14;
    private static final int MOST_TRANSITIONS = 1 << 23;

    /** Includes the transition's share in the minimisation. */
    private static final int STEPS_PER_TRANSITION = 120;

    interface Step<S> {
        S next(S state, int letter);
    }

    private Construction() {}

    static int letters(int tracks) {
        if (tracks > MOST_TRACKS) {
            throw new Explosion("an automaton would read more than " + MOST_TRACKS + " numbers at once");
        }
        return 1 << tracks;
    }

    static <S> Automaton explore(int[] tracks, S start, Step<S> step, Predicate<S> accepts, Meter meter) {
        int letters = letters(tracks.length);
        List<S> states = new ArrayList<>(List.of(start));
        Map<S, Integer> numbers = new HashMap<>(Map.of(start, 0));
        int[] next = new int[4 * letters];
        for (int state = 0; state < states.size(); state++) {
            if ((long) states.size() * letters > MOST_TRANSITIONS) {
                throw new Explosion("an automaton would have more than 2^23 transitions");
            }
            meter.spend((long) STEPS_PER_TRANSITION * letters);
            if ((state + 1) * letters > next.length) {
                next = Arrays.copyOf(next, 2 * next.length);
            }
            for (int letter = 0; letter < letters; letter++) {
                S target = step.next(states.get(state), letter);
                Integer known = numbers.putIfAbsent(target, states.size());
                next[state * letters + letter] = known == null ? states.size() : known;
                if (known == null) {
                    states.add(target);
                }
            }
        }
        boolean[] accepting = new boolean[states.size()];
        for (int state = 0; state < accepting.length; state++) {
            accepting[state] = accepts.test(states.get(state));
        }
        return new Minimiser(new Automaton(tracks, next, accepting)).minimal();
    }
}
