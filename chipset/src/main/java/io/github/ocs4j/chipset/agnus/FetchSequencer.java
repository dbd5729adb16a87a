package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.StateCodec;

/**
 * Decides which slots fetch which bitplane. DDFSTRT and DDFSTOP are comparators that start and stop a run of fetch
 * units, eight slots each; they are not a range, so a missed match runs on to the hardware stop or into the next line.
 * docs/timing.md has the table of phases that this follows.
 */
public final class FetchSequencer {
    /** Added to a plane's number in the slot that also adds its modulo. */
    public static final int WITH_MODULO = 8;

    public static final int UNIT = 8;

    private static final int NO_MATCH = 0x100;
    private static final int HARDWARE_START = 0x18;
    private static final int HARDWARE_STOP = 0xD8;

    /**
     * In a line of odd length the counter's low bit stays clear over the wrap, which shows in this slot and the last.
     */
    private static final int REPEATED_SLOT = 0xE1;

    private static final byte[] LORES_ORDER = {0, 4, 6, 2, 0, 3, 5, 1};
    private static final byte[] HIRES_ORDER = {4, 2, 3, 1, 4, 2, 3, 1};

    /** What the sequencer is doing. */
    private enum Phase {
        /** A run has ended, and the next cannot start before the hardware start. */
        SPENT,
        READY,
        FETCHING,
        /** A stop has matched inside a unit, so the next unit is the last. */
        STOPPING,
        LAST_UNIT
    }

    private static final Phase[] PHASES = Phase.values();

    private Phase phase = Phase.SPENT;

    /** The pairs of slots that the current unit has had. */
    private int pairs;

    private int ddfstrt;
    private int ddfstop;
    private int mode;
    private int windowTop;
    private int windowBottom = 0x100;
    private boolean inWindow;
    private boolean dmaEnabled;

    /** Runs a slot, and returns the plane that it fetches (1 to 6, perhaps {@link #WITH_MODULO}) or 0. */
    public int step(int slot, boolean longLine) {
        if ((slot & 1) == 0) {
            compare(slot);
        }
        if (!isRunning()) {
            return 0;
        }
        int half = slot < REPEATED_SLOT || longLine ? slot & 1 : slot - REPEATED_SLOT;
        int cycle = 2 * pairs + half;
        int plane = (isHires() ? HIRES_ORDER : LORES_ORDER)[cycle];
        boolean planeIsDone = phase == Phase.LAST_UNIT && (!isHires() || cycle >= UNIT / 2);
        pairs = (pairs + half) & 3;
        if (cycle == UNIT - 1 && phase != Phase.FETCHING) {
            phase = phase == Phase.STOPPING ? Phase.LAST_UNIT : Phase.SPENT;
        }
        return plane == 0 || plane > depth() ? 0 : planeIsDone ? plane + WITH_MODULO : plane;
    }

    private void compare(int slot) {
        if (phase == Phase.FETCHING && (slot == ddfstop || slot == HARDWARE_STOP)) {
            phase = pairs == 0 ? Phase.LAST_UNIT : Phase.STOPPING;
        } else if (startsIn(slot)) {
            phase = Phase.FETCHING;
        } else if (phase == Phase.SPENT && slot == HARDWARE_START) {
            phase = Phase.READY;
        }
    }

    private boolean startsIn(int slot) {
        return slot == ddfstrt
                && isEnabled()
                && (phase == Phase.READY || (phase == Phase.SPENT && slot == HARDWARE_START));
    }

    public boolean isRunning() {
        return phase.ordinal() >= Phase.FETCHING.ordinal();
    }

    /** Returns whether the even slot just run was the first of a unit. */
    public boolean isStartingUnit() {
        return isRunning() && pairs == 0;
    }

    /** Sprites lose a slot if the sequencer runs in the next one, even where no plane would use it. */
    public boolean blocksSprite(int slotJustRun) {
        return isRunning() || startsIn(slotJustRun + 1);
    }

    public boolean matchesStart(int slot) {
        return ddfstrt == slot;
    }

    public boolean isHires() {
        return mode >= 8;
    }

    /** Seven lores planes fetch four, and more than four hires planes fetch none. */
    public int depth() {
        int planes = mode & 7;
        return isHires() ? (planes > 4 ? 0 : planes) : (planes == 7 ? 4 : planes);
    }

    private boolean isEnabled() {
        return dmaEnabled && inWindow;
    }

    public void startLine(int line, boolean isLast) {
        inWindow &= !isLast;
        if (!isLast) {
            compareLine(line);
        }
        abandonIfDisabled();
    }

    /** Takes DDFSTRT, DDFSTOP, DIWSTRT, DIWSTOP or BPLCON0, as it reaches the sequencer. */
    public void write(int offset, int value, int line) {
        switch (offset) {
            case Offsets.DDFSTRT -> ddfstrt = value & 0xFC;
            case Offsets.DDFSTOP -> ddfstop = value & 0xFC;
            case Offsets.BPLCON0 -> mode = value >> 12;
            case Offsets.DIWSTRT -> {
                windowTop = value >> 8;
                compareLine(line);
            }
            default -> {
                // V8 of the stop is the inverse of V7.
                windowBottom = value >> 8 | (~value >> 7 & 0x100);
                compareLine(line);
            }
        }
        abandonIfDisabled();
    }

    /** While a new DDFSTRT is being latched, neither the old nor the new one matches. */
    public void blindStart() {
        ddfstrt = NO_MATCH;
    }

    public void setEnabled(boolean enabled) {
        dmaEnabled = enabled;
        abandonIfDisabled();
    }

    private void compareLine(int line) {
        inWindow = line != windowBottom && (inWindow || line == windowTop);
    }

    private void abandonIfDisabled() {
        if (isRunning() && !isEnabled()) {
            phase = phase == Phase.FETCHING ? Phase.READY : Phase.SPENT;
            pairs = 0;
        }
    }

    /** Returns all that {@link #step} changes, in five bits. */
    public int progress() {
        return phase.ordinal() << 2 | pairs;
    }

    public void setProgress(int progress) {
        phase = PHASES[progress >> 2];
        pairs = progress & 3;
    }

    /** Returns all else that {@link #step} depends on, in 22 bits. */
    public int inputs() {
        return ddfstrt << 13 | ddfstop << 5 | mode << 1 | (isEnabled() ? 1 : 0);
    }

    public void state(StateCodec codec) {
        ddfstrt = codec.u16(ddfstrt) & (NO_MATCH | 0xFC);
        ddfstop = codec.u16(ddfstop) & 0xFC;
        mode = codec.range(mode, 0, 15);
        windowTop = codec.u16(windowTop);
        windowBottom = codec.u16(windowBottom);
        inWindow = codec.bool(inWindow);
        dmaEnabled = codec.bool(dmaEnabled);
        if (codec.version() == 1) {
            readVersion1(codec);
        } else {
            setProgress(codec.range(progress(), 0, 4 * PHASES.length - 1));
        }
    }

    /** Version 1 kept flags: running 4, past the hardware start 8, stop seen 16 and last unit 32. */
    private void readVersion1(StateCodec codec) {
        int flags = codec.range(0, 0, 63);
        codec.u16(0);
        pairs = flags & 3;
        if ((flags & 4) == 0) {
            phase = (flags & 8) == 0 ? Phase.SPENT : Phase.READY;
        } else if ((flags & 32) != 0) {
            phase = Phase.LAST_UNIT;
        } else {
            phase = (flags & 16) == 0 ? Phase.FETCHING : Phase.STOPPING;
        }
    }

    /** Version 1 ended a unit at the start of the next slot, and not at the end of its last. */
    public void finishVersion1Unit(int slot) {
        if ((slot & 1) == 0 && pairs == 0 && isRunning() && phase != Phase.FETCHING) {
            phase = phase == Phase.STOPPING ? Phase.LAST_UNIT : Phase.SPENT;
        }
    }
}
