package grundy.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import grundy.cli.plot.Plot;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The body of a request to {@code serve}.
 *
 * @param at the values of the variables in one cell of a plot
 * @param width the pixels that a plot may take
 */
record Question(Rules rules, String text, List<BigInteger> at, int width) {
    /** Either their text or the name of a game in the catalogue. The other is empty. */
    record Rules(String text, String game, boolean misere, boolean conjecture) {}

    static Question read(byte[] body) {
        try (JsonParser json = new JsonFactory().createParser(body)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new UsageError("the request must be a JSON object");
            }
            Question question = read(json);
            if (json.nextToken() != null) {
                throw new UsageError("the request must be a single JSON object");
            }
            return question;
        } catch (JsonProcessingException malformed) {
            throw new UsageError("the request is not JSON: " + malformed.getOriginalMessage());
        } catch (IOException undecodable) {
            throw new UsageError("the request is not JSON: " + undecodable.getMessage());
        }
    }

    private static Question read(JsonParser json) throws IOException {
        String rules = "";
        String game = "";
        String text = "";
        boolean misere = false;
        boolean conjecture = false;
        List<BigInteger> at = new ArrayList<>();
        int width = Plot.WIDEST;
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            JsonToken value = json.nextToken();
            switch (key) {
                case "rules" -> rules = string(json, key);
                case "game" -> game = string(json, key);
                case "question" -> text = string(json, key);
                case "misere" -> misere = truth(value, key);
                case "conjecture" -> conjecture = truth(value, key);
                case "width" ->
                    width = integer(json, key)
                            .max(BigInteger.valueOf(Plot.NARROWEST))
                            .min(BigInteger.valueOf(Plot.WIDEST))
                            .intValue();
                case "at" -> {
                    require(value == JsonToken.START_ARRAY, key, "a list");
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        at.add(integer(json, key));
                    }
                }
                default ->
                    throw new UsageError("unknown key '" + key
                            + "'\nThe keys are: rules, game, question, misere, conjecture, width, at.");
            }
        }
        if (!rules.isEmpty() && !game.isEmpty()) {
            throw new UsageError("give either 'rules' or 'game', not both");
        }
        return new Question(new Rules(rules, game, misere, conjecture), text, at, width);
    }

    private static String string(JsonParser json, String key) throws IOException {
        require(json.currentToken() == JsonToken.VALUE_STRING, key, "a string");
        return json.getText();
    }

    private static boolean truth(JsonToken value, String key) {
        require(value.isBoolean(), key, "true or false");
        return value == JsonToken.VALUE_TRUE;
    }

    /** It may be written as a string, since JavaScript's numbers are not exact beyond 2^53. */
    private static BigInteger integer(JsonParser json, String key) throws IOException {
        require(json.getText().matches("-?[0-9]+"), key, "an integer");
        return new BigInteger(json.getText());
    }

    private static void require(boolean holds, String key, String what) {
        if (!holds) {
            throw new UsageError("'" + key + "' needs " + what);
        }
    }
}
