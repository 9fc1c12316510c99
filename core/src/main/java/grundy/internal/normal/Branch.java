package grundy.internal.normal;

import java.util.List;

/**
 * A family of moves: one for each value of the variables that meets the guard. The guard includes that the parts are
 * legal, and no coordinate of a part depends on a case.
 */
public record Branch(List<Variable> variables, Formula guard, List<Part> parts) {}
