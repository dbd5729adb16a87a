package io.github.ocs4j.regression.settings;

import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.files.JsonValue;
import io.github.ocs4j.regression.profile.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Some budgets, and the frames up to a checkpoint that they cover.
 *
 * @param frames how many, or 0 for all from {@code from}
 * @param from the first, counted from 1, or 0 for the one after the previous checkpoint
 */
public record Limits(List<Budget> budgets, long frames, long from) {
    /** Returns how many frames they cover, given the frames of the previous checkpoint and of this one. */
    public long count(long previous, long reached) {
        if (from > reached) {
            throw new IllegalArgumentException(
                    "a budget starts at frame " + from + ", after its checkpoint at frame " + reached);
        }
        return frames > 0 ? Math.min(frames, reached) : Math.max(1, reached - (from > 0 ? from - 1 : previous));
    }

    /** Reads a "budget" object. */
    static List<Limits> read(JsonValue budget) {
        budget.allow(
                "blitterDoneBy",
                "blitterSlots",
                "copperSlots",
                "cpuSlots",
                "freeSlots",
                "droppedFrames",
                "repeatedFrames",
                "loop",
                "frames",
                "from");
        if (budget.has("frames") && budget.has("from")) {
            throw budget.error("give \"frames\" or \"from\", not both");
        }
        if (budget.has("loop") && !budget.has("droppedFrames")) {
            throw budget.get("loop").error("belongs to \"droppedFrames\"");
        }
        List<Budget> slots = new ArrayList<>();
        List<Budget> pace = new ArrayList<>();
        budget.fields().forEach((name, value) -> {
            switch (name) {
                case "blitterDoneBy" -> slots.add(Budget.blitterDoneBy(Numbers.atLeast(0, value)));
                case "blitterSlots" -> slots.add(Budget.atMost(Numbers.atLeast(0, value), SlotOwner.BLITTER));
                case "copperSlots" -> slots.add(Budget.atMost(Numbers.atLeast(0, value), SlotOwner.COPPER));
                case "cpuSlots" -> slots.add(Budget.atMost(Numbers.atLeast(0, value), SlotOwner.CPU));
                case "freeSlots" -> slots.add(Budget.freeAtLeast(Numbers.atLeast(0, value)));
                case "repeatedFrames" -> pace.add(Budget.repeatedFrames(Numbers.atLeast(0, value)));
                case "droppedFrames" ->
                    pace.add(
                            budget.has("loop")
                                    ? budget.get("loop")
                                            .as(loop -> Budget.droppedFrames(Numbers.atLeast(0, value), loop))
                                    : Budget.droppedFrames(Numbers.atLeast(0, value)));
                default -> {}
            }
        });
        boolean hasRange = budget.has("frames") || budget.has("from");
        if (hasRange && slots.isEmpty() && pace.isEmpty()) {
            throw budget.error("has a range of frames, but no limit");
        }
        boolean all =
                budget.get("frames").isText() && budget.get("frames").text().equals("all");
        List<Limits> limits = hasRange
                ? List.of(new Limits(
                        Stream.concat(slots.stream(), pace.stream()).toList(),
                        all ? 0 : Numbers.field(budget, "frames", 1, 0),
                        Numbers.field(budget, "from", 1, 0)))
                : List.of(new Limits(slots, 1, 0), new Limits(pace, 0, 0));
        return limits.stream().filter(each -> !each.budgets().isEmpty()).toList();
    }
}
