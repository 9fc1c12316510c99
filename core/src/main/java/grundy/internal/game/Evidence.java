package grundy.internal.game;

/**
 * Why knowledge that an answer used is right.
 *
 * @param proved whether it rests on a law, and not on evaluated positions alone
 * @param statement one line for the user
 * @param proof the proof's main facts, for those who ask; empty if there is no law
 */
public record Evidence(boolean proved, String statement, String proof) {}
