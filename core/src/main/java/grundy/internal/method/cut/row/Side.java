package grundy.internal.method.cut.row;

import grundy.internal.math.period.EventualPeriod;
import grundy.internal.math.period.Sequence;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that a cut leaves on one side of it, or along the whole, as a function of how long that is. */
public record Side(List<Read> reads, Condition allowed) {
    /** The other side of a move that only shortens. */
    public static final Side EMPTY = new Side(List.of(), Condition.ONLY_ZERO);

    /** Leaves nothing, at any length. */
    public static final Side FREE = new Side(List.of(), Condition.ALWAYS);

    /** One piece: entry {@code index + offset} of a row, or entry {@code offset} if it does not grow with the side. */
    public record Read(Row row, int offset, boolean grows) implements Comparable<Read> {
        @Override
        public int compareTo(Read other) {
            if (row != other.row) {
                return Integer.compare(row.id, other.row.id);
            }
            return offset != other.offset ? Integer.compare(offset, other.offset) : Boolean.compare(grows, other.grows);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Read that && compareTo(that) == 0;
        }

        @Override
        public int hashCode() {
            return row.id * 92821 + offset;
        }
    }

    /** The side's tail, given those of the rows; null if one of them has none. */
    public @Nullable EventualPeriod tail(Function<Row, @Nullable EventualPeriod> tails) {
        EventualPeriod tail = allowed.tail();
        for (Read read : reads) {
            if (read.grows) {
                EventualPeriod ofRow = tails.apply(read.row);
                if (ofRow == null) {
                    return null;
                }
                tail = tail.join(ofRow.skipping(read.offset));
            }
        }
        return tail;
    }

    /** The one piece that is all the side leaves, if that grows with it. */
    public @Nullable Read onlyPiece() {
        return reads.size() == 1 && reads.get(0).grows ? reads.get(0) : null;
    }

    /** A power of two above all values of the side so far. */
    public int ceiling() {
        int ceiling = 1;
        for (Read read : reads) {
            ceiling = Math.max(ceiling, read.row.ceiling());
        }
        return ceiling;
    }

    /** How many of its values the rows give so far. */
    public long known() {
        long known = Long.MAX_VALUE;
        for (Read read : reads) {
            known = read.grows && read.row.values.tail() == null
                    ? Math.min(known, read.row.values.length() - read.offset)
                    : known;
        }
        return known;
    }

    /** Extends {@code values}, which are this side's, to {@code length} entries. The rows must reach that far. */
    public void fill(Sequence values, long length) {
        int from = (int) values.length();
        if (from >= length) {
            return;
        }
        int[] entries = values.extend(length);
        int to = (int) length;
        // Before the first length that is allowed, a piece may have a negative one.
        int start = Math.min(to, Math.max(from, allowed.first()));
        int live = Math.max(start, Math.min(to, allowed.limit()));
        for (int i = 0; i < reads.size(); i++) {
            Read read = reads.get(i);
            Sequence row = read.row.values;
            if (!read.grows) {
                Sequence.xor(row.at(read.offset), entries, start, live);
            } else if (i == 0) {
                row.copyInto(entries, start, live, read.offset);
            } else {
                row.xorInto(entries, start, live, read.offset);
            }
        }
        if (!allowed.isAlways()) {
            for (int i = from; i < to; i++) {
                entries[i] = allowed.test(i) ? entries[i] : Sequence.NONE;
            }
        }
    }

    /** The side's values with their least tail if that starts and repeats within {@code length}, else that many. */
    public Sequence values(long length) {
        Sequence values = new Sequence();
        EventualPeriod tail = tail(row -> row.values.tail());
        boolean settles = tail != null && tail.end() <= length;
        fill(values, tail != null && settles ? tail.end() : length);
        if (tail != null && settles) {
            values.settle(tail);
        }
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Side that && reads.equals(that.reads) && allowed.equals(that.allowed));
    }

    @Override
    public int hashCode() {
        return reads.hashCode();
    }
}
