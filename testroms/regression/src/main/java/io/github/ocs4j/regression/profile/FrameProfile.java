package io.github.ocs4j.regression.profile;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.files.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the bus slots of one frame went. */
public final class FrameProfile {
    private static final int FUNCTIONS_NAMED = 3;

    /** What is known of a frame beside its slots. */
    record Facts(
            long frame,
            boolean dropped,
            boolean repeated,
            IntFunction<String> symbols,
            CpuTimes.@Nullable Summary cpu) {}

    /**
     * The CPU's time in one function, without that of the functions it calls.
     *
     * @param name its symbol, or else the address that was called
     * @param clocks its colour clocks, with its waits for the bus
     * @param waiting how many of those it spent in a loop that only waits, or in STOP
     * @param calls how often it was called, or entered as a handler
     */
    public record FunctionTime(String name, long clocks, long waiting, long calls) {}

    private final VideoStandard video;
    private final Facts facts;
    private final SlotLog log;
    private final List<FrameObserver.BlitLog> blits;
    private final List<CopperStep> copper;

    FrameProfile(
            VideoStandard video, SlotLog log, List<FrameObserver.BlitLog> blits, List<CopperStep> copper, Facts facts) {
        this.facts = facts;
        this.video = video;
        this.log = log;
        this.blits = blits;
        this.copper = copper;
    }

    /** Returns the frame, counted from 1 since power-on. */
    public long frame() {
        return facts.frame();
    }

    /**
     * Returns how many of the frame's first slots passed before profiling began, as after a snapshot. They have no
     * owner in {@link #slot} and are in no total.
     */
    public int unseenSlots() {
        return log.unseen();
    }

    /**
     * Returns whether the program fell behind in this frame. A machine's CPU has then worked for a whole frame's time
     * since it last waited; a Java program has begun no turn.
     */
    public boolean isDropped() {
        return facts.dropped();
    }

    /** Returns whether the picture is that of the frame before, or in interlace of the last field of its kind. */
    public boolean isRepeated() {
        return facts.repeated();
    }

    /** Returns where the CPU's time went, the greatest first. Only a run of a machine knows that. */
    public List<FunctionTime> functions() {
        CpuTimes.Summary cpu = facts.cpu();
        return cpu == null
                ? List.of()
                : cpu.functions().stream()
                        .map(each -> new FunctionTime(each.function(), each.clocks(), each.waiting(), each.calls()))
                        .toList();
    }

    long executions(String place) {
        CpuTimes.Summary cpu = facts.cpu();
        if (cpu == null) {
            throw new IllegalArgumentException("a budget on " + place + " needs a run of a machine");
        }
        Symbols.Span span = Place.parse(place, false).resolve(cpu.symbols());
        return span == null ? 0 : cpu.executions().getOrDefault(span.start(), 0L);
    }

    /** Names the functions that worked longest in this frame and the one before, by their shares of that work. */
    String busiest() {
        CpuTimes.Summary cpu = facts.cpu();
        Map<String, Long> work = new TreeMap<>();
        if (cpu != null) {
            Stream.concat(cpu.before().stream(), cpu.functions().stream())
                    .forEach(each -> work.merge(each.function(), each.clocks() - each.waiting(), Long::sum));
        }
        long all = work.values().stream().mapToLong(Long::longValue).sum();
        String names = work.entrySet().stream()
                .filter(each -> 20 * each.getValue() > all)
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(FUNCTIONS_NAMED)
                .map(each -> each.getKey() + " " + 100 * each.getValue() / all + "%")
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : " (" + names + ")";
    }

    /** Returns the number of lines. */
    public int lines() {
        return log.lines();
    }

    /** Returns the length of a line: 227 slots, or 228 in NTSC's long lines. */
    public int slots(int line) {
        return log.slots(Objects.checkIndex(line, lines()));
    }

    /** Returns what one slot carried. */
    public Slot slot(int line, int slot) {
        return log.slot(line, Objects.checkIndex(slot, slots(line)));
    }

    /** Returns how many slots an owner had. */
    public int total(SlotOwner owner) {
        int total = 0;
        for (int line = 0; line < lines(); line++) {
            for (int slot = 0; slot < log.slots(line); slot++) {
                total += log.owner(line, slot) == owner && log.isSeen(line, slot) ? 1 : 0;
            }
        }
        return total;
    }

    /** Returns each blit that ran in the frame, in order. */
    public List<Blit> blits() {
        return blits.stream().map(blit -> blit.toBlit(log, facts.symbols())).toList();
    }

    /** Returns each instruction that the Copper fetched, in order. */
    public List<CopperStep> copper() {
        return List.copyOf(copper);
    }

    /** Returns a row of {@link SlotOwner#letter()}s for each line, with ? for a slot that was not seen. */
    public String slotMap() {
        StringBuilder map = new StringBuilder(lines() * 229);
        for (int line = 0; line < lines(); line++) {
            appendRow(map, line);
        }
        return map.toString();
    }

    private void appendRow(StringBuilder map, int line) {
        for (int slot = 0, slots = log.slots(line); slot < slots; slot++) {
            map.append(log.isSeen(line, slot) ? log.owner(line, slot).letter() : '?');
        }
        map.append('\n');
    }

    /**
     * Returns a row for each slot in use, as tab-separated line, slot, owner, address, register and data, and the
     * address's symbol and source line if any address has one.
     */
    public String transfers() {
        Map<Integer, String> names = names();
        StringBuilder table = new StringBuilder("line\tslot\towner\taddress\tregister\tdata")
                .append(names.isEmpty() ? "\n" : "\tsymbol\n");
        for (int line = 0; line < lines(); line++) {
            for (int index = 0; index < slots(line); index++) {
                Slot slot = slot(line, index);
                if (slot.owner() != SlotOwner.FREE) {
                    table.append(String.format(
                            "$%02X\t$%02X\t%s\t%s\t%s\t%s%s\n",
                            line,
                            index,
                            slot.owner(),
                            slot.address() == BusEvent.NONE ? "" : Text.address(slot.address()),
                            slot.register() == BusEvent.NONE ? "" : Text.register(slot.register()),
                            slot.owner() == SlotOwner.CPU
                                            && slot.address() == BusEvent.NONE
                                            && slot.register() == BusEvent.NONE
                                    ? ""
                                    : Text.word(slot.data()),
                            names.isEmpty() ? "" : "\t" + names.getOrDefault(slot.address(), "")));
                }
            }
        }
        return table.toString();
    }

    private Map<Integer, String> names() {
        Map<Integer, String> names = new HashMap<>();
        for (int line = 0; line < lines(); line++) {
            for (int index = 0; index < slots(line); index++) {
                names.computeIfAbsent(
                        slot(line, index).address(),
                        address -> address == BusEvent.NONE
                                ? ""
                                : Text.printable(facts.symbols().apply(address)));
            }
        }
        names.values().removeIf(String::isEmpty);
        return names;
    }

    /** Draws the slot map beside the frame's picture, line for line, with a legend. */
    public Picture draw(Picture picture) {
        return SlotChart.draw(this, video, picture);
    }

    /** Returns the totals by owner and by function, the blits and the Copper's disassembly. */
    @Override
    public String toString() {
        int all = 0;
        for (int line = 0; line < lines(); line++) {
            all += slots(line);
        }
        StringBuilder text = new StringBuilder("Slots (" + all + " in " + lines() + " lines)\n");
        for (SlotOwner owner : SlotOwner.values()) {
            int total = total(owner);
            if (total > 0) {
                text.append(String.format(Locale.ROOT, "  %-8s %6d %5.1f%%\n", owner, total, 100.0 * total / all));
            }
        }
        if (unseenSlots() > 0) {
            text.append(String.format(Locale.ROOT, "  %-8s %6d, before profiling began\n", "unseen", unseenSlots()));
        }
        if (!functions().isEmpty()) {
            text.append("\nCPU time by function (colour clocks, share, of them waiting, calls)\n");
        }
        for (FunctionTime each : functions()) {
            text.append(String.format(
                    Locale.ROOT,
                    "  %6d %5.1f%% %6d %5d  %s\n",
                    each.clocks(),
                    100.0 * each.clocks() / all,
                    each.waiting(),
                    each.calls(),
                    each.name()));
        }
        text.append("\nBlits (").append(blits.size()).append(")\n");
        blits().forEach(blit -> text.append("  ").append(blit).append('\n'));
        text.append("\nCopper (")
                .append(Text.count(copper.size(), "instruction"))
                .append(")\n");
        for (CopperStep step : copper) {
            String name = facts.symbols().apply(step.address());
            text.append("  ")
                    .append(name.isEmpty() ? step : String.format("%-72s %s", step, name))
                    .append('\n');
        }
        return text.toString();
    }
}
