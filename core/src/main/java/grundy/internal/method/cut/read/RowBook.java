package grundy.internal.method.cut.read;

import grundy.internal.base.Declined;
import grundy.internal.base.Meter;
import grundy.internal.law.RowKey;
import grundy.internal.method.cut.row.Division;
import grundy.internal.method.cut.row.Row;
import grundy.internal.method.cut.row.RowGroup;
import grundy.internal.method.cut.row.Shape;
import grundy.internal.method.cut.row.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds all rows that a row depends on, and groups those that read each other (Tarjan's algorithm). */
public final class RowBook {
    public static final int MOST_ROWS = 50_000;
    private static final int MOST_CUTS = 400_000;

    /** What the first row of a game may take for all the others. */
    private static final long FIRST_READING = 1 << 18;

    private final Map<RowKey, Row> rows = new HashMap<>();
    private final Map<RowKey, Declined> unreadable = new HashMap<>();
    private final Map<RowKey, Long> readingSteps = new HashMap<>();
    private final Meter meter;
    private final ShapeReader reader;
    private int nextId;
    private long cuts;
    private long stepsOnOpenRows;

    public RowBook(Meter meter) {
        this.meter = meter;
        this.reader = new ShapeReader(meter, this::named);
    }

    /** The row, if it and all that it depends on have been read. */
    public @Nullable Row find(RowKey key) {
        Row row = rows.get(key);
        return row == null || row.group == null ? null : row;
    }

    /** Whether the row has a shape, and nothing is known against the rows that it reads. */
    public boolean mayOpen(RowKey key) {
        try {
            shape(key);
            return true;
        } catch (Declined notCuts) {
            return false;
        }
    }

    /** Reads the rules of this row alone. */
    public Shape shape(RowKey key) {
        return attempt(key, this::shapeOf);
    }

    /** About what reading a row like this one takes. A range may cost much, and leave few cuts. */
    public long stepsToRead(RowKey key) {
        long cuts = shape(key).divisions().size();
        return Math.max(ShapeReader.STEPS_PER_BRANCH * cuts, readingSteps.getOrDefault(key, 0L) - FIRST_READING);
    }

    /** What has gone into reading rows whose dependencies are not all read yet. */
    public long stepsOnOpenRows() {
        return stepsOnOpenRows;
    }

    /** Reads the rules of the row and of all that it depends on. */
    public Row open(RowKey key) {
        return attempt(key, row -> {
            if (row.group == null) {
                new Search().visit(row);
                stepsOnOpenRows = 0;
            }
            return row;
        });
    }

    /**
     * After a failure, the rows that were named in vain are forgotten, so that they do not count against the limits.
     */
    private <T> T attempt(RowKey key, Function<Row, T> reading) {
        Declined earlier = unreadable.get(key);
        if (earlier != null) {
            throw earlier;
        }
        try {
            return reading.apply(named(key));
        } catch (Declined declined) {
            rows.values().removeIf(row -> row.group == null);
            cuts = rows.values().stream()
                    .mapToLong(row -> row.shape().divisions().size())
                    .sum();
            unreadable.put(key, declined);
            stepsOnOpenRows = 0;
            throw declined;
        }
    }

    private Row named(RowKey key) {
        Row row = rows.get(key);
        if (row == null) {
            if (rows.size() >= MOST_ROWS) {
                throw new Declined("it would need more than " + MOST_ROWS + " rows");
            }
            row = new Row(nextId++, key);
            rows.put(key, row);
        }
        return row;
    }

    private Shape shapeOf(Row row) {
        if (row.shape == null) {
            long before = meter.spent();
            row.shape = reader.read(row.key);
            readingSteps.put(row.key, meter.spent() - before);
            stepsOnOpenRows += meter.spent() - before;
            cuts += row.shape.divisions().size();
            if (cuts > MOST_CUTS) {
                throw new Declined("its rows would have more than " + MOST_CUTS + " kinds of cut");
            }
        }
        return row.shape;
    }

    private final class Search {
        private final List<Row> stack = new ArrayList<>();
        private final Map<Row, Integer> heights = new HashMap<>();

        /** Returns the lowest place in the stack that the row can reach. */
        int visit(Row row) {
            int height = stack.size();
            heights.put(row, height);
            stack.add(row);
            int lowest = height;
            for (Division division : shapeOf(row).divisions()) {
                for (Side side : division.sides()) {
                    for (Side.Read read : side.reads()) {
                        if (read.row().group == null) {
                            Integer seen = heights.get(read.row());
                            lowest = Math.min(lowest, seen == null ? visit(read.row()) : seen);
                        }
                    }
                }
            }
            if (lowest == height) {
                List<Row> members = stack.subList(height, stack.size());
                RowGroup group = new RowGroup(members);
                members.forEach(member -> member.group = group);
                members.clear();
            }
            return lowest;
        }
    }
}
