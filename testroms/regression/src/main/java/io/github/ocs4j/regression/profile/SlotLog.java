package io.github.ocs4j.regression.profile;

import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import java.util.Arrays;

/** The transfers of one frame, indexed by the colour clocks since its start. */
final class SlotLog {
    private static final SlotOwner[] OWNERS = SlotOwner.values();
    /** VPOSW can keep a frame from ending; what comes after this many lines is left out. */
    private static final int MAX_LINES = 512;

    private static final int MAX_CLOCKS = MAX_LINES * 256;

    private final long origin;
    private final int[] lineStarts = new int[MAX_LINES + 1];
    private final byte[] owners = new byte[MAX_CLOCKS];
    private final int[] addresses = new int[MAX_CLOCKS];
    private final char[] values = new char[MAX_CLOCKS];
    private final short[] registers = new short[MAX_CLOCKS];
    private int lines;
    private final int unseen;

    /** Takes the clocks of slot 0 of line 0, and of the first slot that is seen. */
    SlotLog(long origin, long firstSeen) {
        this.origin = origin;
        unseen = (int) Math.min(firstSeen - origin, MAX_CLOCKS);
    }

    int unseen() {
        return unseen;
    }

    boolean isSeen(int line, int slot) {
        return lineStarts[line] + slot >= unseen;
    }

    /** Says what a slot carried that the chips only lent to the CPU. */
    void fill(long clock, int address, int value) {
        long index = clock - origin;
        if (index >= 0 && index < MAX_CLOCKS) {
            addresses[(int) index] = address;
            values[(int) index] = (char) value;
        }
    }

    /** Ends a line at the clock of the next one's first slot. */
    void endLine(long clock) {
        if (lines < MAX_LINES && clock - origin <= MAX_CLOCKS) {
            lineStarts[++lines] = (int) (clock - origin);
        }
    }

    void add(BusEvent event) {
        long index = event.clock() - origin;
        if (index >= 0 && index < MAX_CLOCKS) {
            int at = (int) index;
            owners[at] = (byte) event.owner().ordinal();
            addresses[at] = event.address();
            // A slot that is lent for slow RAM moves nothing that the chips can see.
            boolean carries = event.address() != BusEvent.NONE || event.register() != BusEvent.NONE;
            values[at] = (char) (carries ? event.value() : 0);
            registers[at] = (short) event.register();
        }
    }

    int lines() {
        return lines;
    }

    int slots(int line) {
        return lineStarts[line + 1] - lineStarts[line];
    }

    Beam beam(long clock) {
        int index = (int) Math.min(clock - origin, MAX_CLOCKS);
        int found = Arrays.binarySearch(lineStarts, 0, lines + 1, index);
        int line = Math.max(0, found >= 0 ? found : -found - 2);
        return new Beam(line, index - lineStarts[line]);
    }

    SlotOwner owner(int line, int slot) {
        return OWNERS[owners[lineStarts[line] + slot]];
    }

    Slot slot(int line, int slot) {
        int at = lineStarts[line] + slot;
        SlotOwner owner = owner(line, slot);
        return owner == SlotOwner.FREE
                ? new Slot(owner, BusEvent.NONE, BusEvent.NONE, 0)
                : new Slot(owner, addresses[at], registers[at], values[at]);
    }
}
