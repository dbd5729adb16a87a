package io.github.ocs4j.assets;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value in a JSON file that knows its place, so that each complaint can give the line and the field. */
final class JsonValue {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final byte[] file;
    private final JsonNode node;
    private final @Nullable JsonValue parent;
    private final String key;

    private JsonValue(byte[] file, JsonNode node, @Nullable JsonValue parent, String key) {
        this.file = file;
        this.node = node;
        this.parent = parent;
        this.key = key;
    }

    /** Parses UTF-8 or UTF-16, with or without a byte order mark. */
    static JsonValue parse(byte[] file) throws AssetException {
        try (JsonParser parser = MAPPER.createParser(file)) {
            JsonNode root = MAPPER.readTree(parser);
            if (root == null) {
                throw new AssetException("the file is empty");
            } else if (parser.nextToken() != null) {
                throw new AssetException(
                        "line " + parser.currentTokenLocation().getLineNr() + ": there is text after the JSON's end");
            }
            return new JsonValue(file, root, null, "");
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
            // Jackson's asides name its own settings.
            String cause = String.valueOf(e.getOriginalMessage())
                    .replaceAll("(?s)( \\((start marker|for |not r)|: enable `).*", "");
            throw new AssetException(place + "not valid JSON: " + cause);
        } catch (AssetException e) {
            throw e;
        } catch (IOException e) {
            throw new AssetException("not a JSON text file");
        }
    }

    boolean isPresent() {
        return !node.isMissingNode() && !node.isNull();
    }

    boolean isText() {
        return node.isTextual();
    }

    JsonValue get(String field) {
        return new JsonValue(file, node.path(field), this, field);
    }

    /** Refuses any other field, which is most likely a misspelling. */
    JsonValue allow(String... names) throws AssetException {
        expect(node.isObject(), "an object");
        for (Map.Entry<String, JsonValue> field : fields().entrySet()) {
            if (!List.of(names).contains(field.getKey())) {
                throw field.getValue().error("unknown field; expected one of " + String.join(", ", names));
            }
        }
        return this;
    }

    /** Returns an object's fields in order, or none if it is absent. */
    Map<String, JsonValue> fields() throws AssetException {
        expect(node.isObject() || !isPresent(), "an object");
        Map<String, JsonValue> fields = new LinkedHashMap<>();
        node.fieldNames().forEachRemaining(name -> fields.put(name, get(name)));
        return fields;
    }

    /** Returns a list's items, or none if it is absent. */
    List<JsonValue> items() throws AssetException {
        expect(node.isArray() || !isPresent(), "a list");
        List<JsonValue> items = new ArrayList<>();
        node.forEach(item -> items.add(new JsonValue(file, item, this, Integer.toString(items.size()))));
        return items;
    }

    List<JsonValue> pair() throws AssetException {
        expect(node.isArray() && node.size() == 2, "[x, y]");
        return items();
    }

    String text() throws AssetException {
        expect(node.isTextual(), "text");
        return node.asText();
    }

    double number() throws AssetException {
        expect(node.isNumber() && Double.isFinite(node.doubleValue()), "a number");
        return node.doubleValue();
    }

    int integer() throws AssetException {
        expect(node.isNumber() && node.doubleValue() == (int) node.doubleValue(), "a 32-bit whole number");
        return (int) node.doubleValue();
    }

    int[] integers() throws AssetException {
        expect(node.isArray(), "a list");
        List<JsonValue> items = items();
        int[] values = new int[items.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = items.get(i).integer();
        }
        return values;
    }

    /** Returns a flag, which is false if absent. */
    boolean flag() throws AssetException {
        expect(node.isBoolean() || !isPresent(), "true or false");
        return node.asBoolean();
    }

    /** Hands this value to the model, and reports a refusal at this place. */
    <T> T apply(Supplier<T> step) throws AssetException {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    AssetException error(String cause) {
        return new AssetException("line " + line() + (parent == null ? "" : ", " + pointer()) + ": " + cause);
    }

    private void expect(boolean holds, String what) throws AssetException {
        if (!holds) {
            String found =
                    node.isArray() ? "a list of " + node.size() : node.isObject() ? "an object" : node.toString();
            throw error(node.isMissingNode() ? "missing; expected " + what : "expected " + what + ", not " + found);
        }
    }

    private JsonPointer pointer() {
        return parent == null ? JsonPointer.empty() : parent.pointer().appendProperty(key);
    }

    /** The tree keeps no line numbers, so this scans the file again. */
    private int line() {
        if (parent != null && node.isMissingNode()) {
            return parent.line();
        }
        JsonPointer wanted = pointer();
        int depth = 0;
        for (JsonValue up = parent; up != null; up = up.parent) {
            depth++;
        }
        try (JsonParser parser = MAPPER.createParser(file)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                var context = parser.getParsingContext();
                if (context.getNestingDepth() <= depth + 1
                        && context.pathAsPointer().equals(wanted)) {
                    break;
                }
            }
            return parser.currentTokenLocation().getLineNr();
        } catch (IOException e) {
            throw new IllegalStateException("the file parsed before", e);
        }
    }
}
