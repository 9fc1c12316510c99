package grundy.internal.syntax;

import grundy.internal.syntax.Node.ClauseNode;
import grundy.internal.syntax.Node.Definition;
import grundy.internal.syntax.Node.MoveNode;
import grundy.internal.syntax.Node.Parameter;
import java.util.ArrayList;
import java.util.List;

/** Parses rule files and questions. */
public final class Parser {
    private final Tokens tokens;
    private final ExpressionParser expressions;

    private Parser(Source source) {
        this.tokens = new Tokens(source);
        this.expressions = new ExpressionParser(tokens);
    }

    public static List<Definition> rules(Source source) {
        Parser parser = new Parser(source);
        List<Definition> definitions = new ArrayList<>();
        while (!parser.tokens.atEnd()) {
            definitions.add(parser.definition());
        }
        return definitions;
    }

    public static Node expression(Source source) {
        Parser parser = new Parser(source);
        return parser.finish(parser.expressions.expression());
    }

    /** Parses {@code EXPR for ...}, which is a list comprehension without its brackets. */
    public static Node.ListOf comprehension(Source source) {
        Parser parser = new Parser(source);
        Node item = parser.expressions.expression();
        if (!parser.tokens.peek().is("for")) {
            throw parser.tokens.expected(
                    "'for'", "Say what to list, as in '" + item.span().text() + " for n in 0..20'.");
        }
        List<ClauseNode> clauses = parser.expressions.clauses();
        return parser.finish(new Node.ListOf(parser.tokens.since(item.span()), List.of(item), clauses));
    }

    private <T extends Node> T finish(T node) {
        if (!tokens.atEnd()) {
            throw tokens.expected("an operator or the end");
        }
        return node;
    }

    private Definition definition() {
        if (tokens.accept("game")) {
            return game();
        }
        if (tokens.accept("let")) {
            Node.Name name = tokens.name();
            List<Parameter> parameters = tokens.peek().is("(") ? parameters() : List.of();
            tokens.expect("=");
            return new Node.LetNode(name, parameters, expressions.expression());
        }
        Token found = tokens.peek();
        if (found.is("play") && tokens.peekSecond().isName("misere")) {
            throw InputError.unsupported(found.span().to(tokens.peekSecond().span()), "misere play");
        }
        String wanted = "'game', 'move' or 'let'";
        if (found.is("move")) {
            throw new InputError(found.span(), "this move belongs to no game", "Put it under a line 'game name(n)'.");
        }
        if (found.is("where")) {
            throw tokens.expected(wanted, "'where' stands before a game's moves; a move is guarded by 'if'.");
        }
        if (found.span().lineBefore().contains("//")) {
            throw tokens.expected(wanted, "A comment starts with '#'; '//' divides.");
        }
        if (found.kind() == Token.Kind.NAME && !found.isName("mod")) {
            throw tokens.expected(
                    wanted, Spelling.suggest(found.text(), List.of("game", "move", "let", "where", "for", "if")));
        }
        throw tokens.expected(wanted);
    }

    private Definition game() {
        Node.Name name = tokens.name();
        List<Parameter> parameters = parameters();
        if (tokens.peek().is("code")) {
            throw InputError.unsupported(tokens.peek().span(), "take-and-break codes");
        }
        if (tokens.peek().isName("loopy")) {
            throw InputError.unsupported(tokens.peek().span(), "loopy games");
        }
        Node where = tokens.accept("where") ? expressions.expression() : null;
        List<MoveNode> moves = new ArrayList<>();
        while (tokens.accept("move")) {
            Node result = expressions.expression();
            List<ClauseNode> clauses = expressions.clauses();
            moves.add(new MoveNode(tokens.since(result.span()), result, clauses));
        }
        return new Node.GameNode(name, parameters, where, moves);
    }

    private List<Parameter> parameters() {
        tokens.expect("(");
        List<Parameter> parameters = new ArrayList<>();
        do {
            Node.Name name = tokens.name();
            boolean isList = tokens.accept("[");
            if (isList) {
                tokens.expect("]");
            }
            parameters.add(new Parameter(name, isList));
        } while (tokens.accept(","));
        tokens.expect(")");
        return parameters;
    }
}
