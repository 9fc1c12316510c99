package grundy.internal.method;

import grundy.internal.base.Meter;
import grundy.internal.law.CutRow;
import grundy.internal.law.Detail;
import grundy.internal.law.DigitLaw;
import grundy.internal.law.Law;
import grundy.internal.law.ListLaw;
import grundy.internal.law.LosingList;
import grundy.internal.law.ParametricLaw;
import grundy.internal.law.PeriodLaw;
import grundy.internal.law.PlaceLaw;
import grundy.internal.law.Property;
import grundy.internal.law.QuotientLaw;
import grundy.internal.law.RowFamily;
import grundy.internal.law.RowKey;
import grundy.internal.law.RowLaw;
import grundy.internal.law.Standing;
import grundy.internal.law.Tabulation;
import grundy.internal.law.ValueLaw;
import grundy.internal.law.WindowLaw;
import grundy.internal.math.automata.Numeration;
import grundy.internal.rules.encoding.GameAutomaton;
import grundy.internal.rules.language.Claim;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.HugePowers;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.language.Slice;
import grundy.internal.rules.language.Value;
import grundy.internal.rules.language.Value.Piece;
import grundy.internal.rules.symbolic.Variable;
import grundy.internal.theory.Decision;
import grundy.internal.theory.OutcomeClass;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a question, or a method, needs to know, and in which form. */
public sealed interface Need<T> {
    /** A bound that never binds. */
    long NO_BOUND = Long.MAX_VALUE / 2;

    /** The game under which the store would hold a law that meets it; null if none would. */
    default @Nullable Game game() {
        return null;
    }

    /** The rows of that game under which it would. */
    default List<RowKey> rows() {
        return List.of();
    }

    /** A law of that game, if it meets the need with no further work. */
    default @Nullable T in(Law law) {
        return null;
    }

    /** What each method gets in the first round. Work that starts afresh in each turn wants more. */
    default long firstRound() {
        return 1 << 22;
    }

    /** Up to about so many steps, a search for a law gets half of the cost of a method that is sure and can pause. */
    default long patience() {
        return 1 << 27;
    }

    /** Follows a method's name in the journal. Needs of one kind, game and subject share their budgets. */
    default String subject() {
        return "for " + game();
    }

    /** A law or a table that covers a legal position. Meeting this shows that play from there ends. */
    record Lookup(Position position, Detail detail) implements Need<ValueLaw> {

        @Override
        public Game game() {
            return position.game();
        }

        /** The values of several coordinates have a law at once, or hardly ever. */
        @Override
        public long patience() {
            return detail == Detail.VALUE && game().arity() > 1 ? 1 << 24 : Need.super.patience();
        }

        @Override
        public List<RowKey> rows() {
            return IntStream.range(0, game().arity())
                    .mapToObj(axis -> RowKey.through(position, axis))
                    .toList();
        }

        @Override
        public @Nullable ValueLaw in(Law law) {
            return law instanceof ValueLaw values && values.covers(position, detail) ? values : null;
        }
    }

    /**
     * A table with room for the box below a corner, which may be illegal. It need not have any values yet.
     *
     * @param positions about how many will be asked for
     */
    record Table(Position corner, Detail detail, double positions) implements Need<Tabulation> {

        @Override
        public Game game() {
            return corner.game();
        }
    }

    /** A row of cuts, for the lengths below this one. */
    record Row(RowKey key, long length) implements Need<CutRow> {

        @Override
        public Game game() {
            return key.game();
        }

        @Override
        public String subject() {
            return "for " + key.game();
        }

        @Override
        public @Nullable CutRow in(Law law) {
            return law instanceof CutRow row && row.key().equals(key) && row.reaches(length) ? row : null;
        }

        @Override
        public List<RowKey> rows() {
            return List.of(key);
        }
    }

    /** The period of a row, from no lengths above {@code upTo}. */
    record Period(RowKey key, Detail detail, long upTo) implements Need<RowLaw> {

        @Override
        public Game game() {
            return key.game();
        }

        @Override
        public String subject() {
            return "for " + key;
        }

        @Override
        public @Nullable RowLaw in(Law law) {
            return law instanceof RowLaw row
                            && row.key().equals(key)
                            && row.period() != null
                            && row.detail().includes(detail)
                    ? row
                    : null;
        }

        @Override
        public List<RowKey> rows() {
            return List.of(key);
        }
    }

    /** The period that a proved automaton for the values in a slice shows along one of its rows. */
    record PeriodOf(RowKey key, Slice slice) implements Need<PeriodLaw> {
        @Override
        public Game game() {
            return key.game();
        }
    }

    /**
     * Whether a guess for a whole game is true. If so, it is stored as a law.
     *
     * @param order of the coordinates, in which positions with equal sums are compared
     */
    record Trial(GameAutomaton guess, List<Integer> order) implements Need<Decision> {
        @Override
        public Game game() {
            return guess.game();
        }
    }

    /** The periods of all rows whose other coordinates are at most the bound. */
    record Rows(Game game, int axis, long bound) implements Need<RowFamily> {

        @Override
        public String subject() {
            return "along " + game.coordinates().get(axis);
        }
    }

    /**
     * An automaton, however it was made.
     *
     * @param row the one row that it must cover; null for the whole game
     * @param slice it need not cover a position outside this
     * @param numeration null allows any
     * @param cap the values below this must be told apart
     */
    record Digits(
            Game game,
            @Nullable RowKey row,
            Slice slice,
            Detail detail,
            @Nullable Numeration numeration,
            int cap) implements Need<DigitLaw> {

        @Override
        public long firstRound() {
            return 1 << 24;
        }

        @Override
        public String subject() {
            return "for " + (row == null ? game + slice.where() : row) + (detail == Detail.VALUE ? ", values" : "")
                    + (numeration == null ? "" : ", in " + numeration);
        }

        @Override
        public @Nullable DigitLaw in(Law law) {
            return law instanceof DigitLaw digits
                            && digits.automaton().slice().contains(slice)
                            && (digits.row() == null || digits.row().equals(row))
                            && digits.detail().includes(detail)
                            && (numeration == null
                                    || numeration.equals(
                                            digits.automaton().notation().numeration()))
                            && (digits.automaton().cap() == GameAutomaton.NO_CAP
                                    || digits.automaton().cap() >= cap)
                    ? digits
                    : null;
        }
    }

    /** An automaton that is proved from the rules alone, and guessed from no coordinate above {@code upTo}. */
    record Induction(Game game, Slice slice, Detail detail, long upTo) implements Need<DigitLaw> {
        public Induction(Game game, Detail detail, long upTo) {
            this(game, Slice.WHOLE, detail, upTo);
        }

        @Override
        public String subject() {
            return detail == Detail.VALUE ? "for values" : "for outcomes";
        }

        @Override
        public @Nullable DigitLaw in(Law law) {
            return law instanceof DigitLaw digits
                            && digits.proof() != null
                            && digits.automaton().slice().contains(slice)
                            && digits.detail().includes(detail)
                    ? digits
                    : null;
        }
    }

    /** A proved law for the lists of all lengths, in a game with one list and these other coordinates. */
    record Lists(Game game, List<BigInteger> parameters, Detail detail) implements Need<ListLaw> {
        @Override
        public long firstRound() {
            return 1 << 26;
        }

        @Override
        public String subject() {
            return "for " + game + (parameters.isEmpty() ? "" : " at " + parameters)
                    + (detail == Detail.VALUE ? ", values" : "");
        }

        @Override
        public @Nullable ListLaw in(Law law) {
            return law instanceof ListLaw lists
                            && lists.proof() != null
                            && lists.parameters().equals(parameters)
                            && lists.detail().includes(detail)
                    ? lists
                    : null;
        }
    }

    /** Values that grow like a count of digits. The search for an automaton for the values stores such a law, and then fails. */
    record Places(Game game) implements Need<PlaceLaw> {
        @Override
        public @Nullable PlaceLaw in(Law law) {
            return law instanceof PlaceLaw places ? places : null;
        }
    }

    /** A law of a whole game with a period that depends on coordinates which never change. */
    record Parametric(Game game, Detail detail) implements Need<ParametricLaw> {
        @Override
        public String subject() {
            return "for the periods of " + game + (detail == Detail.VALUE ? ", values" : "");
        }

        @Override
        public @Nullable ParametricLaw in(Law law) {
            return law instanceof ParametricLaw own && own.detail().includes(detail) ? own : null;
        }
    }

    /** A law for the values of a game with runs, many parts or a sliding window. */
    record Growth(Game game) implements Need<ValueLaw> {
        @Override
        public @Nullable ValueLaw in(Law law) {
            return law instanceof WindowLaw window ? window : null;
        }
    }

    /** That a move takes up to some share of one heap. */
    record Window(Game game) implements Need<WindowLaw> {
        @Override
        public @Nullable WindowLaw in(Law law) {
            return law instanceof WindowLaw window ? window : null;
        }
    }

    /** That the laws which the user has given are checked, and in the store. */
    record Stored() implements Need<Boolean> {
        @Override
        public String subject() {
            return "from the files";
        }
    }

    /** The losing positions whose coordinates are at most these. */
    record Box(Game game, List<Long> largest) implements Need<LosingList> {

        @Override
        public @Nullable LosingList in(Law law) {
            return law instanceof LosingList list && list.covers(corner()) ? list : null;
        }

        public long[] corner() {
            return largest.stream().mapToLong(Long::longValue).toArray();
        }
    }

    /** The misere quotient of all heaps, from those up to a bound. The games are closed under moves, and in order. */
    record Quotient(List<Game> games, long upTo) implements Need<QuotientLaw> {

        @Override
        public Game game() {
            return games.get(0);
        }

        @Override
        public @Nullable QuotientLaw in(Law law) {
            return law instanceof QuotientLaw quotient && quotient.games().equals(games) && quotient.whole() != null
                    ? quotient
                    : null;
        }
    }

    /** A misere quotient of such games that covers some concrete pieces. */
    record Elements(List<Game> games, List<Piece> pieces) implements Need<QuotientLaw> {

        @Override
        public Game game() {
            return games.get(0);
        }

        @Override
        public @Nullable QuotientLaw in(Law law) {
            return law instanceof QuotientLaw quotient
                            && quotient.games().equals(games)
                            && (pieces.isEmpty() || quotient.whole() != null)
                    ? quotient
                    : null;
        }
    }

    /** That a game has a property. */
    record Proof(Game game, Property.Kind kind) implements Need<Property> {

        @Override
        public String subject() {
            return "for " + game + ", " + kind.name().toLowerCase(Locale.ROOT);
        }

        @Override
        public @Nullable Property in(Law law) {
            return law instanceof Property property && property.kind() == kind ? property : null;
        }
    }

    /** A conjecture, from no coordinate above {@code upTo}. Once met, it serves the rest of the question. */
    record Guess(Game game, Detail detail, long upTo) implements Need<ValueLaw> {

        @Override
        public @Nullable ValueLaw in(Law law) {
            return law instanceof ValueLaw guess
                            && guess.standing() == Standing.CONJECTURED
                            && !guess.evidence().isEmpty()
                            && detailOf(guess).includes(detail)
                    ? guess
                    : null;
        }

        private static Detail detailOf(ValueLaw law) {
            if (law instanceof RowLaw row) {
                return row.detail();
            } else if (law instanceof ListLaw lists) {
                return lists.detail();
            }
            return law instanceof DigitLaw digits ? digits.detail() : Detail.VALUE;
        }
    }

    /** Who wins a legal sum whose parts do not add: in misere play, or with draws. */
    record Outcome(List<Piece> sum) implements Need<OutcomeClass> {

        @Override
        public String subject() {
            return "for outcomes of sums";
        }

        public boolean isLoopy() {
            return sum.stream().anyMatch(piece -> piece.game().reaches(Game.Trait.DRAWS));
        }
    }

    /** The genus of a legal sum. */
    record Genus(List<Piece> sum) implements Need<Value.Genus> {

        @Override
        public String subject() {
            return "for the genus";
        }
    }

    /** The generalised Grundy value of a legal sum without wins at once. */
    record LoopyValue(List<Piece> sum) implements Need<Value> {

        @Override
        public String subject() {
            return "for values of sums";
        }
    }

    /** An order of a loopy sum and its options, such that a winner who moves down it comes to an end. */
    record Order(List<Piece> sum, Measure measure) implements Need<Comparator<List<Piece>>> {

        @Override
        public String subject() {
            return "for the order of moves";
        }

        public enum Measure {
            /** How long play lasts. */
            LENGTH,
            /** The ranks of the parts' values. */
            RANK
        }
    }

    /**
     * The value of an aggregate in a concrete frame, whose unused slots are null.
     *
     * @param worth about what taking the terms one by one would cost
     * @param byTerms null if that is out of reach
     */
    record Total(
            Expr.Aggregate aggregate,
            List<Value> frame,
            double worth,
            @Nullable Attempt<Value> byTerms) implements Need<Value> {

        @Override
        public String subject() {
            return "of '" + aggregate.span().text() + "'";
        }

        @Override
        public long firstRound() {
            return (long) Math.min(worth, 1 << 28);
        }

        public Value[] slots() {
            return frame.toArray(Value[]::new);
        }
    }

    /**
     * A sum as a function of some natural numbers in its frame.
     *
     * @param frame it has the parameters, as terms, in the place of those numbers
     */
    record Totals(Expr.Aggregate aggregate, List<Value> frame, List<Variable> parameters, long worth)
            implements Need<Totals.Function> {

        /** Null for numbers at which some term may have no value. */
        public interface Function {
            @Nullable
            BigInteger at(List<BigInteger> parameters, Meter meter);
        }

        @Override
        public String subject() {
            return "of every '" + aggregate.span().text() + "'";
        }

        @Override
        public long firstRound() {
            return worth;
        }
    }

    /**
     * A {@link Total} for an aggregate whose first clause runs through subsets, tuples or partitions.
     *
     * @param modulus if not null, any number with the same remainder will do
     */
    record ListTotal(
            Expr.Aggregate aggregate,
            List<Value> frame,
            @Nullable BigInteger modulus) implements Need<Value> {
        @Override
        public String subject() {
            return "of '" + aggregate.span().text() + "'";
        }
    }

    /** A number with the remainder of a sum, or of a count of many heaps, that has huge powers in it. */
    record Remainder(HugePowers huge, List<Value> frame, BigInteger modulus) implements Need<BigInteger> {
        @Override
        public long firstRound() {
            return 1 << 28;
        }

        @Override
        public String subject() {
            return "of '" + huge.expr.span().text() + "'";
        }

        public Value[] slots() {
            return frame.toArray(Value[]::new);
        }
    }

    /** Whether a claim holds for all natural values of its names. No method should spend more than it is worth. */
    record Verdict(Claim claim, double worth) implements Need<Decision> {

        @Override
        public long firstRound() {
            return 1 << 28;
        }

        @Override
        public String subject() {
            return "of '" + claim.body().expr().span().text() + "'";
        }
    }
}
