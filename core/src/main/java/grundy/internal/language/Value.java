package grundy.internal.language;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What an expression evaluates to. {@code toString} writes a value as the language would. */
public sealed interface Value {
    static Int of(long value) {
        return new Int(BigInteger.valueOf(value));
    }

    static Int of(BigInteger value) {
        return new Int(value);
    }

    static Bool of(boolean value) {
        return value ? Bool.TRUE : Bool.FALSE;
    }

    /** The checker has made sure of the type, here and in the other accessors. */
    default BigInteger integer() {
        return ((Int) this).value();
    }

    default boolean truth() {
        return this == Bool.TRUE;
    }

    default List<Value> entries() {
        return ((Items) this).items();
    }

    default List<Piece> pieces() {
        return ((Sum) this).parts();
    }

    record Int(BigInteger value) implements Value {
        public static final Int ZERO = new Int(BigInteger.ZERO);
        public static final Int ONE = new Int(BigInteger.ONE);

        @Override
        public String toString() {
            return value.toString();
        }
    }

    enum Bool implements Value {
        FALSE,
        TRUE;

        @Override
        public String toString() {
            return this == TRUE ? "true" : "false";
        }
    }

    record Items(List<Value> items) implements Value {
        @Override
        public String toString() {
            return joined(items, "[", "]");
        }
    }

    /** A disjunctive sum, in the order written. Its pieces need not be legal. */
    record Sum(List<Piece> parts) implements Value {
        public static final Sum NOTHING = new Sum(List.of());

        /** The sum without one copy of one of its pieces, whose number of copies is concrete. */
        public Sum without(int index) {
            List<Piece> rest = new ArrayList<>(parts);
            Piece piece = rest.remove(index);
            if (!piece.isSingle()) {
                rest.add(index, piece.times(Value.of(piece.copies().integer().subtract(BigInteger.ONE))));
            }
            return new Sum(rest);
        }

        @Override
        public String toString() {
            StringJoiner text = new StringJoiner(" + ").setEmptyValue("nothing");
            parts.forEach(piece -> text.add(piece.toString()));
            return text.toString();
        }
    }

    /** One or more copies of a position of one game. */
    record Piece(Game game, List<Value> coordinates, Value copies) {
        public Piece times(Value count) {
            return new Piece(game, coordinates, count);
        }

        /** The same piece in another game. */
        public Piece in(Game other) {
            return new Piece(other, coordinates, copies);
        }

        /** The coordinates, which must be concrete. */
        public List<BigInteger> numbers() {
            return coordinates.stream().map(Value::integer).toList();
        }

        public boolean isSingle() {
            return copies instanceof Int count && count.value.equals(BigInteger.ONE);
        }

        @Override
        public String toString() {
            return (isSingle() ? "" : copies + " * ") + joined(coordinates, game.name() + "(", ")");
        }
    }

    /**
     * The Grundy value of a position, and its misere values with 0, 1, 2... nim-heaps of 2 beside it.
     *
     * @param exponents no more than it takes for the last two to alternate for ever
     */
    record Genus(BigInteger value, List<BigInteger> exponents, boolean tame) implements Value {
        @Override
        public String toString() {
            StringBuilder text = new StringBuilder().append(value).append('^');
            exponents.forEach(e -> text.append(e.compareTo(BigInteger.TEN) < 0 ? e.toString() : "(" + e + ")"));
            return text + (tame ? " tame" : " wild");
        }
    }

    /** An integer that stands for many at once. Only the interpreter that made it can compute with it. */
    non-sealed interface Symbolic extends Value {}

    private static String joined(List<Value> values, String open, String close) {
        StringJoiner text = new StringJoiner(", ", open, close);
        values.forEach(value -> text.add(value.toString()));
        return text.toString();
    }
}
