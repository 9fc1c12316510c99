package grundy.internal.language;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;

/** Which games play can come to, as far as the text of the rules shows. */
public final class Reach {
    private Reach() {}

    /** The games themselves and all that their moves mention, in the order of the file. */
    public static List<Game> from(Collection<Game> roots) {
        List<Game> found = new ArrayList<>(new LinkedHashSet<>(roots));
        Predicate<Expr> collect = expr -> {
            if (expr instanceof Expr.Part part && !found.contains(part.game())) {
                found.add(part.game());
            }
            return false;
        };
        for (int i = 0; i < found.size(); i++) {
            for (Move move : found.get(i).external() == null ? found.get(i).moves() : List.<Move>of()) {
                move.result().first(collect);
                move.clauses().forEach(clause -> clause.expressions().forEach(expr -> expr.first(collect)));
            }
        }
        found.sort(Comparator.comparingInt(Game::index));
        return found;
    }
}
