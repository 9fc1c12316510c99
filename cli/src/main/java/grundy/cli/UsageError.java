package grundy.cli;

/** The arguments are wrong in a way that picocli cannot see. */
final class UsageError extends RuntimeException {
    UsageError(String message) {
        super(message);
    }
}
