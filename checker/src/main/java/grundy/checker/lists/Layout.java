package grundy.checker.lists;

import grundy.checker.base.Stop.Fault;
import grundy.checker.base.Stop.Undecided;
import grundy.checker.language.Branch;
import grundy.checker.language.Evaluator;
import grundy.checker.language.Lists;
import grundy.checker.language.Node;
import grundy.checker.language.Node.Clause;
import grundy.checker.language.Parser;
import grundy.checker.language.Rules.Definition;
import grundy.checker.language.Scope;
import grundy.checker.language.Values;
import grundy.checker.language.Values.Sequence;
import grundy.checker.logic.Formula;
import grundy.checker.logic.Term;
import grundy.checker.logic.Terms;
import grundy.checker.logic.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A list that a move writes, as slots that each hold an entry where a guard holds, and whether it is then sorted. The evaluator
 * forgets the places of the entries that pass a filter, and this keeps them. Errors are looked for elsewhere.
 */
record Layout(Term length, Function<Term, Branch<Term>> slot, boolean sorted) {
    static Layout of(Node node, Scope scope, Evaluator evaluator) {
        Definition let = node.isCall() ? evaluator.rules.definitions.get(node.head()) : null;
        List<Node> operands = node.arguments();
        IntFunction<Layout> operand = i -> of(operands.get(i), scope, evaluator);
        if (let != null && !let.isGame()) {
            return of(let.body(), Scope.of(let.parameters(), evaluator.arguments(node, scope)), evaluator);
        } else if (node.isCall() && node.head().equals("sorted") && operands.size() == 1) {
            Layout inner = operand.apply(0);
            return new Layout(inner.length, inner.slot, true);
        } else if (node.head().equals("+")) {
            Layout first = operand.apply(0);
            Layout second = operand.apply(1);
            Undecided.unless(!first.sorted && !second.sorted, "a part of a list is sorted");
            return new Layout(
                    first.length.plus(second.length),
                    at -> choose(
                            Formula.less(at, first.length),
                            first.slot.apply(at),
                            second.slot.apply(at.minus(first.length))),
                    false);
        } else if (node.head().equals("if")) {
            Formula when = evaluator.truth(operands.get(0), scope);
            Layout then = operand.apply(1);
            Layout otherwise = operand.apply(2);
            Undecided.unless(then.sorted == otherwise.sorted, "a list is sorted only at times");
            return new Layout(
                    Terms.choose(when, then.length, otherwise.length),
                    at -> choose(when, then.slot.apply(at), otherwise.slot.apply(at)),
                    then.sorted);
        } else if (node.head().equals("[") && !node.clauses().isEmpty()) {
            return loop(node, scope, evaluator);
        }
        Value list = evaluator.eval(node, scope);
        Sequence sequence = Lists.sequence(list);
        return new Layout(
                Lists.length(list),
                at -> Branch.of(Values.as(Term.class, sequence.entry().apply(at))),
                false);
    }

    private static Branch<Term> choose(Formula when, Branch<Term> then, Branch<Term> otherwise) {
        return new Branch<>(
                List.of(),
                then.guard().equals(otherwise.guard())
                        ? then.guard()
                        : (Formula) Values.choose(when, then.guard(), otherwise.guard()),
                Terms.choose(when, then.value(), otherwise.value()));
    }

    private static Layout loop(Node node, Scope scope, Evaluator evaluator) {
        Clause first = node.clauses().get(0);
        List<Clause> filters = node.clauses().subList(1, node.clauses().size());
        Node body = node.arguments().get(0);
        Layout source = of(first.source(), scope, evaluator);
        Undecided.unless(
                first.names().size() == 1
                        && !first.unpacks()
                        && filters.stream().allMatch(filter -> filter.names().isEmpty())
                        && (!source.sorted
                                || body.equals(Parser.expression(first.names().get(0)))),
                "the places of the entries that a loop makes are not seen");
        Function<Term, Branch<Term>> slot = at -> {
            Branch<Term> given = source.slot.apply(at);
            Scope inner = new Scope(first.names().get(0), given.value(), scope);
            try {
                return new Branch<>(
                        List.of(),
                        given.guard()
                                .and(Formula.all(
                                        filters.stream().map(filter -> evaluator.truth(filter.source(), inner)))),
                        Values.as(Term.class, evaluator.eval(body, inner)));
            } catch (Fault unlessEmpty) {
                return new Branch<>(List.of(), Formula.FALSE, Term.ZERO);
            }
        };
        return new Layout(
                source.length,
                at -> evaluator.apart(OpenList.UNROLLED, () -> slot.apply(at), hazards -> {}),
                source.sorted);
    }
}
