package grundy.internal.boards;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Cells that need more than one word. Only strips and boards that can be mirrored are within reach. */
record ManyCells(BigInteger bits, int width) implements Cells {
    @Override
    public void placeDominoes(Consumer<Cells> left) {
        for (int step : width == 1 ? List.of(1) : List.of(1, width)) {
            for (int cell = 0; cell < bits.bitLength(); cell++) {
                if (bits.testBit(cell) && bits.testBit(cell + step) && touch(cell, cell + step)) {
                    left.accept(new ManyCells(bits.clearBit(cell).clearBit(cell + step), width));
                }
            }
        }
    }

    @Override
    public int difficulty() {
        return 32 * bits.bitCount();
    }

    @Override
    public void regions(Consumer<Cells> region) {
        BitSet rest = new BitSet();
        IntStream.range(0, bits.bitLength()).filter(bits::testBit).forEach(rest::set);
        while (!rest.isEmpty()) {
            IntList reached = IntArrayList.of(rest.nextSetBit(0));
            rest.clear(reached.getInt(0));
            for (int i = 0; i < reached.size(); i++) {
                int cell = reached.getInt(i);
                for (int other : new int[] {cell - 1, cell + 1, cell - width, cell + width}) {
                    if (other >= 0 && rest.get(other) && touch(cell, other)) {
                        rest.clear(other);
                        reached.add(other);
                    }
                }
            }
            if (reached.size() > 1) {
                crop(reached, region);
            }
        }
    }

    private boolean touch(int cell, int other) {
        return Math.abs(cell - other) == width || cell / width == other / width;
    }

    private void crop(IntList cells, Consumer<Cells> region) {
        IntSummaryStatistics columns =
                cells.intStream().map(cell -> cell % width).summaryStatistics();
        int top = cells.getInt(0) / width;
        int own = columns.getMax() - columns.getMin() + 1;
        BitSet moved = new BitSet();
        cells.forEach(cell -> moved.set((cell / width - top) * own + cell % width - columns.getMin()));
        byte[] bytes = moved.toByteArray();
        Cells cropped = Cells.of(new BigInteger(1, ByteArrays.reverse(bytes)), own);
        if (cropped instanceof FewCells) {
            cropped.regions(region);
        } else {
            region.accept(cropped);
        }
    }

    /** At least three words, which tells it from the forms of fewer cells. */
    @Override
    public long[] canonical() {
        long[] form = new long[bits.bitLength() / Long.SIZE + 3];
        Arrays.setAll(
                form,
                word -> word == 0
                        ? width
                        : bits.shiftRight(Long.SIZE * (word - 1)).longValue());
        return form;
    }

    @Override
    public boolean canBeMirrored() {
        int rows = (bits.bitLength() - 1) / width + 1;
        return ((rows | width) % 2 == 0 || !bits.testBit((rows - 1) / 2 * width + (width - 1) / 2))
                && IntStream.range(0, rows * width)
                        .allMatch(cell -> bits.testBit(cell) == bits.testBit(rows * width - 1 - cell));
    }
}
