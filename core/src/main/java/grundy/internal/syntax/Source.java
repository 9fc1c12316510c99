package grundy.internal.syntax;

/** A rule file or a question, under the name by which errors refer to it. */
public record Source(String name, String text) {}
