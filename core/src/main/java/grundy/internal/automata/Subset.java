package grundy.internal.automata;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A state of the subset construction: some states of another automaton, in ascending order. */
final class Subset {
    final int[] states;

    Subset(int[] states) {
        this.states = states;
    }

    /** Where either letter leads, without the dead state. */
    Subset after(Automaton automaton, int letter, int otherLetter, int dead) {
        int[] targets = new int[2 * states.length];
        for (int i = 0; i < states.length; i++) {
            targets[2 * i] = automaton.next(states[i], letter);
            targets[2 * i + 1] = automaton.next(states[i], otherLetter);
        }
        Arrays.sort(targets);
        int count = 0;
        for (int target : targets) {
            if (target != dead && (count == 0 || target != targets[count - 1])) {
                targets[count++] = target;
            }
        }
        return new Subset(Arrays.copyOf(targets, count));
    }

    boolean meets(BitSet others) {
        for (int state : states) {
            if (others.get(state)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Subset that && Arrays.equals(states, that.states);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int state : states) {
            hash = (hash + state + 1) * 0x9E3779B1;
            hash ^= hash >>> 15;
        }
        return hash;
    }
}
