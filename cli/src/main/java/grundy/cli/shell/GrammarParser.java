package grundy.cli.shell;

import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells JLine when an entry goes on, and which word to complete. Nothing is quoted or escaped. */
record GrammarParser(Grammar grammar) implements Parser {
    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && !grammar.isFinished(line)) {
            throw new EOFError(-1, -1, "unfinished");
        }
        String before = line.substring(0, cursor);
        return new AtCursor(line, cursor, before.substring(grammar.wordStart(before)));
    }

    @Override
    public boolean isEscapeChar(char character) {
        return false;
    }

    private record AtCursor(String line, int cursor, String word) implements CompletingParsedLine {
        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return word.length();
        }

        @Override
        public int rawWordLength() {
            return word.length();
        }
    }
}
