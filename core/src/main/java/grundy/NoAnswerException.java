package grundy;

/** No answer was found within the limits. The message says what was tried and what would help. */
public final class NoAnswerException extends GrundyException {
    NoAnswerException(String message) {
        super(message);
    }
}
