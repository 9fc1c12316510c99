package grundy.internal.theory.ranges;

import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Type;
import java.util.Iterator;
import java.util.List;

/** Tells moves that differ only in the names of their variables. */
public final class Renaming {
    private Renaming() {}

    /** For moves with one frame, and with no variable in common. */
    public static boolean areAlike(MoveRule one, MoveRule other) {
        if (one.clauses().size() != other.clauses().size()) {
            return false;
        }
        List<Expr> renamed = other.expressions().toList();
        for (int i = 0; i < one.clauses().size(); i++) {
            Clause theirs = other.clauses().get(i);
            if (one.clauses().get(i).getClass() != theirs.getClass()) {
                return false;
            } else if (one.clauses().get(i) instanceof Clause.Binder own && theirs instanceof Clause.Binder binder) {
                Expr variable = new Expr.Local(one.span(), Type.INTEGER, own.slot());
                renamed = renamed.stream()
                        .map(expr -> PlainTerms.substituting(expr, binder.slot(), variable))
                        .toList();
            }
        }
        Iterator<Expr> theirs = renamed.iterator();
        return one.expressions().allMatch(own -> Linear.areSame(own, theirs.next()));
    }
}
