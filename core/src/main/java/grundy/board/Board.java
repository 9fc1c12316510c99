package grundy.board;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A family of positions that questions can name, such as {@code cram(rows, cols)}. The function gets natural numbers.
 * It throws {@link IllegalArgumentException} if they are those of no position, and
 * {@link UnsupportedOperationException} if the position is too large. Users see either message.
 *
 * @param <P> a position
 */
public final class Board<P> {
    private final String name;
    private final List<String> parameters;
    private final Function<int[], P> position;

    private Board(String name, List<String> parameters, Function<int[], P> position) {
        this.name = name;
        this.parameters = List.copyOf(parameters);
        this.position = position;
    }

    public static <P> Board<P> of(String name, String parameter, IntFunction<P> position) {
        return new Board<>(name, List.of(parameter), at -> position.apply(at[0]));
    }

    public static <P> Board<P> of(String name, String first, String second, BiFunction<Integer, Integer, P> position) {
        return new Board<>(name, List.of(first, second), at -> position.apply(at[0], at[1]));
    }

    public static <P> Board<P> of(String name, List<String> parameters, Function<int[], P> position) {
        return new Board<>(name, parameters, position);
    }

    public String name() {
        return name;
    }

    public List<String> parameters() {
        return parameters;
    }

    /** There is one argument for each parameter. */
    public P position(int... arguments) {
        return position.apply(arguments);
    }
}
