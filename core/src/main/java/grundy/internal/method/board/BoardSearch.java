package grundy.internal.method.board;

import grundy.board.BoardGame;
import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.base.Monitor;
import grundy.internal.rules.language.Interpreter;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds values by asking whether a part beside a nim-heap is lost, that is, whether it has one given value (Lemoine and
 * Viennot). It has not as soon as one option has, so most options are never searched. Of an option's parts, all but the
 * largest are evaluated, and that one is asked for the value that would complete the sum.
 */
final class BoardSearch<P> {
    /** Larger values would take too many questions, so they come from the values of all options. */
    private static final int ASKED_BELOW = 16;

    /** The steps spent once on evaluating the smallest parts in full, to see how large values are in this game. */
    private static final long SAMPLE = 1 << 23;

    /** Helpers join a search when it has gone through so many positions. Before that, the JIT compiler needs the cores. */
    static final int ALONE = 1 << 16;

    private static final int BETWEEN_LOOKS = 32;

    private final BoardGame<P> game;
    private final ValueTable table;
    private final Meter meter;
    private final Line line;
    private long searched;
    private int largestValue;
    private boolean sampled;
    private boolean asks = true;

    /** What a helper is to do; null unless the search may yet take some on. */
    private @Nullable Function<BoardSearch<P>, ?> task;

    /** The count of positions at which it next takes on helpers, or looks at what they have found. */
    private long nextLook = Long.MAX_VALUE;

    private boolean wasLong;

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

    /** Whether helpers could have joined some search, so that the count of positions may differ from run to run. */
    boolean wasLong() {
        return wasLong;
    }

    int value(P position) {
        Component<P> largest = begin(position).largest;
        if (largest != null && !sampled) {
            sampled = meter.tryWithin(SAMPLE, () -> evaluate(largest)) == null;
            asks = largestValue < ASKED_BELOW;
        }
        return withHelpers(search -> {
            Sum<P> sum = search.begin(position);
            return sum.largest == null ? sum.known : search.smallerParts(sum) ^ search.value(sum.largest);
        });
    }

    boolean has(P position, int value) {
        return withHelpers(search -> search.has(search.begin(position), value));
    }

    private <T> T withHelpers(Function<BoardSearch<P>, T> question) {
        task = question;
        nextLook = game.isThreadSafe() ? searched + ALONE : Long.MAX_VALUE;
        try {
            return question.apply(this);
        } finally {
            if (line.team != null) {
                line.team.close();
            }
            line.team = null;
            task = null;
            nextLook = Long.MAX_VALUE;
        }
    }

    private void look() {
        if (task != null) {
            hire(task);
            task = null;
        }
        nextLook = line.team == null ? Long.MAX_VALUE : searched + Math.max(BETWEEN_LOOKS, line.depth());
        line.requireOpen(table);
    }

    /** A limit on steps must cut the search at the same place in each run, so it rules helpers out. */
    private void hire(Function<BoardSearch<P>, ?> work) {
        wasLong = true;
        int threads = meter.monitor().hasStepLimit()
                ? 1
                : Math.min(meter.monitor().threads(), Runtime.getRuntime().availableProcessors());
        for (int hired = 1; hired < threads; hired++) {
            Team team = line.team != null ? line.team : new Team();
            line.team = team;
            boolean helperAsks = asks;
            // Each thread makes its own objects, so that they share no line of the cache.
            team.hire(() -> {
                BoardSearch<P> helper = new BoardSearch<>(game, table, new Meter(Monitor.silent()));
                helper.asks = helperAsks;
                helper.line.team = team;
                helper.nextLook = 0;
                return work.apply(helper);
            });
        }
    }

    /** Goes through the options of a part, and returns the fact that settles the value asked, or else its exact one. */
    private int visit(Component<P> part, int value, int excluded) {
        int place = line.enter(part, value);
        try {
            if (searched++ >= nextLook) {
                look();
            }
            return value == OptionValues.ALL
                    ? ValueTable.EXACT | leastMissing(part.position)
                    : search(part.position, value, excluded);
        } catch (Line.Overtaken overtaken) {
            if (overtaken.place < place) {
                throw overtaken;
            }
            return overtaken.fact;
        } finally {
            line.leave();
        }
    }

    private Sum<P> begin(P position) {
        Sum<P> sum = new Sum<>(game);
        game.split(position, sum);
        sum.lookUp(table);
        meter.spend(Interpreter.STEP);
        return sum;
    }

    private boolean has(Sum<P> sum, int value) {
        int rest = smallerParts(sum);
        Component<P> largest = sum.largest;
        return largest == null ? rest == value : has(largest, value ^ rest);
    }

    /** The value of the sum without its largest open part. */
    private int smallerParts(Sum<P> sum) {
        Component<P> largest = sum.largest;
        while (largest != null && largest.next != null) {
            Component<P> part = largest.next;
            sum.known ^= value(part);
            largest.next = part.next;
        }
        return sum.known;
    }

    private int value(Component<P> part) {
        int fact = table.get(part.form, part.hash);
        while (fact < ValueTable.EXACT) {
            int least = Integer.numberOfTrailingZeros(~fact);
            if (least >= ASKED_BELOW || !asks) {
                return evaluate(part);
            }
            fact = ask(part, least, fact);
        }
        return fact - ValueTable.EXACT;
    }

    private boolean has(Component<P> part, int value) {
        if (value >= ASKED_BELOW) {
            return value(part) == value;
        }
        int fact = table.get(part.form, part.hash);
        if (!ValueTable.settles(fact, value)) {
            fact = ask(part, value, fact);
        }
        return fact == (ValueTable.EXACT | value);
    }

    /** Returns a fact that settles whether the part has the value, and keeps it. */
    private int ask(Component<P> part, int value, int excluded) {
        long before = searched;
        Component<P> full = full(part);
        int known = full == null ? ValueTable.NOTHING_KNOWN : table.get(full.form, full.hash);
        int fact = known >= ValueTable.EXACT ? known : known | excluded;
        if (!ValueTable.settles(fact, value)) {
            fact = visit(part, value, fact);
        }
        return keep(part, full, fact, searched - before);
    }

    /** The part under its second form, if the game has one. */
    private @Nullable Component<P> full(Component<P> part) {
        return game instanceof GroundGame<P> ground
                ? new Component<>(part.position, ground.fullForm(part.position), null)
                : null;
    }

    private int keep(Component<P> part, @Nullable Component<P> full, int fact, long work) {
        table.put(part.form, part.hash, fact, work);
        if (full != null && work > 0) {
            table.put(full.form, full.hash, fact, work);
        }
        return fact;
    }

    private int search(P position, int value, int excluded) {
        OptionValues<P> options = OptionValues.of(position, value, game, table, meter);
        if (options.has(value) || reaches(options, value)) {
            return excluded | (options.smallValues() & ((1 << ASKED_BELOW) - 1));
        }
        // No option has the value, so the part's is no larger.
        int least = 0;
        while (least < value && ((excluded >> least & 1) != 0 || options.has(least) || reaches(options, least))) {
            least++;
        }
        return ValueTable.EXACT | least;
    }

    private boolean reaches(OptionValues<P> options, int value) {
        for (int i = 0; i < options.open(); i++) {
            Sum<P> sum = options.next(i, line.team);
            if (sum.mayHave(value) && has(sum, value)) {
                options.note(value);
                return true;
            }
        }
        return false;
    }

    private int evaluate(Component<P> whole) {
        long before = searched;
        Component<P> full = full(whole);
        int known = full == null ? ValueTable.NOTHING_KNOWN : table.get(full.form, full.hash);
        int fact = known >= ValueTable.EXACT ? known : visit(whole, OptionValues.ALL, known);
        return keep(whole, full, fact, searched - before) - ValueTable.EXACT;
    }

    /** The least value that no option has. */
    private int leastMissing(P position) {
        OptionValues<P> options = OptionValues.of(position, OptionValues.ALL, game, table, meter);
        for (int i = 0; i < options.open(); i++) {
            Sum<P> sum = options.next(i, line.team);
            for (Component<P> part = sum.largest; part != null; part = part.next) {
                int fact = table.get(part.form, part.hash);
                sum.known ^= fact >= ValueTable.EXACT ? fact - ValueTable.EXACT : evaluate(part);
            }
            options.note(sum.known);
        }
        int value = options.leastMissing();
        if (value >= ValueTable.EXACT / 2) {
            throw new Declined("a value passes 2^24");
        }
        largestValue = Math.max(largestValue, value);
        return value;
    }
}
