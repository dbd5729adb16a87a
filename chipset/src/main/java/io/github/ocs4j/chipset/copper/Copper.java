package io.github.ocs4j.chipset.copper;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.bus.Tracer;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * The Copper. It has a turn whenever the horizontal counter is even, and takes a step if fixed DMA leaves that slot
 * free: a MOVE is two steps, and a WAIT or SKIP is four, of which the last two move no word.
 *
 * <p>In: the beam, whether the slot is free, and whether the blitter runs. Out: register writes, and the next slot in
 * which it needs a turn.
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

    /**
     * In a line of odd length the turn after $DE comes in $E1. A fetch is still asked for two slots on, so it keeps the
     * CPU and blitter off this slot too.
     */
    public static final int WASTED_SLOT = 0xE0;

    private static final int BFD = 0x8000;

    /** What the next turn does. Snapshots hold these by number. */
    private enum Step {
        STOPPED,
        FETCH_FIRST,
        FETCH_SECOND,
        DECODE,
        COMPARE,
        WAITING,
        FETCH_AFTER_SKIP,
        /** Fetches a word that is thrown away, and loads the program counter. */
        JUMP
    }

    private static final Step[] STEPS = Step.values();

    private final Bus bus;
    private final BeamCounters beam;
    private final Comparator comparator;
    private int cop1lc;
    private int cop2lc;
    private int pc;
    private int first;
    private int second;
    private Step step = Step.STOPPED;
    private boolean jumpsToSecondList;
    private boolean skipping;
    private boolean danger;
    private boolean enabled;
    private int wake = ASLEEP;

    public Copper(Bus bus, BeamCounters beam) {
        this.bus = bus;
        this.beam = beam;
        comparator = new Comparator(beam);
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

    public boolean isBetweenInstructions() {
        return step == Step.FETCH_FIRST;
    }

    /** Vertical blank sends the Copper back to its first list, whatever it was doing. */
    public void restart() {
        strobe(Offsets.COPJMP1);
    }

    /** Takes COPJMP1 or COPJMP2, before the current slot runs. */
    public void strobe(int offset) {
        jumpsToSecondList = offset == Offsets.COPJMP2;
        step = Step.JUMP;
        skipping = false;
        planWake(beam.slot);
    }

    /** Takes COPEN, before the current slot runs. */
    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
        planWake(beam.slot);
    }

    /** Takes a write to COPCON or COPxLC. */
    public void write(int offset, int value) {
        switch (offset) {
            case Offsets.COPCON -> danger = (value & 2) != 0;
            case Offsets.COP1LCH, Offsets.COP1LCL -> cop1lc = Bus.withHalf(cop1lc, offset, value);
            default -> cop2lc = Bus.withHalf(cop2lc, offset, value);
        }
    }

    /** Gives the Copper the slot at which it asked to wake. */
    public int turn(int slot, boolean free, boolean blitting) {
        if (slot < WASTED_SLOT - 2 && (step == Step.FETCH_FIRST || step == Step.FETCH_SECOND)) {
            wake = slot + 2;
            return !free ? LEFT_BUS : step == Step.FETCH_FIRST ? fetchFirst(slot) : fetchSecond(slot);
        }
        return otherTurn(slot, free, blitting);
    }

    private int otherTurn(int slot, boolean free, boolean blitting) {
        boolean heldByBlitter = blitting && (second & BFD) == 0;
        int result = LEFT_BUS;
        if (slot == WASTED_SLOT && !beam.isLongLine()) {
            result = free && wantsBus() ? TOOK_BUS : LEFT_BUS;
        } else if (heldByBlitter && (step == Step.WAITING || (step == Step.COMPARE && !isSkip()))) {
            step = Step.WAITING;
            wake = ASLEEP;
            return LEFT_BUS;
        } else if (free) {
            result = takeStep(slot, heldByBlitter);
        }
        planWake(slot + 1);
        return result;
    }

    private boolean wantsBus() {
        return step != Step.DECODE && step != Step.COMPARE && step != Step.WAITING;
    }

    private boolean isSkip() {
        return (second & 1) != 0;
    }

    private int takeStep(int slot, boolean heldByBlitter) {
        if (step == Step.FETCH_FIRST || step == Step.FETCH_AFTER_SKIP) {
            skipping = step == Step.FETCH_AFTER_SKIP && !heldByBlitter && comparator.isReached(slot);
            return fetchFirst(slot);
        }
        if (step == Step.FETCH_SECOND) {
            return fetchSecond(slot);
        }
        if (step == Step.JUMP) {
            // In slot $E1 it holds the bus but moves no word (vAmiga and PUAE).
            if ((slot & 1) == 0) {
                trace(fetch(slot), BusEvent.NONE, BusEvent.NONE);
            }
            pc = jumpsToSecondList ? cop2lc : cop1lc;
            step = Step.FETCH_FIRST;
            return TOOK_BUS;
        }
        if (step == Step.DECODE) {
            step = Step.COMPARE;
        } else if (isSkip()) {
            step = Step.FETCH_AFTER_SKIP;
        } else {
            step = comparator.isReached(slot) ? Step.FETCH_FIRST : Step.WAITING;
        }
        return LEFT_BUS;
    }

    private int fetchFirst(int slot) {
        first = fetch(slot);
        trace(first, Offsets.COPINS, pc - 2);
        step = Step.FETCH_SECOND;
        return TOOK_BUS;
    }

    private int fetchSecond(int slot) {
        second = fetch(slot);
        boolean skipped = skipping;
        skipping = false;
        step = Step.FETCH_FIRST;
        if ((first & 1) != 0) {
            comparator.load(first, second);
            step = Step.DECODE;
        } else if (register() < (danger ? Offsets.BLTCON0 : Offsets.COP1LCH)) {
            // A forbidden register stops the Copper until the next frame, even in a skipped MOVE.
            step = Step.STOPPED;
            wake = ASLEEP;
        } else if (!skipped) {
            trace(second, register(), pc - 4);
            return MOVED;
        }
        trace(second, Offsets.COPINS, pc - 4);
        return TOOK_BUS;
    }

    private int fetch(int slot) {
        int word = bus.ram.readWord(pc);
        bus.carry(Offsets.COPINS, word);
        bus.stamp(beam.lineStart + slot);
        pc += 2;
        return word;
    }

    private void trace(int word, int register, int instruction) {
        Tracer tracer = bus.tracer;
        if (tracer != null) {
            boolean moves = register != Offsets.COPINS && register != BusEvent.NONE;
            tracer.transfer(
                    SlotOwner.COPPER,
                    bus.wrap(pc - 2),
                    register,
                    word,
                    moves ? Tracer.TO_REGISTER : Tracer.READ_ONLY,
                    register == BusEvent.NONE ? BusEvent.NONE : bus.wrap(instruction));
        }
    }

    /** Asks for no turn up to an even slot before $DE, since MOVEs will be made for it until then. */
    public void sleepThrough(int slot) {
        wake = slot + 2;
    }

    /** Steps over some of those MOVEs, the last of which ended in a slot. */
    public void passMoves(int moves, int slot) {
        pc += 4 * moves - 4;
        first = fetch(slot);
        second = fetch(slot);
    }

    public boolean hasFetchedBeamWait() {
        return step == Step.DECODE && (second & (BFD | 1)) == BFD;
    }

    /** Takes such a WAIT's next two turns, the second of which is in a slot before $DE. */
    public void passCompare(int slot) {
        step = comparator.isReached(slot) ? Step.FETCH_FIRST : Step.WAITING;
        planWake(slot + 1);
    }

    /** Goes back to before that slot, and perhaps to before the first turn too. */
    public void takeBackCompare(boolean isDecoded, int from) {
        step = isDecoded ? Step.COMPARE : Step.DECODE;
        planWake(from);
    }

    /** A WAIT with BFD clear sees the end of a blit in that very slot, since comparing needs no transfer. */
    public void blitEnded(int slot, boolean free) {
        if (step == Step.WAITING && enabled && (second & BFD) == 0) {
            if ((slot & 1) == 0 && nextTurn(slot) == slot && free && comparator.isReached(slot)) {
                step = Step.FETCH_FIRST;
            }
            planWake(slot + 1);
        }
    }

    /** Finds the next turn that can change anything, from a slot that has not run. */
    public void planWake(int from) {
        if (!enabled || step == Step.STOPPED) {
            wake = ASLEEP;
        } else if (step != Step.WAITING) {
            wake = nextTurn(from);
            wake -= wake == WASTED_SLOT + 1 && from <= WASTED_SLOT ? 1 : 0;
        } else {
            int slot = nextTurn(Math.max(from, comparator.earliestSlot()));
            while (slot != ASLEEP && !comparator.isReached(slot)) {
                slot = nextTurn(slot + 1);
            }
            wake = slot;
        }
    }

    private int nextTurn(int from) {
        int slot = (from + 1) & ~1;
        if (slot < WASTED_SLOT || beam.isLongLine()) {
            return slot < beam.lineLength ? slot : ASLEEP;
        }
        return from <= WASTED_SLOT + 1 ? WASTED_SLOT + 1 : ASLEEP;
    }

    public void reset() {
        step = Step.STOPPED;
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
        // Version 1 had three kinds of jump.
        step = codec.version() == 1 ? STEPS[Math.min(codec.range(0, 0, 9), Step.JUMP.ordinal())] : codec.choice(step);
        jumpsToSecondList = codec.bool(jumpsToSecondList);
        skipping = codec.bool(skipping);
        danger = codec.bool(danger);
        if (codec.version() == 1) {
            codec.bool(false); // Whether slot $E0 had just been wasted.
        }
        if (codec.isRestoring()) {
            comparator.load(first, second);
        }
    }
}
