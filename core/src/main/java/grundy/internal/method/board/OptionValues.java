package grundy.internal.method.board;

import grundy.board.BoardGame;
import grundy.internal.base.Meter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The options of a part: the values that some are known to have, and the sums that are still open. Waiting for memory
 * is half of a search, so the table is consulted for several options at once.
 */
final class OptionValues<P> implements Consumer<P> {
    /** In place of a wanted value: no option is left out. */
    static final int ALL = -1;

    private static final int BATCH = 8;
    private static final int STEPS_PER_OPTION = 200;
    private static final int STEPS_PER_WORD = 400;

    private final BoardGame<P> game;
    private final ValueTable table;
    private final Meter meter;
    private final int wanted;

    /** The open sums, and then those that have not been looked up. */
    private final List<Sum<P>> sums = new ArrayList<>(32);

    private int open;
    private int sorted;

    @SuppressWarnings("UnusedVariable") // It keeps the loads of a prefetch from being optimised away.
    private int touched;

    private long smallValues;
    private @Nullable BitSet largeValues;

    private OptionValues(BoardGame<P> game, ValueTable table, Meter meter, int wanted) {
        this.meter = meter;
        this.game = game;
        this.table = table;
        this.wanted = wanted;
    }

    /** Once an option is seen to have the wanted value, which is below 64, the rest are left out. */
    static <P> OptionValues<P> of(P position, int wanted, BoardGame<P> game, ValueTable table, Meter meter) {
        OptionValues<P> options = new OptionValues<>(game, table, meter, wanted);
        game.options(position, options);
        options.lookUp();
        meter.spend(STEPS_PER_OPTION);
        return options;
    }

    @Override
    public void accept(P option) {
        if (wanted == ALL || !has(wanted)) {
            Sum<P> sum = new Sum<>(game);
            game.split(option, sum);
            sums.add(sum);
            if (sums.size() - open == BATCH) {
                lookUp();
            }
        }
    }

    private void lookUp() {
        long steps = 0;
        for (int i = open; i < sums.size(); i++) {
            steps += STEPS_PER_OPTION;
            for (Component<P> part = sums.get(i).largest; part != null; part = part.next) {
                touched += table.prefetch(part.form.length, part.hash);
                steps += STEPS_PER_WORD * (part.form.length - 1L);
            }
        }
        meter.spend(steps);
        for (int i = open; i < sums.size(); i++) {
            Sum<P> sum = sums.get(i);
            sum.lookUp(table);
            if (sum.largest == null) {
                note(sum.known);
            } else {
                sums.set(open++, sum);
            }
        }
        while (sums.size() > open) {
            sums.remove(sums.size() - 1);
        }
    }

    /** For a value below 64. */
    boolean has(int value) {
        return (smallValues >> value & 1) != 0;
    }

    int smallValues() {
        return (int) smallValues;
    }

    void note(int value) {
        if (value < Long.SIZE) {
            smallValues |= 1L << value;
        } else {
            largeValues = largeValues == null ? new BitSet() : largeValues;
            largeValues.set(value);
        }
    }

    int leastMissing() {
        return smallValues != -1 || largeValues == null
                ? Long.numberOfTrailingZeros(~smallValues)
                : largeValues.nextClearBit(Long.SIZE);
    }

    int open() {
        return open;
    }

    /**
     * The easiest of the open sums from a place on. Places are asked for from 0 on, and often only the first, which all threads take
     * together. After that, a sum that another thread of the team is in waits until the end.
     */
    Sum<P> next(int place, @Nullable Team team) {
        if (place == sorted) {
            int best = easiest(place);
            while (team != null && place > 0 && sums.get(best).putOff(team)) {
                best = easiest(place);
            }
            sums.set(best, sums.set(sorted++, sums.get(best)));
        }
        return sums.get(place);
    }

    private int easiest(int from) {
        int best = from;
        for (int i = from + 1; i < open; i++) {
            best = sums.get(i).rank < sums.get(best).rank ? i : best;
        }
        return best;
    }
}
