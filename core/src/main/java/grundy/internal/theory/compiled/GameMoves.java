package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.language.Value.Piece;
import grundy.internal.theory.compiled.MoveCompiler.Compiled;
import grundy.internal.theory.compiled.MoveCompiler.Use;
import grundy.internal.theory.ranges.Renaming;
import grundy.internal.theory.ranges.Subtraction;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All moves of one game, as a table runs them: compiled where that is possible, and else by the interpreter. */
final class GameMoves {
    /** For one that needs no agenda. */
    private static final int STEPS_PER_VISIT = 8;

    private static final int STEPS_PER_LINE = 3;
    private static final int MOST_TOGETHER = 16;

    /** Leaving compiled code costs a hundred moves, so overflows in a row hand ever more visits to the interpreter. */
    private static final int MOST_VISITS_AFTER_OVERFLOW = 256;

    private final Game game;
    private final boolean forOutcomes;
    private final Workshop workshop;
    private final Probe probe;
    private final Line[] lines;
    private final boolean sharesRanges;
    private final long steps;
    private @Nullable LegalCells legalCells;

    /** Some lines in one method. The factors are empty unless it is one move that is a product of independent ones. */
    private static final class Line {
        final List<MoveRule> moves;
        final @Nullable Compiled compiled;
        final Compiled[] factors;

        @Nullable
        WinMarks marks;

        int visitsToInterpret;

        /** How many the next overflow hands to the interpreter. */
        int penalty;

        Line(List<MoveRule> moves, @Nullable Compiled compiled, Compiled[] factors) {
            this.moves = moves;
            this.compiled = compiled;
            this.factors = factors;
        }

        boolean sharesRanges() {
            return marks != null || (compiled != null && compiled.sharesRanges());
        }
    }

    GameMoves(Game game, List<LinePlan> plans, boolean forOutcomes, Workshop workshop) {
        this.game = game;
        this.forOutcomes = forOutcomes;
        this.workshop = workshop;
        this.probe = new Probe(workshop.meter);
        this.steps = (long) STEPS_PER_LINE * plans.size();
        // A range that lacks values ends the visit, so the other lines would be run in vain.
        List<LinePlan> inOrder = plans.stream()
                .sorted(Comparator.comparing(plan -> !plan.sharesRanges()))
                .toList();
        this.lines = IntStream.iterate(0, first -> first < inOrder.size(), first -> first + MOST_TOGETHER)
                .mapToObj(first -> inOrder.subList(first, Math.min(inOrder.size(), first + MOST_TOGETHER)))
                .flatMap(this::compile)
                .toArray(Line[]::new);
        this.sharesRanges = Stream.of(lines).anyMatch(Line::sharesRanges);
    }

    static List<Integer> coordinates(Game game) {
        return IntStream.range(0, game.arity()).boxed().toList();
    }

    boolean sharesRanges() {
        return sharesRanges;
    }

    /** All sweeps share one, as new code would start in the JVM's interpreter. Declines as {@link LegalCells} does. */
    LegalCells legalCells(int longest) {
        legalCells = legalCells != null ? legalCells : new LegalCells(game, longest, workshop);
        return legalCells;
    }

    /** For each visit, beside what the moves charge. */
    long steps() {
        return steps;
    }

    /** Gives a position its value, unless that of a part is lacking. It has this index in its grid. */
    boolean settle(long index, long[] at, PositionVisit visit, int target, Grid[] grids) {
        visit.charge(STEPS_PER_VISIT + steps + workshop.stock.stepsOwed());
        visit.begin(target, PositionVisit.Asking.NONE);
        run(at, visit, grids);
        if (!visit.incomplete) {
            grids[game.index()].settle(index, visit.value());
        }
        return !visit.incomplete;
    }

    void run(long[] at, PositionVisit visit, Grid[] grids) {
        for (int i = 0; i < lines.length && !visit.isOver(); i++) {
            if (!runCompiled(lines[i], at, visit, grids)) {
                interpret(lines[i], at, visit, grids);
            }
        }
    }

    /** Returns false if the interpreter must take over: for long numbers, or to report an error. */
    private boolean runCompiled(Line line, long[] at, PositionVisit visit, Grid[] grids) {
        if (line.compiled == null || line.visitsToInterpret > 0) {
            line.visitsToInterpret = Math.max(0, line.visitsToInterpret - 1);
            return false;
        }
        long hits = visit.hits;
        try {
            if (line.marks != null && visit.isForOutcomeAlone() && line.marks.report(at, visit, grids[game.index()])) {
                return true;
            } else if (line.factors.length == 0
                    || visit.target != Visit.NO_TARGET
                    || !probe.run(line.factors, at, grids, visit)) {
                line.compiled.run(at, visit, grids);
            }
            line.penalty = 0;
            return true;
        } catch (ArithmeticException beyondLongs) {
            visit.hits = hits;
            line.visitsToInterpret = line.penalty;
            line.penalty = Math.min(2 * line.penalty + 1, MOST_VISITS_AFTER_OVERFLOW);
            return false;
        }
    }

    private void interpret(Line line, long[] at, Visit visit, Grid[] grids) {
        line.moves.forEach(
                move -> workshop.interpreter.forEach(Position.of(game, at), move, sum -> option(sum, visit, grids)));
    }

    private static void option(List<Piece> sum, Visit visit, Grid[] grids) {
        int option = 0;
        for (Piece piece : sum) {
            Grid grid = grids[piece.game().index()];
            long[] at = Grid.coordinatesOf(Position.of(piece));
            int cell = grid.get(at);
            if (cell < Grid.KNOWN) {
                if (!visit.isOver()) {
                    System.arraycopy(at, 0, grid.wanted, 0, at.length);
                    visit.lacks(grid);
                }
            } else if (piece.copies().integer().testBit(0)) {
                option ^= cell - Grid.KNOWN;
            }
        }
        visit.option(option);
    }

    /** As few methods as will do, since a call costs as much as several moves. */
    private Stream<Line> compile(List<LinePlan> plans) {
        List<MoveRule> written =
                plans.stream().flatMap(plan -> plan.group().lines().stream()).toList();
        List<MoveRule> cases =
                plans.stream().flatMap(plan -> plan.cases().stream()).toList();
        List<MoveRule> factors =
                plans.stream().flatMap(plan -> plan.factors().stream()).toList();
        Subtraction subtraction = plans.stream()
                .map(LinePlan::subtraction)
                .filter(own -> forOutcomes && own != null)
                .findFirst()
                .orElse(null);
        try {
            if (plans.size() == 1 || (factors.isEmpty() && subtraction == null)) {
                Line line = new Line(
                        written,
                        bytecode(cases, plans.size() > 1 ? Use.SEVERAL_LINES : Use.ONE_LINE),
                        compileFactors(factors));
                line.marks = subtraction == null ? null : new WinMarks(subtraction, workshop);
                return Stream.of(line);
            }
        } catch (Declined notCompilable) {
            if (plans.size() == 1) {
                return written.size() == 1 && cases.size() == 1
                        ? Stream.of(new Line(written, null, new Compiled[0]))
                        : written.stream()
                                .flatMap(line ->
                                        compile(List.of(LinePlan.asWritten(new LikeMoves(List.of(line), line)))));
            }
        }
        return Stream.concat(
                compile(plans.subList(0, plans.size() / 2)), compile(plans.subList(plans.size() / 2, plans.size())));
    }

    /** A factor that is like the one before it shares its code, and so is run only once. */
    private Compiled[] compileFactors(List<MoveRule> factors) {
        Compiled[] compiled = new Compiled[factors.size()];
        for (int i = 0; i < compiled.length; i++) {
            compiled[i] = i > 0 && Renaming.areAlike(factors.get(i - 1), factors.get(i))
                    ? compiled[i - 1]
                    : bytecode(List.of(factors.get(i)), Use.PART_OF_A_MOVE);
        }
        return compiled;
    }

    private Compiled bytecode(List<MoveRule> moves, Use use) {
        return MoveCompiler.compile(moves, coordinates(game), game.arity(), use, workshop);
    }
}
