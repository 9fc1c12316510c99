package grundy;

import java.util.List;

/** No answer was found within the limits. The message says what was tried and what would help. */
public final class NoAnswerException extends GrundyException {
    private final List<String> explanation;

    NoAnswerException(String message) {
        this(message, List.of());
    }

    NoAnswerException(String message, List<String> explanation) {
        super(message);
        this.explanation = List.copyOf(explanation);
    }

    /** The steps that were tried and their times, as in {@link Result#explanation}. */
    public List<String> explanation() {
        return explanation;
    }
}
