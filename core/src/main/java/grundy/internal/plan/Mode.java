package grundy.internal.plan;

/** Which methods the planner may use. */
public enum Mode {
    CHEAPEST,
    PLAIN,
    LAW
}
