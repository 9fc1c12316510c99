package grundy.internal.method.cut.compute;

import java.util.Arrays;

/**
 * The lengths at which one option has not yet been found, and the search for it in the heads of a cut. A rare option is
 * found from the lists of places by value. A common one is found by looking along each open length, eight places at a
 * time.
 */
final class OpenLengths {
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    /** What it costs to start on a list or a length, in steps. It is mostly one mispredicted branch. */
    private static final int START = 8;

    /** The steps that indexing takes for each place. */
    private static final int INDEXING = 2;

    private static final long INDEXED = -1;

    /** 1 at the open lengths. */
    private final byte[] open;

    /** Ascending. Holds all open lengths, and perhaps some that have been closed since. */
    private final int[] listed;

    private final long[] matches;

    /** The steps spent on scanning each cut for want of its indices. */
    private final long[] scanned;

    private int listedCount;
    private int count;
    private int target;
    private long steps;

    OpenLengths(int length, int width, int cuts) {
        this.scanned = new long[cuts];
        this.open = new byte[length];
        this.listed = new int[length];
        this.matches = new long[width / Long.SIZE];
    }

    /** Starts on an option, for the ascending {@code lengths[from..to-1]}. No length is open before. */
    void start(int option, KnownOptions known, int[] lengths, int from, int to) {
        target = option;
        count = known.lacking(option, lengths, from, to, listed);
        listedCount = count;
        for (int i = 0; i < count; i++) {
            open[listed[i]] = 1;
        }
        steps += START + 2L * (to - from);
    }

    /** The work done since the last call. */
    long takeSteps() {
        long taken = steps;
        steps = 0;
        return taken;
    }

    int count() {
        return count;
    }

    /** Closes a length, and returns whether it was open. */
    boolean close(int length) {
        int was = open[length];
        open[length] = 0;
        count -= was;
        return was != 0;
    }

    /** Closes the lengths at which a place in each head gives the option. */
    void search(int cut, int removed, Preperiod left, Preperiod right) {
        while (open[listed[listedCount - 1]] == 0) {
            listedCount--;
        }
        int longest = listed[listedCount - 1] - removed;
        steps += START;
        if (longest < 0 || listed[0] - removed > left.length + right.length - 2) {
            return;
        }
        // An index is made once the scans have cost as much as it would.
        long scan = (long) count * (START + Math.min(longest, left.length) / (2 * Long.BYTES));
        if (scanned[cut] != INDEXED && scanned[cut] + scan < INDEXING * ((long) left.length + right.length)) {
            long before = steps;
            scanLengths(removed, left, right);
            scanned[cut] += steps - before;
            return;
        }
        scanned[cut] = INDEXED;
        if (findMatches(left.index(), right.index())) {
            if (listingIsCheaper(left, right, longest)) {
                listPairs(removed, left.index(), right.index());
            } else {
                scanLengths(removed, left, right);
            }
        }
    }

    /** Finds the values on the left that have a partner on the right, and returns whether there are any. */
    private boolean findMatches(PlaceIndex left, PlaceIndex right) {
        long any = 0;
        for (int word = 0; word < matches.length; word++) {
            matches[word] = left.present[word] & right.partners(word, target);
            any |= matches[word];
        }
        steps += 4L * matches.length;
        return any != 0;
    }

    private boolean listingIsCheaper(Preperiod left, Preperiod right, int longest) {
        PlaceIndex leftIndex = left.index();
        PlaceIndex rightIndex = right.index();
        long pairs = 0;
        long lists = 0;
        for (int word = 0; word < matches.length; word++) {
            steps += 2L * Long.bitCount(matches[word]);
            for (long rest = matches[word]; rest != 0; rest &= rest - 1) {
                int value = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int onLeft = leftIndex.count(value);
                int onRight = rightIndex.count(value ^ target);
                pairs += (long) onLeft * onRight;
                lists += Math.min(onLeft, onRight);
            }
        }
        double all = (double) left.length * right.length;
        double inReach = Math.min(1, (longest + 1.0) * (longest + 1.0) / (2 * all));
        double halved = left == right ? 0.5 : 1;
        double listing = halved * ((double) pairs * inReach + (double) (START * lists) * Math.sqrt(inReach));
        double places =
                Math.min(all / (double) pairs, halved * Math.min(longest / 2.0, Math.min(left.length, right.length)));
        return listing < count * (START + places / Long.BYTES);
    }

    private void listPairs(int removed, PlaceIndex left, PlaceIndex right) {
        for (int word = 0; word < matches.length; word++) {
            for (long rest = matches[word]; rest != 0 && count > 0; rest &= rest - 1) {
                int value = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int partner = value ^ target;
                if (left != right || value <= partner) {
                    boolean leftIsShorter = left.count(value) <= right.count(partner);
                    closePairs(
                            removed,
                            leftIsShorter ? left : right,
                            leftIsShorter ? value : partner,
                            leftIsShorter ? right : left);
                }
            }
        }
    }

    private void closePairs(int removed, PlaceIndex few, int value, PlaceIndex many) {
        int[] places = many.places;
        byte[] flags = open;
        int first = many.starts[value ^ target];
        int end = many.starts[(value ^ target) + 1];
        int longest = listed[listedCount - 1];
        int remaining = count;
        long work = 0;
        int shortest = listed[0];
        // As the base rises, fewer of the places are too low.
        int low = Arrays.binarySearch(places, first, end, shortest - removed - few.places[few.starts[value]]);
        low = low < 0 ? -low - 1 : low;
        for (int i = few.starts[value]; i < few.starts[value + 1] && remaining > 0; i++) {
            int base = removed + few.places[i];
            while (low > first && base + places[low - 1] >= shortest) {
                low--;
            }
            int j = low;
            for (; j < end && base + places[j] <= longest; j++) {
                remaining -= flags[base + places[j]];
                flags[base + places[j]] = 0;
            }
            work += START + j - low;
            if (base + places[first] > longest) {
                break;
            }
        }
        count = remaining;
        steps += work;
    }

    private void scanLengths(int removed, Preperiod left, Preperiod right) {
        long[] forwards = left.forwards();
        long[] backwards = right.backwards();
        int kept = 0;
        for (int i = 0; i < listedCount; i++) {
            int length = listed[i];
            if (open[length] != 0 && hasPair(left, forwards, right, backwards, length - removed)) {
                open[length] = 0;
            }
            listed[kept] = length;
            kept += open[length];
        }
        steps += (long) START * count;
        listedCount = kept;
        count = kept;
    }

    /** Compares low bytes, and then checks each hit on the whole values, so it is exact at any width. */
    private boolean hasPair(Preperiod left, long[] forwards, Preperiod right, long[] backwards, int m) {
        int first = Math.max(0, m - right.length + 1);
        int last = Math.min(left == right ? m >> 1 : m, left.length - 1);
        long wanted = (target & 0xFF) * ONES;
        int shift = right.length - 1 - m;
        int u = first;
        for (; u <= last; u += Long.BYTES) {
            long difference = eightAt(forwards, u) ^ eightAt(backwards, u + shift) ^ wanted;
            for (long hits = (difference - ONES) & ~difference & HIGH_BITS; hits != 0; hits &= hits - 1) {
                int place = u + (Long.numberOfTrailingZeros(hits) >> 3);
                if (place <= last
                        && left.values[place] >= 0
                        && (left.values[place] ^ target) == right.values[m - place]) {
                    steps += (u - first) >> 3;
                    return true;
                }
            }
        }
        steps += (u - first) >> 3;
        return false;
    }

    private static long eightAt(long[] packed, int place) {
        int bits = place << 3;
        return (packed[place >> 3] >>> bits) | (packed[(place >> 3) + 1] << 1 << ~bits);
    }
}
