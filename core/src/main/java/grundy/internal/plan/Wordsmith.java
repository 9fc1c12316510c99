package grundy.internal.plan;

import grundy.internal.counting.Decision;
import grundy.internal.counting.DigitDecision;
import grundy.internal.digit.DenseTabulator;
import grundy.internal.formula.FormulaSearch;
import grundy.internal.formula.Wording;
import grundy.internal.language.Body;
import grundy.internal.language.Claim;
import grundy.internal.language.Expr;
import grundy.internal.language.Game;
import grundy.internal.language.Primitive;
import grundy.internal.language.Quantity;
import grundy.internal.language.Type;
import grundy.internal.logic.DigitLaw;
import grundy.internal.syntax.InputError;
import grundy.internal.syntax.Source;
import grundy.internal.syntax.Span;
import grundy.internal.work.Meter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a digit law into words. A formula is read as the user's own claim would be, and proved in the same way. */
final class Wordsmith {
    private final Toolbox toolbox;
    private final Evaluator evaluator;
    private final Game game;

    private Wordsmith(Toolbox toolbox, Evaluator evaluator, Game game) {
        this.toolbox = toolbox;
        this.evaluator = evaluator;
        this.game = game;
    }

    static Wording word(DigitLaw law, Toolbox toolbox, Evaluator evaluator) {
        return FormulaSearch.word(
                law,
                DenseTabulator.legality(law.game(), new Meter(toolbox.monitor)),
                new Wordsmith(toolbox, evaluator, law.game())::decide);
    }

    private @Nullable Decision decide(String formula) {
        Body body;
        try {
            body = toolbox.rules
                    .claim(new Source("formula", formula), game.coordinates())
                    .body();
        } catch (InputError builtInIsHidden) {
            return null;
        }
        Span span = body.expr().span();
        Expr losing = new Expr.Query(span, Quantity.LOSING, new Expr.Part(span, game, game.locals()));
        Expr same = new Expr.Apply(span, Type.BOOLEAN, Primitive.SAME, List.of(losing, body.expr()));
        Claim claim = new Claim(game.coordinates(), new Body(same, body.frameSize()));
        Ways<Decision> ways = new Ways<>(toolbox, evaluator, formula, (double) Meter.SEARCH_LIMIT / 2);
        ways.add(Ways.Basis.DIGITS, "decision by digits", meter -> DigitDecision.decide(claim, evaluator, ways, meter));
        return ways.run();
    }
}
