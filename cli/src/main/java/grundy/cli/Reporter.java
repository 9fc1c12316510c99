package grundy.cli;

import grundy.Result;
import java.io.IOException;

/** Prints a result as text or as JSON, with its status and, if asked, its explanation. */
record Reporter(Console console, boolean json, boolean explain) {
    interface Text {
        void write() throws IOException;
    }

    void report(Result result, Text text, Json.Fields fields) throws IOException {
        if (json) {
            new Json().line(console, object -> {
                fields.write(object);
                object.writeStringField("status", result.status().toString());
                Json.strings(object, "methods", result.methods());
                Json.strings(object, "reasons", result.reasons());
            });
            console.flush();
        } else {
            text.write();
            String status = result.status().toString();
            console.note(
                    result.reasons().isEmpty()
                            ? status
                            : status + ": " + String.join("\n" + " ".repeat(status.length() + 2), result.reasons()));
        }
        if (explain) {
            console.note(String.join("\n", result.explanation()).indent(2).stripTrailing());
        }
    }
}
