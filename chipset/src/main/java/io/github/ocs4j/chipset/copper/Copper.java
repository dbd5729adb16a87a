package io.github.ocs4j.chipset.copper;

import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.bus.Tracer;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * The Copper. It takes one step in each even slot that fixed DMA leaves free: a MOVE is two steps, and a WAIT or SKIP
 * is four, of which the last two move no word.
 *
 * <p>In: the line, the slot, whether it is free, and whether the blitter runs. Out: register writes, and the next slot
 * in which it needs a turn.
 */
public final class Copper implements Stateful {
    /** A wake-up slot beyond any line. */
    public static final int ASLEEP = 1000;

    /** A turn's result: the slot is left to the blitter and the CPU. */
    public static final int LEFT_BUS = 0;
    /** A turn's result: the slot is gone. */
    public static final int TOOK_BUS = 1;
    /** A turn's result: the slot is gone, and {@link #value} must be written to {@link #register}. */
    public static final int MOVED = 2;

    /** The Copper is refused this slot, yet its request keeps the CPU and blitter off it too. It gets the next one. */
    public static final int DENIED_SLOT = 0xE0;

    /** The comparator's horizontal counter runs this many colour clocks ahead of the slot. */
    private static final int COMPARATOR_LEAD = 2;

    private static final int STOPPED = 0;
    private static final int FETCH_FIRST = 1;
    private static final int FETCH_SECOND = 2;
    private static final int DECODE = 3;
    private static final int COMPARE = 4;
    private static final int WAITING = 5;
    private static final int FETCH_AFTER_SKIP = 6;
    private static final int STROBE = 7;
    private static final int JUMP = 8;
    private static final int RESTART = 9;

    private final Bus bus;
    private int cop1lc;
    private int cop2lc;
    private int pc;
    private int first;
    private int second;
    private int step = STOPPED;
    private boolean jumpsToSecondList;
    private boolean skipping;
    private boolean danger;
    private boolean wasDenied;

    private boolean enabled;
    private int line;
    private int deniedSlot = DENIED_SLOT;
    private int wake = ASLEEP;

    public Copper(Bus bus) {
        this.bus = bus;
    }

    /** Returns the next slot of this line in which the Copper needs a {@link #turn}. */
    public int wake() {
        return wake;
    }

    public int register() {
        return first & 0x1FE;
    }

    public int value() {
        return second;
    }

    public int pc() {
        return bus.wrap(pc);
    }

    public int location(int offset) {
        return offset < Offsets.COP2LCH ? cop1lc : cop2lc;
    }

    /** Takes up a line at a slot, which is 0 but after a restore or a write to the beam counters. */
    public void enterLine(int line, boolean longLine, int slot) {
        this.line = line;
        wasDenied &= slot != 0;
        deniedSlot = longLine ? DENIED_SLOT + 1 : DENIED_SLOT;
        planWake(slot);
    }

    /** Vertical blank sends the Copper back to its first list, whatever it was doing. */
    public void restart() {
        step = RESTART;
        jumpsToSecondList = false;
        skipping = false;
    }

    public void setEnabled(boolean enabled, int slot) {
        this.enabled = enabled;
        planWake(slot);
    }

    /** Takes a write to COPCON, COPxLC or COPJMPx; {@code next} is the first slot that has not run. */
    public void write(int offset, int value, int next) {
        switch (offset) {
            case Offsets.COPCON -> danger = (value & 2) != 0;
            case Offsets.COP1LCH, Offsets.COP1LCL -> cop1lc = Bus.withHalf(cop1lc, offset, value);
            case Offsets.COP2LCH, Offsets.COP2LCL -> cop2lc = Bus.withHalf(cop2lc, offset, value);
            default -> {
                step = JUMP;
                jumpsToSecondList = offset == Offsets.COPJMP2;
                skipping = false;
                planWake(next);
            }
        }
    }

    /** Gives the Copper the slot at which it asked to wake. */
    public int turn(int slot, boolean free, boolean blitting) {
        if (step == FETCH_FIRST || step == FETCH_SECOND) {
            if (free && slot < DENIED_SLOT) {
                wake = slot + 2;
                return step == FETCH_FIRST ? fetchFirst() : fetchSecond();
            }
        }
        return otherTurn(slot, free, blitting);
    }

    public boolean isBetweenInstructions() {
        return step == FETCH_FIRST;
    }

    /** Steps over MOVEs that were made for it, the last of which ended in a slot. */
    public void passMoves(int moves, int slot) {
        pc += 4 * moves - 4;
        first = fetch();
        second = fetch();
        wake = slot + 2;
    }

    /** A WAIT with BFD clear sees the end of a blit in that very slot, since comparing needs no transfer. */
    public void blitEnded(int slot, boolean free) {
        if (step == WAITING && enabled && (second & 0x8000) == 0) {
            if ((slot & 1) == 0 && free && beamHasArrived(slot)) {
                step = FETCH_FIRST;
            }
            planWake(slot + 1);
        }
    }

    private int otherTurn(int slot, boolean free, boolean blitting) {
        int result = LEFT_BUS;
        wasDenied = false;
        boolean heldByBlitter = blitting && (second & 0x8000) == 0;
        if (step == WAITING || (step == COMPARE && heldByBlitter && (first & second & 1) == 0)) {
            step = free && !heldByBlitter && beamHasArrived(slot) ? FETCH_FIRST : WAITING;
            if (heldByBlitter) {
                wake = ASLEEP;
                return LEFT_BUS;
            }
        } else if (step == STROBE) {
            // The word after a COPJMP is fetched and thrown away. This step passes even if a plane has its slot.
            step = slot == deniedSlot + 2 ? STROBE : JUMP;
            wasDenied = slot == deniedSlot;
            result = free ? dummyFetch() : LEFT_BUS;
        } else if (slot == deniedSlot) {
            wasDenied = true;
            result = TOOK_BUS;
        } else if (free) {
            result = takeStep(slot, heldByBlitter);
        }
        planWake(slot + 1);
        return result;
    }

    private int takeStep(int slot, boolean heldByBlitter) {
        switch (step) {
            case FETCH_AFTER_SKIP -> {
                skipping = !heldByBlitter && beamHasArrived(slot);
                return fetchFirst();
            }
            case FETCH_FIRST -> {
                return fetchFirst();
            }
            case FETCH_SECOND -> {
                return fetchSecond();
            }
            case DECODE -> step = COMPARE;
            case COMPARE -> {
                boolean isSkip = (second & 1) != 0;
                step = isSkip ? FETCH_AFTER_SKIP : beamHasArrived(slot) ? FETCH_FIRST : WAITING;
            }
            default -> {
                int result = step == RESTART ? dummyFetch() : LEFT_BUS;
                pc = jumpsToSecondList ? cop2lc : cop1lc;
                step = FETCH_FIRST;
                return result;
            }
        }
        return LEFT_BUS;
    }

    private int fetchFirst() {
        first = fetch();
        trace(pc - 2, pc - 2, Offsets.COPINS);
        step = FETCH_SECOND;
        return TOOK_BUS;
    }

    private int fetchSecond() {
        second = fetch();
        int register = first & 0x1FE;
        boolean skipped = skipping;
        skipping = false;
        if ((first & 1) != 0) {
            step = DECODE;
        } else if (register < (danger ? Offsets.BLTCON0 : Offsets.COP1LCH)) {
            // A forbidden register stops the Copper until the next frame, even in a skipped MOVE.
            step = STOPPED;
            wake = ASLEEP;
        } else {
            step = FETCH_FIRST;
            if (!skipped) {
                return move(register);
            }
        }
        trace(pc - 2, pc - 4, Offsets.COPINS);
        return TOOK_BUS;
    }

    private int move(int register) {
        trace(pc - 2, pc - 4, register);
        if (register == Offsets.COPJMP1 || register == Offsets.COPJMP2) {
            step = STROBE;
            jumpsToSecondList = register == Offsets.COPJMP2;
            return TOOK_BUS;
        }
        return MOVED;
    }

    private int fetch() {
        int word = bus.ram.readWord(pc);
        bus.data = word;
        pc += 2;
        return word;
    }

    private int dummyFetch() {
        fetch();
        trace(pc - 2, pc - 2, BusEvent.NONE);
        return TOOK_BUS;
    }

    private void trace(int address, int instruction, int register) {
        Tracer tracer = bus.tracer;
        if (tracer != null) {
            boolean moves = register != Offsets.COPINS && register != BusEvent.NONE;
            tracer.transfer(
                    SlotOwner.COPPER,
                    bus.wrap(address),
                    register,
                    bus.data,
                    moves ? Tracer.TO_REGISTER : Tracer.READ_ONLY,
                    register == BusEvent.NONE ? BusEvent.NONE : bus.wrap(instruction));
        }
    }

    /** The line's top bit cannot be masked. The horizontal counter wraps before the line number moves on. */
    private boolean beamHasArrived(int slot) {
        int mask = (second & 0x7FFE) | 0x8000;
        int column = slot < DENIED_SLOT ? slot + COMPARATOR_LEAD : slot - DENIED_SLOT;
        return ((line << 8 | column) & mask) >= (first & mask);
    }

    private void planWake(int from) {
        if (!enabled || step == STOPPED) {
            wake = ASLEEP;
        } else if (step == WAITING) {
            wake = firstArrival((from + 1) & ~1);
        } else {
            wake = wasDenied && from == DENIED_SLOT + 1 ? from : (from + 1) & ~1;
        }
    }

    private int firstArrival(int from) {
        int lineMask = (second & 0x7F00) | 0x8000;
        int beamLine = line << 8 & lineMask;
        if (beamLine != (first & lineMask)) {
            return beamLine > (first & lineMask) ? from : ASLEEP;
        }
        // No column below the masked target can reach it.
        for (int slot = Math.max(from, (first & second & 0xFE) - COMPARATOR_LEAD); slot <= DENIED_SLOT + 2; slot += 2) {
            if (beamHasArrived(slot)) {
                return slot;
            }
        }
        return ASLEEP;
    }

    public void reset() {
        step = STOPPED;
        danger = false;
        wake = ASLEEP;
    }

    @Override
    public void state(StateCodec codec) {
        cop1lc = codec.i32(cop1lc);
        cop2lc = codec.i32(cop2lc);
        pc = codec.i32(pc);
        first = codec.u16(first);
        second = codec.u16(second);
        step = codec.range(step, STOPPED, RESTART);
        jumpsToSecondList = codec.bool(jumpsToSecondList);
        skipping = codec.bool(skipping);
        danger = codec.bool(danger);
        wasDenied = codec.bool(wasDenied);
    }
}
