package grundy.internal.plan;

import grundy.internal.cut.SolvedRow;
import grundy.internal.digit.DigitLaw;
import grundy.internal.language.Game;
import java.util.List;

/** The proved law of a game, in one of the forms that the methods find. */
public sealed interface Solution {
    /** The values of a game of one coordinate repeat. */
    record Periodic(Game game, SolvedRow row) implements Solution {}

    record Automatic(DigitLaw law) implements Solution {}

    /** The values repeat along one axis, in each row whose other coordinates are at most {@code bound}. */
    record Rows(Game game, int axis, long bound, List<SolvedRow> rows) implements Solution {}
}
