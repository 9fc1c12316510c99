package grundy.internal.automata;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A set of tuples of naturals, as a complete deterministic automaton that reads their binary digits side by side, low
 * digit first. Each number runs on a named track; bit i of a letter is the digit on the i-th track. State 0 is the
 * start. High zeros never change whether a word is accepted, which every operation relies on. Immutable.
 */
public final class Automaton {
    /** Ascending. */
    final int[] tracks;

    /** At {@code state * letters + letter}. */
    final int[] next;

    final boolean[] accepting;

    Automaton(int[] tracks, int[] next, boolean[] accepting) {
        this.tracks = tracks;
        this.next = next;
        this.accepting = accepting;
    }

    /** An automaton on tracks 0, 1, 2..., or null if high zeros would change what it accepts. */
    public static @Nullable Automaton of(int trackCount, int[] next, boolean[] accepting) {
        int[] tracks = new int[trackCount];
        Arrays.setAll(tracks, i -> i);
        for (int state = 0; state < accepting.length; state++) {
            if (accepting[state] != accepting[next[state << trackCount]]) {
                return null;
            }
        }
        return new Automaton(tracks, next.clone(), accepting.clone());
    }

    /** Everything or nothing, on no tracks. */
    public static Automaton constant(boolean truth) {
        return new Automaton(new int[0], new int[] {0}, new boolean[] {truth});
    }

    public int states() {
        return accepting.length;
    }

    public int letters() {
        return 1 << tracks.length;
    }

    public int[] tracks() {
        return tracks.clone();
    }

    public int next(int state, int letter) {
        return next[(state << tracks.length) + letter];
    }

    public boolean isAccepting(int state) {
        return accepting[state];
    }

    /** The state from which nothing is accepted, or -1. A minimal automaton has at most one. */
    public int deadState() {
        for (int state = 0; state < states(); state++) {
            int letter = 0;
            while (letter < letters() && next(state, letter) == state) {
                letter++;
            }
            if (letter == letters() && !accepting[state]) {
                return state;
            }
        }
        return -1;
    }

    public Automaton not() {
        boolean[] flipped = new boolean[states()];
        for (int state = 0; state < flipped.length; state++) {
            flipped[state] = !accepting[state];
        }
        return new Automaton(tracks, next, flipped);
    }

    /** The numbers are in the order of the tracks. */
    public boolean accepts(List<BigInteger> numbers) {
        int state = 0;
        int digits = longest(numbers);
        for (int digit = 0; digit < digits; digit++) {
            state = next(state, letterAt(numbers, digit));
        }
        return accepting[state];
    }

    /** The number on the last track that goes with the given ones, or null. There must not be two. */
    public @Nullable BigInteger lastFor(List<BigInteger> others) {
        int high = letters() / 2;
        int digits = longest(others);
        // Two paths that meet in a state would give two answers, unless neither leads to one.
        Map<Integer, BigInteger> paths = Map.of(0, BigInteger.ZERO);
        for (int digit = 0; digit <= digits + states(); digit++) {
            Map<Integer, BigInteger> onward = new HashMap<>();
            int letter = letterAt(others, digit);
            for (Map.Entry<Integer, BigInteger> path : paths.entrySet()) {
                if (accepting[path.getKey()] && digit >= digits) {
                    return path.getValue();
                }
                onward.put(next(path.getKey(), letter), path.getValue());
                onward.put(next(path.getKey(), letter | high), path.getValue().setBit(digit));
            }
            paths = onward;
        }
        return null;
    }

    /** A member with as few digits as any, in the order of the tracks; null if the set is empty. */
    public @Nullable List<BigInteger> member() {
        int[] arrival = new int[states()];
        Arrays.fill(arrival, -1);
        int[] queue = new int[states()];
        int size = 1;
        for (int head = 0; head < size; head++) {
            int state = queue[head];
            if (accepting[state]) {
                return spell(state, arrival);
            }
            for (int edge = state * letters(); edge < (state + 1) * letters(); edge++) {
                if (next[edge] != 0 && arrival[next[edge]] < 0) {
                    arrival[next[edge]] = edge;
                    queue[size++] = next[edge];
                }
            }
        }
        return null;
    }

    public boolean isEmpty() {
        return member() == null;
    }

    private List<BigInteger> spell(int last, int[] arrival) {
        BigInteger[] numbers = new BigInteger[tracks.length];
        Arrays.fill(numbers, BigInteger.ZERO);
        for (int state = last; state != 0; state = arrival[state] / letters()) {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = numbers[i].shiftLeft(1).add(BigInteger.valueOf(arrival[state] >> i & 1));
            }
        }
        return List.of(numbers);
    }

    private static int longest(List<BigInteger> numbers) {
        int longest = 0;
        for (BigInteger number : numbers) {
            longest = Math.max(longest, number.bitLength());
        }
        return longest;
    }

    private static int letterAt(List<BigInteger> numbers, int digit) {
        int letter = 0;
        for (int i = 0; i < numbers.size(); i++) {
            letter |= numbers.get(i).testBit(digit) ? 1 << i : 0;
        }
        return letter;
    }
}
