package grundy.internal.method.cut;

import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.base.Monitor;
import grundy.internal.base.Pace;
import grundy.internal.base.Words;
import grundy.internal.law.CutRow;
import grundy.internal.law.Detail;
import grundy.internal.law.Evidence;
import grundy.internal.law.Law;
import grundy.internal.law.RowFamily;
import grundy.internal.law.RowKey;
import grundy.internal.law.RowLaw;
import grundy.internal.law.ValueLaw;
import grundy.internal.math.period.EventualPeriod;
import grundy.internal.math.period.Sequence;
import grundy.internal.method.Attempt;
import grundy.internal.method.Laws;
import grundy.internal.method.Method;
import grundy.internal.method.Need;
import grundy.internal.method.Offer;
import grundy.internal.method.cut.count.RowMoveCounter;
import grundy.internal.method.cut.read.RowBook;
import grundy.internal.method.cut.row.Row;
import grundy.internal.method.cut.row.RowGroup;
import grundy.internal.method.cut.row.Shape;
import grundy.internal.method.cut.store.Checkpoint;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Position;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cut laws, as a method. It computes rows as far as needed, and stops early at a proved period. */
public final class CutMethod extends Method {
    private static final long PATIENCE = 1 << 21;

    private final Checkpoint checkpoint;
    private final boolean lawsOnly;
    private final RowBook book = new RowBook(meter);
    private final RowSolver solver;
    private final RowMoveCounter counter = new RowMoveCounter(meter);
    private final Map<Row, SolvedRow> solved = new HashMap<>();
    private final Pace pace = new Pace();

    /** With {@code lawsOnly}, it answers only from a proved period. */
    public CutMethod(Monitor monitor, Checkpoint checkpoint, boolean lawsOnly) {
        super("cut law", new Meter(monitor));
        this.checkpoint = checkpoint;
        this.lawsOnly = lawsOnly;
        this.solver = new RowSolver(meter, checkpoint);
        meets(Need.Lookup.class, this::lookup);
        meets(Need.Row.class, this::row);
        meets(Need.Period.class, this::period);
        meets(Need.Rows.class, this::rows);
    }

    private @Nullable Attempt<ValueLaw> lookup(Need.Lookup need, Laws laws) {
        Position position = need.position();
        return !need.game().isOrdinary()
                ? null
                : Attempt.revising(() -> offer(rowFor(position)), () -> {
                    while (true) {
                        Need.Row row = rowFor(position);
                        try {
                            return extend(row, laws);
                        } catch (Declined declined) {
                            // A row that is read may have shown that this axis does not suit.
                            if (longAxis(position) == row.key().axis()) {
                                throw declined;
                            }
                        }
                    }
                });
    }

    /** A row whose values grow with no period in sight is no more than a table, and is left to the look-ups. */
    private Attempt<CutRow> row(Need.Row need, Laws laws) {
        long before = meter.spent();
        return Attempt.revising(
                () -> {
                    Offer offer = offer(need);
                    RowGroup open = solver.current();
                    if (offer.isSure()
                            && meter.spent() - before > PATIENCE
                            && open != null
                            && !open.knows(need.length())
                            && open.keepsPace()) {
                        throw new Declined("the values keep growing");
                    }
                    return offer;
                },
                () -> extend(need, laws));
    }

    /** It looks in no more and no fewer lengths than it is told to. */
    private Attempt<RowLaw> period(Need.Period need, Laws laws) {
        return Attempt.on(Offer.unsure(Offer.Role.LAW, Meter.SEARCH_LIMIT, "no period was found"), () -> {
            SolvedRow solved = open(need.key(), laws);
            meter.allow(Long.MAX_VALUE);
            solver.solve(solved.row.group(), Math.min(need.upTo(), CutRow.ENDLESS - 1) + 1);
            solver.seekPeriod(solved.row.group());
            if (solved.period() == null) {
                throw new Declined("no period is proved by the heaps up to " + need.upTo());
            }
            return solved;
        });
    }

    private Attempt<RowFamily> rows(Need.Rows need, Laws laws) {
        Game game = need.game();
        return Attempt.on(Offer.unsure(Offer.Role.LAW, Meter.SEARCH_LIMIT, "no period was found"), () -> {
            double count = Math.pow((double) need.bound() + 1, game.arity() - 1);
            if (count > RowBook.MOST_ROWS) {
                throw new Declined("it would need more than " + RowBook.MOST_ROWS + " rows");
            }
            List<RowLaw> rows = new ArrayList<>();
            for (int number = 0; number < count; number++) {
                List<BigInteger> others = new ArrayList<>();
                for (long rest = number; others.size() < game.arity() - 1; rest /= need.bound() + 1) {
                    others.add(0, BigInteger.valueOf(rest % (need.bound() + 1)));
                }
                rows.add(laws.require(
                        new Need.Period(new RowKey(game, need.axis(), others), Detail.VALUE, Need.NO_BOUND),
                        Meter.WORK_LIMIT));
            }
            if (rows.stream().allMatch(CutMethod::comesToAnEnd)) {
                throw new Declined("no position is legal from some "
                        + game.coordinates().get(need.axis()) + " on, so its periods would say nothing");
            }
            return new RowFamily(game, need.axis(), need.bound(), rows);
        });
    }

    /**
     * Supposes that all rows below this one are needed, and are like it. Rows that read only earlier rows are sure to be
     * finished. One that reads itself may have no period, so where it is too long to compute, the search is limited.
     */
    private Offer offer(Need.Row need) {
        long length = lengthOf(need);
        RowKey key = need.key();
        Shape shape = book.shape(key);
        double rows = 1;
        boolean alone = !shape.readsOtherThan(key);
        if (!alone) {
            for (BigInteger other : key.others()) {
                rows *= other.doubleValue() / 2 + 1;
            }
        }
        Row opened = alone ? book.open(key) : book.find(key);
        // Moves that raise a coordinate lead to more rows than those below.
        double setup =
                opened != null ? 0 : Math.max(rows * (double) book.stepsToRead(key), (double) book.stepsOnOpenRows());
        double total;
        if (opened != null && (alone || opened.group().knows(length))) {
            total = opened.group().knows(length)
                    ? 0
                    : solver.kernel(opened.group()).stepsTo(length, meter.memory());
        } else {
            total = length > Sequence.LONGEST ? Offer.UNSURE : setup + rows * shape.stepsBelow(length);
        }
        RowGroup open = opened == null ? null : RowSolver.firstUnfinished(opened.group(), length);
        if (total <= (double) Meter.WORK_LIMIT || (opened != null && open == null)) {
            return new Offer(Offer.Role.LAW, setup, total, Meter.WORK_LIMIT, "the rows take too long");
        } else if (open != null && open.seemsUnbounded()) {
            return new Offer(Offer.Role.LAW, setup, total, 0, "the values keep growing");
        }
        return new Offer(
                Offer.Role.LAW,
                setup,
                total,
                Meter.SEARCH_LIMIT,
                opened == null ? "there are too many rows" : "no period was found");
    }

    private SolvedRow extend(Need.Row need, Laws laws) {
        SolvedRow solved = open(need.key(), laws);
        RowGroup group = solved.row.group();
        long length = lengthOf(need);
        if (!group.knows(length)) {
            // Questions often creep upwards, and some kernels start afresh each time.
            solver.solve(group, group.readsItself() ? length : Math.max(length, solved.length() * 3L / 2));
        }
        return solved;
    }

    /** The row is stored at once, as other methods go by how it grows. */
    private SolvedRow open(RowKey key, Laws laws) {
        return solved.computeIfAbsent(book.open(key), row -> {
            SolvedRow law = new SolvedRow(row, lawsOnly, counter, meter);
            laws.keep(law);
            return law;
        });
    }

    private static boolean comesToAnEnd(RowLaw row) {
        EventualPeriod tail = Objects.requireNonNull(row.period()).tail();
        return tail.period() == 1
                && row.valueAt(BigInteger.valueOf(tail.start())).signum() < 0;
    }

    private long lengthOf(Need.Row need) {
        return lawsOnly && need.length() > 0 ? CutRow.ENDLESS : need.length();
    }

    private Need.Row rowFor(Position position) {
        int axis = longAxis(position);
        return new Need.Row(RowKey.through(position, axis), SolvedRow.lengthFor(position, axis));
    }

    /** The largest coordinate along which the rules may be cuts, or else the largest. */
    private int longAxis(Position position) {
        List<Integer> axes = new ArrayList<>();
        for (int axis = position.game().arity() - 1; axis >= 0; axis--) {
            axes.add(axis);
        }
        axes.sort((a, b) -> position.coordinate(b).compareTo(position.coordinate(a)));
        for (int axis : position.capped(axes.get(0)) < RowBook.MOST_ROWS ? axes : axes.subList(0, 1)) {
            if (book.mayOpen(RowKey.through(position, axis))) {
                return axis;
            }
        }
        return axes.get(0);
    }

    @Override
    public List<Evidence> report(List<Law> used) {
        return RowReport.of(used.stream()
                .filter(SolvedRow.class::isInstance)
                .map(law -> ((SolvedRow) law).row)
                .toList());
    }

    @Override
    public String progress() {
        RowGroup group = solver.current();
        return group == null
                ? "reading the rules"
                : Words.count(group.length(), "value") + " of " + group.rows.get(0).key;
    }

    @Override
    public String activity() {
        RowGroup group = solver.current();
        if (group == null || !group.readsItself() || group.knows(solver.goal())) {
            return super.activity();
        }
        long goal = solver.goal() < CutRow.ENDLESS ? solver.goal() : Pace.NO_GOAL;
        return "computing " + group.rows.get(0).key + ": "
                + pace.describe(group.length(), goal, solver.kernel(group).slowsDown());
    }

    @Override
    public void finish() {
        checkpoint.release();
    }
}
