package grundy.internal.method.table;

import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.base.Monitor;
import grundy.internal.base.Words;
import grundy.internal.law.Detail;
import grundy.internal.law.Evidence;
import grundy.internal.law.Law;
import grundy.internal.law.Standing;
import grundy.internal.law.Tabulation;
import grundy.internal.law.ValueLaw;
import grundy.internal.method.Attempt;
import grundy.internal.method.Method;
import grundy.internal.method.Need;
import grundy.internal.method.Offer;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.syntax.InputError;
import grundy.internal.theory.compiled.DenseTable;
import grundy.internal.theory.compiled.DenseTabulator;
import grundy.internal.theory.compiled.Grid;
import grundy.internal.theory.compiled.Workload;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dense tables, as a method. One holds values, and one holds outcomes where those are cheaper. */
public final class TableMethod extends Method {
    private static final int OVERRUN = 256;
    private static final int SPARSE = 256;
    private static final int STEPS_PER_OPEN_CELL = 1 << 10;

    /** So many cells cost little, however few are in use. */
    private static final long CHEAP_CELLS = 1 << 25;

    private static final double MOST_OF = 0.7;
    private static final int SAMPLES = 64;
    private static final int STEPS_PER_ILLEGAL_CELL = 2;

    /** In a smaller box, the illegal positions are not worth an estimate. */
    private static final double FEW_CELLS = 1 << 16;

    private final DenseTable values;
    private final DenseTable outcomes;
    private final Tabulation valueLaw;
    private final Tabulation outcomeLaw;
    private final Map<Game, Boolean> suitsOutcomes = new HashMap<>();

    public TableMethod(List<Game> games, Monitor monitor) {
        super("dense table", new Meter(monitor));
        this.values = new DenseTable(games, meter);
        this.outcomes = values.ofOutcomes();
        this.valueLaw = new Tabulation(values, values::knows);
        this.outcomeLaw = new Tabulation(outcomes, outcomes::knows, Detail.OUTCOME);
        meets(Need.Lookup.class, (need, laws) -> lookup(need));
        meets(Need.Table.class, (need, laws) -> table(need));
    }

    private @Nullable Attempt<ValueLaw> lookup(Need.Lookup need) {
        long before = meter.spent();
        return !need.game().isOrdinary()
                ? null
                : Attempt.revising(
                        () -> offer(need.position(), tableFor(need.game(), need.detail()), meter.spent() - before),
                        () -> {
                            DenseTable table = tableFor(need.game(), need.detail());
                            table.isLosing(need.position());
                            return table == values ? valueLaw : outcomeLaw;
                        });
    }

    private Attempt<Tabulation> table(Need.Table need) {
        Position corner = need.corner();
        return new Attempt<>(() -> offer(corner, tableFor(need.game(), need.detail()), 0), false, () -> {
            DenseTable table = tableFor(need.game(), need.detail());
            table.prepare(corner, need.positions() >= MOST_OF * corner.cellsBelow() * legalShare(corner));
            return table == values ? valueLaw : outcomeLaw;
        });
    }

    /** Once there are values, it is likely that more will be wanted. */
    private DenseTable tableFor(Game game, Detail detail) {
        return detail == Detail.OUTCOME
                        && values.positions() == 0
                        && suitsOutcomes.computeIfAbsent(game, values::suitsOutcomes)
                ? outcomes
                : values;
    }

    /** Supposes that the whole box below the position can be reached. Where few can, a short try will show it. */
    private Offer offer(Position position, DenseTable table, long spent) {
        double box = position.cellsBelow();
        if (box > (double) Grid.MOST_CELLS) {
            throw new Declined("it would need " + Words.about(box) + " cells, and the limit is 2^28");
        }

        int byRays = table.stepsByRays(position);
        if (byRays > 0) {
            return new Offer(
                    Offer.Role.SEARCH,
                    0,
                    box * (byRays + Grid.STEPS_PER_CELL),
                    Meter.WORK_LIMIT,
                    "there are too many positions");
        }
        Workload each = table.workload(position);
        double cells = box > FEW_CELLS && each.windows() > 0 ? box * legalShare(position) : box;
        // Sets are merged by words, and the values are about as many as the coordinates are large.
        double words = table == values && each.windows() > 1 ? each.windows() * position.size() / (8 * Long.SIZE) : 0;
        double steps =
                cells * (DenseTable.STEPS_PER_VISIT + each.steps() + words) + (box - cells) * STEPS_PER_ILLEGAL_CELL;
        if ((double) spent > steps) {
            // Play has left the box. While it fills a larger one, the work so far tells what that will take.
            steps = Math.max(
                    steps,
                    (double) table.cellsInUse(position.game()) * (double) spent / (double) (table.positions() + 1));
        }
        // Moves that raise a coordinate can make the work pass the estimate, but not without end.
        double worth = steps <= (double) Meter.WORK_LIMIT ? Math.min(OVERRUN * steps, (double) Meter.WORK_LIMIT) : 0;
        // A heap that rises fills no cell before play has come to its end. The table soon tells if there is none.
        long visited = position.width() == 1 && table.cellsPerVisit() <= SPARSE
                ? Math.min(STEPS_PER_OPEN_CELL * table.cells(), Meter.WORK_LIMIT)
                : 0;
        long ceiling = Math.max(Math.max((long) worth, worth > 0 ? visited : 0), Meter.SEARCH_LIMIT / 4);
        // Where few cells are in use, a search without a box may do better.
        boolean isLost = (double) spent > steps && table.cellsPerVisit() > SPARSE && table.cells() > CHEAP_CELLS;
        return new Offer(
                Offer.Role.SEARCH,
                0,
                isLost ? Offer.UNSURE : steps,
                ceiling,
                worth > 0
                        ? "play goes far beyond the position asked about"
                        : "it would take " + Words.about(cells * each.moves()) + " moves");
    }

    private double legalShare(Position corner) {
        Predicate<long[]> legal = DenseTabulator.legality(corner.game(), meter);
        Random random = new Random(1);
        long[] at = new long[corner.width()];
        int count = 1;
        try {
            for (int i = 1; i < SAMPLES; i++) {
                Arrays.setAll(at, axis -> random.nextLong(corner.capped(axis) + 1));
                count += legal.test(at) ? 1 : 0;
            }
        } catch (InputError perhapsNeverMet) {
            return 1;
        }
        return (double) count / SAMPLES;
    }

    @Override
    public List<Evidence> report(List<Law> used) {
        return Stream.of(valueLaw, outcomeLaw)
                .filter(used::contains)
                .map(law -> new Evidence(
                        Standing.COMPUTED,
                        "a table holds the "
                                + (law.detail() == Detail.VALUE
                                        ? "values of " + count(values)
                                        : "outcomes of " + count(outcomes)),
                        ""))
                .toList();
    }

    @Override
    public String progress() {
        return count(values.positions() > outcomes.positions() ? values : outcomes);
    }

    private static String count(DenseTable table) {
        return Words.count(table.positions(), "position");
    }
}
