package grundy.internal.loopy;

/** For the player to move. */
public enum Outcome {
    LOSING,
    WINNING,
    DRAWN
}
