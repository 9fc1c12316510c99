package grundy.internal.cut;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One row with all that is known of it. Its shape and its group are found after it is first named. */
final class Row {
    final int id;
    final RowKey key;
    final Sequence values = new Sequence();

    @Nullable
    Shape shape;

    @Nullable
    RowGroup group;

    @Nullable
    SolvedRow solved;

    Row(int id, RowKey key) {
        this.id = id;
        this.key = key;
    }

    Shape shape() {
        return Objects.requireNonNull(shape);
    }

    RowGroup group() {
        return Objects.requireNonNull(group);
    }
}
