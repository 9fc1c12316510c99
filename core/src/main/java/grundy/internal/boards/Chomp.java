package grundy.internal.boards;

import grundy.board.Board;
import grundy.board.BoardGame;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Chomp. A position is the lengths of its rows, which never rise and are not 0. */
public final class Chomp implements BoardGame<int[]> {
    private static final int MOST_SQUARES = 1 << 16;

    @Override
    public String name() {
        return "chomp";
    }

    @Override
    public String summary() {
        return "Chomp: bite off a square with all below it and to its right. The poisoned (1, 1) cannot be taken.";
    }

    @Override
    public List<Board<int[]>> boards() {
        return List.of(Board.of("chomp", "rows", "cols", (rows, cols) -> {
            if (rows == 0 || cols == 0) {
                throw new IllegalArgumentException("a bar has at least its poisoned square");
            } else if ((long) rows * cols > MOST_SQUARES) {
                throw new UnsupportedOperationException("a bar has at most 2^16 squares");
            }
            int[] bar = new int[rows];
            Arrays.fill(bar, cols);
            return bar;
        }));
    }

    @Override
    public void options(int[] bar, Consumer<int[]> option) {
        for (int row = 0; row < bar.length; row++) {
            if (row > 0) {
                option.accept(Arrays.copyOf(bar, row));
            }
            for (int kept = 1; kept < bar[row]; kept++) {
                int[] bitten = bar.clone();
                for (int below = row; below < bar.length && bar[below] > kept; below++) {
                    bitten[below] = kept;
                }
                option.accept(bitten);
            }
        }
    }

    /** The outline from the lower left, with a 1 for each step up. Backwards and flipped, it is the transposed bar's. */
    @Override
    public long[] canonical(int[] bar) {
        int steps = bar[0] + bar.length;
        long[] outline = new long[steps / Long.SIZE + 1];
        for (int row = 0; row < bar.length; row++) {
            int step = bar[row] + bar.length - 1 - row;
            outline[step >> 6] |= 1L << step;
        }
        if (outline.length == 1) {
            outline[0] = Math.min(outline[0], Long.reverse(~outline[0]) >>> (Long.SIZE - steps));
        }
        return outline;
    }

    @Override
    public int size(int[] bar) {
        int squares = 0;
        for (int length : bar) {
            squares += length;
        }
        return squares;
    }

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    @Override
    public String nameMove(int[] bar, int[] bitten) {
        int row = Arrays.mismatch(bar, bitten);
        return "bite at (" + (row + 1) + ", " + (row < bitten.length ? bitten[row] + 1 : 1) + ")";
    }

    @Override
    public String draw(int[] bar) {
        return Pictures.grid(
                bar.length, bar[0], (row, column) -> row + column == 0 ? 'x' : column < bar[row] ? 'o' : ' ');
    }
}
