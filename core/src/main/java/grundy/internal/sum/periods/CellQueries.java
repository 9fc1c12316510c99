package grundy.internal.sum.periods;

import grundy.internal.base.Declined;
import grundy.internal.law.CutRow;
import grundy.internal.law.HeapMap;
import grundy.internal.law.Images;
import grundy.internal.math.monoid.Monoid;
import grundy.internal.math.period.ArithmeticPeriod;
import grundy.internal.math.period.EventualPeriod;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Interpreter;
import grundy.internal.rules.language.Position;
import grundy.internal.rules.language.Quantity;
import grundy.internal.rules.language.Reduction;
import grundy.internal.rules.language.Target;
import grundy.internal.rules.language.Value;
import grundy.internal.rules.language.Value.Piece;
import grundy.internal.sum.Polynomial;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers about positions whose coordinates are polynomials on a cell, from the laws of their rows. */
final class CellQueries extends Reduction {
    /** A length that only a proved period can cover. */
    private static final BigInteger OUT_OF_REACH = BigInteger.ONE.shiftLeft(1 << 10);

    private static final int SHORT_ROW = 1 << 12;
    private static final int FAR_ROW = 1 << 7;
    private static final int NEARER = 8;

    private final Cell cell;
    private final Oracle oracle;
    private final Postponed postponed;
    private final IntPredicate mayPostpone;

    /** A position that moves along a row. */
    private record Along(CutRow row, Polynomial length) {}

    CellQueries(Interpreter interpreter, Cell cell, Oracle oracle, Postponed postponed, IntPredicate mayPostpone) {
        super(interpreter);
        this.cell = cell;
        this.oracle = oracle;
        this.postponed = postponed;
        this.mayPostpone = mayPostpone;
    }

    @Override
    protected Value askDirectly(Quantity quantity, List<Piece> position) {
        if (isConcrete(position)) {
            return oracle.ask(quantity, position);
        }
        position.forEach(piece -> piece.game().requireOnly());
        if (quantity == Quantity.MISERE_LOSING) {
            return isLosingInMisere(position);
        } else if (!quantity.isOfNormalPlay()) {
            throw new Declined("a genus has no law");
        }
        if (position.size() == 1 && position.get(0).isSingle()) {
            Polynomial value = value(position.get(0));
            return quantity == Quantity.LOSING ? Value.of(cell.isZero(value)) : value.toValue();
        }
        BigInteger total = BigInteger.ZERO;
        for (Piece piece : position) {
            BigInteger value = steady(value(piece), piece);
            total = cell.constant(cell.floorModulo(Polynomial.of(piece.copies()), BigInteger.TWO))
                                    .signum()
                            == 0
                    ? total
                    : total.xor(value);
        }
        return quantity == Quantity.LOSING ? Value.of(total.signum() == 0) : Value.of(total);
    }

    /** A row counts for itself. Asking for its outcome first would split the cell by its period. */
    @Override
    protected Value winningMoves(Quantity losing, List<Piece> sum) {
        return losing == Quantity.LOSING
                        && sum.size() == 1
                        && sum.get(0).isSingle()
                        && sum.get(0).game().isOrdinary()
                ? movesTo(sum.get(0), BigInteger.ZERO).toValue()
                : super.winningMoves(losing, sum);
    }

    @Override
    protected Value movesMeeting(Piece piece, Target target) {
        return target.isValue() && piece.game().isOrdinary()
                ? movesTo(piece, steady(Polynomial.of(target.value()), piece)).toValue()
                : super.movesMeeting(piece, target);
    }

    static boolean isConcrete(List<Piece> position) {
        return position.stream().allMatch(piece -> isConcrete(piece) && piece.copies() instanceof Value.Int);
    }

    private Value isLosingInMisere(List<Piece> position) {
        Images images =
                position.stream().allMatch(CellQueries::isConcrete) ? oracle.images(position) : byPeriod(position);
        Monoid monoid = images.monoid();
        int product = Monoid.IDENTITY;
        for (int i = 0; i < position.size(); i++) {
            Piece piece = position.get(i);
            int element = images.elements().get(i);
            BigInteger copies = representative(Polynomial.of(piece.copies()), monoid.powers(element));
            product = monoid.times(product, monoid.power(element, copies));
        }
        return Value.of(monoid.isLosing(product));
    }

    private Images byPeriod(List<Piece> position) {
        HeapMap map = oracle.quotient(position);
        EventualPeriod tail = Objects.requireNonNull(map.tail());
        return new Images(
                map.monoid(),
                position.stream()
                        .map(piece -> map.element(
                                piece.game(),
                                representative(Polynomial.of(piece.coordinates().get(0)), tail)))
                        .toList());
    }

    private Polynomial value(Piece piece) {
        if (isConcrete(piece)) {
            return Polynomial.of(oracle.ask(Quantity.GRUNDY, List.of(piece.times(Value.Int.ONE))));
        }
        Along along = along(piece, true);
        ArithmeticPeriod ascent = along.row.ascent();
        BigInteger near = representative(along.length, ascent == null ? lawOf(along) : ascent.tail());
        Polynomial value = Polynomial.of(along.row.valueAt(near));
        return ascent == null
                ? value
                : value.plus(rounds(along, near, ascent.tail()).times(BigInteger.valueOf(ascent.saltus())));
    }

    /** A nim-sum needs values that are constant on the cell. */
    private BigInteger steady(Polynomial value, Piece piece) {
        if (!value.isConstant()) {
            throw singlesOr(value, new Declined("the values of " + piece.game() + " keep growing"));
        }
        return value.atZero();
    }

    /** The number of periods from {@code near} to the length. */
    private static Polynomial rounds(Along along, BigInteger near, EventualPeriod tail) {
        return along.length.minus(Polynomial.of(near)).over(BigInteger.valueOf(tail.period()));
    }

    private Polynomial movesTo(Piece piece, BigInteger target) {
        if (isConcrete(piece)) {
            return Polynomial.of(oracle.movesTo(Position.of(piece), target));
        }
        Along along = along(piece, false);
        Polynomial later = target.signum() == 0 ? postpone(along) : null;
        if (later != null) {
            return later;
        }
        lawOf(along);
        EventualPeriod counting = along.row.countingTail();
        BigInteger near = representative(along.length, counting);
        Polynomial rounds = rounds(along, near, counting);
        if (along.length.isConstant() || near.compareTo(BigInteger.valueOf(counting.start())) < 0) {
            return Polynomial.of(along.row.movesTo(cell.constant(along.length), target));
        }
        // Newton's formula.
        BigInteger[] counts = along.row.countsFrom(near.longValueExact(), target);
        Polynomial moves = Polynomial.of(counts[0]).plus(rounds.times(counts[1].subtract(counts[0])));
        return counts.length == 2
                ? moves
                : moves.plus(rounds.times(rounds.plus(-1))
                        .times(counts[2].subtract(counts[1].shiftLeft(1)).add(counts[0]))
                        .over(BigInteger.TWO));
    }

    private @Nullable Polynomial postpone(Along along) {
        int index = along.length.highestVariable();
        List<Polynomial> powers = along.length.byPowersOf(index);
        if (index != along.length.lowestVariable()
                || powers.size() != 2
                || !mayPostpone.test(index)
                || !cell.last(index).isConstant()) {
            return null;
        }
        BigInteger step = powers.get(1).atZero();
        return step.signum() > 0 && along.row.canTotal(step)
                ? postponed.add(index, along.row, along.length.atZero(), step)
                : null;
    }

    /** The length in the tail's first period that is congruent to all those of the cell, which lie in the tail. */
    private BigInteger representative(Polynomial length, EventualPeriod tail) {
        Polynomial past = length.plus(-tail.start());
        return cell.isNotNegative(past)
                ? cell.residue(past, BigInteger.valueOf(tail.period())).add(BigInteger.valueOf(tail.start()))
                : cell.constant(length);
    }

    /** The coordinate that goes furthest is the long one. The cell is split until the others are constant. */
    private Along along(Piece piece, boolean needsLaw) {
        List<Value> farthest = new ArrayList<>();
        int axis = 0;
        for (Value coordinate : piece.coordinates()) {
            BigInteger bound = Objects.requireNonNullElse(cell.extreme(Polynomial.of(coordinate), true), OUT_OF_REACH);
            farthest.add(Value.of(bound));
            axis = bound.compareTo(farthest.get(axis).integer()) >= 0 ? farthest.size() - 1 : axis;
        }
        Polynomial length = Polynomial.of(piece.coordinates().get(axis));
        for (int other = 0; other < farthest.size(); other++) {
            Polynomial coordinate = Polynomial.of(piece.coordinates().get(other));
            if (other != axis && !coordinate.isConstant()) {
                throw length.isConstant()
                        ? singlesOr(coordinate, new Declined("a range runs across the rows of " + piece.game()))
                        : new Split(coordinate.highestVariable(), new Split.Singles());
            }
        }
        if (needsLaw) {
            requireHope(piece.game(), farthest, axis);
        }
        try {
            return new Along(oracle.row(Position.of(new Piece(piece.game(), farthest, Value.Int.ONE)), axis), length);
        } catch (Declined noRow) {
            throw singlesOr(length, noRow);
        }
    }

    /** A far row costs all before it. If it is short, and a much nearer one has no law within its length, a table is the better way. */
    private void requireHope(Game game, List<Value> farthest, int axis) {
        Position far = Position.of(new Piece(game, farthest, Value.Int.ONE));
        if (far.capped(axis) <= SHORT_ROW && far.size() - (double) far.capped(axis) >= FAR_ROW) {
            long[] near = IntStream.range(0, game.arity())
                    .mapToLong(own -> far.capped(own) / (own == axis ? 1 : NEARER))
                    .toArray();
            CutRow row = oracle.row(Position.of(game, near), axis);
            if (row.tail() == null && row.ascent() == null) {
                throw new Declined(row.key() + " has no proved period within the range");
            }
        }
    }

    private EventualPeriod lawOf(Along along) {
        EventualPeriod tail = along.row.tail();
        if (tail == null) {
            String lack = along.row.ascent() == null
                    ? " has no proved period within the range"
                    : " has values that keep growing";
            throw singlesOr(along.length, new Declined(along.row.key() + lack));
        }
        return tail;
    }

    /** A range without a law is run through only beside a much longer one. */
    private RuntimeException singlesOr(Polynomial length, Declined declined) {
        int index = length.highestVariable();
        return cell.isMinor(index) ? new Split(index, new Split.Singles()) : declined;
    }

    private static boolean isConcrete(Piece piece) {
        for (Value coordinate : piece.game().is(Game.Trait.LISTS) ? piece.entries() : piece.coordinates()) {
            if (coordinate instanceof Polynomial) {
                return false;
            }
        }
        return true;
    }
}
