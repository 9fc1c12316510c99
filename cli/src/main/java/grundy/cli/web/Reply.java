package grundy.cli.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** An HTTP status, and a JSON object on one line. */
public record Reply(int status, String json) {
    public static final int OK = 200;
    public static final int BAD_INPUT = 400;
    public static final int NO_ANSWER = 422;
    public static final int BUG = 500;

    /** For a line that tells of work still going on. */
    static final int PROGRESS = 102;

    /** Writes the fields of an object. */
    public interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    /** Any but a good status is also written as {@code code}, since a stream of progress has begun with 200. */
    public static Reply of(int status, Fields fields) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.writeStartObject();
            fields.write(json);
            if (status > OK) {
                json.writeNumberField("code", status);
            }
            json.writeEndObject();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        return bytes.size() > Limits.REPLY_BYTES
                ? failure(
                        NO_ANSWER,
                        "the reply would exceed " + (Limits.REPLY_BYTES >> 20)
                                + " MB\nThe command line has no such limit.")
                : new Reply(status, bytes.toString(StandardCharsets.UTF_8));
    }

    public static Reply failure(int status, String message) {
        return of(status, json -> json.writeStringField("error", message));
    }

    static Reply progress(String text) {
        return of(PROGRESS, json -> json.writeStringField("progress", text));
    }
}
