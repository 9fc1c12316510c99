package grundy.internal.question;

import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.base.OutOfBudget;
import grundy.internal.base.Turns;
import grundy.internal.base.Words;
import grundy.internal.method.Attempt;
import grundy.internal.method.Need;
import grundy.internal.method.Offer;
import grundy.internal.method.Unmet;
import grundy.internal.plan.Mode;
import grundy.internal.plan.Toolbox;
import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Fold;
import grundy.internal.rules.language.HugePowers;
import grundy.internal.rules.language.Interpreter;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.TooLarge;
import grundy.internal.rules.language.Value;
import grundy.internal.rules.syntax.InputError;
import grundy.internal.sum.HeapRange;
import grundy.internal.theory.Sampler;
import grundy.internal.theory.compiled.CompiledFold;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates aggregates. One is first simply run, under a small budget. If it is too long for that, running it in full
 * takes turns with the closed forms.
 */
final class Aggregation {
    private static final long GLANCE = 1L << 20;

    /** Terms that hide aggregates of their own may cost anything, so closed forms are worth at least this for them. */
    private static final long HIDDEN_WORK = 1L << 26;

    /** What one term of a run costs, with its look-ups. */
    private static final int STEPS_PER_TERM = 3 * Interpreter.STEP;

    /** An aggregate that had no closed form is offered again only when it has grown by this factor. */
    private static final int RETRY_GROWTH = 8;

    /** From here on a run is worth compiling. */
    private static final int MANY_TERMS = 1 << 15;

    /** The same where a term counts moves, and so may look up hundreds of options. */
    private static final int MANY_COUNTS = 1 << 12;

    /** A run over a table offers to take at least this long, as a closed form gets a share of that and would be a proof. */
    private static final double LEAST_OFFER = 1 << 28;

    private final Evaluator evaluator;
    private final Toolbox toolbox;
    private final Meter meter;
    private final IdentityHashMap<Expr.Aggregate, History> histories = new IdentityHashMap<>();

    /** The outermost aggregates that proved to be short, which need no sizing when they come again. */
    private final Set<Expr.Aggregate> brief = Collections.newSetFromMap(new IdentityHashMap<>());

    private final IdentityHashMap<Expr.Aggregate, Boolean> scansAList = new IdentityHashMap<>();
    private boolean glancing;
    private boolean chargesAhead;

    /** The product of the sizes of the full runs that are under way. */
    private double enclosingTerms = 1;

    private int depth;
    private long spentEarlier;

    private static final class History {
        double failedAt;
        int runs;

        @Nullable
        CompiledRun compiled;

        @Nullable
        RepeatedSum repeated;
    }

    Aggregation(Evaluator evaluator) {
        this.evaluator = evaluator;
        this.toolbox = evaluator.toolbox;
        this.meter = evaluator.meter();
    }

    void renew() {
        meter.allow(Meter.WORK_LIMIT);
        spentEarlier = meter.spent();
    }

    /** For a value that is remembered, so that the runs around it do not repeat its work. */
    Value once(Supplier<Value> work) {
        double outer = enclosingTerms;
        enclosingTerms = 1;
        try {
            return work.get();
        } finally {
            enclosingTerms = outer;
        }
    }

    void entering(double length) {
        if (glancing && chargesAhead) {
            meter.require(length * Interpreter.STEP);
        }
    }

    Value evaluate(Expr.Aggregate aggregate, Value[] frame) {
        boolean outermost = depth == 0;
        depth++;
        try {
            if (glancing || scansAList.computeIfAbsent(aggregate, Aggregation::scansAList)) {
                return run(aggregate, frame, true);
            }
            History history = histories.get(aggregate);
            return history != null && history.repeated != null
                    ? history.repeated.evaluate(frame, () -> evaluateOne(aggregate, frame, outermost))
                    : evaluateOne(aggregate, frame, outermost);
        } finally {
            depth--;
        }
    }

    private Value evaluateOne(Expr.Aggregate aggregate, Value[] frame, boolean outermost) {
        boolean lawFirst = outermost && toolbox.mode() == Mode.LAW;
        // Sizing costs more than a short run, so inner aggregates are sized only if they prove to be long.
        boolean isSized = outermost && !brief.contains(aggregate);
        double terms = isSized ? size(aggregate, frame) : 0;
        boolean mayBeShort =
                terms * Interpreter.STEP < (double) GLANCE || aggregate.fold().stopsEarly();
        Value value = mayBeShort && !lawFirst && !histories.containsKey(aggregate)
                ? glance(aggregate, frame, true, GLANCE)
                : null;
        if (value != null && isSized) {
            brief.add(aggregate);
        }
        return value != null ? value : plan(aggregate, frame, isSized ? terms : size(aggregate, frame), lawFirst);
    }

    /** A sample of an {@code any} or an {@code all} might evaluate what the run would skip, so it is kept short. */
    private double size(Expr.Aggregate aggregate, Value[] frame) {
        List<Clause> clauses = aggregate.clauses();
        if (evaluator.isUnderModulus() && hasHugeBound(aggregate, frame)) {
            evaluator.hurry(HugePowers.LEAST_BITS);
        }
        if (clauses.stream().anyMatch(clause -> clause instanceof Clause.Range range && range.isOpen())) {
            return Double.POSITIVE_INFINITY;
        }
        return new Sampler(evaluator, aggregate.fold().stopsEarly() ? leadingRanges(clauses) : clauses, frame)
                .bindings();
    }

    /** Whether it is a sum or a family whose first range ends at a number too long to be worth reading, if a remainder will do. */
    boolean hasHugeBound(Expr.Aggregate aggregate, Value[] frame) {
        return (aggregate.fold() == Fold.SUM || aggregate.fold() == Fold.SPECTRUM)
                && aggregate.clauses().get(0) instanceof Clause.Range range
                && evaluator.evaluate(range.last(), frame).integer().bitLength() >= HugePowers.LEAST_BITS;
    }

    private Value plan(Expr.Aggregate aggregate, Value[] frame, double terms, boolean lawFirst) {
        Fold fold = aggregate.fold();
        History history = histories.computeIfAbsent(aggregate, absent -> new History());
        if (fold.keepsTerms() && aggregate.clauses().stream().allMatch(Clause.Range.class::isInstance)) {
            // The estimate is rough where one range depends on another.
            TooLarge.checkLength((long) (terms / (aggregate.clauses().size() == 1 ? 1 : RETRY_GROWTH)));
        }
        if (history.runs == 0 && fold == Fold.SUM && toolbox.mode() != Mode.PLAIN && !toolbox.hasBoards()) {
            history.repeated = new RepeatedSum(aggregate, evaluator);
        }
        double repeats = ++history.runs > 2 ? enclosingTerms : 1;
        Run run = terms * repeats * STEPS_PER_TERM <= (double) Meter.WORK_LIMIT
                ? new Run(aggregate, frame, terms, history)
                : null;
        // Each board is searched by itself, and a look at the first few thousand could take for ever.
        boolean asksOfBoards = toolbox.hasBoards() && aggregate.firstQuestion() != null;
        String failures = "";
        if (toolbox.mode() != Mode.PLAIN
                && !asksOfBoards
                && (history.runs == 1 || terms > RETRY_GROWTH * history.failedAt)) {
            long least = history.runs == 1 && aggregate.body().first(Aggregation::mayHideWork) != null
                    ? HIDDEN_WORK
                    : GLANCE;
            double worth = Math.max(terms * STEPS_PER_TERM, (double) (lawFirst ? Meter.SEARCH_LIMIT : least));
            try {
                return evaluator.laws.require(
                        new Need.Total(aggregate, Arrays.asList(frame), worth, run == null ? null : run.inTurn(worth)));
            } catch (Unmet unmet) {
                if (run != null && run.hasGivenUp) {
                    // The closed forms had only their share of what the compiled run would have taken.
                    history.runs = 0;
                    return plan(aggregate, frame, terms, lawFirst);
                }
                history.failedAt = terms;
                failures = unmet.lines();
                if (run != null && run.refusal != null) {
                    throw run.refusal;
                }
            } catch (InputError someError) {
                // The first error is the most telling, and it usually comes early.
                glance(aggregate, frame, false, GLANCE);
                throw someError;
            }
        } else if (run != null) {
            run.rehearse();
            return run.all();
        }
        // It may yet stop early, or show an error that is more use than a refusal.
        Value value = asksOfBoards && !fold.stopsEarly()
                ? null
                : glance(aggregate, frame, false, fold.stopsEarly() ? Meter.SEARCH_LIMIT / 2 : GLANCE);
        if (value != null) {
            return value;
        }
        throw new OutOfReach("'" + aggregate.span().text()
                + (Double.isInfinite(terms) && aggregate.fold().stopsEarly()
                        ? "' has no end, and its first terms do not decide it"
                        : "' needs " + Words.about(terms * repeats) + " terms, too many to take one by one")
                + failures + "\n" + toolbox.advice());
    }

    /** Whether it only runs through one list and asks nothing, so that there is nothing to plan. */
    private static boolean scansAList(Expr.Aggregate aggregate) {
        List<Clause> loops = aggregate.clauses().stream()
                .filter(clause -> clause instanceof Clause.Range || clause instanceof Clause.Each)
                .toList();
        if (loops.size() != 1 || aggregate.firstQuestion() != null) {
            return false;
        }
        if (loops.get(0) instanceof Clause.Range range) {
            List<Expr> last = range.last().operandsOf(Primitive.SUBTRACT);
            return range.first() instanceof Expr.Constant
                    && !last.isEmpty()
                    && !last.get(0).operandsOf(Primitive.LENGTH).isEmpty()
                    && last.get(1) instanceof Expr.Constant
                    && aggregate.body().first(Aggregation::mayHideWork) == null;
        }
        return aggregate.fold().keepsTerms();
    }

    private static boolean mayHideWork(Expr expr) {
        return expr instanceof Expr.Aggregate
                || expr instanceof Expr.Call
                || (expr instanceof Expr.Query query && query.quantity().countsMoves());
    }

    /** Takes all terms of an aggregate one by one. */
    private final class Run {
        private final Expr.Aggregate aggregate;
        private final Value[] frame;
        private final double terms;
        private final History history;
        private @Nullable HeapRange upwards;

        private CompiledRun.@Nullable Plan tables;

        private boolean isRehearsed;
        private boolean hasGivenUp;
        private @Nullable OutOfReach refusal;

        Run(Expr.Aggregate aggregate, Value[] frame, double terms, History history) {
            this.history = history;
            this.aggregate = aggregate;
            this.frame = frame.clone();
            this.terms = terms;
        }

        /** Over tables it is sure to finish, and the closed forms get their share of that. */
        Attempt<Value> inTurn(double worth) {
            BooleanSupplier isSure = () -> worth > LEAST_OFFER / 4
                    && compiled() != null
                    && !Objects.requireNonNull(compiled()).asksOfCuts()
                    && isOverTables();
            String shortfall = "it takes too long";
            return Attempt.revising(
                    () -> isSure.getAsBoolean()
                            ? new Offer(
                                    Offer.Role.WHOLE,
                                    0,
                                    Math.max(tables().steps(), LEAST_OFFER),
                                    Meter.WORK_LIMIT,
                                    shortfall)
                            : Offer.unsure(Offer.Role.SEARCH, Meter.WORK_LIMIT, shortfall),
                    () -> isSure.getAsBoolean() ? overTables() : afterWaiting(worth));
        }

        private Value overTables() {
            Turns turns = toolbox.monitor().turns();
            boolean isSettled = isSettled();
            if (!isSettled) {
                rehearseInTurn();
            }
            turns.require(terms * CompiledFold.STEPS_PER_TERM);
            Value value = taking(
                    () -> Objects.requireNonNull(compiled()).run(frame, isSettled ? tables().tables() : List.of()));
            if (value == null) {
                hasGivenUp = true;
                throw new Declined("its terms do not fit compiled code");
            }
            history.failedAt = terms;
            return value;
        }

        /** It waits until the closed forms have had as long as it would take, and again if its look-ups have taught them something. */
        private Value afterWaiting(double worth) {
            Turns turns = toolbox.monitor().turns();
            turns.require(worth);
            long before = turns.clock();
            rehearseInTurn();
            if (turns.clock() - before > GLANCE && turns.left() < Meter.WORK_LIMIT / 2) {
                throw turns.pass();
            }
            turns.extend();
            history.failedAt = terms;
            return all();
        }

        private void rehearseInTurn() {
            try {
                rehearse();
            } catch (OutOfReach hopeless) {
                refusal = hopeless;
                throw new Declined("a term is out of reach");
            }
        }

        /** Makes sure that the terms are within reach. */
        void rehearse() {
            if (!isRehearsed && !isShort()) {
                HeapRange range = HeapRange.of(aggregate, frame, evaluator);
                upwards = range != null && range.suitsTable(evaluator.laws) ? range : null;
                if (upwards == null && !aggregate.fold().stopsEarly()) {
                    new Sampler(evaluator, aggregate.clauses(), frame).rehearse(aggregate.body());
                }
            }
            isRehearsed = true;
        }

        Value all() {
            return Objects.requireNonNull(taking(() -> {
                CompiledRun compiled = compiled();
                Value value = upwards != null
                        ? upwards.upwards(evaluator.laws, meter)
                        : compiled != null && (!compiled.mayNeedLessThanValues() || isOverTables())
                                ? compiled.run(frame, tablesForCounts(compiled))
                                : null;
                return value != null ? value : run(aggregate, frame, false);
            }));
        }

        private @Nullable CompiledRun compiled() {
            if (terms < MANY_COUNTS || toolbox.mode() == Mode.PLAIN) {
                return null;
            }
            history.compiled =
                    history.compiled != null ? history.compiled : new CompiledRun(aggregate, frame.length, evaluator);
            return terms >= MANY_TERMS || history.compiled.countsMoves() ? history.compiled : null;
        }

        /** A table counts moves in compiled code. With any other law, the interpreter looks up each option. */
        private List<Need.Table> tablesForCounts(CompiledRun compiled) {
            return compiled.countsMoves() && !compiled.asksOfCuts() && isSettled() ? tables().tables() : List.of();
        }

        /** A law is still worth a search if the tables cost much more than looking up each term in it. */
        private boolean isSettled() {
            return tables().steps() < 4 * terms * CompiledRun.STEPS_PER_LOOKUP;
        }

        private boolean isOverTables() {
            return tables().steps() <= (double) Meter.WORK_LIMIT;
        }

        private CompiledRun.Plan tables() {
            if (tables == null) {
                CompiledRun compiled = compiled();
                tables = compiled == null ? CompiledRun.Plan.NONE : compiled.plan(frame, terms);
            }
            return tables;
        }

        private @Nullable Value taking(Supplier<@Nullable Value> way) {
            long spentBefore = meter.spent();
            Supplier<String> activity = depth > 1 || isShort()
                    ? null
                    : toolbox.monitor()
                            .working(() -> "taking " + Words.about(terms) + " terms one by one ("
                                    + (meter.spent() - spentBefore) + " steps so far)");
            double outer = enclosingTerms;
            enclosingTerms *= Math.max(1, terms);
            try {
                return way.get();
            } finally {
                enclosingTerms = outer;
                if (activity != null) {
                    toolbox.monitor().working(activity);
                }
            }
        }

        private boolean isShort() {
            return terms * Interpreter.STEP < (double) GLANCE;
        }
    }

    /** Runs the aggregate, with all that it nests, under one budget. Null if that is not enough. */
    private @Nullable Value glance(Expr.Aggregate aggregate, Value[] frame, boolean ahead, long budget) {
        glancing = true;
        meter.allow(budget);
        try {
            return run(aggregate, frame, ahead);
        } catch (OutOfBudget stopped) {
            if (!stopped.isOf(meter)) {
                throw stopped;
            }
            return null;
        } finally {
            glancing = false;
            meter.allow(Meter.WORK_LIMIT - (meter.spent() - spentEarlier));
        }
    }

    private Value run(Expr.Aggregate aggregate, Value[] frame, boolean ahead) {
        boolean outer = chargesAhead;
        chargesAhead = ahead && !aggregate.fold().stopsEarly();
        try {
            return evaluator.termByTerm(aggregate, frame);
        } finally {
            chargesAhead = outer;
        }
    }

    /** The first clause, and the ranges after it whose bounds ask nothing. */
    private static List<Clause> leadingRanges(List<Clause> clauses) {
        int count = 1;
        while (count < clauses.size()
                && clauses.get(count) instanceof Clause.Range range
                && range.first().firstQuestion() == null
                && range.last().firstQuestion() == null) {
            count++;
        }
        return clauses.subList(0, count);
    }
}
