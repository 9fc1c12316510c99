package grundy.internal.method.sieve;

import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.rules.language.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The losing positions in a box, found row by row. A losing position blocks each line that a slide reaches it from, as
 * soon as the scan comes to that slide's nearest start. A legal position that nothing blocks is losing.
 */
final class Sieve {
    private static final int MOST_LOSING = 1 << 26;
    private static final int NEVER = Integer.MAX_VALUE;
    private static final int UNOPENED = -1;
    private static final int STEPS_PER_LOOK = 6;

    private final long[] largest;
    private final Layout layout;
    private final Predicate<long[]> legal;
    private final int last;
    private final int columns;

    /** One for each direction across the rows. */
    private final Lines[] lines;

    /** For each slide, the index of its lines; -1 if it stays in the row. */
    private final int[] linesOf;

    /** The slides whose first move stays in the row. */
    private final int[] withinRow;

    /** For each slide along the row and each residue modulo its step, the first column of this row that it blocks. */
    private final int[][] blockedFrom;

    /** {@code jumpedAt[column] == row + 1} if a jump leads from there to a losing position. */
    private final int[] jumpedAt;

    /** The losing columns of row r are those from {@code starts[r]} to just before {@code starts[r + 1]}. */
    private final int[] starts;

    private int[] losing = new int[1 << 10];
    private int count;
    private int row;
    private final int[] place;
    private final long[] at;

    /** All columns of this row from here on are blocked. */
    private int end;

    /** The next column of this row, or {@link #UNOPENED}. The test of legality may pause the work, and it goes on from here. */
    private long column = UNOPENED;

    /** Its verdicts hold for the positions whose coordinates are at most the given ones. */
    Sieve(long[] largest, Layout layout, Predicate<long[]> legal) {
        this.largest = largest;
        this.layout = layout;
        this.legal = legal;
        this.last = layout.last;
        this.columns = layout.extents[last];
        this.linesOf = new int[layout.steps.length];
        this.blockedFrom = new int[linesOf.length][];
        List<int[]> directions = new ArrayList<>();
        boolean jumps = false;
        for (int slide = 0; slide < linesOf.length; slide++) {
            int[] step = layout.steps[slide];
            int index = 0;
            while (index < directions.size() && !Arrays.equals(directions.get(index), step)) {
                index++;
            }
            linesOf[slide] = Layout.leading(step) < last ? index : -1;
            if (linesOf[slide] == directions.size()) {
                directions.add(step);
            }
            blockedFrom[slide] = new int[Layout.leading(step) == last ? step[last] : 0];
            jumps |= Layout.leading(step) > last;
        }
        this.lines =
                directions.stream().map(step -> new Lines(step, layout.extents)).toArray(Lines[]::new);

        this.withinRow = IntStream.range(0, linesOf.length)
                .filter(slide -> Layout.leading(layout.firsts[slide]) == last)
                .toArray();
        this.jumpedAt = new int[jumps ? columns : 0];
        this.starts = new int[layout.rows() + 1];
        this.place = new int[last + 1];
        this.at = new long[last + 1];
    }

    boolean covers(long[] coordinates) {
        for (int axis = 0; axis <= last; axis++) {
            if (coordinates[axis] > largest[axis]) {
                return false;
            }
        }
        return true;
    }

    long[] largest() {
        return largest.clone();
    }

    boolean isDone() {
        return row == layout.rows();
    }

    /** Whether a row has had only a few losing positions. */
    boolean isSparse() {
        return count <= 4L * row;
    }

    int count() {
        return count;
    }

    /** About the steps that remain. */
    double cost() {
        return layout.cost() * (1 - (double) row / layout.rows());
    }

    /** Goes on from where it was paused. */
    void run(Meter meter) {
        while (!isDone()) {
            long steps = STEPS_PER_LOOK * ((column == UNOPENED ? openRow() : 0) + sieveRow());
            column = UNOPENED;
            starts[++row] = count;
            advance(place);
            meter.spend(steps);
        }
    }

    /** Shows each losing position that it covers, in an array that is reused. */
    void forEach(Consumer<long[]> action) {
        int[] walk = new int[last + 1];
        long[] position = new long[last + 1];
        for (int index = 0; index < layout.rows(); index++, advance(walk)) {
            for (int i = starts[index]; i < starts[index + 1]; i++) {
                if (covers(inGameOrder(walk, losing[i], position))) {
                    action.accept(position);
                }
            }
        }
    }

    boolean isLosing(Position position) {
        int index = 0;
        for (int axis = 0; axis < last; axis++) {
            index = index * layout.extents[axis] + (int) position.capped(layout.axes[axis]);
        }
        int column = (int) position.capped(layout.axes[last]);
        return Arrays.binarySearch(losing, starts[index], starts[index + 1], column) >= 0;
    }

    /** Blocks what earlier rows block. This and the next return the number of looks that they took. */
    private long openRow() {
        column = 0;
        end = columns;
        for (Lines direction : lines) {
            direction.turnTo(place);
        }
        long looks = linesOf.length;
        for (int slide = 0; slide < linesOf.length; slide++) {
            Arrays.fill(blockedFrom[slide], NEVER);
            int source = sourceRow(layout.firsts[slide]);
            for (int i = source < 0 ? 0 : starts[source]; source >= 0 && source < row && i < starts[source + 1]; i++) {
                block(slide, losing[i]);
                looks++;
            }
        }
        return looks;
    }

    private long sieveRow() {
        long looks = 0;
        for (; column < end; looks += lines.length + 1) {
            long blocked = 0;
            for (Lines direction : lines) {
                blocked |= direction.blockedFrom((int) column);
            }
            if (blocked == -1) {
                column = skip();
            } else {
                column += Long.numberOfTrailingZeros(~blocked);
                looks += linesOf.length;
                if (column < end && isFreeInRow((int) column) && legal.test(inGameOrder(place, (int) column, at))) {
                    record((int) column);
                }
                column++;
            }
        }
        return looks;
    }

    /** The 64 columns from this one on are blocked. */
    private long skip() {
        long next = column + Long.SIZE;
        for (Lines direction : lines) {
            next = next < end ? direction.nextFree((int) next) : next;
        }
        return next;
    }

    private void record(int column) {
        if (count == losing.length) {
            if (count == MOST_LOSING) {
                throw new Declined("it would hold more than 2^26 losing positions");
            }
            losing = Arrays.copyOf(losing, 2 * count);
        }
        losing[count++] = column;
        for (int slide : withinRow) {
            block(slide, column);
        }
    }

    /** For a losing position from which the slide's nearest start lies in this row. */
    private void block(int slide, int losingColumn) {
        int column = losingColumn + layout.firsts[slide][last];
        int[] residues = blockedFrom[slide];
        if (column < 0 || column >= columns) {
            return;
        } else if (linesOf[slide] >= 0) {
            lines[linesOf[slide]].block(column);
        } else if (residues.length == 0) {
            jumpedAt[column] = row + 1;
        } else if (residues.length == 1) {
            end = Math.min(end, column);
        } else {
            residues[column % residues.length] = Math.min(residues[column % residues.length], column);
            int latest = 0;
            for (int from : residues) {
                latest = Math.max(latest, from);
            }
            end = Math.min(end, latest);
        }
    }

    private boolean isFreeInRow(int column) {
        for (int[] residues : blockedFrom) {
            if (residues.length > 1 && residues[column % residues.length] <= column) {
                return false;
            }
        }
        return jumpedAt.length == 0 || jumpedAt[column] != row + 1;
    }

    /** The row that this jump leads to from the present one; -1 if it is outside the box. */
    private int sourceRow(int[] jump) {
        int source = 0;
        for (int axis = 0; axis < last; axis++) {
            int coordinate = place[axis] - jump[axis];
            if (coordinate < 0 || coordinate >= layout.extents[axis]) {
                return -1;
            }
            source = source * layout.extents[axis] + coordinate;
        }
        return source;
    }

    private void advance(int[] coordinates) {
        for (int axis = last - 1; axis >= 0 && ++coordinates[axis] == layout.extents[axis]; axis--) {
            coordinates[axis] = 0;
        }
    }

    private long[] inGameOrder(int[] coordinates, int column, long[] into) {
        for (int axis = 0; axis <= last; axis++) {
            into[layout.axes[axis]] = axis == last ? column : coordinates[axis];
        }
        return into;
    }
}
