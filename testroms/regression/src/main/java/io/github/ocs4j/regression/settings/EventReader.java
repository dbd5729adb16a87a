package io.github.ocs4j.regression.settings;

import static io.github.ocs4j.regression.settings.Numbers.atLeast;
import static io.github.ocs4j.regression.settings.Numbers.number;

import io.github.ocs4j.files.JsonValue;
import io.github.ocs4j.regression.Input;
import io.github.ocs4j.regression.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Reads the entries of a settings file's events. */
final class EventReader {
    private static final List<String> BUTTONS = List.of("left", "right", "middle");
    private static final List<String> JOYSTICK = List.of("left", "right", "up", "down", "fire");

    private final List<Settings.Check> checks;
    private final Function<JsonValue, Path> files;
    private int awaited;

    EventReader(List<Settings.Check> checks, Function<JsonValue, Path> files) {
        this.files = files;
        this.checks = checks;
    }

    /** Returns how many checkpoints there are up to the last one that an event counts from. */
    int awaited() {
        return awaited;
    }

    void read(JsonValue event, List<UnaryOperator<Scenario>> changes) {
        Map<String, JsonValue> members = event.allow(
                        "after",
                        "frame",
                        "key",
                        "keyDown",
                        "keyUp",
                        "mouse",
                        "buttons",
                        "joystick",
                        "port",
                        "insert",
                        "eject",
                        "nextDisk",
                        "drive")
                .fields();
        int origin = event.has("after") ? SettingsReader.indexOf(event.get("after"), checks) : -1;
        awaited = Math.max(awaited, origin + 1);
        String after = origin < 0 ? "" : checks.get(origin).checkpoint().name();
        int frame = origin < 0 ? atLeast(0, event.get("frame")) : Numbers.field(event, "frame", 0, 0);
        JsonValue port = members.get("port");
        int portNumber = port == null ? 1 : number(port, 0, 1);
        if (port != null && !members.containsKey("joystick")) {
            throw port.error("belongs to \"joystick\"");
        }
        if (Set.of("after", "frame").containsAll(members.keySet())) {
            throw event.error("an event needs a key, the mouse, its buttons, a joystick or a disk");
        }
        int drive = event.has("drive") ? number(event.get("drive"), 0, 3) : 0;
        if (event.has("drive") && !event.has("insert") && !event.has("eject")) {
            throw event.get("drive").error("belongs to \"insert\" and \"eject\"");
        }
        List<Input> inputs = new ArrayList<>();
        members.forEach((name, value) -> {
            switch (name) {
                case "key" -> value.oneOrMore().forEach(key -> changes.add(tap(after, frame, key)));
                case "keyDown" -> value.oneOrMore().forEach(key -> inputs.add(key.as(Input::keyDown)));
                case "keyUp" -> value.oneOrMore().forEach(key -> inputs.add(key.as(Input::keyUp)));
                case "mouse" -> inputs.add(mouse(value));
                case "buttons" -> buttons(value, inputs);
                case "joystick" -> inputs.add(joystick(value, portNumber));
                case "insert" -> {
                    // The disk is read only for a run.
                    Path disk = files.apply(value);
                    changes.add(scenario -> scenario.after(after, frame, Input.insertDisk(drive, disk)));
                }
                case "eject", "nextDisk" -> {
                    if (value.flag()) {
                        inputs.add(name.equals("eject") ? Input.ejectDisk(drive) : Input.nextDisk());
                    }
                }
                default -> {}
            }
        });
        inputs.forEach(input -> changes.add(scenario -> scenario.after(after, frame, input)));
    }

    private static UnaryOperator<Scenario> tap(String after, int frame, JsonValue key) {
        key.as(Input::keyDown);
        return scenario -> scenario.tapAfter(after, frame, key.as(name -> name));
    }

    private static Input mouse(JsonValue value) {
        List<JsonValue> steps = value.oneOrMore();
        if (steps.size() != 2) {
            throw value.error("must be [right, down]");
        }
        return Input.mouseMove(number(steps.get(0), -127, 127), number(steps.get(1), -127, 127));
    }

    private static void buttons(JsonValue value, List<Input> inputs) {
        List<String> held = words(value, BUTTONS);
        for (Input.Button button : Input.Button.values()) {
            inputs.add(Input.mouseButton(button, held.contains(BUTTONS.get(button.ordinal()))));
        }
    }

    private static Input joystick(JsonValue value, int port) {
        List<String> held = words(value, JOYSTICK);
        int dx = Boolean.compare(held.contains("right"), held.contains("left"));
        int dy = Boolean.compare(held.contains("down"), held.contains("up"));
        return Input.joystick(port, dx, dy, held.contains("fire"));
    }

    private static List<String> words(JsonValue list, List<String> known) {
        List<String> words = new ArrayList<>();
        for (JsonValue item : list.oneOrMore()) {
            String word = item.as(text -> text).toLowerCase(Locale.ROOT);
            if (!known.contains(word)) {
                throw item.error("\"" + word + "\" is none of " + String.join(", ", known));
            }
            words.add(word);
        }
        return words;
    }
}
