package grundy.cli.shell;

import java.util.List;

/** What a line editor needs to know of the input. */
public interface Grammar {
    /** Whether Enter sends this text, or begins a further line of it. */
    boolean isFinished(String text);

    /** Where the word begins that Tab completes, in the text before the cursor. */
    int wordStart(String before);

    /** The words that may stand there, whatever has been typed of them. */
    List<String> words(String before);
}
