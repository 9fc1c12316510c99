package grundy.internal.boards;

import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Cells whose rows fit into one word. Those that fit an 8 by 8 square are kept so, as its symmetries are cheap. */
record FewCells(long cells, int width) implements Cells {
    static final int SIDE = 8;

    private static final int WIDTH_BITS = 6;

    /** For each width, the first cell of every row. */
    private static final long[] FIRST_COLUMN = IntStream.range(0, Long.SIZE)
            .mapToLong(width -> IntStream.range(0, Long.SIZE)
                    .filter(cell -> width > 0 && cell % width == 0)
                    .mapToLong(cell -> 1L << cell)
                    .sum())
            .toArray();

    @Override
    public BigInteger bits() {
        return new BigInteger(Long.toUnsignedString(cells));
    }

    @Override
    public void placeDominoes(Consumer<Cells> left) {
        for (long places = cells & fromRight(cells); places != 0; places &= places - 1) {
            left.accept(new FewCells(cells ^ 3 * Long.lowestOneBit(places), width));
        }
        for (long places = cells & cells >>> width; places != 0; places &= places - 1) {
            long upper = Long.lowestOneBit(places);
            left.accept(new FewCells(cells ^ upper ^ upper << width, width));
        }
    }

    @Override
    public int dominoes() {
        return Long.bitCount(cells & fromRight(cells)) + Long.bitCount(cells & cells >>> width);
    }

    @Override
    public void regions(Consumer<Cells> region) {
        long rest = withoutSpareCells();
        while (rest != 0) {
            long reached = Long.lowestOneBit(rest);
            for (long before = 0; reached != before; ) {
                before = reached;
                reached |= (fromLeft(reached) | fromRight(reached) | reached << width | reached >>> width) & rest;
            }
            rest ^= reached;
            region.accept(cropped(reached));
        }
    }

    /** A cell without neighbours is never covered, nor is more than one of the dead ends that share a neighbour. */
    private long withoutSpareCells() {
        long left = cells & fromLeft(cells);
        long right = cells & fromRight(cells);
        long above = cells & cells << width;
        long below = cells & cells >>> width;
        long several = (left & right) | (above & below) | ((left | right) & (above | below));
        long served = fromRight(left & ~several);
        long spare = right & ~several & fromRight(served);
        served |= fromLeft(right & ~several);
        spare |= above & ~several & served << width;
        served |= (above & ~several) >>> width;
        spare |= below & ~several & served >>> width;
        return (left | right | above | below) & ~spare;
    }

    private long fromLeft(long some) {
        return some << 1 & ~FIRST_COLUMN[width];
    }

    private long fromRight(long some) {
        return (some & ~FIRST_COLUMN[width]) >>> 1;
    }

    /** Moves a region into the corner, and gives it the width 8 if it fits that square, or else its own. */
    private FewCells cropped(long region) {
        if (width == SIDE) {
            long columns = region | region >>> 32;
            columns |= columns >>> 16;
            columns |= columns >>> 8;
            int corner = (Long.numberOfTrailingZeros(region) & -SIDE) + Long.numberOfTrailingZeros(columns);
            return new FewCells(region >>> corner, SIDE);
        }
        long top = region >>> Long.numberOfTrailingZeros(region) / width * width;
        long columns = 0;
        int rows = 0;
        for (long rest = top; rest != 0; rest >>>= width, rows++) {
            columns |= rest & ((1L << width) - 1);
        }
        top >>>= Long.numberOfTrailingZeros(columns);
        int own = Long.bitCount(columns);
        int newWidth = own <= SIDE && rows <= SIDE ? SIDE : own;
        long moved = newWidth == width ? top : 0;
        for (int row = 0; row < rows && newWidth != width; row++) {
            moved |= (top >>> row * width & ((1L << own) - 1)) << row * newWidth;
        }
        return new FewCells(moved, newWidth);
    }

    /** A form for the square has a cell in its first row, which tells it from the others of one word. */
    @Override
    public long[] canonical() {
        int rows = rows();
        if (width == SIDE) {
            int columns = columns();
            long upright = rows > columns ? Long.MAX_VALUE : leastFlip(cells, rows, columns);
            return new long[] {rows < columns ? upright : Math.min(upright, leastFlip(transposed(), columns, rows))};
        }
        long flipped = 0;
        for (long rest = cells; rest != 0; rest >>>= width) {
            flipped = flipped << width | (rest & ((1L << width) - 1));
        }
        int unused = Long.SIZE - rows * width;
        long least = Math.min(
                Math.min(cells, Long.reverse(cells) >>> unused), Math.min(flipped, Long.reverse(flipped) >>> unused));
        return unused >= SIDE + WIDTH_BITS ? new long[] {(least << WIDTH_BITS | width) << SIDE} : new long[] {least, width};
    }

    @Override
    public boolean canBeMirrored() {
        int rows = rows();
        int columns = width == SIDE ? columns() : width;
        int last = (rows - 1) * width + columns - 1;
        int middle = (rows - 1) / 2 * width + (columns - 1) / 2;
        return Long.reverse(cells) >>> Long.SIZE - 1 - last == cells
                && ((rows | columns) % 2 == 0 || (cells >>> middle & 1) == 0);
    }

    private int rows() {
        int last = Long.SIZE - 1 - Long.numberOfLeadingZeros(cells);
        return (width == SIDE ? last / SIDE : last / width) + 1;
    }

    /** For a region in the corner of the square. */
    private int columns() {
        long columns = cells | cells >>> 32;
        columns |= columns >>> 16;
        return Long.bitCount((columns | columns >>> 8) & 0xFF);
    }

    private long transposed() {
        return swapped(swapped(swapped(cells, 0x00AA00AA00AA00AAL, 7), 0x0000CCCC0000CCCCL, 14), 0x00000000F0F0F0F0L, 28);
    }

    private static long leastFlip(long square, int rows, int columns) {
        long mirrored = Long.reverseBytes(Long.reverse(square)) >>> SIDE - columns;
        int spare = SIDE * (SIDE - rows);
        return Math.min(
                Math.min(square, Long.reverseBytes(square) >>> spare),
                Math.min(mirrored, Long.reverseBytes(mirrored) >>> spare));
    }

    /** Exchanges the bits of the mask with those so many places higher. */
    private static long swapped(long bits, long mask, int distance) {
        long differing = (bits ^ bits >>> distance) & mask;
        return bits ^ differing ^ differing << distance;
    }
}
