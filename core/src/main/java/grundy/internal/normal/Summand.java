package grundy.internal.normal;

import java.util.List;
import java.util.function.UnaryOperator;

/** Terms of an aggregate: the body, for each of the finitely many values of the variables that meet the guard. */
public record Summand(List<Variable> variables, Formula guard, Term body) {
    Summand map(UnaryOperator<Term> change) {
        return new Summand(variables, guard.map(change), change.apply(body));
    }
}
