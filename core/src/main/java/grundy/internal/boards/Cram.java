package grundy.internal.boards;

import grundy.board.Board;
import grundy.board.BoardGame;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Cram: players place dominoes on a board. */
public final class Cram implements BoardGame<Cells> {
    private static final int MOST_CELLS = 1 << 20;

    @Override
    public String name() {
        return "cram";
    }

    @Override
    public String summary() {
        return "Cram: place a domino on two free cells that share a side.";
    }

    @Override
    public List<Board<Cells>> boards() {
        return List.of(Board.of("cram", "rows", "cols", (rows, cols) -> {
            if ((long) rows * cols > MOST_CELLS) {
                throw new UnsupportedOperationException("a board has at most 2^20 cells");
            }
            return Cells.rectangle(rows, cols);
        }));
    }

    @Override
    public void options(Cells position, Consumer<Cells> option) {
        position.placeDominoes(option);
    }

    @Override
    public void split(Cells position, Consumer<Cells> part) {
        position.regions(part);
    }

    @Override
    public long[] canonical(Cells part) {
        return part.canonical();
    }

    @Override
    public int size(Cells part) {
        return part.difficulty();
    }

    @Override
    public boolean isSurelyLost(Cells part) {
        return part.canBeMirrored();
    }

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    @Override
    public String nameMove(Cells position, Cells option) {
        BigInteger covered = position.bits().xor(option.bits());
        return "domino on " + cell(covered.getLowestSetBit(), position.width()) + " and "
                + cell(covered.bitLength() - 1, position.width());
    }

    @Override
    public String draw(Cells position) {
        BigInteger free = position.bits();
        int width = position.width();
        int columns = IntStream.range(0, free.bitLength())
                .filter(free::testBit)
                .map(index -> index % width + 1)
                .max()
                .orElse(0);
        // A position does not know the board's size, so full rows and columns at its end are left out.
        return Pictures.grid(
                (free.bitLength() + width - 1) / width,
                columns,
                (row, column) -> free.testBit(row * width + column) ? '.' : '#');
    }

    private static String cell(int index, int width) {
        return "(" + (index / width + 1) + ", " + (index % width + 1) + ")";
    }
}
