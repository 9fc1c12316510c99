package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.math.automata.Sample;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Interpreter;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.language.Slice;
import grundy.internal.rules.symbolic.Normaliser;
import grundy.internal.rules.symbolic.OnLongs;
import grundy.internal.rules.symbolic.Term;
import grundy.internal.rules.symbolic.Variable;
import grundy.internal.rules.syntax.InputError;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Samples any game from a dense table, which it keeps. */
public final class DenseTabulator implements Tabulator {
    private static final int STEPS_PER_CELL = 15;

    private final List<Game> games;
    private final Meter meter;
    private @Nullable DenseTable table;

    /** {@code games} are all those of one file, in order. */
    public DenseTabulator(List<Game> games, Meter meter) {
        this.games = games;
        this.meter = meter;
    }

    /** Tells whether natural coordinates are those of a legal position. */
    public static Predicate<long[]> legality(Game game, Meter meter) {
        if (game.where() == null) {
            return at -> true;
        }
        Interpreter interpreter = new Interpreter(meter);
        Predicate<long[]> slowly = at -> {
            meter.spend(3L * Interpreter.STEP);
            return interpreter.isLegal(Position.of(game, at).piece());
        };
        List<Variable> variables =
                game.coordinates().stream().map(Variable::new).toList();
        Predicate<long[]> quickly;
        try {
            quickly = new OnLongs(variables)
                    .of(new Normaliser(interpreter, meter, 16)
                            .legal(game, variables.stream().map(Term::of).toList()));
        } catch (Declined notPlain) {
            return slowly;
        }
        return at -> {
            try {
                return quickly.test(at);
            } catch (ArithmeticException beyondLongs) {
                return slowly.test(at);
            }
        };
    }

    @Override
    public Sample sample(Game game, boolean values, long bound, Slice slice) {
        table = table == null ? new DenseTable(games, meter) : table;
        Sample sample = new Sample(game.arity(), values, bound);
        long[] at = new long[game.arity()];
        long[] last = new long[at.length];
        Arrays.setAll(last, axis -> Math.min(bound - 1, slice.most(game, axis)));
        meter.require(Arrays.stream(last).mapToDouble(most -> most + 1.0).reduce(STEPS_PER_CELL, (a, b) -> a * b));
        try {
            Predicate<long[]> legal = legality(game, meter);
            table.prepareByRays(game, last);
            for (int axis = 0; axis >= 0; ) {
                meter.spend(STEPS_PER_CELL);
                int value = legal.test(at) ? table.value(game, at) : -1;
                if (values ? value >= 0 : value == 0) {
                    sample.add(at, value);
                }
                for (axis = at.length - 1; axis >= 0 && ++at[axis] > last[axis]; axis--) {
                    at[axis] = 0;
                }
            }
        } catch (InputError error) {
            throw new Declined(error.problem());
        }
        return sample;
    }
}
