package io.github.ocs4j.chipset.blitter;

import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * The blitter's sequencer. Each word is a fixed round of two to four cycles (Hardware Reference Manual, table 6-2).
 * Every cycle needs a free slot, but an idle one leaves that slot to the CPU. D is written one round late.
 *
 * <p>In: register writes and granted slots. Out: transfers, BBUSY, BZERO and the interrupt.
 */
public final class Blitter implements Stateful {
    /** A slot's result: the blitter moved a word. */
    public static final int TOOK_BUS = 1;
    /** A slot's result: the interrupt is requested. */
    public static final int INTERRUPTS = 2;
    /** A slot's result: the blit is over. */
    public static final int ENDED = 4;

    private static final int IDLE = 0;
    private static final int STARTING = 1;
    private static final int PRIMING = 2;
    private static final int ROUNDS = 3;
    private static final int DRAINING = 4;
    private static final int LAST_WRITE = 5;
    private static final int LAST_WRITE_DELAYED = 6;

    // A round's cycles, four bits each, the first one lowest.
    private static final int NO_TRANSFER = 1;
    private static final int FETCH_A = 2;
    private static final int FETCH_B = 3;
    private static final int FETCH_C = 4;
    private static final int STORE_D = 5;
    private static final int LINE_FETCH_B = 6;
    private static final int LINE_FETCH_C = 7;
    private static final int LINE_PLOT = 8;
    private static final int LINE_STORE = 9;

    final Channels channels = new Channels();
    final WideWords wideWords;
    final Bus bus;
    int width = 1;
    int column;
    int rowsLeft;
    int roundLength;

    /** Whether D holds a word that has yet to be written. */
    boolean holding;

    boolean holdingRowEnd;

    private int phase = IDLE;
    private int cyclesLeft;
    private int round;

    public Blitter(Bus bus) {
        this.bus = bus;
        wideWords = new WideWords(channels, bus);
        write(Offsets.BLTCON0, 0);
    }

    /** Returns whether a blit is under way, as the Copper sees it. */
    public boolean isRunning() {
        return phase != IDLE;
    }

    /** Returns whether the blit is past its start and short of its end, so that {@link #cycle} may be called. */
    public boolean isInRounds() {
        return phase == ROUNDS;
    }

    /** BBUSY falls with the last round, two or more colour clocks before the last word is written. */
    public boolean isBusy() {
        return phase != IDLE && phase <= ROUNDS;
    }

    public boolean isZero() {
        return channels.resultBits == 0;
    }

    /** Returns a number of colour clocks that must pass before the interrupt can be requested. */
    public int clocksToInterrupt() {
        if (phase > ROUNDS) {
            return 0;
        }
        int rounds = (channels.con1 & Channels.LINE) != 0 ? rowsLeft : rowsLeft * width - column;
        return Math.max(0, rounds - 1) * roundLength;
    }

    public void write(int offset, int value) {
        channels.write(offset, value);
        if (offset <= Offsets.BLTCON1) {
            planRound();
        }
    }

    /** Returns a register that the blitter itself changes, or else the value that was written to it. */
    public int peek(int offset, int written) {
        return channels.peek(offset, written, bus);
    }

    /** Takes BLTSIZE, in which 0 stands for 1,024 rows or 64 words. A blit that is under way is abandoned. */
    public void start(int size) {
        width = ((size - 1) & 63) + 1;
        rowsLeft = (((size >> 6) - 1) & 1023) + 1;
        column = 0;
        holding = false;
        channels.resultBits = 0;
        phase = STARTING;
    }

    /** Runs one slot of any phase, granted or not, and returns its result bits. */
    public int slot(boolean granted) {
        if (phase == DRAINING) {
            phase = LAST_WRITE;
            return 0;
        }
        if (phase > DRAINING) {
            return finish(granted);
        }
        if (!granted) {
            stall();
        } else if (phase == ROUNDS) {
            return cycle() ? TOOK_BUS : 0;
        } else if (phase == STARTING) {
            phase = PRIMING;
        } else {
            phase = ROUNDS;
            prime();
        }
        return 0;
    }

    /** Runs one cycle of a round in a granted slot, and returns whether it moved a word. */
    public boolean cycle() {
        Channels c = channels;
        int cycles = cyclesLeft;
        int cycle = cycles & 15;
        boolean tookBus = true;
        if (cycle == FETCH_A) {
            c.aData = bus.fetch(c.aPointer, SlotOwner.BLITTER, Offsets.BLTADAT);
            c.aPointer += 2 * c.direction;
        } else if (cycle == FETCH_B) {
            c.bData = bus.fetch(c.bPointer, SlotOwner.BLITTER, Offsets.BLTBDAT);
            c.bPointer += 2 * c.direction;
        } else if (cycle == FETCH_C) {
            c.cData = bus.fetch(c.cPointer, SlotOwner.BLITTER, Offsets.BLTCDAT);
            c.cPointer += 2 * c.direction;
        } else if (cycle == STORE_D) {
            tookBus = holding;
            if (tookBus) {
                storeD();
            }
        } else {
            tookBus = cycle != NO_TRANSFER && lineCycle(cycle);
        }
        cycles >>>= 4;
        cyclesLeft = cycles;
        if (cycles == 0) {
            endRound();
        }
        return tookBus;
    }

    /** Returns whether every cycle from here to the last round moves a word. */
    public boolean leavesNoSlot() {
        return holding && isRegular() && Integer.bitCount(channels.con0 & 0xF00) == roundLength;
    }

    /** Returns whether this is an area blit whose channels have not been changed within the round. */
    private boolean isRegular() {
        return (channels.con1 & Channels.LINE) == 0 && cyclesLeft == round >>> (4 * cyclesDone());
    }

    private int cyclesDone() {
        return Math.max(0, roundLength - (35 - Integer.numberOfLeadingZeros(cyclesLeft)) / 4);
    }

    int cyclesBeforeLastRound() {
        return isRegular() ? (rowsLeft * width - column - 1) * roundLength - cyclesDone() : 0;
    }

    /** Returns whether an area blit is at the start of a round other than its first. */
    public boolean canBurst() {
        return cyclesLeft == round && holding && (channels.con1 & Channels.LINE) == 0;
    }

    /** Runs whole rounds in up to this many granted slots that nothing observes, and returns the slots used. */
    public int burst(int slots) {
        // The blit's last round goes cycle by cycle, since it changes the phase.
        int rounds = Math.min(slots / roundLength, rowsLeft * width - column - 1);
        return Burst.run(this, rounds) * roundLength;
    }

    private void prime() {
        channels.aOld = 0;
        channels.bOld = 0;
        if ((channels.con1 & Channels.LINE) != 0) {
            channels.carry = 1;
        } else {
            channels.startRow();
        }
        cyclesLeft = round;
    }

    private void planRound() {
        int con0 = channels.con0;
        boolean useB = (con0 & Channels.USEB) != 0;
        boolean useC = (con0 & Channels.USEC) != 0;
        boolean useD = (con0 & Channels.USED) != 0;
        round = 0;
        roundLength = 0;
        if ((channels.con1 & Channels.LINE) != 0) {
            add(true, NO_TRANSFER);
            add(useB, LINE_FETCH_B);
            add(true, useC ? LINE_FETCH_C : NO_TRANSFER);
            add(true, LINE_PLOT);
            add(useB, NO_TRANSFER);
            add(true, LINE_STORE);
        } else {
            add(true, (con0 & Channels.USEA) != 0 ? FETCH_A : NO_TRANSFER);
            add(useB, FETCH_B);
            add(useC, FETCH_C);
            add(useD, STORE_D);
            // Without C, a round has an idle cycle in place of a missing D, or after D to give the fill its time.
            add(!useC && (!useD || channels.fills), NO_TRANSFER);
        }
    }

    private void add(boolean present, int cycle) {
        if (present) {
            round |= cycle << (4 * roundLength++);
        }
    }

    private void storeD() {
        Channels c = channels;
        bus.store(c.dPointer, c.dHold, SlotOwner.BLITTER, Offsets.BLTDDAT);
        c.dPointer += (holdingRowEnd ? 2 + c.dModulo : 2) * c.direction;
    }

    private boolean lineCycle(int cycle) {
        Channels c = channels;
        switch (cycle) {
            case LINE_FETCH_B -> {
                c.bData = bus.fetch(c.bPointer, SlotOwner.BLITTER, Offsets.BLTBDAT);
                c.bPointer += c.bModulo;
            }
            case LINE_FETCH_C -> c.cData = bus.fetch(c.cPointer, SlotOwner.BLITTER, Offsets.BLTCDAT);
            case LINE_PLOT -> {
                holding = LineMode.plot(c);
                c.decodeShifts();
                return false;
            }
            default -> {
                boolean writes = holding;
                if (writes) {
                    bus.store(c.dPointer, c.dHold, SlotOwner.BLITTER, Offsets.BLTDDAT);
                }
                // Only the first pixel goes to BLTDPT; the rest follow C.
                c.dPointer = c.cPointer;
                holding = false;
                return writes;
            }
        }
        return true;
    }

    private void endRound() {
        Channels c = channels;
        cyclesLeft = round;
        boolean rowEnds = true;
        if ((c.con1 & Channels.LINE) == 0) {
            rowEnds = column == width - 1;
            c.combine((column == 0 ? c.firstMask : 0xFFFF) & (rowEnds ? c.lastMask : 0xFFFF));
            holding = true;
            holdingRowEnd = rowEnds;
            column++;
        }
        if (rowEnds) {
            endRow();
        }
    }

    void endRow() {
        if ((channels.con1 & Channels.LINE) == 0) {
            channels.addSourceModulos();
            channels.startRow();
        }
        column = 0;
        if (--rowsLeft == 0) {
            phase = DRAINING;
        }
    }

    /** The interrupt does not wait for the last write, if that is held up. */
    private int finish(boolean granted) {
        int result = phase == LAST_WRITE ? INTERRUPTS : 0;
        if (holding && (channels.con0 & Channels.USED) != 0) {
            if (!granted) {
                stall();
                phase = LAST_WRITE_DELAYED;
                return result;
            }
            storeD();
            result |= TOOK_BUS;
        }
        phase = IDLE;
        if (bus.tracer != null) {
            bus.tracer.blitEnd();
        }
        return result | ENDED;
    }

    private void stall() {
        if (bus.tracer != null) {
            bus.tracer.blitStall();
        }
    }

    public void reset() {
        phase = IDLE;
    }

    @Override
    public void state(StateCodec codec) {
        channels.state(codec);
        phase = codec.range(phase, IDLE, LAST_WRITE_DELAYED);
        width = codec.range(width, 1, 64);
        column = codec.range(column, 0, width - 1);
        rowsLeft = codec.range(rowsLeft, isBusy() ? 1 : 0, 1024);
        cyclesLeft = codec.i32(cyclesLeft);
        holding = codec.bool(holding);
        holdingRowEnd = codec.bool(holdingRowEnd);
        planRound();
    }
}
