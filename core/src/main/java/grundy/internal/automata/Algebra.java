package grundy.internal.automata;

import grundy.internal.work.Meter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The operations of first-order logic on automata. Every result is minimal, and all work is metered. */
public final class Algebra {
    private final Meter meter;

    public Algebra(Meter meter) {
        this.meter = meter;
    }

    /** The tuples where the constant plus each track times its coefficient is zero, or else at least zero. */
    public Automaton linear(Map<Integer, BigInteger> coefficients, BigInteger constant, boolean equality) {
        int[] tracks = toArray(new TreeMap<>(coefficients).navigableKeySet());
        BigInteger[] worth = new BigInteger[Construction.letters(tracks.length)];
        worth[0] = BigInteger.ZERO;
        for (int letter = 1; letter < worth.length; letter++) {
            int track = tracks[Integer.numberOfTrailingZeros(letter)];
            worth[letter] = worth[letter & (letter - 1)].add(coefficients.getOrDefault(track, BigInteger.ZERO));
        }
        // A state is the constant of the comparison that the higher digits must meet. No such constant is this large.
        BigInteger failed = coefficients.values().stream()
                .map(BigInteger::abs)
                .reduce(constant.abs(), BigInteger::add)
                .add(BigInteger.ONE);
        return Construction.explore(
                tracks,
                constant,
                (carry, letter) -> {
                    meter.spend(carry.bitLength() / 16);
                    BigInteger sum = carry.add(worth[letter]);
                    return equality && (sum.testBit(0) || carry.equals(failed)) ? failed : sum.shiftRight(1);
                },
                carry -> equality ? carry.signum() == 0 : carry.signum() >= 0,
                meter);
    }

    public Automaton and(Automaton a, Automaton b) {
        return product(a, b, false);
    }

    public Automaton or(Automaton a, Automaton b) {
        return and(a.not(), b.not()).not();
    }

    /** The tuples that are in exactly one of the two sets. */
    public Automaton differ(Automaton a, Automaton b) {
        return product(a, b, true);
    }

    /** The same set with its i-th track renamed {@code names[i]}. Tracks that get one name must then be equal. */
    public Automaton rename(Automaton a, int[] names) {
        int[] tracks = union(names, names);
        int[] letters = lettersOf(names, tracks);
        return Construction.explore(
                tracks, 0, (state, letter) -> a.next(state, letters[letter]), a::isAccepting, meter);
    }

    /** The tuples that some number on the track completes. That number may be longer than all the others. */
    public Automaton exists(int track, Automaton a) {
        int position = Arrays.binarySearch(a.tracks, track);
        if (position < 0) {
            return a;
        }
        int bit = 1 << position;
        int[] tracks = Arrays.stream(a.tracks).filter(other -> other != track).toArray();
        BitSet finishing = finishing(a, bit);
        int dead = a.deadState();
        return Construction.explore(
                tracks,
                new Subset(new int[] {0}),
                (subset, letter) -> {
                    meter.spend(60L * subset.states.length);
                    int widened = (letter & (bit - 1)) | (letter & -bit) << 1;
                    return subset.after(a, widened, widened | bit, dead);
                },
                subset -> subset.meets(finishing),
                meter);
    }

    /** The states from which digits on the one track, with zeros on the others, lead to acceptance. */
    private BitSet finishing(Automaton a, int bit) {
        BitSet finishing = new BitSet();
        for (boolean grew = true; grew; ) {
            grew = false;
            meter.spend(5L * a.states());
            for (int state = a.states() - 1; state >= 0; state--) {
                if (!finishing.get(state)
                        && (a.accepting[state]
                                || finishing.get(a.next(state, 0))
                                || finishing.get(a.next(state, bit)))) {
                    finishing.set(state);
                    grew = true;
                }
            }
        }
        return finishing;
    }

    private Automaton product(Automaton a, Automaton b, boolean exclusive) {
        int[] tracks = union(a.tracks, b.tracks);
        int[] inA = lettersOf(a.tracks, tracks);
        int[] inB = lettersOf(b.tracks, tracks);
        int deadA = exclusive ? -1 : a.deadState();
        int deadB = exclusive ? -1 : b.deadState();
        long width = b.states();
        long dead = -1;
        return Construction.explore(
                tracks,
                0L,
                (pair, letter) -> {
                    if (pair == dead) {
                        return pair;
                    }
                    int first = a.next((int) (pair / width), inA[letter]);
                    int second = b.next((int) (pair % width), inB[letter]);
                    return first == deadA || second == deadB ? dead : first * width + second;
                },
                pair -> {
                    boolean first = pair != dead && a.accepting[(int) (pair / width)];
                    boolean second = pair != dead && b.accepting[(int) (pair % width)];
                    return exclusive ? first != second : first && second;
                },
                meter);
    }

    /** For each letter over {@code all}, the letter that it shows on the tracks {@code some}. */
    private static int[] lettersOf(int[] some, int[] all) {
        int[] letters = new int[Construction.letters(all.length)];
        for (int i = 0; i < some.length; i++) {
            int position = Arrays.binarySearch(all, some[i]);
            for (int letter = 0; letter < letters.length; letter++) {
                letters[letter] |= (letter >> position & 1) << i;
            }
        }
        return letters;
    }

    private static int[] union(int[] first, int[] second) {
        TreeSet<Integer> tracks = new TreeSet<>();
        for (int[] some : List.of(first, second)) {
            for (int track : some) {
                tracks.add(track);
            }
        }
        return toArray(tracks);
    }

    private static int[] toArray(SortedSet<Integer> tracks) {
        return tracks.stream().mapToInt(Integer::intValue).toArray();
    }
}
