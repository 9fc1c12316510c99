package grundy.internal.cut;

import grundy.internal.game.Knowledge;
import grundy.internal.game.Position;
import grundy.internal.work.Meter;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known of a row: its values up to the length that was needed, or for all lengths if it has a tail. */
public final class SolvedRow implements Knowledge {
    private static final int LARGEST_STEP = 1 << 10;

    private final Row row;
    private final MoveCounter counter;
    private final Meter meter;
    private @Nullable Tail linear;

    SolvedRow(Row row, MoveCounter counter, Meter meter) {
        this.row = row;
        this.counter = counter;
        this.meter = meter;
    }

    /** As in {@code paper(5, h)}. */
    public String name() {
        return row.key.toString();
    }

    /** The least preperiod and period of the values, if they are proved. */
    public @Nullable Tail tail() {
        return row.values.tail();
    }

    /** From the start of this tail on, the number of moves to any one value is linear on each residue class. */
    public Tail linearTail() {
        if (linear == null) {
            Tail options =
                    Objects.requireNonNull(PeriodProof.ofOptions(row, side -> side.tail(read -> read.values.tail())));
            boolean halved = row.shape().cuts().keySet().stream().anyMatch(cut -> cut.gap() != Cut.NO_GAP);
            linear = new Tail(options.start(), halved ? 2 * options.period() : options.period());
        }
        return linear;
    }

    /** The value at a length, or -1 where the position is illegal. */
    public int valueAt(BigInteger length) {
        Tail tail = tail();
        return row.values.at(tail == null ? length.longValueExact() : reduce(length, tail));
    }

    @Override
    public BigInteger value(Position position) {
        return BigInteger.valueOf(valueAt(position.coordinate(row.key.axis())));
    }

    @Override
    public BigInteger movesTo(Position position, BigInteger value) {
        return movesTo(position.coordinate(row.key.axis()), value);
    }

    public BigInteger movesTo(BigInteger length, BigInteger value) {
        if (value.bitLength() >= Integer.SIZE) {
            return BigInteger.ZERO;
        }
        if (tail() == null || length.compareTo(BigInteger.valueOf(linearTail().end())) < 0) {
            return count(length.longValueExact(), value);
        }
        long near = reduce(length, linearTail());
        BigInteger rounds = length.subtract(BigInteger.valueOf(near))
                .divide(BigInteger.valueOf(linearTail().period()));
        BigInteger base = count(near, value);
        return base.add(
                count(near + linearTail().period(), value).subtract(base).multiply(rounds));
    }

    public boolean canTotal(BigInteger step) {
        return step.compareTo(BigInteger.valueOf(LARGEST_STEP)) <= 0
                && row.shape().isPlain();
    }

    /** The sum of {@code h^degree * winning_moves(h)} for h from {@code first} to {@code last} in steps. */
    public BigInteger totalWinningMoves(int degree, BigInteger first, BigInteger last, BigInteger step) {
        BigInteger before = MoveTotals.upTo(row, first.subtract(step), degree, step.intValueExact(), meter);
        return MoveTotals.upTo(row, last, degree, step.intValueExact(), meter).subtract(before);
    }

    private BigInteger count(long length, BigInteger value) {
        return BigInteger.valueOf(counter.count(row, Sequence.fitting(length), value.intValue()));
    }

    private static long reduce(BigInteger length, Tail tail) {
        if (length.bitLength() < Long.SIZE) {
            long small = length.longValue();
            return small < tail.start() ? small : tail.start() + (small - tail.start()) % tail.period();
        }
        return tail.start()
                + length.subtract(BigInteger.valueOf(tail.start()))
                        .mod(BigInteger.valueOf(tail.period()))
                        .longValue();
    }
}
