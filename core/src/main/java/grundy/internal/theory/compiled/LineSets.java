package grundy.internal.theory.compiled;

import java.util.Arrays;

/**
 * Many sets of values, in numbered slots. The same word of all sets lies in one array, as neighbouring positions read the same
 * words of neighbouring sets. Each set knows its full words, and the least value that some sets all lack is seldom beyond the
 * second word that is full in none of them. Threads may work on different slots.
 */
final class LineSets {
    private final int slots;

    /** By word and slot. Those from {@link #used} on have not been needed. */
    private final long[][] words;

    private int used;

    /** A bit for each word that is full, by group of 64 words and slot. */
    private final long[][] full;

    /** For values below 64 times the words. */
    LineSets(int slots, int words) {
        this.slots = slots;
        this.words = new long[words][];
        this.full = new long[words / Long.SIZE + 1][slots];
    }

    /** All values so far are below this. */
    int bound() {
        return used * Long.SIZE;
    }

    /** For a value that {@link #leastMissing} has given. */
    void add(int slot, int value) {
        if ((words[value >>> 6][slot] |= 1L << value) == -1) {
            full[value >>> 12][slot] |= 1L << (value >>> 6);
        }
    }

    void remove(int slot, int value) {
        words[value >>> 6][slot] &= ~(1L << value);
        full[value >>> 12][slot] &= ~(1L << (value >>> 6));
    }

    /** Up to but not including the second slot. */
    void clear(int from, int to) {
        for (int word = 0; word < used; word++) {
            Arrays.fill(words[word], from, to, 0);
        }
        for (long[] group : full) {
            Arrays.fill(group, from, to, 0);
        }
    }

    /** The least value that none of some sets has, and whose entry in {@code seen} is not the stamp. There are three sets at least. */
    int leastMissing(int[] sets, int[] seen, int stamp) {
        for (int group = 0; ; group++) {
            for (long skipped = union(full[group], sets); skipped != -1; skipped |= skipped + 1) {
                int word = group * Long.SIZE + Long.numberOfTrailingZeros(~skipped);
                for (long taken = union(words[word] != null ? words[word] : open(word), sets);
                        taken != -1;
                        taken |= taken + 1) {
                    int value = word * Long.SIZE + Long.numberOfTrailingZeros(~taken);
                    if (seen[value] != stamp) {
                        return value;
                    }
                }
            }
        }
    }

    private static long union(long[] bits, int[] sets) {
        long union = bits[sets[0]] | bits[sets[1]] | bits[sets[2]];
        for (int i = 3; i < sets.length; i++) {
            union |= bits[sets[i]];
        }
        return union;
    }

    private synchronized long[] open(int word) {
        for (; used <= word; used++) {
            words[used] = new long[slots];
        }
        return words[word];
    }
}
