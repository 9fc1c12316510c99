package grundy;

/** The rules or the question are wrong. The message gives the place, the cause and the likely mend. */
public final class BadInputException extends GrundyException {
    BadInputException(String message) {
        super(message);
    }
}
