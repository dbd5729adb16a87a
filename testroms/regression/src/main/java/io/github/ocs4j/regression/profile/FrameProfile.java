package io.github.ocs4j.regression.profile;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.files.Text;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Where the bus slots of one frame went. */
public final class FrameProfile {
    private final VideoStandard video;
    private final SlotLog log;
    private final List<FrameObserver.BlitLog> blits;
    private final List<CopperStep> copper;

    FrameProfile(VideoStandard video, SlotLog log, List<FrameObserver.BlitLog> blits, List<CopperStep> copper) {
        this.video = video;
        this.log = log;
        this.blits = blits;
        this.copper = copper;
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
                total += log.owner(line, slot) == owner ? 1 : 0;
            }
        }
        return total;
    }

    /** Returns each blit that ran in the frame, in order. */
    public List<Blit> blits() {
        return blits.stream().map(blit -> blit.toBlit(log)).toList();
    }

    /** Returns each instruction that the Copper fetched, in order. */
    public List<CopperStep> copper() {
        return List.copyOf(copper);
    }

    /** Returns a row of {@link SlotOwner#letter()}s for each line. */
    public String slotMap() {
        StringBuilder map = new StringBuilder(lines() * 229);
        for (int line = 0; line < lines(); line++) {
            appendRow(map, line);
        }
        return map.toString();
    }

    private void appendRow(StringBuilder map, int line) {
        for (int slot = 0, slots = log.slots(line); slot < slots; slot++) {
            map.append(log.owner(line, slot).letter());
        }
        map.append('\n');
    }

    /** Returns a row for each slot in use, as tab-separated line, slot, owner, address, register and data. */
    public String transfers() {
        StringBuilder table = new StringBuilder("line\tslot\towner\taddress\tregister\tdata\n");
        for (int line = 0; line < lines(); line++) {
            for (int index = 0; index < slots(line); index++) {
                Slot slot = slot(line, index);
                if (slot.owner() != SlotOwner.FREE) {
                    table.append(String.format(
                            "$%02X\t$%02X\t%s\t%s\t%s\t%s\n",
                            line,
                            index,
                            slot.owner(),
                            slot.address() == BusEvent.NONE ? "" : Text.address(slot.address()),
                            slot.register() == BusEvent.NONE ? "" : Text.register(slot.register()),
                            Text.word(slot.data())));
                }
            }
        }
        return table.toString();
    }

    /** Draws the slot map beside the frame's picture, line for line, with a legend. */
    public Picture draw(Picture picture) {
        return SlotChart.draw(this, video, picture);
    }

    /** Returns the totals by owner, the blits and the Copper's disassembly. */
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
        text.append("\nBlits (").append(blits.size()).append(")\n");
        blits().forEach(blit -> text.append("  ").append(blit).append('\n'));
        text.append("\nCopper (")
                .append(Text.count(copper.size(), "instruction"))
                .append(")\n");
        copper.forEach(step -> text.append("  ").append(step).append('\n'));
        return text.toString();
    }
}
