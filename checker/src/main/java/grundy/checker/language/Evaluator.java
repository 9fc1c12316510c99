package grundy.checker.language;

import grundy.checker.base.Budget;
import grundy.checker.base.Numbers;
import grundy.checker.base.Stop;
import grundy.checker.base.Stop.Fault;
import grundy.checker.base.Stop.Illegal;
import grundy.checker.base.Stop.TooLarge;
import grundy.checker.base.Stop.Undecided;
import grundy.checker.language.Node.Clause;
import grundy.checker.language.Rules.Definition;
import grundy.checker.language.Values.Bag;
import grundy.checker.language.Values.Items;
import grundy.checker.language.Values.Piece;
import grundy.checker.language.Values.Range;
import grundy.checker.language.Values.Sequence;
import grundy.checker.language.Values.Sum;
import grundy.checker.logic.Atom.Var;
import grundy.checker.logic.Formula;
import grundy.checker.logic.Term;
import grundy.checker.logic.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The meaning of expressions. Where a name stands for a variable, the result is a term or formula in it, and the errors that
 * it might meet are gathered as hazards. Otherwise they are thrown.
 */
public final class Evaluator {
    /** The steps for one node. */
    static final int STEP = 40;

    /** Where some name varies, longer ranges get a variable, unless that fails. */
    public static final List<Integer> UNROLLED = List.of(32, 1 << 17);

    private static final int DEEPEST = 64;
    private static final int MOST_CASES = 12;

    public final Rules rules;
    public final Budget budget;
    private final Map<String, Written> games = new HashMap<>();
    private final Map<List<Value>, Map<String, Value>> calls = new HashMap<>();
    private final Builtins builtins = new Builtins(this);
    private final Folds folds = new Folds(this);
    public final Oracle oracle;

    private List<Hazard> hazards = new ArrayList<>();

    /** The longest fixed range that is run through. It is 0, for all, while no name varies. */
    private int unrolled;

    private int depth;

    /** The case in hand, if there are cases, and the variables that have been bound within it. */
    private @Nullable List<Formula> assumed;

    private final List<Var> bound = new ArrayList<>();

    /** How often entries have been read in no known order. */
    long unorderedReads;

    /** Where evaluation meets an error, or a value that the checker does not know. */
    public record Hazard(Formula when, Stop cause) {}

    public Evaluator(Rules rules, Budget budget, Function<Evaluator, Oracle> oracle) {
        this.rules = rules;
        this.budget = budget;
        rules.definitions.values().stream()
                .filter(Definition::isGame)
                .forEach(game -> games.put(game.name(), new Written(game, this)));
        this.oracle = oracle.apply(this);
    }

    public @Nullable Written game(String name) {
        return games.get(name);
    }

    /** Evaluates apart from what is in hand, and hands over the hazards. */
    public <T> T apart(int longest, Supplier<T> work, Consumer<List<Hazard>> met) {
        List<Hazard> outer = hazards;
        int before = unrolled;
        List<Formula> cases = assumed;
        assumed = null;
        hazards = new ArrayList<>();
        unrolled = longest;
        T result;
        List<Hazard> own = hazards;
        try {
            result = work.get();
        } finally {
            hazards = outer;
            unrolled = before;
            assumed = cases;
        }
        met.accept(own);
        return result;
    }

    /** The same, where no hazard may be possible. */
    public <T> T safely(int longest, Supplier<T> work) {
        return apart(longest, work, met -> met.forEach(hazard -> oracle.exclude(hazard.when, hazard.cause.reason())));
    }

    /** Evaluates what depends on no variable. */
    public <T> T fixed(Supplier<T> work) {
        return unrolled == 0 && hazards.isEmpty() ? work.get() : safely(0, work);
    }

    public boolean isFixed() {
        return unrolled == 0;
    }

    public void require(Formula holds, Supplier<Stop> cause) {
        if (holds.isFalse()) {
            throw cause.get();
        } else if (!holds.isTrue()) {
            hazards.add(new Hazard(holds.not(), cause.get()));
        }
    }

    /** Evaluates for the bindings of some variables that meet a condition. Null if there are none, or all meet an error. */
    public <T> @Nullable T under(List<Var> variables, Formula condition, Supplier<T> work) {
        if (condition.isFalse() || (condition.isTrue() && variables.isEmpty())) {
            return condition.isFalse() ? null : work.get();
        }
        int first = hazards.size();
        int known = bound.size();
        bound.addAll(assumed == null ? List.of() : variables);
        try {
            return work.get();
        } catch (Fault fault) {
            hazards.add(new Hazard(Formula.TRUE, fault));
            return null;
        } finally {
            bound.subList(known, bound.size()).clear();
            List<Hazard> own = hazards.subList(first, hazards.size());
            own.replaceAll(hazard -> new Hazard(Formula.exists(variables, condition.and(hazard.when)), hazard.cause));
            // Within a range they come in no fixed order, and an error must not hide behind an illegal position.
            own.sort(Comparator.comparing(hazard -> !variables.isEmpty() && hazard.cause instanceof Illegal));
        }
    }

    /** Ends an evaluation that needs to know whether a condition holds. */
    private static final class Fork extends RuntimeException {
        final transient Formula when;

        Fork(Formula when) {
            super(null, null, false, false);
            this.when = when;
        }
    }

    /** Evaluates once for each case that decides the length of a list. */
    <T> List<Branch<T>> byCases(Supplier<List<Branch<T>>> work) {
        if (isFixed()) {
            return work.get();
        }
        List<Formula> outer = assumed;
        int first = hazards.size();
        assumed = outer == null ? List.of() : outer;
        try {
            return work.get();
        } catch (Fork fork) {
            hazards.subList(first, hazards.size()).clear();
            List<Branch<T>> all = new ArrayList<>();
            for (Formula known : List.of(fork.when, fork.when.not())) {
                assumed = Stream.concat(outer == null ? Stream.empty() : outer.stream(), Stream.of(known))
                        .toList();
                under(
                        List.of(),
                        known,
                        () -> all.addAll(byCases(work).stream()
                                .map(one -> one.within(List.of(), known))
                                .toList()));
            }
            return all;
        } finally {
            assumed = outer;
        }
    }

    /** Within {@link #byCases}, the truth of the condition in the case in hand. Elsewhere it is the condition itself. */
    Formula decided(Formula when) {
        if (assumed == null || when.isTrue() || when.isFalse()) {
            return when;
        }
        if (assumed.contains(when) || assumed.contains(when.not())) {
            return Formula.of(assumed.contains(when));
        }
        Undecided.unless(
                assumed.size() < MOST_CASES && !when.free().isEmpty() && Collections.disjoint(when.free(), bound),
                "the length of a list varies");
        throw new Fork(when);
    }

    public Formula and(Formula first, Supplier<Formula> second) {
        Formula later = under(List.of(), first, second);
        return later == null ? Formula.FALSE : first.and(later);
    }

    public Formula legal(Sum sum) {
        Formula legal = Formula.TRUE;
        for (Branch<Piece> part : sum.parts()) {
            Formula own = under(
                    part.variables(),
                    legal.and(part.guard()),
                    () -> part.value().game().legal(part.value().coordinates()));
            legal = legal.and(part.some(own == null ? Formula.TRUE : own.not()).not());
        }
        return legal;
    }

    public Value eval(Node node, Scope scope) {
        budget.spend(isFixed() ? STEP : 20 * STEP);
        Value known = node.literal() != null || node.isCall() ? node.literal() : scope.find(node.head());
        Definition definition = known != null ? null : rules.definitions.get(node.head());
        if (known != null) {
            return known;
        } else if (definition == null && !node.clauses().isEmpty()) {
            boolean varies = !isFixed()
                    && node.all()
                            .map(inner -> scope.find(inner.head()))
                            .anyMatch(value -> value != null && !Values.isFixed(value));
            return varies ? folds.of(node, scope, null) : fixed(() -> folds.of(node, scope, null));
        }
        List<Node> operands = node.arguments();
        switch (node.head()) {
            case "and" -> {
                return and(truth(operands.get(0), scope), () -> truth(operands.get(1), scope));
            }
            case "or" -> {
                return and(
                                truth(operands.get(0), scope).not(),
                                () -> truth(operands.get(1), scope).not())
                        .not();
            }
            case "if" -> {
                Formula when = truth(operands.get(0), scope);
                Value then = under(List.of(), when, () -> eval(operands.get(1), scope));
                Value otherwise = under(List.of(), when.not(), () -> eval(operands.get(2), scope));
                if (then == null && otherwise == null) {
                    throw hazards.get(hazards.size() - 1).cause;
                }
                return then == null || otherwise == null
                        ? Objects.requireNonNullElse(then, otherwise)
                        : Values.choose(
                                then instanceof Items a
                                                && otherwise instanceof Items b
                                                && a.items().size() != b.items().size()
                                        ? decided(when)
                                        : when,
                                then,
                                otherwise);
            }
            case "%" -> {
                try {
                    return builtins.apply("%", arguments(node, scope));
                } catch (TooLarge tooLarge) {
                    return Term.of(new Residues(
                                    this, folds, integer(operands.get(1), scope).number())
                            .of(operands.get(0), scope));
                }
            }
            default -> {
                List<Value> arguments = arguments(node, scope);
                return definition != null
                        ? call(definition, arguments)
                        : folds.isFold(node.head(), arguments)
                                ? folds.of(node.head(), arguments, null)
                                : builtins.apply(node.head(), arguments);
            }
        }
    }

    /** A text without a slash is one row where a board is declared. */
    public List<Value> arguments(Node node, Scope scope) {
        if (!node.clauses().isEmpty()) {
            throw Tokens.unexpected(node.head());
        }
        List<Value> arguments = new ArrayList<>(node.arguments().size());
        for (Node argument : node.arguments()) {
            boolean isRow = argument.literal() instanceof Items text
                    && text.items().stream().allMatch(Term.class::isInstance)
                    && isBoard(node.head(), arguments.size());
            Value value = eval(argument, scope);
            arguments.add(isRow ? new Items(List.of(value)) : value);
        }
        return arguments;
    }

    private boolean isBoard(String name, int place) {
        Definition called = rules.definitions.get(name);
        return called != null
                && place < called.depths().size()
                && called.depths().get(place) == 2;
    }

    public Formula truth(Node node, Scope scope) {
        return Values.as(Formula.class, eval(node, scope));
    }

    Term integer(Node node, Scope scope) {
        return Values.as(Term.class, eval(node, scope));
    }

    /** A let with fixed numbers is remembered, unless it is cheap. */
    private Value call(Definition definition, List<Value> arguments) {
        Scope scope = Scope.of(definition.parameters(), arguments);
        if (definition.isGame()) {
            return new Sum(
                    List.of(Branch.of(new Piece(Objects.requireNonNull(games.get(definition.name())), arguments))));
        } else if (!arguments.stream().allMatch(argument -> argument instanceof Term term && term.isConstant())) {
            Undecided.unless(isFixed() || depth < DEEPEST, "a let calls itself on numbers that vary");
            depth++;
            try {
                return eval(definition.body(), scope);
            } finally {
                depth--;
            }
        }
        Value value = calls.getOrDefault(arguments, Map.of()).get(definition.name());
        if (value == null) {
            long before = budget.spent();
            value = safely(0, () -> eval(definition.body(), scope));
            if (budget.spent() - before > 50 * STEP || arguments.isEmpty()) {
                calls.computeIfAbsent(arguments, absent -> new HashMap<>()).put(definition.name(), value);
            }
        }
        return value;
    }

    /** Gives the sink the body's families for all bindings of the clauses from one on. */
    public <T> void loop(
            List<Clause> clauses,
            int from,
            Scope scope,
            Function<Scope, List<Branch<T>>> body,
            Consumer<Branch<T>> sink) {
        if (from == clauses.size()) {
            body.apply(scope).stream()
                    .filter(branch -> !branch.guard().isFalse())
                    .forEach(sink);
            return;
        }
        for (Branch<Scope> binding : bindings(clauses.get(from), scope)) {
            if (binding.isPlain()) {
                loop(clauses, from + 1, binding.value(), body, sink);
            } else {
                under(binding.variables(), binding.guard(), () -> {
                    loop(clauses, from + 1, binding.value(), body, inner -> {
                        Branch<T> whole = inner.within(binding.variables(), binding.guard());
                        if (!whole.guard().isFalse()) {
                            sink.accept(whole);
                        }
                    });
                    return true;
                });
            }
        }
    }

    Iterable<Branch<Scope>> bindings(Clause clause, Scope scope) {
        if (clause.names().isEmpty()) {
            return List.of(new Branch<>(List.of(), truth(clause.source(), scope), scope));
        }
        Iterable<Branch<Value>> entries = entries(eval(clause.source(), scope));
        return () -> Lists.lazily(entries.iterator(), entry -> entry.with(bind(clause, entry.value(), scope)));
    }

    static Scope bind(Clause clause, Value entry, Scope scope) {
        return scope.with(
                clause.names(), clause.unpacks() ? Values.as(Items.class, entry).items() : List.of(entry));
    }

    /** Those of a list or a range, in order. A variable rises along the list, unless that is a {@link Bag}. */
    public Iterable<Branch<Value>> entries(Value list) {
        if (list instanceof Items items) {
            return () -> Lists.lazily(items.items().iterator(), Branch::of);
        } else if (list instanceof Bag bag) {
            unorderedReads++;
            return bag.entries().get();
        }
        Sequence sequence = Lists.sequence(list);
        Term length = sequence.length();
        if (length != null
                && length.isConstant()
                && (isFixed() || length.constant.compareTo(Numbers.of(unrolled)) <= 0)) {
            budget.expect(length.constant.doubleValue());
            return () -> Lists.lazily(
                    LongStream.range(0, length.constant.max(BigInteger.ZERO).longValue())
                            .iterator(),
                    place -> Branch.of(sequence.entry().apply(Term.of(place))));
        }
        Var variable = new Var();
        if (list instanceof Range range) {
            Term entry = variable.term().minus(range.first().deficit());
            return List.of(new Branch<>(List.of(variable), Lists.contains(range, entry), entry));
        }
        return List.of(new Branch<>(
                List.of(variable),
                length == null ? Formula.TRUE : Formula.less(variable.term(), length),
                sequence.entry().apply(variable.term())));
    }

    /** Whether some entry passes a test, which stops at the first that does. */
    public Formula any(Value list, Function<Value, Formula> test) {
        if (list instanceof Bag bag) {
            // Without an order, no one can tell whether an illegal position comes before the stop.
            int first = hazards.size();
            Formula some;
            try {
                some = Formula.any(bag.entries().get().stream().map(entry -> some(entry, false, test)));
            } catch (Fault fault) {
                throw new Undecided(fault.reason());
            }
            hazards.subList(first, hazards.size())
                    .replaceAll(hazard -> new Hazard(hazard.when, new Undecided(hazard.cause.reason())));
            return some;
        }
        Formula none = Formula.TRUE;
        for (Branch<Value> entry : entries(list)) {
            none = and(none, () -> some(entry, true, test).not());
            if (none.isFalse()) {
                break;
            }
        }
        return none.not();
    }

    /** In a family that has an order, a hazard counts only if no earlier binding has passed. */
    private Formula some(Branch<Value> family, boolean isOrdered, Function<Value, Formula> test) {
        Formula passes = under(family.variables(), family.guard(), () -> {
            int first = hazards.size();
            Formula own = test.apply(family.value());
            if (isOrdered && !family.variables().isEmpty() && first < hazards.size()) {
                Var variable = family.variables().get(0);
                Var earlier = new Var();
                Formula stopped = Formula.exists(
                        List.of(earlier),
                        Formula.less(earlier.term(), variable.term())
                                .and(family.guard().and(own).with(Map.of(variable, earlier.term()))));
                hazards.subList(first, hazards.size())
                        .replaceAll(hazard -> new Hazard(hazard.when.and(stopped.not()), hazard.cause));
            }
            return own;
        });
        return passes == null ? Formula.FALSE : family.some(passes);
    }

    boolean isByCases() {
        return assumed != null;
    }
}
