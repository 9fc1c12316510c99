package grundy.internal.boards;

import java.math.BigInteger;
import java.util.function.Consumer;

/** The free cells of a Cram board, row by row, as the bits of a number. Immutable. */
public sealed interface Cells permits FewCells, ManyCells {
    static Cells rectangle(int rows, int cols) {
        if (rows > FewCells.SIDE || cols > FewCells.SIDE) {
            return of(BigInteger.ONE.shiftLeft(rows * cols).subtract(BigInteger.ONE), Math.max(1, cols));
        }
        long bits = 0;
        for (int row = 0; row < rows; row++) {
            bits = bits << FewCells.SIDE | ((1L << cols) - 1);
        }
        return FewCells.connected(bits, FewCells.SIDE);
    }

    /** For cells that form one region. */
    static Cells of(BigInteger bits, int width) {
        return width < Long.SIZE && bits.bitLength() <= Long.SIZE / width * width
                ? FewCells.connected(bits.longValue(), width)
                : new ManyCells(bits, width);
    }

    BigInteger bits();

    /** The bits in a row. */
    int width();

    /** What is left has the same width. */
    void placeDominoes(Consumer<Cells> left);

    /** The connected regions of two cells or more. */
    void regions(Consumer<Cells> region);

    /** For a region. */
    int difficulty();

    /** For a region. */
    long[] canonical();

    /** Whether a half turn maps the region to itself, and no domino onto a cell of its own. */
    boolean canBeMirrored();
}
