package io.github.ocs4j.regression.settings;

import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.regression.Checkpoint;
import io.github.ocs4j.regression.Comparison;
import io.github.ocs4j.regression.Scenario;
import io.github.ocs4j.regression.profile.Budget;
import java.nio.file.Path;
import java.util.ArrayList;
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
        Node root = Node.parse(file, json);
        int version = root.number("version", 1, VERSION);
        if (version > VERSION) {
            throw root.error("is of version " + version + ", from a newer release; this one reads up to " + VERSION);
        }
        Map<String, Node> members = root.members(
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
                "checkpoints");
        List<UnaryOperator<Scenario>> changes = new ArrayList<>();
        members.forEach((name, value) -> {
            switch (name) {
                case "ntsc" ->
                    changes.add(bind(Scenario::video, value.flag() ? VideoStandard.NTSC : VideoStandard.PAL));
                case "chip" -> changes.add(bind(Scenario::chipRam, value.as(Quantities::chipRamSize)));
                case "copper" -> changes.add(bind(Scenario::copper, value.as(Quantities::chipAddress)));
                case "rom" -> changes.add(bind(Scenario::rom, sibling(file, value)));
                case "ext" -> changes.add(bind(Scenario::extensionRom, sibling(file, value)));
                case "slow" -> changes.add(bind(Scenario::slowRam, value.as(Quantities::slowRamSize)));
                case "fast" -> changes.add(bind(Scenario::fastRam, value.as(Quantities::fastRamSize)));
                case "events" -> value.list().forEach(event -> EventReader.read(event, changes));
                default -> {}
            }
        });
        Comparison comparison = comparison(root, Comparison.exact());
        List<Budget> budgets = budgets(root, List.of());
        Node checkpoints = members.get("checkpoints");
        List<Settings.Check> checks = checkpoints == null ? List.of() : checks(checkpoints, comparison, budgets);
        return new Settings(root.number("frames", 1, 0), changes, comparison, checks, budgets);
    }

    private static <T> UnaryOperator<Scenario> bind(BiFunction<Scenario, T, Scenario> option, T value) {
        return scenario -> option.apply(scenario, value);
    }

    private static Path sibling(Path file, Node value) {
        return value.as(name -> file.resolveSibling(name.replace('\\', '/')));
    }

    private static Comparison comparison(Node owner, Comparison inherited) {
        Comparison comparison = inherited;
        Node ignore = owner.find("ignore");
        for (Node region : ignore == null ? List.<Node>of() : atMost(MAX_REGIONS, ignore)) {
            region.members("x", "y", "width", "height");
            comparison = comparison.ignoring(
                    region.get("x").number(0, Integer.MAX_VALUE),
                    region.get("y").number(0, Integer.MAX_VALUE),
                    region.get("width").number(1, Integer.MAX_VALUE),
                    region.get("height").number(1, Integer.MAX_VALUE));
        }
        return owner.find("allow") == null ? comparison : comparison.allowing(owner.number("allow", 0, 0));
    }

    private static List<Budget> budgets(Node owner, List<Budget> inherited) {
        Node budget = owner.find("budget");
        if (budget == null) {
            return inherited;
        }
        List<Budget> budgets = new ArrayList<>(inherited);
        budget.members("blitterDoneBy", "blitterSlots", "copperSlots", "cpuSlots", "freeSlots")
                .forEach((name, value) -> {
                    int limit = value.number(0, Integer.MAX_VALUE);
                    budgets.add(
                            switch (name) {
                                case "blitterDoneBy" -> Budget.blitterDoneBy(limit);
                                case "blitterSlots" -> Budget.atMost(limit, SlotOwner.BLITTER);
                                case "copperSlots" -> Budget.atMost(limit, SlotOwner.COPPER);
                                case "cpuSlots" -> Budget.atMost(limit, SlotOwner.CPU);
                                default -> Budget.freeAtLeast(limit);
                            });
                });
        return budgets;
    }

    private static List<Settings.Check> checks(Node list, Comparison comparison, List<Budget> budgets) {
        List<Settings.Check> checks = new ArrayList<>();
        Set<String> names = new HashSet<>();
        int lastFrame = 0;
        for (Node node : atMost(MAX_CHECKPOINTS, list)) {
            node.members("name", "frame", "settled", "serial", "from", "limit", "ignore", "allow", "budget");
            Node name = node.get("name");
            Checkpoint checkpoint = name.as(checkpoint(node)::named);
            if (!names.add(checkpoint.name().toLowerCase(Locale.ROOT))) {
                throw name.error("two checkpoints are called \"" + checkpoint.name() + "\"");
            }
            int frame = node.number("frame", 1, lastFrame);
            if (frame < lastFrame) {
                throw node.get("frame").error("checkpoints go in order, and an earlier one is at frame " + lastFrame);
            }
            lastFrame = frame;
            checks.add(new Settings.Check(checkpoint, comparison(node, comparison), budgets(node, budgets)));
        }
        return checks;
    }

    private static Checkpoint checkpoint(Node node) {
        if (Stream.of("frame", "settled", "serial")
                        .filter(kind -> node.find(kind) != null)
                        .count()
                != 1) {
            throw node.error("each needs just one of \"frame\", \"settled\" and \"serial\"");
        }
        if (node.find("frame") != null) {
            if (node.find("from") != null || node.find("limit") != null) {
                throw node.error("\"from\" and \"limit\" belong to \"settled\" and \"serial\", not to \"frame\"");
            }
            return Checkpoint.frame(node.number("frame", 1, 0));
        }
        int limit = node.number("limit", 1, DEFAULT_LIMIT);
        Node serial = node.find("serial");
        Checkpoint wait = serial != null
                ? serial.as(marker -> Checkpoint.serial(marker, limit))
                : node.checked(() -> Checkpoint.settled(node.number("settled", 1, 0), limit));
        return wait.from(node.number("from", 0, 0));
    }

    private static List<Node> atMost(int limit, Node list) {
        if (list.list().size() > limit) {
            throw list.error("has more than the limit of " + limit + " entries");
        }
        return list.list();
    }
}
