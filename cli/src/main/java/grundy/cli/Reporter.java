package grundy.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import grundy.NoAnswerException;
import grundy.Result;
import java.io.IOException;
import java.util.List;

/** Prints a result as text or as JSON, with its status and, if asked, its explanation. */
record Reporter(Console console, boolean json, boolean explain) {
    interface Text {
        void write() throws IOException;
    }

    /** Returns the exit code. */
    static int refuse(Console console, NoAnswerException refusal, boolean explain) {
        String tried = explain && !refusal.explanation().isEmpty() ? "\n" + indented(refusal.explanation()) : "";
        return console.fail(Main.NO_ANSWER, "no answer: " + refusal.getMessage() + tried);
    }

    static void writeStatus(Result result, JsonGenerator json) throws IOException {
        json.writeStringField("status", result.status().toString());
        Json.strings(json, "methods", result.methods());
        Json.strings(json, "reasons", result.reasons());
    }

    private static String indented(List<String> lines) {
        return String.join("\n", lines).indent(2).stripTrailing();
    }

    void report(Result result, Text text, Json.Fields fields) throws IOException {
        if (json) {
            write(result, new Json(), console, fields);
        } else {
            text.write();
        }
        conclude(result);
    }

    static void write(Result result, Json json, Console console, Json.Fields fields) throws IOException {
        json.line(console, object -> {
            fields.write(object);
            writeStatus(result, object);
        });
    }

    /** What follows the result itself. */
    void conclude(Result result) throws IOException {
        console.flush();
        if (!json) {
            String status = result.status().toString();
            console.note(
                    result.reasons().isEmpty()
                            ? status
                            : status + ": " + String.join("\n" + " ".repeat(status.length() + 2), result.reasons()));
        }
        if (explain) {
            console.note(indented(result.explanation()));
        }
    }
}
