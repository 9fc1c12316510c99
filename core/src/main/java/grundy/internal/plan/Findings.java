package grundy.internal.plan;

import java.util.List;

/**
 * A result with the reasons to believe it.
 *
 * @param proved whether it used a law; otherwise every position involved was evaluated
 * @param steps the work that the methods did, which does not depend on the machine
 */
public record Findings<T>(
        T result, boolean proved, List<String> methods, List<String> reasons, List<String> explanation, long steps) {}
