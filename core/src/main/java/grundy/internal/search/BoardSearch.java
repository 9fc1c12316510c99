package grundy.internal.search;

import java.util.ArrayList;
import java.util.BitSet;
import grundy.board.BoardGame;
import java.util.function.Consumer;
import grundy.internal.work.Declined;
import java.util.List;
import grundy.internal.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Finds values by asking whether a part beside a nim-heap is lost, that is, whether it has one given value (Lemoine and
 * Viennot). It has not as soon as one option has, so most options are never searched. Of an option's parts, all but the
 * largest are evaluated, and that one is asked for the value that would complete the sum.
 */
final class BoardSearch<P> {
    /** Larger values would take too many questions, so they come from the values of all options. */
    private static final int ASKED_BELOW = Integer.getInteger("ab", 16);
    private static final int MODE = Integer.getInteger("mode", 0);

    private static final int STEPS_PER_PART = 90;

    private final BoardGame<P> game;
    private final ValueTable table;
    private final Meter meter;
    private final Line line;
    private long searched;

    /** A part whose value is not known, and the other such parts of its sum. The largest comes first. */
    private static final class Part<P> {
        final P position;
        final long[] form;
        int size;

        @Nullable
        Part<P> next;

        Part(P position, long[] form) {
            this.position = position;
            this.form = form;
        }
    }

    /** A position as the XOR of the values that are known, and the parts that are left. */
    private final class Sum implements Consumer<P> {
        int known;
        int size;

        /** The values that the largest part is known not to have. */
        int excluded;

        @Nullable
        Part<P> largest;

        @Override
        public void accept(P position) {
            long[] form = game.canonical(position);
            int fact = table.get(form);
            meter.spend(STEPS_PER_PART + 10L * form.length);
            if (fact >= ValueTable.EXACT) {
                known ^= fact - ValueTable.EXACT;
                return;
            }
            Part<P> part = new Part<>(position, form);
            part.size = game.size(position);
            Part<P> first = largest;
            if (first == null || part.size > first.size) {
                part.next = first;
                largest = part;
                excluded = fact;
                size = part.size;
            } else {
                part.next = first.next;
                first.next = part;
            }
        }
    }

    /** Sorts the options of a part into values that are known and sums that are open. */
    private final class Options implements Consumer<P> {
        final List<Sum> open = new ArrayList<>();
        final int wanted;
        int values;
        int count;

        Options(int wanted, int values) {
            this.wanted = wanted;
            this.values = values;
        }

        @Override
        public void accept(P option) {
            if (!has(wanted)) {
                Sum sum = sumOf(option);
                count++;
                if (sum.largest != null) {
                    open.add(sum);
                } else if (sum.known < ASKED_BELOW) {
                    values |= 1 << sum.known;
                }
            }
        }

        boolean has(int value) {
            return (values >> value & 1) != 0;
        }
    }

    BoardSearch(BoardGame<P> game, ValueTable table, Meter meter) {
        this.game = game;
        this.table = table;
        this.meter = meter;
        this.line = new Line(meter, game.name());
    }

    /** How many times the options of a part were listed. */
    long searched() {
        return searched;
    }

    int value(P position) {
        line.begin();
        Sum sum = sumOf(position);
        Part<P> largest = sum.largest;
        return largest == null ? sum.known : smallerParts(sum) ^ value(largest);
    }

    boolean has(P position, int value) {
        line.begin();
        return has(sumOf(position), value);
    }

    private Sum sumOf(P position) {
        Sum sum = new Sum();
        game.split(position, sum);
        return sum;
    }

    private boolean has(Sum sum, int value) {
        int rest = smallerParts(sum);
        Part<P> largest = sum.largest;
        return largest == null ? rest == value : has(largest, value ^ rest);
    }

    /** The value of the sum without its largest open part. */
    private int smallerParts(Sum sum) {
        Part<P> largest = sum.largest;
        for (Part<P> part = largest == null ? null : largest.next; largest != null && part != null; part = largest.next) {
            sum.known ^= value(part);
            largest.next = part.next;
        }
        return sum.known;
    }

    private int value(Part<P> part) {
        int fact = table.get(part.form);
        while (fact < ValueTable.EXACT) {
            int least = Integer.numberOfTrailingZeros(~fact);
            if (least >= ASKED_BELOW) {
                return evaluate(part.position, part.form);
            }
            fact = ask(part, least, fact);
        }
        return fact - ValueTable.EXACT;
    }

    private boolean has(Part<P> part, int value) {
        if (value >= ASKED_BELOW) {
            return value(part) == value;
        }
        int fact = table.get(part.form);
        if (fact < ValueTable.EXACT && (fact >> value & 1) == 0) {
            fact = ask(part, value, fact);
        }
        return fact == (ValueTable.EXACT | value);
    }

    /** Returns a fact that settles whether the part has the value, and keeps it. */
    private int ask(Part<P> part, int value, int excluded) {
        long before = searched++;
        line.enter(part.form);
        int fact = game.isSurelyLost(part.position) ? ValueTable.EXACT : search(part.position, value, excluded);
        line.leave();
        table.put(part.form, fact, searched - before);
        return fact;
    }

    private int search(P position, int value, int excluded) {
        Options options = new Options(value, excluded);
        game.options(position, options);
        if (options.has(value)) {
            return options.values;
        }
        options.open.sort((a, b) -> Integer.compare(a.size, b.size));
        if (MODE == 0 && reaches(options, value)) {
            return options.values;
        }
        // No option has the value, so the part's is no larger.
        for (int smaller = 0; smaller < value; smaller++) {
            if (!options.has(smaller) && !reaches(options, smaller)) {
                return ValueTable.EXACT | smaller;
            }
        }
        if (MODE == 1 && reaches(options, value)) {
            return options.values;
        }
        return ValueTable.EXACT | value;
    }

    private boolean reaches(Options options, int value) {
        for (Sum sum : options.open) {
            int wanted = value ^ sum.known;
            boolean isRuledOut = sum.largest != null && sum.largest.next == null && wanted < ASKED_BELOW && (sum.excluded >> wanted & 1) != 0;
            if (!isRuledOut && has(sum, value)) {
                options.values |= 1 << value;
                return true;
            }
        }
        return false;
    }

    /** The least value that no option has. */
    private int evaluate(P position, long[] form) {
        long before = searched++;
        line.enter(form);
        BitSet values = new BitSet();
        List<Sum> open = new ArrayList<>();
        game.options(position, option -> {
            Sum sum = sumOf(option);
            if (sum.largest == null) {
                values.set(sum.known);
            } else {
                open.add(sum);
            }
        });
        open.sort((a, b) -> Integer.compare(a.size, b.size));
        for (Sum sum : open) {
            for (Part<P> part = sum.largest; part != null; part = part.next) {
                int fact = table.get(part.form);
                sum.known ^= fact >= ValueTable.EXACT ? fact - ValueTable.EXACT : evaluate(part.position, part.form);
            }
            values.set(sum.known);
        }
        line.leave();
        int value = values.nextClearBit(0);
        if (value >= ValueTable.EXACT / 2) {
            throw new Declined("a value passes 2^24");
        }
        table.put(form, ValueTable.EXACT | value, searched - before);
        return value;
    }
}
