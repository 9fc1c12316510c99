package grundy;

import grundy.internal.cut.Checkpoint;
import grundy.internal.language.Game;
import grundy.internal.language.Rules;
import grundy.internal.language.Setup;
import grundy.internal.plan.Mode;
import grundy.internal.plan.Planner;
import grundy.internal.syntax.Source;
import grundy.internal.work.Monitor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one file, ready for questions. Tables and laws are kept from one question to the next, and questions
 * from several threads take turns. Interrupting the asking thread stops its question. Every method may throw
 * {@link BadInputException} or {@link NoAnswerException}, and the object stays usable after either.
 */
public final class Grundy {
    private final Rules rules;
    private final Options.Settings options;
    private final Checkpoint checkpoint;
    private @Nullable Planner planner;

    private Grundy(Source source, Options options) {
        this.options = options.settings;
        this.rules = Worker.run(
                () -> Rules.read(source, new Setup(this.options.constants, this.options.misere, Map.of())), () -> {});
        Path file = this.options.checkpoint;
        if (file != null && rules.isMisere()) {
            throw new BadInputException("a checkpoint holds Grundy values, which misere play does not use");
        }
        this.checkpoint = file == null ? Checkpoint.none() : Worker.run(() -> Checkpoint.open(file, rules), () -> {});
    }

    /**
     * Reads the rule file of this name. If there is none, it is the name of a game in the {@link Catalogue}, or a
     * code such as {@code 0.77}, {@code sub:1,3,4} or {@code allbut:2}.
     */
    public static Grundy open(String game, Options options) {
        return new Grundy(RuleFiles.find(game), options);
    }

    /** Reads rules from text. Error messages call it {@code name}. */
    public static Grundy parse(String name, String rules, Options options) {
        return new Grundy(RuleFiles.source(name, rules), options);
    }

    /** The names of the games that the rules define, in their order. */
    public List<String> games() {
        return rules.games().stream().map(Game::name).toList();
    }

    /** Checks the syntax, names and types of an expression without evaluating it. */
    public void check(String expression) {
        ask(unused -> rules.question(question(expression)));
    }

    public Answer eval(String expression) {
        return ask(planner -> new Answer(planner.evaluate(rules.question(question(expression)))));
    }

    /** Says who wins a position, counts its winning moves and lists the first {@code most}. */
    public WinningMoves moves(String position, int most) {
        return ask(planner -> new WinningMoves(planner.moves(rules.position(question(position)), most)));
    }

    /** Evaluates {@code EXPR for ...} with one or two variables. */
    public Table table(String comprehension) {
        return ask(planner -> new Table(planner.list(rules.comprehension(question(comprehension)))));
    }

    /** Decides a condition for all natural values of its free names, or finds the least counterexample. */
    public Verdict prove(String claim) {
        return ask(planner -> new Verdict(planner.prove(rules.claim(question(claim)))));
    }

    /** Finds and proves the law of one of the {@link #games}. */
    public Law solve(String game) {
        return solve(game, OptionalLong.empty(), false);
    }

    /** The same, from the heaps up to a bound, however long they take. For a law of rows, it bounds the rows. */
    public Law solve(String game, long upTo) {
        return solve(game, OptionalLong.of(upTo), false);
    }

    /** Like {@link #solve}, but it looks only for an automaton, even where a period would say more. */
    public Law solveByAutomaton(String game, OptionalLong upTo) {
        return solve(game, upTo, true);
    }

    private Law solve(String name, OptionalLong upTo, boolean automaton) {
        if (upTo.orElse(0) < 0) {
            throw new BadInputException("the bound on the heaps must not be negative");
        }
        int index = games().indexOf(name);
        if (index < 0) {
            throw new BadInputException("the rules define no game '" + name + "'");
        }
        return ask(planner -> new Law(planner.solve(rules.games().get(index), upTo, automaton)));
    }

    private synchronized <T> T ask(Function<Planner, T> work) {
        if (planner == null) {
            Mode mode = switch (options.strategy) {
                case AUTO -> Mode.CHEAPEST;
                case PLAIN -> Mode.PLAIN;
                case LAW -> Mode.LAW;
            };
            planner = new Planner(
                    rules,
                    mode,
                    options.conjectures,
                    new Monitor(options.timeout, options.threads, options.progress),
                    checkpoint);
        }
        Planner current = planner;
        return Worker.run(() -> work.apply(current), () -> planner = null);
    }

    private static Source question(String text) {
        return RuleFiles.source("question", text);
    }
}
