package grundy.checker.format;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import grundy.checker.base.Numbers;
import grundy.checker.base.Stop.Malformed;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A certificate as its JSON has it. Every key is required, and no other is allowed.
 *
 * @param constants those that were set, as expressions
 * @param misere whether questions are of misere play, even if the rules do not say so
 */
public record CertificateFile(
        String format,
        int version,
        String rules,
        Map<String, String> constants,
        boolean misere,
        List<Stated.Answer> answers,
        List<Stated.Claim> claims,
        List<Stated.Places> placeLaws,
        List<Stated.Parametric> parametricLaws,
        List<Stated.Digits> digitLaws,
        List<Stated.Growth> growthLaws,
        List<Stated.Rows> cutLaws,
        List<Stated.Quotient> quotients,
        List<Stated.ListSummary> listLaws,
        List<Stated.Condition> formulas,
        List<Stated.Period> periods) {
    private static final String FORMAT = "grundy certificate";
    private static final int VERSION = 2;

    /** Lines end where a reader would see them end, so that no rule can hide in a comment or pose as one. */
    public CertificateFile {
        version = VERSION;
        rules = lines(rules);
    }

    public static String lines(String text) {
        return text.replaceAll("\\R", "\n");
    }

    public static CertificateFile of(
            String rules, Map<String, String> constants, boolean misere, List<? extends Stated> all) {
        return new CertificateFile(
                FORMAT,
                VERSION,
                rules,
                constants,
                misere,
                only(Stated.Answer.class, all),
                only(Stated.Claim.class, all),
                only(Stated.Places.class, all),
                only(Stated.Parametric.class, all),
                only(Stated.Digits.class, all),
                only(Stated.Growth.class, all),
                only(Stated.Rows.class, all),
                only(Stated.Quotient.class, all),
                only(Stated.ListSummary.class, all),
                only(Stated.Condition.class, all),
                only(Stated.Period.class, all));
    }

    private static <T extends Stated> List<T> only(Class<T> kind, List<? extends Stated> all) {
        return all.stream().filter(kind::isInstance).map(kind::cast).distinct().toList();
    }

    /** Throws {@link Malformed} unless the text is in a version of the format. */
    public static CertificateFile read(String text) {
        try {
            ObjectMapper json = mapper();
            JsonNode tree = json.readTree(text);
            if (!tree.path("format").asText().equals(FORMAT)) {
                throw new Malformed("it is not a certificate of grundy's");
            }
            int version = tree.path("version").intValue();
            if (version < 1 || version > VERSION) {
                throw new Malformed(
                        "it has format version " + tree.get("version") + ", but this grundy reads up to " + VERSION);
            }
            if (version == 1) {
                upgrade((ObjectNode) tree);
            }
            return json.treeToValue(tree, CertificateFile.class);
        } catch (JsonMappingException broken) {
            String key = broken.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining("."));
            throw new Malformed(
                    key.isEmpty()
                            ? "it is not one JSON object"
                            : "the key '" + key + "' is "
                                    + (broken instanceof UnrecognizedPropertyException
                                            ? "unknown"
                                            : "missing, or has a value of the wrong kind"));
        } catch (JsonProcessingException broken) {
            throw new Malformed("its JSON is broken, is cut off, or has a key twice"
                    + (broken.getLocation() == null
                            ? ""
                            : ", in line " + broken.getLocation().getLineNr()));
        }
    }

    /** Adds the keys that version 1 lacks. */
    private static void upgrade(ObjectNode file) {
        for (JsonNode game : file.findParents("role")) {
            add(game, "axes", file.arrayNode());
            add(game, "beside", file.numberNode(0));
        }
        add(file, "misere", file.booleanNode(false));
        file.path("digit_laws").forEach(law -> add(law, "slice", file.objectNode()));
        Stream.of("answers", "claims", "place_laws", "parametric_laws", "growth_laws", "list_laws")
                .forEach(key -> add(file, key, file.arrayNode()));
    }

    private static void add(JsonNode node, String key, JsonNode value) {
        if (node instanceof ObjectNode object && object.putIfAbsent(key, value) != null) {
            throw new Malformed("the key '" + key + "' is unknown");
        }
    }

    public void write(OutputStream out) throws IOException {
        mapper().writerWithDefaultPrettyPrinter()
                .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .writeValue(out, this);
        out.write('\n');
    }

    private static ObjectMapper mapper() {
        return JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxStringLength(Integer.MAX_VALUE)
                                .maxNumberLength(Numbers.MOST_BITS)
                                .build())
                        .build())
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(
                        DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                        DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                        DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> Stream.of(
                                        CoercionInputShape.Integer,
                                        CoercionInputShape.Float,
                                        CoercionInputShape.Boolean)
                                .forEach(shape -> text.setCoercion(shape, CoercionAction.Fail)))
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
                .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
                .build();
    }
}
