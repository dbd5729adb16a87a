package io.github.ocs4j.regression.settings;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.github.ocs4j.regression.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows its place, so that every complaint about it has the line and the name. */
final class Node {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(16).build())
            .build();

    private final Object file;
    private final String name;
    private final int line;
    private final JsonToken type;
    private final String text;
    private final List<Node> items = new ArrayList<>();

    private Node(Object file, String name, JsonParser parser) throws IOException {
        this.file = file;
        this.name = name;
        line = parser.currentTokenLocation().getLineNr();
        type = parser.currentToken();
        text = parser.getText();
        while (type.isStructStart() && !parser.nextToken().isStructEnd()) {
            String member = name;
            if (type == JsonToken.START_OBJECT) {
                member = parser.currentName();
                parser.nextToken();
            }
            items.add(new Node(file, member, parser));
        }
    }

    static Node parse(Object file, byte[] json) {
        try (JsonParser parser = JSON.createParser(json)) {
            if (parser.nextToken() == null) {
                throw new BadInputException(file, "the file holds no settings");
            }
            Node root = new Node(file, "", parser);
            if (parser.nextToken() != null) {
                throw new BadInputException(
                        file, "line " + parser.currentTokenLocation().getLineNr() + ": text after the closing brace");
            }
            return root;
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
            // Jackson's details name its own features and locations.
            String problem =
                    e.getOriginalMessage().replaceAll("(?s)( \\((for|start marker|\\d+, from)|: enable `).*", "");
            throw new BadInputException(file, place + "not valid JSON: " + problem);
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Returns an object's members, and refuses any with another name, since a misspelt one would be ignored. */
    Map<String, Node> members(String... known) {
        if (type != JsonToken.START_OBJECT) {
            throw error("must be an object in braces");
        }
        Map<String, Node> members = new LinkedHashMap<>();
        for (Node member : items) {
            if (!List.of(known).contains(member.name)) {
                throw member.error("is not known here; there are " + String.join(", ", known));
            }
            members.put(member.name, member);
        }
        return members;
    }

    @Nullable
    Node find(String member) {
        return items.stream()
                .filter(item -> item.name.equals(member))
                .findFirst()
                .orElse(null);
    }

    Node get(String member) {
        Node found = find(member);
        if (found == null) {
            throw error("needs \"" + member + "\"");
        }
        return found;
    }

    /** Returns an array's items. Any other value is a list of itself. */
    List<Node> list() {
        return type == JsonToken.START_ARRAY ? items : List.of(this);
    }

    String text() {
        if (!type.isScalarValue() || type == JsonToken.VALUE_NULL) {
            throw error("must be a text or a number");
        }
        return text;
    }

    boolean flag() {
        if (!type.isBoolean()) {
            throw error("must be true or false");
        }
        return type == JsonToken.VALUE_TRUE;
    }

    int number(int min, int max) {
        return as(digits -> Quantities.number(digits.replaceFirst("\\.0+$", ""), min, max));
    }

    /** Returns a member that is a number from {@code min} up, or a default. */
    int number(String member, int min, int absent) {
        Node found = find(member);
        return found == null ? absent : found.number(min, Integer.MAX_VALUE);
    }

    <T> T as(Function<String, T> converter) {
        String value = text();
        return checked(() -> converter.apply(value));
    }

    /** Gives this place to a refusal by the API. */
    <T> T checked(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    BadInputException error(String problem) {
        return new BadInputException(
                file, "line " + line + ": " + (name.isEmpty() ? "the file " : "\"" + name + "\": ") + problem);
    }
}
