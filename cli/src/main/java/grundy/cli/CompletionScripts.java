package grundy.cli;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.OptionSpec;

/** Writes shell completion from the list of commands. Picocli's own script would not complete the names of files. */
final class CompletionScripts {
    private static final String BASH = """
            if [ -n "${ZSH_VERSION-}" ]; then
                command -v compdef >/dev/null || { autoload -Uz compinit && compinit; }
                autoload -Uz bashcompinit && bashcompinit
            fi
            _grundy() {
                local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]}
                local flags='--help --version' first= values= files= IFS=$' \\n'
                if [ "$COMP_CWORD" -eq 1 ]; then
                    values='%s'
                else
                    case ${COMP_WORDS[1]} in
            %s
                    esac
                fi
                if [ "$COMP_CWORD" -eq 2 ]; then values=$first; else files=; fi
                case $word in -*) values=$flags files= ;; esac
                COMPREPLY=($(compgen -W "$values" -- "$word"))
                IFS=$'\\n'
                if [ -n "$files" ] && [ ${#COMPREPLY[@]} -gt 0 ] && [ -z "${ZSH_VERSION-}" ]; then
                    COMPREPLY+=($(compgen -f -X '!*.game' -- "$word"))
                fi
            }
            complete -o default -F _grundy grundy""";

    private CompletionScripts() {}

    static String bashAndZsh() {
        StringJoiner cases = new StringJoiner("\n");
        for (Command command : Main.commands()) {
            List<OptionSpec> flags = flags(command);
            cases.add(command.help().name() + ")");
            cases.add(
                    "    flags='" + flags.stream().map(OptionSpec::longestName).collect(Collectors.joining(" ")) + "'");
            cases.add("    first='" + words(command) + "'" + (takesFile(command) ? " files=yes" : ""));
            for (OptionSpec flag : flags) {
                if (flag.completionCandidates() != null) {
                    cases.add("    [ \"$before\" = " + flag.longestName() + " ] && values='"
                            + String.join(" ", flag.completionCandidates()) + "'");
                }
            }
            cases.add("    ;;");
        }
        return BASH.formatted(
                words(new HelpCommand()), cases.toString().indent(12).stripTrailing());
    }

    static String fish() {
        StringJoiner script = new StringJoiner("\n");
        for (Command command : Main.commands()) {
            Command.Help help = command.help();
            script.add("complete -c grundy -f -n __fish_use_subcommand -a " + help.name() + " -d "
                    + quoted(help.summary()));
            String within = "complete -c grundy -n " + quoted("__fish_seen_subcommand_from " + help.name());
            script.add(within + " -a " + quoted(words(command)));
            for (OptionSpec flag : flags(command)) {
                String values = flag.completionCandidates() != null
                        ? " -x -a " + quoted(String.join(" ", flag.completionCandidates()))
                        : flag.arity().max() > 0 ? " -r" : "";
                script.add(within + " -l " + flag.longestName().substring(2) + values + " -d "
                        + quoted(String.join(" ", flag.description())));
            }
        }
        return script.toString();
    }

    private static List<OptionSpec> flags(Command command) {
        return Flags.parser(command).getCommandSpec().options();
    }

    private static boolean takesFile(Command command) {
        return command.help().parameters().contains("GAME");
    }

    /** A game on the class path may have any name, which a shell must not run. */
    private static String words(Command command) {
        return command.completions().stream()
                .filter(word -> word.matches("[\\w.-]+"))
                .collect(Collectors.joining(" "));
    }

    private static String quoted(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }
}
