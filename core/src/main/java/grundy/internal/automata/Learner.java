package grundy.internal.automata;

import grundy.internal.work.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses an automaton from a table, after Myhill and Nerode: two strings of low digits share a state if no higher
 * digits within the table tell them apart. A guess agrees with the table and is no more than that.
 */
public final class Learner {
    /** The table's entry for a tuple that is not in the set, or at which the function has no value. */
    public static final int ABSENT = -1;

    private static final int MOST_STATES = 2000;

    private final int[] table;
    private final int arity;
    private final int digits;
    private final boolean isFunction;
    private final Meter meter;
    private int dead = -1;

    /** Low digits: {@code length} of them, of the arguments as in the table's index, and of the function's value. */
    private record Prefix(int length, int arguments, int value) {}

    /**
     * The table covers all tuples of {@code arity} numbers of {@code digits} digits. The index interleaves their
     * digits: its lowest {@code arity} bits are the first letter. For a set, members have the entry 0. For a function,
     * the automaton reads the entry on one more track.
     */
    public Learner(int[] table, int arity, int digits, boolean isFunction, Meter meter) {
        this.table = table;
        this.arity = arity;
        this.digits = digits;
        this.isFunction = isFunction;
        this.meter = meter;
    }

    /** Null if the table is too small to show an automaton. */
    public @Nullable Automaton guess() {
        int tracks = isFunction ? arity + 1 : arity;
        int letters = Construction.letters(tracks);
        List<Prefix> states = new ArrayList<>(List.of(new Prefix(0, 0, 0)));
        int[] next = new int[0];
        for (int state = 0; state < states.size(); state++) {
            Prefix prefix = states.get(state);
            if (prefix.length + 1 >= digits || states.size() > MOST_STATES) {
                return null;
            }
            next = Arrays.copyOf(next, (state + 1) * letters);
            for (int letter = 0; letter < letters; letter++) {
                Prefix longer = new Prefix(
                        prefix.length + 1,
                        prefix.arguments | (letter & ((1 << arity) - 1)) << (arity * prefix.length),
                        prefix.value | (letter >> arity) << prefix.length);
                int target = match(states, longer);
                if (target == states.size()) {
                    states.add(longer);
                }
                next[state * letters + letter] = target;
            }
        }
        boolean[] accepting = new boolean[states.size()];
        for (int state = 0; state < accepting.length; state++) {
            accepting[state] = rest(states.get(state), 0) == 0;
        }
        Automaton guess = Automaton.of(tracks, next, accepting);
        return guess != null && fitsTable(guess) ? guess : null;
    }

    /**
     * The state that the prefix behaves like, or the next free number. Near the table's edge, a prefix that leads
     * nowhere looks like any state whose members are long, so the dead state is tried first.
     */
    private int match(List<Prefix> states, Prefix prefix) {
        if (dead >= 0 && alike(states.get(dead), prefix)) {
            return dead;
        }
        int target = 0;
        while (target < states.size() && !alike(states.get(target), prefix)) {
            target++;
        }
        if (target == states.size() && dead < 0 && leadsNowhere(prefix)) {
            dead = target;
        }
        return target;
    }

    private boolean leadsNowhere(Prefix prefix) {
        return IntStream.range(0, 1 << (arity * (digits - prefix.length)))
                .allMatch(suffix -> rest(prefix, suffix) == ABSENT);
    }

    private boolean alike(Prefix known, Prefix longer) {
        int suffixes = 1 << (arity * (digits - longer.length));
        int suffix = 0;
        while (suffix < suffixes && rest(known, suffix) == rest(longer, suffix)) {
            suffix++;
        }
        meter.spend(10 + 4L * suffix);
        return suffix == suffixes;
    }

    /** The high digits of the entry at the prefix and suffix, if its low digits are the prefix's. */
    private int rest(Prefix prefix, int suffix) {
        int entry = table[prefix.arguments | suffix << (arity * prefix.length)];
        return entry != ABSENT && (entry & ((1 << prefix.length) - 1)) == prefix.value
                ? entry >> prefix.length
                : ABSENT;
    }

    private boolean fitsTable(Automaton guess) {
        meter.spend(3L * digits * table.length);
        for (int index = 0; index < table.length; index++) {
            int state = 0;
            int value = Math.max(table[index], 0);
            for (int rest = index; rest != 0 || value != 0; rest >>= arity, value >>= 1) {
                state = guess.next(state, (rest & ((1 << arity) - 1)) | (value & 1) << arity);
            }
            if (guess.accepting[state] != (table[index] != ABSENT)) {
                return false;
            }
        }
        return true;
    }
}
