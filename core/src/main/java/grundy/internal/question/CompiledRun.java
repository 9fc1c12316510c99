package grundy.internal.question;

import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.law.Detail;
import grundy.internal.law.Tabulation;
import grundy.internal.law.ValueLaw;
import grundy.internal.method.Need;
import grundy.internal.method.Offer;
import grundy.internal.method.Unmet;
import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Inlining;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.language.Quantity;
import grundy.internal.rules.language.Type;
import grundy.internal.rules.language.Value;
import grundy.internal.rules.language.Value.Piece;
import grundy.internal.rules.syntax.InputError;
import grundy.internal.theory.Sampler;
import grundy.internal.theory.compiled.CompiledFold;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs one long aggregate as a {@link CompiledFold}, and tells beforehand what that will cost where tables have its positions. */
final class CompiledRun {
    /** By a law other than a table. */
    static final int STEPS_PER_LOOKUP = 1000;

    private final Evaluator evaluator;
    private final Expr.Aggregate aggregate;
    private final int frameSize;
    private final List<Asked> asked = new ArrayList<>();
    private @Nullable CompiledFold fold;
    private boolean hasFailed;

    /** A part that the aggregate asks about, in the game whose laws answer. */
    private record Asked(Game game, List<Expr> coordinates, Quantity quantity) {}

    /** The frame is that of the aggregate. */
    CompiledRun(Expr.Aggregate written, int frameSize, Evaluator evaluator) {
        BitSet all = new BitSet();
        all.set(0, frameSize);
        Inlining lets = new Inlining(all, frameSize);
        this.evaluator = evaluator;
        this.hasFailed = !CompiledFold.suits(written)
                || !written.freeNames().values().stream()
                        .allMatch(type -> type == Type.INTEGER || type == Type.BOOLEAN);
        this.aggregate = hasFailed ? written : (Expr.Aggregate) lets.of(written);
        this.frameSize = lets.frameSize();
        try {
            if (!hasFailed) {
                read(aggregate);
            }
        } catch (Declined notPlain) {
            hasFailed = true;
        }
    }

    private void read(Expr expr) {
        if (expr instanceof Expr.Query query) {
            Quantity quantity = CompiledFold.ofEachPart(query);
            for (Expr.Part part : CompiledFold.parts(query.position())) {
                Game game = LawOracle.gameOf(quantity, part.game());
                if (quantity != Quantity.LEGAL) {
                    hasFailed |= part.firstQuestion() != null
                            || (game.arity() > 1 && !evaluator.summands(game).isEmpty());
                    asked.add(new Asked(game, part.coordinates(), quantity));
                }
            }
        }
        hasFailed |= expr instanceof Expr.Call call && call.let().body().expr().firstQuestion() != null;
        expr.children().forEach(this::read);
    }

    /** Whether it might do without some value, by the laws of {@link SmallValues layers}. */
    boolean mayNeedLessThanValues() {
        return asked.stream().anyMatch(part -> part.quantity == Quantity.GRUNDY && part.game.arity() > 1);
    }

    boolean countsMoves() {
        return asked.stream().anyMatch(part -> part.quantity == Quantity.WINNING_MOVES);
    }

    /** The tables that a sample of the bindings calls for, and all that the run would then take. */
    record Plan(List<Need.Table> tables, double steps) {
        static final Plan NONE = new Plan(List.of(), Offer.UNSURE);
    }

    /** Whether a range of moves splits some position. A table then costs far more than the terms, and a plan would be in vain. */
    boolean asksOfCuts() {
        return asked.stream()
                .flatMap(part -> part.game.writtenMoves().stream())
                .anyMatch(move ->
                        !move.leavesOnePart() && move.clauses().stream().anyMatch(Clause.Range.class::isInstance));
    }

    /** {@link Plan#NONE} unless tables are the cheapest sure way. */
    Plan plan(Value[] written, double terms) {
        if (hasFailed || asked.isEmpty()) {
            return Plan.NONE;
        }
        Value[] frame = Arrays.copyOf(written, frameSize);
        Map<Game, List<Position>> met = new LinkedHashMap<>();
        new Sampler(evaluator, aggregate.clauses(), frame)
                .sample(() -> asked.forEach(part -> {
                    Piece piece = new Piece(
                            part.game,
                            part.coordinates.stream()
                                    .map(axis -> evaluator.evaluate(axis, frame))
                                    .toList(),
                            Value.Int.ONE);
                    if (evaluator.isLegal(piece)) {
                        met.computeIfAbsent(part.game, absent -> new ArrayList<>())
                                .add(Position.of(piece));
                    }
                }));
        List<Need.Table> tables = new ArrayList<>();
        double steps = terms * CompiledFold.STEPS_PER_TERM * asked.size();
        try {
            for (List<Position> positions : met.values()) {
                Position largest = Collections.max(positions, Comparator.comparingDouble(Position::cellsBelow));
                Need.Table table =
                        new Need.Table(corner(positions), Detail.of(asks(largest.game(), Quantity.GRUNDY)), terms);
                double own = evaluator.laws.estimate(table).total();
                if (own > (double) Meter.WORK_LIMIT
                        || own > otherwise(new Need.Lookup(largest, table.detail())) + terms * STEPS_PER_LOOKUP) {
                    return Plan.NONE;
                }
                // A count of moves takes about as long as the visit that found the value.
                steps += asks(largest.game(), Quantity.WINNING_MOVES) ? 2 * own : own;
                tables.add(table);
            }
        } catch (Unmet noTable) {
            return Plan.NONE;
        }
        return tables.isEmpty() ? Plan.NONE : new Plan(tables, steps);
    }

    /** What a position costs by a law that is known, or is sure to be found. */
    private double otherwise(Need.Lookup need) {
        ValueLaw known = evaluator.laws.peek(need);
        if (known != null) {
            return known instanceof Tabulation ? Offer.UNSURE : 0;
        }
        Offer offer = evaluator.laws.estimate(need);
        return offer.role() == Offer.Role.LAW ? offer.total() : Offer.UNSURE;
    }

    private boolean asks(Game game, Quantity quantity) {
        return asked.stream().anyMatch(part -> part.game == game && part.quantity == quantity);
    }

    private static Position corner(List<Position> positions) {
        long[] corner = new long[positions.get(0).width()];
        positions.forEach(position -> Arrays.setAll(corner, axis -> Math.max(corner[axis], position.capped(axis))));
        return Position.of(positions.get(0).game(), corner);
    }

    /** The other games are left to the scheduler. Null, now and from then on, if the interpreter must do it: for long numbers, or to report an error. */
    @Nullable
    Value run(Value[] frame, List<Need.Table> tables) {
        try {
            if (!hasFailed) {
                fold = fold != null ? fold : new CompiledFold(aggregate, frameSize, evaluator);
                Map<Game, Tabulation> given = new HashMap<>();
                tables.forEach(table -> given.put(table.game(), evaluator.laws.require(table)));
                return fold.run(frame, question -> new LawOracle(question, given, evaluator));
            }
        } catch (Declined | ArithmeticException | InputError leftToTheInterpreter) {
            hasFailed = true;
        }
        return null;
    }
}
