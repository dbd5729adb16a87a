package io.github.ocs4j.regression.suite;

import io.github.ocs4j.files.JsonException;
import io.github.ocs4j.files.JsonValue;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.files.FileKind;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.io.UserFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The registers behind a picture: those of the display through its frame, and those of the run's first and last blits.
 *
 * @param display each register's value at line 0, and its changes
 */
record RegisterSet(
        Map<String, List<Change>> display, List<Map<String, Value>> firstBlits, List<Map<String, Value>> lastBlits) {
    private static final String FORMAT = "ocs4j-registers";
    private static final int VERSION = 1;
    private static final int MOST_LISTED = 8;
    private static final int LINES = 313;

    /** A value as text, and who set it, which a file does not keep. */
    record Value(String text, Supplier<String> setter) {}

    record Change(int line, Value value) {}

    static RegisterSet read(Path file) {
        try {
            byte[] json = UserFiles.read(file);
            Optional<String> foreign = FileKind.foreign(json);
            if (foreign.isPresent()) {
                throw new BadInputException(file, foreign.get());
            }
            JsonValue root = JsonValue.parse(json);
            if (!root.get("format").text().equals(FORMAT) || root.get("version").integer() != VERSION) {
                throw root.error("this release reads only version " + VERSION + " of the format " + FORMAT);
            }
            Map<String, List<Change>> display = new LinkedHashMap<>();
            root.get("display")
                    .fields()
                    .forEach((name, changes) -> display.put(
                            name,
                            changes.items().stream()
                                    .map(change -> new Change(
                                            change.pair().get(0).integer(),
                                            value(change.pair().get(1))))
                                    .toList()));
            return new RegisterSet(display, blits(root.get("firstBlits")), blits(root.get("lastBlits")));
        } catch (JsonException e) {
            throw new BadInputException(file, String.valueOf(e.getMessage()));
        }
    }

    private static Value value(JsonValue text) {
        return new Value(text.text(), () -> "");
    }

    private static List<Map<String, Value>> blits(JsonValue list) {
        List<Map<String, Value>> blits = new ArrayList<>();
        for (JsonValue item : list.items()) {
            Map<String, Value> blit = new LinkedHashMap<>();
            item.fields().forEach((name, value) -> blit.put(name, value(value)));
            blits.add(blit);
        }
        return blits;
    }

    /** Returns JSON with a line for each register and each blit, so that version control shows what changed. */
    byte[] toJson() {
        Stream<String> registers = display.entrySet().stream()
                .map(entry -> quote(entry.getKey()) + ": "
                        + entry.getValue().stream()
                                .map(change -> "[" + change.line() + ", "
                                        + quote(change.value().text()) + "]")
                                .collect(Collectors.joining(", ", "[", "]")));
        return ("{\n  \"format\": \"" + FORMAT + "\",\n  \"version\": " + VERSION + ",\n  \"display\": {"
                        + rows(registers)
                        + "},\n  \"firstBlits\": [" + rows(firstBlits.stream().map(RegisterSet::json))
                        + "],\n  \"lastBlits\": [" + rows(lastBlits.stream().map(RegisterSet::json)) + "]\n}\n")
                .getBytes(StandardCharsets.UTF_8);
    }

    private static String rows(Stream<String> rows) {
        String text = rows.collect(Collectors.joining(",\n    "));
        return text.isEmpty() ? "" : "\n    " + text + "\n  ";
    }

    private static String json(Map<String, Value> blit) {
        return blit.entrySet().stream()
                .map(entry ->
                        quote(entry.getKey()) + ": " + quote(entry.getValue().text()))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static String quote(String text) {
        return '"' + Text.printable(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** Returns a line for each register that is not as it was, those at the first wrong pixel's line first. */
    List<String> changesFrom(RegisterSet before, int firstVisibleLine, int wrongLine) {
        Map<String, String> found = new LinkedHashMap<>();
        compareDisplay(before, wrongLine, wrongLine, found);
        compareBlits(before.firstBlits, firstBlits, false, found);
        compareBlits(before.lastBlits, lastBlits, true, found);
        compareDisplay(before, firstVisibleLine, LINES - 1, found);
        // Without symbols, every pointer moves when the program grows.
        List<String> lines = new ArrayList<>(found.values());
        lines.sort(Comparator.comparing(line -> line.matches("\\w+PT was \\$.*")));
        if (lines.size() > MOST_LISTED) {
            int more = lines.size() - MOST_LISTED;
            lines.subList(MOST_LISTED, lines.size()).clear();
            lines.add("and " + more + " more");
        }
        return lines;
    }

    private void compareDisplay(RegisterSet before, int from, int to, Map<String, String> found) {
        display.forEach((name, changes) -> {
            List<Change> old = before.display.getOrDefault(name, changes);
            for (int line = from; line <= to && !found.containsKey(name); line++) {
                List<Value> was = during(old, line);
                List<Value> is = during(changes, line);
                if (!spell(was).equals(spell(is))) {
                    found.put(
                            name,
                            name + " was " + spell(was) + ", is " + spell(is) + String.format(" on line $%02X", line)
                                    + (is.isEmpty() ? "" : setter(is.get(is.size() - 1))));
                }
            }
        });
    }

    /** Returns the values that are written on a line, or else the one that holds. */
    private static List<Value> during(List<Change> changes, int line) {
        List<Value> values = new ArrayList<>();
        int lastLine = -1;
        for (Change change : changes) {
            if (change.line() > line) {
                break;
            }
            if (change.line() < line || lastLine < line) {
                values.clear();
            }
            values.add(change.value());
            lastLine = change.line();
        }
        return values;
    }

    private static String spell(List<Value> values) {
        return values.stream().map(Value::text).collect(Collectors.joining(" then "));
    }

    private static String setter(Value value) {
        String setter = value.setter().get();
        return setter.isEmpty() ? "" : ", set by " + setter;
    }

    /** Pairs blits from the start, or from the end. Only the first of each kind of difference is told. */
    private static void compareBlits(
            List<Map<String, Value>> before, List<Map<String, Value>> now, boolean fromEnd, Map<String, String> found) {
        if (before.size() != now.size()) {
            found.putIfAbsent(
                    "blits",
                    "the frames that were watched had " + Text.count(before.size(), "blit") + ", and have "
                            + now.size());
        }
        int pairs = Math.min(before.size(), now.size());
        for (int i = 0; i < pairs; i++) {
            Map<String, Value> was = before.get(fromEnd ? before.size() - 1 - i : i);
            Map<String, Value> is = now.get(fromEnd ? now.size() - 1 - i : i);
            String which = " in blit " + (i + 1) + (fromEnd ? " from the end" : "");
            boolean differs = false;
            for (Map.Entry<String, Value> entry : is.entrySet()) {
                Value value = entry.getValue();
                String old = was.getOrDefault(entry.getKey(), value).text();
                if (!old.equals(value.text())) {
                    differs = true;
                    String setter = setter(value);
                    found.putIfAbsent(
                            entry.getKey() + setter,
                            entry.getKey() + " was " + old + ", is " + value.text() + which + setter);
                }
            }
            // Once a blit is missing or added, the rest do not pair up.
            if (differs && before.size() != now.size()) {
                return;
            }
        }
    }
}
