package grundy.cli.plot;

/** The table has nothing that a picture could show. The message is for the user. */
public final class Unplottable extends RuntimeException {
    Unplottable(String message) {
        super(message);
    }
}
