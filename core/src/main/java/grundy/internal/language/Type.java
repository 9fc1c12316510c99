package grundy.internal.language;

import org.jspecify.annotations.Nullable;

/** The type of an expression. */
public sealed interface Type {
    Type INTEGER = Basic.INTEGER;
    Type BOOLEAN = Basic.BOOLEAN;
    Type POSITION = Basic.POSITION;

    /** The type of what never has a value, such as an entry of the empty list. It fits wherever it stands. */
    Type UNKNOWN = Basic.UNKNOWN;

    enum Basic implements Type {
        INTEGER,
        BOOLEAN,
        POSITION,
        UNKNOWN
    }

    record ListOf(Type entry) implements Type {}

    /** The type that both fit, or null when there is none. */
    static @Nullable Type common(Type a, Type b) {
        if (a == UNKNOWN || b == UNKNOWN) {
            return a == UNKNOWN ? b : a;
        }
        if (a instanceof ListOf first && b instanceof ListOf second) {
            Type entry = common(first.entry, second.entry);
            return entry == null ? null : new ListOf(entry);
        }
        return a == b ? a : null;
    }

    /** The type inside all levels of lists. */
    default Type innermost() {
        return this instanceof ListOf list ? list.entry.innermost() : this;
    }

    default int listDepth() {
        return this instanceof ListOf list ? 1 + list.entry.listDepth() : 0;
    }

    default String describe() {
        if (this instanceof ListOf list) {
            return list.entry == UNKNOWN ? "a list" : "a list of " + plural(list.entry);
        }
        return this == INTEGER
                ? "an integer"
                : this == BOOLEAN ? "a boolean" : this == POSITION ? "a position" : "a value";
    }

    private static String plural(Type type) {
        return type instanceof ListOf ? "lists" : type.describe().replaceFirst("an? ", "") + "s";
    }
}
