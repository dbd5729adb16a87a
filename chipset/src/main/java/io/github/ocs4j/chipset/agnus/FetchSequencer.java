package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.StateCodec;

/**
 * Decides which slots fetch which bitplane. DDFSTRT and DDFSTOP are comparators that start and stop a run of fetch units,
 * eight slots each; they are not a range, so a missed match runs on to the hardware stop or into the next line.
 *
 * <p>The rest of the line is worked out whenever an input changes. A line that starts as the last one did keeps its plan.
 */
final class FetchSequencer {
    /** Added to a plane's number in the slot that also adds its modulo. */
    static final int LAST_FETCH = 8;

    static final int NO_MATCH = 0x100;

    private static final int SLOTS = BeamCounters.SHORT_LINE + 1;
    private static final int HARDWARE_START = 0x18;
    private static final int HARDWARE_STOP = 0xD8;

    // The plane in each slot of a unit, a hex digit each, the first slot lowest.
    private static final int LORES_ORDER = 0x15302640;
    private static final int HIRES_ORDER = 0x13241324;

    // The flip-flops. The low bits count pairs of slots within a unit.
    private static final int PAIR = 3;
    private static final int RUNNING = 4;
    private static final int MAY_START = 8;
    private static final int STOP_SEEN = 16;
    private static final int LAST_UNIT = 32;

    /** The plane, 1 to 6, that each slot fetches, or 0. */
    final byte[] fetches = new byte[SLOTS];

    /** The first slot of this line in which the sequencer runs, with or without planes. */
    int firstRunningSlot = NO_MATCH;

    /** Set when {@link #fetches} changes; the slot plan clears it. */
    boolean changed = true;

    private final byte[] stateBefore = new byte[SLOTS + 1];
    private int ddfstrt;
    private int ddfstop;
    private int mode;
    private int windowTop;
    private int windowBottom = 0x100;
    private boolean inWindow;
    private boolean dmaEnabled;
    private boolean planCoversLine;

    void startLine(int line, boolean isLast) {
        boolean wasInWindow = inWindow;
        compareLine(line);
        inWindow &= !isLast;
        int carried = stateBefore[SLOTS] & ~STOP_SEEN;
        if (!planCoversLine || carried != stateBefore[0] || inWindow != wasInWindow) {
            stateBefore[0] = (byte) carried;
            plan(0);
        }
    }

    boolean startsAt(int slot) {
        return ddfstrt == slot;
    }

    /** Takes DDFSTRT, DDFSTOP, DIWSTRT, DIWSTOP or BPLCON0, as it reaches the sequencer. */
    void write(int offset, int value, int line, int slot) {
        long before = inputs();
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
        if (inputs() != before) {
            plan(slot);
        }
    }

    /** While a new DDFSTRT is being latched, neither the old nor the new one matches. */
    void blindStart(int slot) {
        ddfstrt = NO_MATCH;
        plan(slot);
    }

    void setEnabled(boolean enabled, int slot) {
        if (enabled != dmaEnabled) {
            dmaEnabled = enabled;
            plan(slot);
        }
    }

    private long inputs() {
        return (long) ddfstrt << 32 | ddfstop << 16 | mode << 1 | (inWindow ? 1 : 0);
    }

    private void compareLine(int line) {
        inWindow = line != windowBottom && (inWindow || line == windowTop);
    }

    private void plan(int from) {
        boolean enabled = dmaEnabled && inWindow;
        boolean hires = isHires();
        int depth = depth();
        int state = enabled ? stateBefore[from] : stateBefore[from] & ~(RUNNING | PAIR);
        if (firstRunningSlot >= from) {
            firstRunningSlot = NO_MATCH;
        }
        for (int slot = from; slot < SLOTS; slot++) {
            stateBefore[slot] = (byte) state;
            if ((slot & 1) == 0) {
                state = compare(state, slot, enabled);
            }
            int plane = 0;
            if ((state & RUNNING) != 0) {
                firstRunningSlot = Math.min(firstRunningSlot, slot);
                int cycle = 2 * (state & PAIR) + (slot & 1);
                plane = (hires ? HIRES_ORDER : LORES_ORDER) >> (4 * cycle) & 15;
                if (plane > depth) {
                    plane = 0;
                } else if (plane != 0 && (state & LAST_UNIT) != 0 && (!hires || cycle >= 4)) {
                    plane |= LAST_FETCH;
                }
                state = (state & ~PAIR) | ((state + (slot & 1)) & PAIR);
            }
            fetches[slot] = (byte) plane;
        }
        stateBefore[SLOTS] = (byte) state;
        planCoversLine = from == 0;
        changed = true;
    }

    boolean isHires() {
        return mode >= 8;
    }

    /** Seven lores planes fetch four, and more than four hires planes fetch none. */
    int depth() {
        int planes = mode & 7;
        return isHires() ? (planes > 4 ? 0 : planes) : (planes == 7 ? 4 : planes);
    }

    /** A stop lets the current unit finish, and then one more unit runs. */
    private int compare(int state, int slot, boolean enabled) {
        if (slot == HARDWARE_START) {
            state |= MAY_START;
        }
        if ((state & RUNNING) != 0) {
            state |= slot == ddfstop || slot == HARDWARE_STOP ? STOP_SEEN : 0;
        } else if (slot == ddfstrt && enabled && (state & MAY_START) != 0) {
            state |= RUNNING;
        }
        if ((state & PAIR) == 0) {
            if ((state & LAST_UNIT) != 0) {
                state &= ~(RUNNING | LAST_UNIT | MAY_START);
            }
            if ((state & STOP_SEEN) != 0) {
                state ^= STOP_SEEN | LAST_UNIT;
            }
        }
        return state;
    }

    void state(StateCodec codec, int slot) {
        ddfstrt = codec.u16(ddfstrt);
        ddfstop = codec.u16(ddfstop);
        mode = codec.range(mode, 0, 15);
        windowTop = codec.u16(windowTop);
        windowBottom = codec.u16(windowBottom);
        inWindow = codec.bool(inWindow);
        dmaEnabled = codec.bool(dmaEnabled);
        stateBefore[slot] = (byte) codec.range(stateBefore[slot], 0, 63);
        firstRunningSlot = codec.u16(firstRunningSlot);
        if (codec.isRestoring()) {
            plan(slot);
        }
    }
}
