package grundy.internal.language;

import grundy.internal.syntax.InputError;
import grundy.internal.syntax.Node;
import grundy.internal.syntax.Node.Definition;
import grundy.internal.syntax.Node.GameNode;
import grundy.internal.syntax.Node.LetNode;
import grundy.internal.syntax.Parser;
import grundy.internal.syntax.Source;
import grundy.internal.syntax.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A checked rule file, against which questions are checked in turn. */
public final class Rules {
    private final Map<String, Definition> definitions = new LinkedHashMap<>();
    private final Map<String, Game> games = new LinkedHashMap<>();
    private final Lets lets = new Lets(this);

    private final Source source;
    private final Map<String, String> settings;
    private final boolean misere;
    private final List<Game> withTwins = new ArrayList<>();

    private Rules(List<Definition> parsed, boolean misere, Source source, Setup setup) {
        this.source = source;
        this.settings = setup.constants();
        this.misere = misere;
        for (Definition definition : parsed) {
            Node.Name name = definition.name();
            Definition earlier = definitions.putIfAbsent(name.text(), definition);
            if (earlier != null) {
                throw new InputError(
                        name.span(),
                        "'" + name.text() + "' is defined twice",
                        "The first definition is at " + earlier.name().span().place() + ".");
            }
            List<String> parameters = parameterNames(definition);
            if (definition instanceof GameNode) {
                games.put(name.text(), new Game(games.size(), name.text(), name.span(), parameters));
            }
        }
        for (Definition definition : parsed) {
            if (definition instanceof GameNode game) {
                checkGame(game);
            } else {
                lets.checkAlone((LetNode) definition);
            }
        }
        setup.external()
                .forEach(
                        (name, rules) -> Objects.requireNonNull(games.get(name)).define(rules));
        withTwins.addAll(games.values());
        withTwins.addAll(Twins.make(games()));
    }

    public static Rules read(Source source) {
        return read(source, Setup.NONE);
    }

    public static Rules read(Source source, Setup setup) {
        Node.RuleFile file = Parser.rules(source);
        List<Definition> parsed = file.definitions();
        Map<String, String> settings = setup.constants();
        boolean misere = file.misere() || setup.misere();
        Rules written = new Rules(parsed, misere, source, setup);
        if (settings.isEmpty()) {
            return written;
        }
        List<Definition> changed = new ArrayList<>(parsed);
        settings.forEach((name, text) -> {
            LetNode constant = written.constant(name);
            Node value = Parser.expression(new Source("--set " + name, text));
            Checker.require(
                    written.check(value).expr(),
                    written.check(constant.name()).expr().type());
            changed.replaceAll(old -> old.name().text().equals(name) ? new LetNode(old.name(), List.of(), value) : old);
        });
        return new Rules(changed, misere, source, setup);
    }

    public Source source() {
        return source;
    }

    public Map<String, String> settings() {
        return settings;
    }

    public List<Game> games() {
        return List.copyOf(games.values());
    }

    /** The games, and then their twins for misere play and the genus. Each stands at its index. */
    public List<Game> gamesAndTwins() {
        return List.copyOf(withTwins);
    }

    public boolean isMisere() {
        return misere;
    }

    public Body question(Source source) {
        return askable(check(Parser.expression(source)));
    }

    /** A question whose answer must be a position. */
    public Body position(Source source) {
        Body body = question(source);
        Checker.require(body.expr(), Type.POSITION);
        return body;
    }

    /** A condition in which names that the rules do not define range over the naturals. */
    public Claim claim(Source source) {
        Set<String> free = new TreeSet<>(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()));
        new Checker(this, free).check(Parser.expression(source), Type.BOOLEAN);
        return claim(source, List.copyOf(free));
    }

    /** The same with these free names, which hide the rules' own. */
    public Claim claim(Source source, List<String> names) {
        Checker checker = new Checker(this);
        names.forEach(name -> checker.declare(name, Type.INTEGER));
        return new Claim(names, askable(checker.body(checker.check(Parser.expression(source), Type.BOOLEAN))));
    }

    /** A question of the form {@code EXPR for ...}; its expression is an aggregate. */
    public Body comprehension(Source source) {
        return askable(check(Parser.comprehension(source)));
    }

    @Nullable
    Definition definition(String name) {
        return definitions.get(name);
    }

    @Nullable
    Game game(String name) {
        return games.get(name);
    }

    Set<String> names() {
        return definitions.keySet();
    }

    Lets lets() {
        return lets;
    }

    private Body check(Node node) {
        Checker checker = new Checker(this);
        return checker.body(checker.check(node));
    }

    /** A let for normal play may stay in a file that is played misere, as long as no question uses it. */
    private Body askable(Body question) {
        Expr normal = misere
                ? question.expr()
                        .first(expr -> expr instanceof Expr.Query query
                                && query.quantity().isOfNormalPlay())
                : null;
        if (normal != null) {
            throw new InputError(
                    normal.span(),
                    "this needs Grundy values, which do not decide misere play",
                    "Ask with 'losing', 'winning_moves' or 'genus', or leave out misere play.");
        }
        return question;
    }

    private LetNode constant(String name) {
        List<String> constants = new ArrayList<>();
        for (Definition definition : definitions.values()) {
            if (definition instanceof LetNode let && let.parameters().isEmpty()) {
                if (let.name().text().equals(name)) {
                    return let;
                }
                constants.add(let.name().text());
            }
        }
        String listing = constants.isEmpty() ? "They have none." : "They have: " + String.join(", ", constants) + ".";
        String suggestion = Spelling.suggest(name, constants);
        throw new InputError(
                null,
                "cannot set '" + name + "': the rules have no such constant",
                suggestion.isEmpty() ? listing : suggestion);
    }

    private static List<String> parameterNames(Definition definition) {
        List<String> names = new ArrayList<>();
        for (Node.Parameter parameter : definition.parameters()) {
            Node.Name name = parameter.name();
            if (names.contains(name.text())) {
                throw new InputError(name.span(), "the parameter '" + name.text() + "' is named twice");
            }
            if (parameter.isList() && definition instanceof GameNode) {
                throw InputError.unsupported(name.span(), "lists as coordinates");
            }
            names.add(name.text());
        }
        return names;
    }

    private void checkGame(GameNode node) {
        Game game = Objects.requireNonNull(games.get(node.name().text()));
        Body where = null;
        if (node.where() != null) {
            Checker checker = checkerIn(game);
            where = checker.body(checker.check(node.where(), Type.BOOLEAN));
            forbidQuestions(where.expr());
        }
        List<Move> moves = new ArrayList<>();
        for (Node.MoveNode written : node.moves()) {
            Checker checker = checkerIn(game);
            List<Clause> clauses = checker.clauses(written.clauses());
            Body result = checker.body(checker.check(written.result(), Type.POSITION));
            moves.add(new Move(written.span(), clauses, result.expr(), result.frameSize() + 1));
            clauses.forEach(clause -> clause.expressions().forEach(Rules::forbidQuestions));
            forbidQuestions(result.expr());
        }
        game.define(where, moves);
    }

    private Checker checkerIn(Game game) {
        Checker checker = new Checker(this);
        game.coordinates().forEach(name -> checker.declare(name, Type.INTEGER));
        return checker;
    }

    private static void forbidQuestions(Expr expr) {
        Expr query = expr.firstQuestion();
        if (query != null) {
            throw new InputError(
                    query.span(),
                    "moves and 'where' may not use the outcome or value of a position",
                    "State only what a player may do; who wins follows from that.");
        }
    }
}
