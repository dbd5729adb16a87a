package io.github.ocs4j.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value in a JSON file that knows its place, so that each {@link JsonException} gives the line and the field. */
public final class JsonValue {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(16).build())
            .build();

    private final @Nullable JsonValue parent;
    /** The field's name, or null for the root and a list's item. */
    private final @Nullable String name;

    private final int line;
    /** Null for a field that is missing. */
    private final @Nullable JsonToken type;

    private final String text;
    private final List<JsonValue> children;

    private JsonValue(JsonValue parent, String missing) {
        this.parent = parent;
        name = missing;
        line = parent.line;
        type = null;
        text = "";
        children = List.of();
    }

    private JsonValue(@Nullable JsonValue parent, @Nullable String name, int line, JsonParser parser)
            throws IOException {
        this.parent = parent;
        this.name = name;
        this.line = line;
        JsonToken token = parser.currentToken();
        type = token;
        text = parser.getText();
        children = token.isStructStart() ? new ArrayList<>() : List.of();
        while (token.isStructStart() && !parser.nextToken().isStructEnd()) {
            int start = line(parser);
            String field = token == JsonToken.START_OBJECT ? parser.currentName() : null;
            if (field != null) {
                parser.nextToken();
            }
            children.add(new JsonValue(this, field, start, parser));
        }
    }

    /** Parses UTF-8 or UTF-16, with or without a byte order mark, comments and trailing commas. */
    public static JsonValue parse(byte[] file) {
        try (JsonParser parser = JSON.createParser(file)) {
            if (parser.nextToken() == null) {
                throw new JsonException("the file is empty");
            }
            JsonValue root = new JsonValue(null, null, line(parser), parser);
            if (parser.nextToken() != null) {
                throw new JsonException("line " + line(parser) + ": there is text after the JSON's end");
            }
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
            // Jackson's asides name its own settings.
            String cause = String.valueOf(e.getOriginalMessage())
                    .replaceAll("(?s)( \\((start marker|for |not r|\\d+, from)|: enable `).*", "");
            throw new JsonException(place + "not valid JSON: " + cause);
        } catch (IOException e) {
            throw new JsonException("not a JSON text file");
        }
    }

    private static int line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }

    /** Returns false for a missing field and for null. */
    public boolean isPresent() {
        return type != null && type != JsonToken.VALUE_NULL;
    }

    public boolean isText() {
        return type == JsonToken.VALUE_STRING;
    }

    public boolean isObject() {
        return type == JsonToken.START_OBJECT;
    }

    public boolean has(String field) {
        return get(field).isPresent();
    }

    /** Returns a field, which may be a missing one. */
    public JsonValue get(String field) {
        for (JsonValue child : children) {
            if (field.equals(child.name)) {
                return child;
            }
        }
        return new JsonValue(this, field);
    }

    /** Refuses any other field, which is most likely a misspelling. */
    public JsonValue allow(String... names) {
        expect(isObject(), "an object");
        for (JsonValue child : children) {
            if (!List.of(names).contains(child.name)) {
                throw child.error("unknown field; expected one of " + String.join(", ", names));
            }
        }
        return this;
    }

    /** Returns an object's fields in order, or none if it is absent. */
    public Map<String, JsonValue> fields() {
        expect(isObject() || !isPresent(), "an object");
        Map<String, JsonValue> fields = new LinkedHashMap<>();
        children.forEach(child -> fields.put(String.valueOf(child.name), child));
        return fields;
    }

    /** Returns a list's items, or none if it is absent. */
    public List<JsonValue> items() {
        expect(type == JsonToken.START_ARRAY || !isPresent(), "a list");
        return children;
    }

    /** Is as {@link #items}, but takes any other value for a list of itself. */
    public List<JsonValue> oneOrMore() {
        return type == JsonToken.START_ARRAY || !isPresent() ? children : List.of(this);
    }

    public List<JsonValue> pair() {
        expect(type == JsonToken.START_ARRAY && children.size() == 2, "[x, y]");
        return children;
    }

    public String text() {
        expect(isText(), "text");
        return text;
    }

    public double number() {
        expect(Double.isFinite(value()), "a number");
        return value();
    }

    public int integer() {
        expect(value() == (int) value(), "a 32-bit whole number");
        return (int) value();
    }

    private double value() {
        return type != null && type.isNumeric() ? Double.parseDouble(text) : Double.NaN;
    }

    public int[] integers() {
        expect(type == JsonToken.START_ARRAY, "a list");
        return children.stream().mapToInt(JsonValue::integer).toArray();
    }

    /** Returns a flag, which is false if absent. */
    public boolean flag() {
        expect(type == null || type.isBoolean() || !isPresent(), "true or false");
        return type == JsonToken.VALUE_TRUE;
    }

    /** Converts a text, a number or a flag as it is spelt, and reports a refusal at this place. */
    public <T> T as(Function<String, T> converter) {
        expect(type != null && type.isScalarValue() && isPresent(), "text or a number");
        return apply(() -> converter.apply(text));
    }

    /** Hands this value to the model, and reports a refusal at this place. */
    public <T> T apply(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    public JsonException error(String cause) {
        return new JsonException("line " + line + (parent == null ? "" : ", " + pointer()) + ": " + cause);
    }

    private void expect(boolean holds, String what) {
        if (holds) {
            return;
        }
        String found = type == JsonToken.START_ARRAY
                ? "a list of " + children.size()
                : isObject() ? "an object" : isText() ? '"' + text + '"' : text;
        throw error(type == null ? "missing; expected " + what : "expected " + what + ", not " + found);
    }

    /** Spells the place as RFC 6901 does. */
    private String pointer() {
        if (parent == null) {
            return "";
        }
        return parent.pointer() + "/"
                + (name == null
                        ? parent.children.indexOf(this)
                        : name.replace("~", "~0").replace("/", "~1"));
    }
}
