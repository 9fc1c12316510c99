package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.base.EndInDoubt;
import grundy.internal.base.Meter;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Knowledge;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.language.Reach;
import grundy.internal.theory.ranges.Ray;
import grundy.internal.theory.ranges.RayReader;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Grundy values in arrays, found by the same depth-first search as the plain one but with compiled moves. So it meets just
 * the errors and cycles that the plain search meets. Where the search fills a box, a {@link Sweep} does most of the work.
 */
public final class DenseTable implements Knowledge {
    public static final int STEPS_PER_VISIT = 30;

    private static final int LONGEST_CLIMB = 1 << 24;
    private static final int WINDOWS_SHARE = 4;
    private static final int WELL_USED = 32;

    private final Meter meter;
    private final List<Game> games;

    /** For a table of outcomes, the one that finds values where they are asked for. */
    private final @Nullable DenseTable values;

    private final int target;
    private final Workshop workshop;
    private final Agenda agenda;
    private final PositionVisit visit;
    private final Map<Game, List<LinePlan>> plans;
    private final Map<Game, List<Ray>> rays;
    private Grid[] grids = new Grid[0];
    private @Nullable GameMoves[] moves = new GameMoves[0];
    private long[][] coordinates = new long[0][];
    private @Nullable Descent descent;
    private long visits;

    /** {@code games} are all those of one file, in order. */
    public DenseTable(List<Game> games, Meter meter) {
        this(games, meter, meter.memory().bytes() / WINDOWS_SHARE);
    }

    DenseTable(List<Game> games, Meter meter, long windowBytes) {
        this(games, meter, windowBytes, null);
    }

    private DenseTable(List<Game> games, Meter meter, long windowBytes, @Nullable DenseTable values) {
        this.meter = meter;
        this.games = games;
        this.values = values;
        this.target = values == null ? Visit.NO_TARGET : 0;
        this.plans = values == null ? new HashMap<>() : values.plans;
        this.rays = values == null ? new HashMap<>() : values.rays;
        this.workshop = new Workshop(meter, windowBytes);
        this.agenda = new Agenda();
        this.visit = new PositionVisit(meter, agenda, workshop.stock);
    }

    /** A further table, which holds 1 for every value but 0. It is only for games that {@link #suitsOutcomes}. */
    public DenseTable ofOutcomes() {
        return new DenseTable(games, meter, workshop.stock.most, this);
    }

    /** Whether outcomes follow from outcomes, and are cheaper than values.  */
    public boolean suitsOutcomes(Game game) {
        List<Game> reached = Reach.from(List.of(game));
        return reached.stream().flatMap(own -> own.moves().stream()).allMatch(MoveRule::leavesOnePart)
                && reached.stream().flatMap(own -> plansOf(own).stream()).anyMatch(LinePlan::favoursOutcomes);
    }

    /** The steps for each cell below a position, if its moves are rays and all cells are needed; else 0. */
    public int stepsByRays(Position position) {
        RaySweep sweep = position.game().arity() > 1 && needsWholeBox(position.game())
                ? byRays(position.game(), Grid.coordinatesOf(position))
                : null;
        return sweep == null ? 0 : sweep.stepsPerCell();
    }

    /** The average for the positions below this one. */
    public Workload workload(Position position) {
        return plansOf(position.game()).stream()
                .map(plan -> plan.workload(position, values != null, meter))
                .reduce(Workload.NONE, Workload::plus);
    }

    /** Variants of games are made as questions need them. */
    private Grid gridOf(Game game) {
        if (game.index() >= grids.length) {
            int known = grids.length;
            grids = Arrays.copyOf(grids, games.size());
            moves = Arrays.copyOf(moves, games.size());
            for (Game added : games.subList(known, grids.length)) {
                grids[added.index()] = new Grid(added, meter);
            }
            agenda.use(grids);
            coordinates = agenda.newCoordinates();
        }
        return grids[game.index()];
    }

    /** The value of a legal position, as this table holds it. */
    public int value(Game game, long[] at) {
        Grid grid = gridOf(game);
        while (grid.get(at) < Grid.KNOWN && !settlesAtOnce(grid, at)) {
            Descent own = descentFrom(grid, at);
            if (own.sweep == null && needsWholeBox(game)) {
                own.sweep = raySweep(grid, at);
            }
            if (own.sweep != null) {
                own.sweep.run();
            }
            System.arraycopy(at, 0, grid.wanted, 0, at.length);
            try {
                agenda.want(grid);
                search(own);
            } finally {
                agenda.abandon(coordinates);
            }
        }
        return grid.get(at) - Grid.KNOWN;
    }

    /** The same for one that it does not know, but negative if a search takes more steps than these or is declined. */
    public int valueWithin(long steps, Game game, long[] at) {
        try {
            return settlesAtOnce(gridOf(game), at)
                    ? peek(game, at)
                    : Objects.requireNonNullElse(meter.tryWithin(steps, () -> value(game, at)), -1);
        } catch (Declined beyondTheTable) {
            return -1;
        }
    }

    /** The value at natural coordinates; negative unless it is known already. */
    public int peek(Game game, long[] at) {
        return gridOf(game).get(at) - Grid.KNOWN;
    }

    /** Positions that are asked for in rising order need no search. */
    private boolean settlesAtOnce(Grid grid, long[] at) {
        long index = grid.index(at);
        return index >= 0 && movesOf(grid.game).settle(index, at, visit, target, grids);
    }

    /** Makes room for the box below a corner. If all of it {@code isWanted}, it is swept. */
    public void prepare(Position corner, boolean isWanted) {
        Grid grid = gridOf(corner.game());
        long[] at = Grid.coordinatesOf(corner);
        grid.include(at);
        Descent own = descentFrom(grid, at);
        own.sweep = isWanted && own.sweep == null ? raySweep(grid, at) : own.sweep;
        if (isWanted && own.sweep == null) {
            own.sweep =
                    sweep(grid, new long[at.length], at, at, workload(corner).steps());
        }
        if (own.sweep != null) {
            own.sweep.run();
        }
    }

    /** The same for a box that is wanted, but only if that needs no compiled moves. */
    void prepareByRays(Game game, long[] corner) {
        Grid grid = gridOf(game);
        Descent own = descentFrom(grid, corner);
        own.sweep = own.sweep != null ? own.sweep : raySweep(grid, corner);
        if (own.sweep != null) {
            own.sweep.run();
        }
    }

    private Descent descentFrom(Grid grid, long[] at) {
        descent = descent != null && descent.isFrom(grid, at) ? descent : new Descent(grid, at);
        return descent;
    }

    @Override
    public BigInteger value(Position position) {
        return values != null
                ? values.value(position)
                : BigInteger.valueOf(value(position.game(), Grid.coordinatesOf(position)));
    }

    @Override
    public boolean isLosing(Position position) {
        return value(position.game(), Grid.coordinatesOf(position)) == 0;
    }

    @Override
    public BigInteger movesTo(Position position, BigInteger value) {
        return value.bitLength() >= Integer.SIZE
                ? BigInteger.ZERO
                : BigInteger.valueOf(movesTo(position.game(), Grid.coordinatesOf(position), value.intValue()));
    }

    /** For a position that it knows. */
    public long movesTo(Game game, long[] at, int value) {
        if (values != null && value != 0) {
            values.value(game, at);
            return values.movesTo(game, at, value);
        }
        visit.begin(value, PositionVisit.Asking.ALL);
        movesOf(game).run(at, visit, grids);
        return visit.hits;
    }

    public boolean knows(Position position) {
        return peek(position.game(), Grid.coordinatesOf(position)) >= 0;
    }

    public long cells() {
        return Arrays.stream(grids).mapToLong(Grid::volume).sum();
    }

    public long cellsPerVisit() {
        return cells() / (Math.max(visits, positions()) + 1);
    }

    /** The cells of a game, if a good part of them have values; else 0. */
    public long cellsInUse(Game game) {
        Grid grid = gridOf(game);
        return grid.settled() * WELL_USED >= grid.volume() ? grid.volume() : 0;
    }

    public long positions() {
        long settled = 0;
        for (Grid grid : grids) {
            settled += grid.settled();
        }
        return settled;
    }

    /**
     * A first visit stops at the first lacking part, since finding that one often finds them all. A later one asks for
     * all that still lack, or for those of one range. It returns early when a sweep is due.
     */
    private void search(Descent from) {
        long rootSize = size(from.root);
        while (agenda.size() > 0) {
            int height = agenda.size();
            Grid grid = agenda.read(height - 1, coordinates);
            long[] at = coordinates[grid.game.index()];
            if (grid.get(at) >= Grid.KNOWN) {
                agenda.pop();
                continue;
            }
            long before = meter.spent();
            GameMoves own = movesOf(grid.game);
            meter.spend(STEPS_PER_VISIT + own.steps() + workshop.stock.stepsOwed());
            visits++;
            if (height > LONGEST_CLIMB && size(at) > rootSize + LONGEST_CLIMB / 2) {
                throw new EndInDoubt("the coordinates kept rising up to " + Position.of(grid.game, at));
            }
            grid.set(at, Grid.OPEN);
            visit.begin(target, agenda.visitTop() ? PositionVisit.Asking.FIRST : PositionVisit.Asking.ALL);
            own.run(at, visit, grids);
            int asked = agenda.size() - height;
            if (!visit.incomplete) {
                grid.settle(grid.index(at), visit.value());
                agenda.pop();
            } else if (!visit.isOrdered()) {
                agenda.favourFar(height);
            }
            if (from.visited(grid, at, asked, meter.spent() - before) && plansSweep(from)) {
                return;
            }
        }
    }

    private boolean plansSweep(Descent from) {
        if (!from.isDense(movesOf(from.grid.game).sharesRanges())) {
            return false;
        }
        from.sweep = LongStream.of(from.low).sum() == 0 && Arrays.equals(from.high(), from.root)
                ? raySweep(from.grid, from.root)
                : null;
        from.sweep = from.sweep != null
                ? from.sweep
                : sweep(from.grid, from.low, from.high(), from.root, (double) from.stepsEach());
        return from.sweep != null;
    }

    private @Nullable Runnable sweep(Grid grid, long[] low, long[] high, long[] root, double stepsEach) {
        if (!Sweep.suits(grid.game)) {
            return null;
        }
        try {
            Sweep sweep = new Sweep(grid, movesOf(grid.game), low, high, root, STEPS_PER_VISIT + stepsEach, workshop);
            return () -> sweep.run(visit, target, grids);
        } catch (Declined leftToTheSearch) {
            return null;
        }
    }

    /** It starts from nothing, so it is only for a box of which a good part is new. */
    private @Nullable Runnable raySweep(Grid grid, long[] corner) {
        RaySweep sweep = Position.of(grid.game, corner).cellsBelow() < 1.25 * (double) grid.settled()
                ? null
                : byRays(grid.game, corner);
        if (sweep != null) {
            grid.include(corner);
        }
        return sweep;
    }

    /** Null unless the game and the box suit it. */
    private @Nullable RaySweep byRays(Game game, long[] corner) {
        double cells = Position.of(game, corner).cellsBelow();
        try {
            return cells > (double) Grid.MOST_CELLS || raysOf(game).isEmpty()
                    ? null
                    : new RaySweep(
                            new RayBox(raysOf(game), gridOf(game), corner, values != null, workshop.stock.most),
                            gridOf(game),
                            visit,
                            meter);
        } catch (Declined leftToWindows) {
            return null;
        }
    }

    /** Whether a move takes 1 from any one coordinate, and no position is left out. */
    private boolean needsWholeBox(Game game) {
        return !game.hasWhere()
                && IntStream.range(0, game.arity())
                        .allMatch(axis -> raysOf(game).stream()
                                .anyMatch(ray -> ray.first()[axis] == 1
                                        && LongStream.of(ray.first()).sum() == 1));
    }

    private List<Ray> raysOf(Game game) {
        return rays.computeIfAbsent(
                game,
                absent -> game.arity() > 1 && Sweep.suits(game) ? RayReader.of(game, workshop.interpreter) : List.of());
    }

    private GameMoves movesOf(Game game) {
        GameMoves own = moves[game.index()];
        if (own == null) {
            own = new GameMoves(game, plansOf(game), values != null, workshop);
            moves[game.index()] = own;
        }
        return own;
    }

    private List<LinePlan> plansOf(Game game) {
        return plans.computeIfAbsent(
                game,
                absent -> LikeMoves.of(game.moves()).stream()
                        .map(group -> LinePlan.of(group, game, workshop.interpreter))
                        .toList());
    }

    private static long size(long[] at) {
        long size = 0;
        for (long coordinate : at) {
            size += coordinate;
        }
        return size;
    }
}
