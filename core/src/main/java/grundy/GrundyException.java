package grundy;

/** Why there is no result. The message is written for users, and may have several lines. */
public abstract class GrundyException extends RuntimeException {
    GrundyException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
