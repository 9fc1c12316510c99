package grundy.internal.method.board;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.StampedLock;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the values of parts, by their whole canonical forms, so that no two are ever confused. An entry takes
 * four bytes more than its form. When the memory is used up, a new entry replaces one that took little work. Threads may share it.
 */
final class ValueTable {
    /** A fact is a set of small values that the part does not have, or else this bit and its value. */
    static final int EXACT = 1 << 25;

    static final int NOTHING_KNOWN = 0;

    private static final int FACT = 2 * EXACT - 1;
    private static final int WORK_SHIFT = 26;

    /** A form's entries are spread over 2^6 arrays, so that growing needs little room beside them. */
    private static final int SHARD_BITS = 6;

    private static final int FIRST_SLOTS = 4;
    private static final int MOST_INTS = 1 << 30;

    /** A full array is searched no further than this from an entry's home. */
    private static final int WINDOW = 16;

    private final long mostBytes;
    private final AtomicLong bytes = new AtomicLong();

    /** By the length of the forms. The arrays are replaced, and never changed. */
    private volatile @Nullable Shard[][] shards = new Shard[0][];

    /** Open addressing. A slot is a fact with its work, which is 0 only where it is empty, and then the form. */
    private static final class Shard {
        final StampedLock lock = new StampedLock();
        final int stride;
        int[] slots = new int[0];
        int capacity;
        int size;
        int farthest;
        long forgotten;

        Shard(int words) {
            this.stride = 1 + 2 * words;
        }
    }

    ValueTable(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    long entries() {
        return total(shard -> shard.size);
    }

    long bytes() {
        return bytes.get();
    }

    /** How many entries were given up for want of room. */
    long forgotten() {
        return total(shard -> shard.forgotten);
    }

    private long total(ToLongFunction<Shard> count) {
        return Stream.of(shards)
                .flatMap(Stream::of)
                .filter(Objects::nonNull)
                .mapToLong(count)
                .sum();
    }

    /** Starts to load the memory that {@link #get} will read. Java has no other way than to use it, so the caller keeps the result. */
    int prefetch(int words, long hash) {
        Shard shard = existing(words, hash);
        int[] slots = shard == null ? IntArrays.EMPTY_ARRAY : shard.slots;
        int at = shard == null ? 0 : home(shard, hash);
        return at < slots.length ? slots[at] : 0;
    }

    int get(long[] form, long hash) {
        Shard shard = existing(form.length, hash);
        if (shard == null) {
            return NOTHING_KNOWN;
        }
        long stamp = shard.lock.tryOptimisticRead();
        int fact = fact(shard, form, hash);
        return shard.lock.validate(stamp) ? fact : factUnderLock(shard, form, hash);
    }

    private static int factUnderLock(Shard shard, long[] form, long hash) {
        long stamp = shard.lock.readLock();
        try {
            return fact(shard, form, hash);
        } finally {
            shard.lock.unlockRead(stamp);
        }
    }

    private static int fact(Shard shard, long[] form, long hash) {
        int[] slots = shard.slots;
        int at = find(shard, slots, form, hash);
        return at < 0 ? NOTHING_KNOWN : slots[at] & FACT;
    }

    /** The fact is not empty. It adds to what is known. */
    void put(long[] form, long hash, int fact, long work) {
        Shard existing = existing(form.length, hash);
        Shard shard = existing != null ? existing : open(form.length, hash);
        long stamp = shard.lock.writeLock();
        try {
            put(shard, form, hash, fact, Math.min(31, Long.SIZE - Long.numberOfLeadingZeros(work)));
        } finally {
            shard.lock.unlockWrite(stamp);
        }
    }

    private void put(Shard shard, long[] form, long hash, int fact, int rank) {
        int at = find(shard, shard.slots, form, hash);
        if (at >= 0) {
            int known = shard.slots[at] & FACT;
            shard.slots[at] = (fact >= EXACT ? fact : known >= EXACT ? known : known | fact)
                    | Math.max(rank, shard.slots[at] >>> WORK_SHIFT) << WORK_SHIFT;
        } else if (8L * shard.size < 5L * shard.capacity || grow(shard)) {
            insert(shard, form, hash, fact | rank << WORK_SHIFT);
        } else {
            replace(shard, form, hash, fact | rank << WORK_SHIFT);
        }
    }

    /** Whether a fact tells if the part has a small value. */
    static boolean settles(int fact, int value) {
        return fact >= EXACT || (fact >> value & 1) != 0;
    }

    static long hash(long[] form) {
        long hash = form.length;
        for (long word : form) {
            hash = HashCommon.murmurHash3(hash + word);
        }
        return hash;
    }

    private @Nullable Shard existing(int words, long hash) {
        @Nullable Shard[][] all = shards;
        return words < all.length ? all[words][(int) (hash >>> -SHARD_BITS)] : null;
    }

    private synchronized Shard open(int words, long hash) {
        Shard shard = existing(words, hash);
        if (shard == null) {
            @Nullable Shard[][] all = Arrays.copyOf(shards, Math.max(shards.length, words + 1));
            Arrays.fill(all, shards.length, all.length, new Shard[1 << SHARD_BITS]);
            shard = new Shard(words);
            all[words] = all[words].clone();
            all[words][(int) (hash >>> -SHARD_BITS)] = shard;
            shards = all;
        }
        return shard;
    }

    private static int home(Shard shard, long hash) {
        return (int) (((hash & 0xFFFF_FFFFL) * shard.capacity) >>> Integer.SIZE) * shard.stride;
    }

    private static int next(Shard shard, int at) {
        return at + shard.stride == shard.slots.length ? 0 : at + shard.stride;
    }

    /** It stays within the slots even if the shard changes meanwhile. */
    private static int find(Shard shard, int[] slots, long[] form, long hash) {
        int at = home(shard, hash);
        for (int left = shard.farthest; left > 0 && at < slots.length && slots[at] != 0; left--, at = next(shard, at)) {
            int word = 0;
            while (word < form.length && wordAt(slots, at, word) == form[word]) {
                word++;
            }
            if (word == form.length) {
                return at;
            }
        }
        return -1;
    }

    private static long wordAt(int[] slots, int at, int word) {
        return (long) slots[at + 1 + 2 * word] << Integer.SIZE | (slots[at + 2 + 2 * word] & 0xFFFF_FFFFL);
    }

    private static void insert(Shard shard, long[] form, long hash, int head) {
        int at = home(shard, hash);
        int distance = 1;
        for (; shard.slots[at] != 0; distance++) {
            at = next(shard, at);
        }
        shard.farthest = Math.max(shard.farthest, distance);
        shard.size++;
        write(shard, at, form, head);
    }

    /** An empty slot is taken only at its home, which keeps the runs of slots short. */
    private static void replace(Shard shard, long[] form, long hash, int head) {
        if (shard.capacity == 0) {
            shard.forgotten++;
            return;
        }
        int victim = home(shard, hash);
        if (shard.slots[victim] == 0) {
            insert(shard, form, hash, head);
            shard.farthest = Math.min(shard.farthest, WINDOW);
            return;
        }
        int at = victim;
        for (int left = Math.min(WINDOW, shard.farthest);
                left > 0 && shard.slots[at] != 0;
                left--, at = next(shard, at)) {
            victim = shard.slots[at] >>> WORK_SHIFT < shard.slots[victim] >>> WORK_SHIFT ? at : victim;
        }
        shard.forgotten++;
        write(shard, victim, form, head);
    }

    private static void write(Shard shard, int at, long[] form, int head) {
        shard.slots[at] = head;
        for (int word = 0; word < form.length; word++) {
            shard.slots[at + 1 + 2 * word] = (int) (form[word] >>> Integer.SIZE);
            shard.slots[at + 2 + 2 * word] = (int) form[word];
        }
    }

    private boolean grow(Shard shard) {
        int[] old = shard.slots;
        long capacity = Math.max(FIRST_SLOTS, 2L * shard.capacity);
        long added = (capacity * shard.stride - old.length) * Integer.BYTES;
        if (capacity * shard.stride > MOST_INTS
                || bytes.getAndUpdate(taken -> taken + added > mostBytes ? taken : taken + added) + added > mostBytes) {
            return false;
        }
        shard.slots = new int[(int) capacity * shard.stride];
        shard.capacity = (int) capacity;
        shard.size = 0;
        shard.farthest = 0;

        long[] form = new long[shard.stride / 2];
        for (int at = 0; at < old.length; at += shard.stride) {
            if (old[at] != 0) {
                for (int word = 0; word < form.length; word++) {
                    form[word] = wordAt(old, at, word);
                }
                insert(shard, form, hash(form), old[at]);
            }
        }
        return true;
    }
}
