package grundy.cli;

import grundy.Grundy;
import grundy.GrundyException;
import grundy.Options;
import grundy.Strategy;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The parameters and flags that all questions about a game share: how they are declared, and what was given. */
final class Arguments {
    private final ParseResult parsed;
    private final List<String> words;

    Arguments(ParseResult parsed) {
        this.parsed = parsed;
        this.words = parsed.matchedPositionalValue(0, List.of());
        // An expression may start with a minus sign, so picocli takes whatever it does not know for one.
        for (String word : words) {
            if (word.length() > 2 && word.startsWith("--") && Character.isLetter(word.charAt(2))) {
                List<String> known = new ArrayList<>();
                parsed.commandSpec().options().forEach(option -> known.add(option.longestName()));
                throw new UsageError("unknown flag '" + word + "'\nThe flags of '"
                        + parsed.commandSpec().name() + "' are: " + String.join(", ", known) + ".");
            }
        }
    }

    /** Declares the parameters, which are given as their synopsis. */
    static void declare(CommandSpec spec, String synopsis, String summary, String details, String example) {
        spec.usageMessage()
                .customSynopsis("grundy " + spec.name() + " " + synopsis + " [FLAGS]")
                .description(summary, details)
                .footer("", "Example: grundy " + spec.name() + " " + example)
                .sortOptions(false);
        spec.addPositional(PositionalParamSpec.builder()
                .arity("0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .hidden(true)
                .build());
        spec.addOption(flag("--json", "Print one JSON object a line."));
    }

    static void declareEngineFlags(CommandSpec spec) {
        spec.addOption(flag("--explain", "Show the methods tried, the proofs and the times."));
        spec.addOption(OptionSpec.builder("--set")
                .paramLabel("NAME=VALUE")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description("Give a 'let' constant another value.")
                .build());
        spec.addOption(option(
                "--method",
                "METHOD",
                Strategy.class,
                "plain: only the reference search. law: only a proved law. auto (default): the cheapest."));
        spec.addOption(option("--timeout", "SECONDS", String.class, "Give up on a question after this long."));
        spec.addOption(option("--threads", "N", String.class, "Compute on at most this many threads."));
    }

    static OptionSpec option(String name, String label, Class<?> type, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(type)
                .description(description)
                .build();
    }

    private static OptionSpec flag(String name, String description) {
        return OptionSpec.builder(name)
                .type(boolean.class)
                .description(description)
                .build();
    }

    /** The parameters, of which there must be between {@code least} and {@code most}. */
    List<String> words(int least, int most) {
        if (words.size() < least || words.size() > most) {
            String problem = words.size() < least
                    ? "an argument is missing"
                    : "too many arguments; put quotes around an expression";
            throw new UsageError(
                    problem + "\nUsage: " + parsed.commandSpec().usageMessage().customSynopsis()[0]);
        }
        return words;
    }

    boolean has(String flag) {
        return parsed.hasMatchedOption(flag);
    }

    <T> T value(String flag, T absent) {
        return parsed.matchedOptionValue(flag, absent);
    }

    /** The flag's number, which may be written as in rules, like {@code 10^6}. A larger one than {@code most} counts as that. */
    long natural(String flag, long most) {
        String text = value(flag, "");
        try {
            BigInteger number =
                    Grundy.parse(flag, "", Options.defaults()).eval(text).asInteger();
            if (number.signum() < 0) {
                throw new UsageError(flag + " must not be negative");
            }
            return number.min(BigInteger.valueOf(most)).longValue();
        } catch (GrundyException | IllegalStateException notANumber) {
            throw new UsageError(flag + " needs a whole number, but got '" + text + "'");
        }
    }

    Reporter reporter(Console console) {
        return new Reporter(console, value("--json", false), value("--explain", false));
    }

    /** Reads the game that the first parameter names. */
    Grundy open(Console console) {
        Options options = Options.defaults()
                .withStrategy(value("--method", Strategy.AUTO))
                .withProgress(console::progress);
        Set<String> names = new HashSet<>();
        for (String setting : value("--set", List.<String>of())) {
            int equals = setting.indexOf('=');
            if (equals < 1) {
                throw new UsageError("--set needs NAME=VALUE, but got '" + setting + "'");
            }
            String name = setting.substring(0, equals).strip();
            if (!names.add(name)) {
                throw new UsageError("--set gives '" + name + "' twice");
            }
            options = options.withConstant(name, setting.substring(equals + 1));
        }
        if (has("--timeout")) {
            String seconds = value("--timeout", "");
            if (!seconds.matches("\\d+\\.?\\d*|\\.\\d+")) {
                throw new UsageError("--timeout needs a number of seconds, but got '" + seconds + "'");
            }
            options = options.withTimeout(Duration.ofNanos((long) Math.ceil(Double.parseDouble(seconds) * 1e9)));
        }
        if (has("--threads")) {
            options = options.withThreads((int) natural("--threads", Integer.MAX_VALUE));
        }
        return Grundy.open(words.get(0), options);
    }
}
