package grundy.internal.theory.compiled;

import grundy.internal.base.Meter;
import java.util.Arrays;

/** Collects the options of the position being visited, and puts the parts whose values lack on the agenda. */
final class PositionVisit extends Visit {
    /** So many words are read in a row before the sets are asked for full ones to skip. */
    private static final int STRETCH = 1 << 8;

    private final Agenda agenda;

    /** {@code seen[v] == stamp} when v is a single option. Its length is the {@link #width}. */
    int[] seen = new int[2];

    int stamp;
    private Asking asking = Asking.ALL;
    private boolean isOrdered;

    /** The sets of further options. */
    private ValueSet[] sets = new ValueSet[0];

    private int setCount;

    /** Holds copies of the sets that do not stay. */
    private final ValueSet merged;

    private boolean hasMerged;

    /** Which of the parts whose values are lacking go on the agenda. */
    enum Asking {
        NONE,
        FIRST,
        ALL
    }

    PositionVisit(Meter meter, Agenda agenda, Stock stock) {
        super(meter);
        this.agenda = agenda;
        this.merged = new ValueSet(stock);
    }

    void begin(int target, Asking asking) {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(seen, 0);
            stamp = 1;
        }
        this.target = target;
        this.asking = asking;
        incomplete = false;
        isOrdered = false;
        hasMerged = false;
        setCount = 0;

        hits = 0;
    }

    @Override
    void option(int value) {
        seen[value] = stamp;

        hits += value == target ? 1 : 0;
    }

    @Override
    void options(ValueSet values, boolean stays) {
        if (stays) {
            keep(values);
        } else {
            merge(values);
        }
    }

    @Override
    boolean lacks(Grid grid) {
        incomplete = true;
        if (asking != Asking.NONE) {
            agenda.want(grid);
        }
        return asking != Asking.ALL;
    }

    @Override
    void lacksInOrder(Runnable reports) {
        int height = agenda.size();
        reports.run();
        agenda.favourFar(height);
        isOrdered = true;
    }

    /** Whether one hit tells it as much as their count, and its position is in the grid. */
    boolean isForOutcomeAlone() {
        return target == 0 && asking == Asking.NONE;
    }

    /** Whether the parts that it asked for last are in the best order already. */
    boolean isOrdered() {
        return isOrdered;
    }

    @Override
    boolean isOver() {
        return incomplete && (isOrdered || asking != Asking.ALL);
    }

    @Override
    int width() {
        return seen.length;
    }

    /** The least number that is no option. With the target 0 it is capped at 1, which tells the outcome. */
    int value() {
        int mex = target == 0 ? Long.signum(hits) : setCount > 0 ? mexWithSets() : mex();
        admit(mex);
        return mex;
    }

    /** To be told of each value that is found, or of a larger one. It ends the visit. */
    void admit(int value) {
        if (value >= seen.length) {
            seen = new int[2 * Integer.highestOneBit(value)];
        }
    }

    private int mex() {
        int mex = 0;
        while (mex < seen.length && seen[mex] == stamp) {
            mex++;
        }
        return mex;
    }

    /** The first three sets are read in one loop, and the others only at the words that those leave open. */
    private int mexWithSets() {
        int word = 0;
        for (int i = 0; i < setCount; i++) {
            word = Math.max(word, sets[i].firstOpenWord());
        }
        while (true) {
            long[] first = sets[0].wordsTo(word);
            long[] second = sets[Math.min(1, setCount - 1)].wordsTo(word);
            long[] third = sets[Math.min(2, setCount - 1)].wordsTo(word);
            int start = word;
            int end = Math.min(Math.min(first.length, second.length), Math.min(third.length, word + STRETCH));
            for (; (word = firstOpen(first, second, third, word, end)) < end; word++) {
                int value = firstMissing(word, first[word] | second[word] | third[word]);
                if (value >= 0) {
                    charge((word - start) * setCount / 4);
                    return value;
                }
            }
            charge((end - start) * setCount / 4);
            for (int i = 0; i < setCount; i++) {
                word = sets[i].openWord(word);
            }
        }
    }

    private static int firstOpen(long[] first, long[] second, long[] third, int start, int end) {
        int word = start;
        while (word < end && (first[word] | second[word] | third[word]) == -1) {
            word++;
        }
        return word;
    }

    /** Within a word of which some bits are known to be taken; -1 if all are. */
    private int firstMissing(int word, long known) {
        long taken = known;
        for (int i = 3; i < setCount; i++) {
            taken |= sets[i].word(word);
        }
        for (; taken != -1; taken |= taken + 1) {
            int value = word * Long.SIZE + Long.numberOfTrailingZeros(~taken);
            if (value >= seen.length || seen[value] != stamp) {
                return value;
            }
        }
        return -1;
    }

    private void merge(ValueSet values) {
        if (!hasMerged) {
            merged.clear();
            hasMerged = true;
            keep(merged);
        }
        merged.addAll(values);
        charge(merged.length());
    }

    private void keep(ValueSet values) {
        if (setCount == sets.length) {
            sets = Arrays.copyOf(sets, setCount + 4);
        }
        sets[setCount++] = values;
    }
}
