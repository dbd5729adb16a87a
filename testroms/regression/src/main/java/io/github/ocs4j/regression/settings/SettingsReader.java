package io.github.ocs4j.regression.settings;

import static io.github.ocs4j.regression.settings.Numbers.atLeast;
import static io.github.ocs4j.regression.settings.Numbers.field;

import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.JsonException;
import io.github.ocs4j.files.JsonValue;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Checkpoint;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.check.Rule;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads a settings file. */
public final class SettingsReader {
    private static final int VERSION = 1;
    private static final int DEFAULT_LIMIT = 3000;
    private static final int MAX_REGIONS = 256;
    private static final int MAX_CHECKPOINTS = 1000;

    private SettingsReader() {}

    /** Takes the file's path, which its ROMs are relative to, and its content. */
    public static Settings read(Path file, byte[] json) {
        try {
            return read(file, JsonValue.parse(json));
        } catch (JsonException e) {
            throw new BadInputException(file, String.valueOf(e.getMessage()));
        }
    }

    private static Settings read(Path file, JsonValue root) {
        int version = field(root, "version", 1, VERSION);
        if (version > VERSION) {
            throw root.error(
                    "the file is of version " + version + ", from a newer release; this one reads up to " + VERSION);
        }
        Map<String, JsonValue> members = root.allow(
                        "version",
                        "frames",
                        "ntsc",
                        "chip",
                        "copper",
                        "rom",
                        "ext",
                        "slow",
                        "fast",
                        "events",
                        "ignore",
                        "allow",
                        "budget",
                        "checkpoints",
                        "symbols",
                        "check",
                        "rulesOff",
                        "keep",
                        "df1",
                        "disks",
                        "fastDisk")
                .fields();
        List<Path> parts = new ArrayList<>();
        List<Settings.Check> checks = new ArrayList<>();
        Comparison comparison = comparison(root, Comparison.exact());
        List<Limits> limits = limits(root, List.of());
        readChecks(root.get("checkpoints"), comparison, limits, checks);
        EventReader events = new EventReader(checks, value -> sibling(file, value, parts));
        List<UnaryOperator<Scenario>> changes = new ArrayList<>();
        members.forEach((name, value) -> {
            switch (name) {
                case "ntsc" ->
                    changes.add(bind(Scenario::video, value.flag() ? VideoStandard.NTSC : VideoStandard.PAL));
                case "chip" -> changes.add(bind(Scenario::chipRam, value.as(Quantities::chipRamSize)));
                case "copper" -> changes.add(bind(Scenario::copper, value.as(Quantities::chipAddress)));
                case "rom" -> changes.add(bind(Scenario::rom, sibling(file, value, parts)));
                case "ext" -> changes.add(bind(Scenario::extensionRom, sibling(file, value, parts)));
                case "slow" -> changes.add(bind(Scenario::slowRam, value.as(Quantities::slowRamSize)));
                case "fast" -> changes.add(bind(Scenario::fastRam, value.as(Quantities::fastRamSize)));
                case "events" -> value.oneOrMore().forEach(event -> events.read(event, changes));
                case "df1" ->
                    changes.add(bind((scenario, disk) -> scenario.disk(1, disk), sibling(file, value, parts)));
                case "disks" ->
                    changes.add(bind(
                            Scenario::nextDisks,
                            value.oneOrMore().stream()
                                    .map(disk -> sibling(file, disk, parts))
                                    .toList()));
                case "fastDisk" -> changes.add(bind(Scenario::fastDisk, value.flag()));
                case "symbols" -> changes.add(bind(Scenario::symbols, sibling(file, value, parts)));
                case "rulesOff" ->
                    value.oneOrMore().forEach(rule -> changes.add(bind(Scenario::withoutRule, rule.as(Rule::of))));
                default -> {}
            }
        });
        Set<Extra> kept = EnumSet.noneOf(Extra.class);
        root.get("keep").oneOrMore().forEach(extra -> kept.add(extra.as(Extra::of)));
        return new Settings(
                field(root, "frames", 1, 0),
                changes,
                comparison,
                checks,
                limits,
                kept,
                root.get("check").flag(),
                events.awaited(),
                parts);
    }

    private static <T> UnaryOperator<Scenario> bind(BiFunction<Scenario, T, Scenario> option, T value) {
        return scenario -> option.apply(scenario, value);
    }

    private static Path sibling(Path file, JsonValue value, List<Path> parts) {
        Path part = value.as(name -> file.resolveSibling(name.replace('\\', '/')));
        parts.add(part);
        return part;
    }

    private static Comparison comparison(JsonValue owner, Comparison inherited) {
        Comparison comparison = inherited;
        JsonValue ignore = owner.get("ignore");
        for (JsonValue region : atMost(MAX_REGIONS, ignore)) {
            region.allow("x", "y", "width", "height");
            comparison = comparison.ignoring(
                    atLeast(0, region.get("x")),
                    atLeast(0, region.get("y")),
                    atLeast(1, region.get("width")),
                    atLeast(1, region.get("height")));
        }
        return !owner.has("allow") ? comparison : comparison.allowing(field(owner, "allow", 0, 0));
    }

    private static List<Limits> limits(JsonValue owner, List<Limits> inherited) {
        List<Limits> limits = new ArrayList<>(inherited);
        owner.get("budget").oneOrMore().forEach(budget -> limits.addAll(Limits.read(budget)));
        return limits;
    }

    private static void readChecks(
            JsonValue list, Comparison comparison, List<Limits> limits, List<Settings.Check> checks) {
        Set<String> names = new HashSet<>();
        int lastFrame = 0;
        for (JsonValue node : atMost(MAX_CHECKPOINTS, list)) {
            node.allow("name", "after", "frame", "settled", "serial", "from", "limit", "ignore", "allow", "budget");
            JsonValue name = node.get("name");
            Checkpoint checkpoint = name.as(checkpoint(node)::named);
            if (!names.add(checkpoint.name().toLowerCase(Locale.ROOT))) {
                throw name.error("two checkpoints are called \"" + checkpoint.name() + "\"");
            }
            if (node.has("after")) {
                checkpoint = checkpoint.after(checks.get(indexOf(node.get("after"), checks))
                        .checkpoint()
                        .name());
            } else {
                int frame = field(node, "frame", 1, lastFrame);
                if (frame < lastFrame) {
                    throw node.get("frame")
                            .error("checkpoints go in order, and an earlier one is at frame " + lastFrame);
                }
                lastFrame = frame;
            }
            checks.add(new Settings.Check(checkpoint, comparison(node, comparison), limits(node, limits)));
        }
    }

    /** Returns which of some checkpoints a value names. */
    static int indexOf(JsonValue name, List<Settings.Check> checks) {
        String wanted = name.as(text -> Normalizer.normalize(text, Normalizer.Form.NFC));
        for (int i = 0; i < checks.size(); i++) {
            if (checks.get(i).checkpoint().name().equalsIgnoreCase(wanted)) {
                return i;
            }
        }
        throw name.error("there is no earlier checkpoint \"" + wanted + "\"");
    }

    private static Checkpoint checkpoint(JsonValue node) {
        if (Stream.of("frame", "settled", "serial")
                        .filter(kind -> node.has(kind))
                        .count()
                != 1) {
            throw node.error("each needs just one of \"frame\", \"settled\" and \"serial\"");
        }
        if (node.has("frame")) {
            if (node.has("from") || node.has("limit")) {
                throw node.error("\"from\" and \"limit\" belong to \"settled\" and \"serial\", not to \"frame\"");
            }
            return Checkpoint.frame(field(node, "frame", 1, 0));
        }
        int limit = field(node, "limit", 1, DEFAULT_LIMIT);
        JsonValue serial = node.get("serial");
        Checkpoint wait = serial.isPresent()
                ? serial.as(marker -> Checkpoint.serial(marker, limit))
                : node.apply(() -> Checkpoint.settled(field(node, "settled", 1, 0), limit));
        return wait.from(field(node, "from", 0, 0));
    }

    private static List<JsonValue> atMost(int limit, JsonValue list) {
        if (list.oneOrMore().size() > limit) {
            throw list.error("has more than the limit of " + limit + " entries");
        }
        return list.oneOrMore();
    }
}
