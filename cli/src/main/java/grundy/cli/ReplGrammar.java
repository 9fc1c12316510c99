package grundy.cli;

import grundy.Catalogue;
import grundy.cli.shell.Entries;
import grundy.cli.shell.Grammar;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Completes the repl's commands, games and files after {@code :load}, and elsewhere the names of the rules. */
record ReplGrammar(Repl repl) implements Grammar {
    private static final Pattern COMMAND = Pattern.compile(":\\w*");
    private static final Pattern GAME = Pattern.compile(":?(load|games)\\s+\\S*");
    private static final List<String> KEYWORDS = List.of("game", "move", "let", "where", "for", "then", "else");

    @Override
    public boolean isFinished(String text) {
        return Entries.isFinished(text);
    }

    @Override
    public int wordStart(String before) {
        if (COMMAND.matcher(before).matches() || GAME.matcher(before).matches()) {
            return before.lastIndexOf(' ') + 1;
        }
        int start = before.length();
        while (start > 0 && Character.isJavaIdentifierPart(before.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    @Override
    public List<String> words(String before) {
        if (COMMAND.matcher(before).matches()) {
            return repl.commands().stream().map(name -> ":" + name).toList();
        }
        boolean isGame = GAME.matcher(before).matches();
        List<String> words = new ArrayList<>(isGame ? Catalogue.names() : repl.names());
        words.addAll(isGame ? ruleFiles(before.substring(wordStart(before))) : KEYWORDS);
        return words;
    }

    /** The rule files and folders beside the name that is being typed. */
    private static List<String> ruleFiles(String typed) {
        String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
        File[] files = new File(folder.isEmpty() ? "." : folder).listFiles(file -> !file.isHidden());
        List<String> names = new ArrayList<>();
        for (File file : files == null ? new File[0] : files) {
            if (file.isDirectory() || file.getName().endsWith(".game")) {
                names.add(folder + file.getName() + (file.isDirectory() ? "/" : ""));
            }
        }
        return names;
    }
}
