package grundy;

/** Which methods may answer. */
public enum Strategy {
    /** The cheapest that applies. */
    AUTO,

    /** Only the plain reference search. */
    PLAIN,

    /** Only a proved law, even where a table would do. */
    LAW
}
