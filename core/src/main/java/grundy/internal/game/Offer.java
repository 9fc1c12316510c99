package grundy.internal.game;

/**
 * The terms on which a method would work on a need.
 *
 * @param ceiling the most steps that are worth spending
 * @param exhaustive whether it evaluates every position, so that it is sure to finish and no slower search can help
 * @param shortfall what to tell the user if the ceiling is reached
 */
public record Offer(long ceiling, boolean exhaustive, String shortfall) {}
