package grundy.internal.language;

/** What can be asked of a position. */
public enum Quantity {
    LEGAL,
    LOSING,
    GRUNDY,
    WINNING_MOVES
}
