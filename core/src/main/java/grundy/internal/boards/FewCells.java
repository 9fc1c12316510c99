package grundy.internal.boards;

import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Cells whose rows fit into one word. Those that fit an 8 by 8 square are kept so, as its symmetries are cheap.
 *
 * @param seeds cells of which each region has at least one, so that a region with all of them is known to be the last
 */
record FewCells(long cells, int width, long seeds) implements Cells {
    static final int SIDE = 8;

    private static final int WIDTH_BITS = 6;

    /** For each width, the first cell of every row. */
    private static final long[] FIRST_COLUMN = IntStream.range(0, Long.SIZE)
            .mapToLong(width -> IntStream.range(0, Long.SIZE)
                    .filter(cell -> width > 0 && cell % width == 0)
                    .mapToLong(cell -> 1L << cell)
                    .sum())
            .toArray();

    /** Cells that form one region. */
    static FewCells connected(long cells, int width) {
        return new FewCells(cells, width, Long.lowestOneBit(cells));
    }

    @Override
    public BigInteger bits() {
        return new BigInteger(Long.toUnsignedString(cells));
    }

    @Override
    public void placeDominoes(Consumer<Cells> left) {
        for (long places = cells & fromRight(cells); places != 0; places &= places - 1) {
            left.accept(without(3 * Long.lowestOneBit(places)));
        }
        for (long places = cells & cells >>> width; places != 0; places &= places - 1) {
            long upper = Long.lowestOneBit(places);
            left.accept(without(upper | upper << width));
        }
    }

    /** A region stays whole, or falls into pieces that all touch the domino. */
    private FewCells without(long domino) {
        return new FewCells(cells ^ domino, width, (Long.bitCount(seeds) == 1 ? 0 : seeds) | neighbours(domino));
    }

    /**
     * Holes and inner cells keep a region from falling apart. The weights were fitted to boards of 28 to 40 cells.
     */
    @Override
    public int difficulty() {
        long across = cells & fromRight(cells);
        long down = cells & cells >>> width;
        int count = Long.bitCount(cells);
        int squares = Long.bitCount(across & across >>> width);
        int holes = 1 + Long.bitCount(across) + Long.bitCount(down) - squares - count;
        long left = across << 1;
        long above = down << width;
        long ends = cells & ~((left & across) | (above & down) | ((left | across) & (above | down)));
        return 16 * count
                + 65 * holes
                + 16 * Long.bitCount(left & across & above & down)
                + 12 * Long.bitCount(ends)
                + 5 * squares;
    }

    @Override
    public void regions(Consumer<Cells> region) {
        long rest = cells & neighbours(cells);
        long across = rest & fromRight(rest);
        for (long open = seeds & rest; open != 0; open &= rest) {
            long reached = Long.lowestOneBit(open);
            for (long before = 0; reached != before && (open & ~reached) != 0; ) {
                before = spread(spread(spread(reached, across, rest), across, rest), across, rest);
                reached = spread(before, across, rest);
            }
            reached = (open & ~reached) == 0 ? rest : reached;
            rest ^= reached;
            region.accept(cropped(withoutSpareEnds(reached)));
        }
    }

    /** Adds the free neighbours. The cells in {@code across} have one to their right. */
    private long spread(long reached, long across, long free) {
        return (reached | (reached & across) << 1)
                | (reached >>> 1 & across)
                | ((reached << width | reached >>> width) & free);
    }

    /** Of the dead ends that share a neighbour, only one can ever be covered. */
    private long withoutSpareEnds(long region) {
        long left = region & fromLeft(region);
        long right = region & fromRight(region);
        long above = region & region << width;
        long below = region & region >>> width;
        long ends = ~((left & right) | (above & below) | ((left | right) & (above | below)));
        long served = (left & ends) >>> 1;
        long spare = right & ends & served >>> 1;
        served |= (right & ends) << 1;
        spare |= above & ends & served << width;
        served |= (above & ends) >>> width;
        return region & ~(spare | (below & ends & served >>> width));
    }

    private long neighbours(long some) {
        return fromLeft(some) | fromRight(some) | some << width | some >>> width;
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
            return connected(region >>> corner, SIDE);
        }
        long top = region >>> (Long.numberOfTrailingZeros(region) / width * width);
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
            moved |= (top >>> (row * width) & ((1L << own) - 1)) << (row * newWidth);
        }
        return connected(moved, newWidth);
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
        return unused >= SIDE + WIDTH_BITS
                ? new long[] {(least << WIDTH_BITS | width) << SIDE}
                : new long[] {least, width};
    }

    @Override
    public boolean canBeMirrored() {
        int rows = rows();
        int columns = width == SIDE ? columns() : width;
        int last = (rows - 1) * width + columns - 1;
        int middle = (rows - 1) / 2 * width + (columns - 1) / 2;
        return Long.reverse(cells) >>> (Long.SIZE - 1 - last) == cells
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
        return swapped(
                swapped(swapped(cells, 0x00AA00AA00AA00AAL, 7), 0x0000CCCC0000CCCCL, 14), 0x00000000F0F0F0F0L, 28);
    }

    private static long leastFlip(long square, int rows, int columns) {
        long mirrored = Long.reverseBytes(Long.reverse(square)) >>> (SIDE - columns);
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
