package grundy.cli;

/** The arguments are wrong. */
final class UsageError extends RuntimeException {
    UsageError(String message) {
        super(message);
    }
}
