package grundy.internal.boards;

import java.util.StringJoiner;

/** Draws boards as text. */
final class Pictures {
    private static final int LONGEST_SIDE = 60;

    interface Cell {
        /** Both count from 0. */
        char at(int row, int column);
    }

    private Pictures() {}

    /** With rows and columns numbered from 1. Empty if it would not fit on a screen. */
    static String grid(int rows, int columns, Cell cell) {
        if (columns == 0 || Math.max(rows, columns) > LONGEST_SIDE) {
            return "";
        }
        String field = Math.max(rows, columns) < 10 ? "%2s" : "%3s";
        StringJoiner lines = new StringJoiner("\n");
        for (int row = 0; row <= rows; row++) {
            StringBuilder line = new StringBuilder(String.format(field, row == 0 ? "" : Integer.toString(row)));
            for (int column = 1; column <= columns; column++) {
                line.append(String.format(
                        field, row == 0 ? Integer.toString(column) : String.valueOf(cell.at(row - 1, column - 1))));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines.toString();
    }
}
