package grundy.cli;

import grundy.BadInputException;
import grundy.Certificate;
import grundy.NoAnswerException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;

/** {@code grundy check}. */
final class CheckCommand implements Command {
    private static final int RULE_LINES_SHOWN = 40;

    @Override
    public Help help() {
        return new Help(
                "check",
                "CERTIFICATE",
                "Verify what --certificate wrote, with a checker that shares no code with the engine.",
                "A certificate that does not hold gives exit code 1.",
                "kayles.json");
    }

    @Override
    public void declareFlags(CommandSpec spec) {
        spec.addOption(Flags.option("--timeout", "SECONDS", String.class, "Give up after this long."));
        spec.addOption(Flags.memoryFlag());
        spec.addOption(Flags.threadsFlag());
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        console.outliveReader();
        try {
            return check(arguments, console);
        } catch (BadInputException | UsageError error) {
            writeFailure(arguments, console, "error", String.valueOf(error.getMessage()));
            throw error;
        } catch (NoAnswerException refusal) {
            // The limits are worded for a question, which could be made smaller.
            String reason = String.valueOf(refusal.getMessage())
                    .replaceFirst("^no answer within", "the certificate was not checked within")
                    .replaceFirst("A smaller question would help\\. So would a (.*)\\.$", "A $1 would help.");
            writeFailure(arguments, console, "undecided", reason);
            return console.fail(Main.NO_ANSWER, "no answer: " + reason);
        }
    }

    private static void writeFailure(Arguments arguments, Console console, String status, String reason)
            throws IOException {
        if (arguments.value("--json", false)) {
            new Json().line(console, json -> {
                json.writeNullField("holds");
                Json.strings(json, "statement", List.of());
                json.writeStringField("status", status);
                json.writeStringField("error", reason);
            });
            console.flush();
        }
    }

    private static int check(Arguments arguments, Console console) throws IOException {
        Certificate certificate =
                Certificate.read(Arguments.path("check", arguments.words(1, 1).get(0)));
        Certificate.Check check = certificate.check(arguments.options(console));
        if (arguments.value("--json", false)) {
            new Json().line(console, json -> {
                json.writeBooleanField("holds", check.holds());
                Json.strings(json, "statement", check.statement());
                json.writeStringField("status", check.holds() ? "proved" : "rejected");
            });
        } else if (check.holds()) {
            console.line(String.join("\n", check.statement()));
            console.note("proved: every obligation holds for these rules\n" + rules(certificate));
        } else {
            console.line("the certificate is false: " + check.statement().get(0));
        }
        return check.holds() ? Main.ANSWERED : Main.FALSE;
    }

    /** What is proved depends on the rules, so the reader sees them. */
    private static String rules(Certificate certificate) {
        List<String> lines = new ArrayList<>(certificate.rules().lines().toList());
        if (certificate.isMisere()) {
            lines.add("in misere play");
        }
        certificate
                .constants()
                .forEach((name, value) ->
                        lines.addAll(("with " + name + " = " + value).lines().toList()));
        return lines.size() > RULE_LINES_SHOWN
                ? "  (they are long: see \"rules\" and \"constants\" in the file)"
                : lines.stream()
                        .map(line -> ("  " + printable(line)).stripTrailing())
                        .collect(Collectors.joining("\n"));
    }

    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
    }
}
