package io.github.ocs4j.chipset.blitter;

import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * The blitter, a cycle at a time. Every cycle needs a free slot, but one that moves no word leaves that slot to the
 * CPU. A, B and C are fetched as the token passes their stages of the {@link Ring}. A word is made as the token comes
 * out, and D writes it in the next cycle that is neither stage A nor a fetch. That gives table 6-2 of the Hardware
 * Reference Manual.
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

    /** Snapshots hold these by number. */
    enum Phase {
        IDLE,
        /** The first cycle after BLTSIZE, which clears the counters. */
        STARTING,
        /** The second, which puts a token into the ring. */
        PRIMING,
        ROUNDS,
        /** The clock after the last word was made. */
        DRAINING,
        /** The clock at which the interrupt is requested, and the last word is written if the slot is free. */
        LAST_WRITE,
        LAST_WRITE_DELAYED
    }

    final Channels channels = new Channels();
    final Ring ring = new Ring();
    final LineMode lineMode;
    final Bus bus;
    Phase phase = Phase.IDLE;
    int width = 1;
    int column;
    int rowsLeft;

    /** Whether D holds a word that has yet to be written. */
    boolean holding;

    /** Words on their way to D, which takes two colour clocks: bit 0 arrives in the next. */
    int arriving;

    /** Whether a second token made a word too late to be written. The next blit's first cycle writes it. */
    boolean leftOver;

    public Blitter(Bus bus) {
        this.bus = bus;
        lineMode = new LineMode(channels, bus);
        write(Offsets.BLTCON0, 0);
    }

    /** Returns whether a blit is under way, as the Copper sees it. */
    public boolean isRunning() {
        return phase != Phase.IDLE;
    }

    /** BBUSY falls with the last round, two or more colour clocks before the last word is written. */
    public boolean isBusy() {
        return phase != Phase.IDLE && phase.ordinal() <= Phase.ROUNDS.ordinal();
    }

    public boolean isZero() {
        return channels.resultBits == 0;
    }

    /** Returns whether a blit is in its last round, or past that. */
    public boolean isEnding() {
        return phase != Phase.IDLE && rowsLeft * width - column <= 1;
    }

    /** Returns whether a clock changes nothing unless its slot is granted. */
    public boolean onlyWaitsForSlots() {
        return isBusy() && arriving == 0;
    }

    /** Returns whether the token has been lost, so that only another write can end the blit. */
    public boolean isFrozen() {
        return phase == Phase.ROUNDS && ring.tokens == 0 && ring.usedStages == ring.stages && !holding;
    }

    /** Returns the only address that the next cycle can write. */
    public int destination() {
        return channels.dPointer;
    }

    public void write(int offset, int value) {
        channels.write(offset, value);
        if (offset <= Offsets.BLTCON1) {
            ring.select(channels);
            // Either register reloads the fill carry, even inside a row (WinUAE).
            channels.startRow();
        }
    }

    /** Takes BLTCON1's DESC bit, as it reaches the adder. */
    public void settleDirection() {
        channels.addressDirection = channels.direction;
    }

    /** Returns a register that the blitter itself changes, or else the value that was written to it. */
    public int peek(int offset, int written) {
        return channels.peek(offset, written, bus);
    }

    /** A write to BLTSIZE empties the barrel shifters at once. */
    public void clearShifters() {
        channels.aOld = 0;
        channels.bOld = 0;
    }

    /** Takes BLTSIZE, in which 0 stands for 1,024 rows or 64 words. The token of a blit under way stays in the ring. */
    public void start(int size) {
        width = ((size - 1) & 63) + 1;
        rowsLeft = (((size >> 6) - 1) & 1023) + 1;
        column = 0;
        holding |= leftOver;
        leftOver = false;
        phase = Phase.STARTING;
    }

    /** Runs one colour clock of a blit, whose slot is granted or not, and returns its result bits. */
    public int slot(boolean granted) {
        holding |= (arriving & 1) != 0;
        arriving >>= 1;
        Phase before = phase;
        boolean needsSlot = isBusy() || holdsWordToWrite() || ring.tokens != 0;
        int result = needsSlot && granted && cycle() ? TOOK_BUS : 0;
        if (needsSlot && !granted && bus.tracer != null) {
            bus.tracer.blitStall();
        }
        return before.ordinal() > Phase.ROUNDS.ordinal() ? result | drain() : result;
    }

    private boolean holdsWordToWrite() {
        return holding && channels.uses(Channels.USED) && !channels.isLine();
    }

    /** The interrupt does not wait for the last write, if that is held up. */
    private int drain() {
        if (phase == Phase.DRAINING) {
            phase = Phase.LAST_WRITE;
            return 0;
        }
        int result = phase == Phase.LAST_WRITE ? INTERRUPTS : 0;
        if (holdsWordToWrite() || arriving != 0 || ring.tokens != 0) {
            phase = Phase.LAST_WRITE_DELAYED;
            return result;
        }
        phase = Phase.IDLE;
        holding = false;
        ring.tokens = 0;
        if (bus.tracer != null) {
            bus.tracer.blitEnd();
        }
        return result | ENDED;
    }

    /** Runs one cycle in a granted slot, and returns whether it moved a word. */
    boolean cycle() {
        int tokens = ring.tokens;
        boolean rowEnds = column == width - 1;
        boolean held = holding;
        boolean moved = channels.isLine() ? lineMode.cycle(tokens, column == 0, rowEnds) : transfer(tokens, rowEnds);
        if (ring.shift()) {
            endRound(rowEnds);
        } else if (held && !holding) {
            // A write with no word behind it clears the request, and with it any that is still on its way.
            arriving = 0;
        }
        if (phase != Phase.ROUNDS) {
            startUp();
        }
        return moved;
    }

    /** Fetches that fall together address the AND of their registers, which is always BLTCDAT. */
    private boolean transfer(int tokens, boolean rowEnds) {
        Channels c = channels;
        if ((tokens & Ring.A) != 0 && holding) {
            // BZERO sees a word in the cycle after it is made.
            c.resultBits |= c.dHold;
            holding = c.uses(Channels.USED);
        }
        int fetches = tokens & ring.fetchingStages;
        if (fetches == Ring.A) {
            c.aData = bus.fetch(c.aPointer, SlotOwner.BLITTER, Offsets.BLTADAT);
            c.aPointer += c.stride(c.aModulo, rowEnds);
        } else if (fetches == Ring.B) {
            c.bData = bus.fetch(c.bPointer, SlotOwner.BLITTER, Offsets.BLTBDAT);
            c.bPointer += c.stride(c.bModulo, rowEnds);
            c.shiftB();
        } else if (fetches != 0) {
            c.cData = bus.fetch(c.cPointer, SlotOwner.BLITTER, Offsets.BLTCDAT);
            c.cPointer += c.stride(c.cModulo, rowEnds);
        } else if ((tokens & Ring.A) == 0 && holdsWordToWrite()) {
            // D is a round behind, so its row ends when the others' has just begun.
            bus.store(c.dPointer, c.dHold, SlotOwner.BLITTER, Offsets.BLTDDAT);
            c.dPointer += c.stride(c.dModulo, column == 0);
            holding = false;
        } else {
            return false;
        }
        return true;
    }

    private void endRound(boolean rowEnds) {
        Channels c = channels;
        boolean counts = phase == Phase.ROUNDS || phase == Phase.PRIMING;
        if (!c.isLine()) {
            c.combine(c.aMask(column == 0, rowEnds));
        }
        if (counts) {
            column++;
            if (rowEnds) {
                endRow();
            }
        }
        boolean goesOn = counts && rowsLeft > 0;
        if (!c.isLine()) {
            // A lone token's next cycle is stage A, so the word is at D before it can be asked for.
            if (goesOn && ring.tokens == 0) {
                holding = true;
            } else if (phase == Phase.LAST_WRITE_DELAYED) {
                leftOver = true;
            } else {
                arriving |= 2;
                c.resultBits |= c.dHold;
            }
        }
        ring.tokens |= goesOn ? Ring.A : 0;
    }

    void endRow() {
        channels.startRow();
        column = 0;
        if (--rowsLeft == 0) {
            phase = Phase.DRAINING;
        }
    }

    private void startUp() {
        if (phase == Phase.STARTING) {
            phase = Phase.PRIMING;
            holding = false;
            channels.resultBits = 0;
            channels.startRow();
            lineMode.rowHasDot = false;
        } else if (phase == Phase.PRIMING) {
            phase = Phase.ROUNDS;
            ring.tokens |= Ring.A;
        }
    }

    public void reset() {
        phase = Phase.IDLE;
        ring.tokens = 0;
        holding = false;
        leftOver = false;
        arriving = 0;
    }

    @Override
    public void state(StateCodec codec) {
        channels.state(codec);
        phase = codec.choice(phase);
        width = codec.range(width, 1, 64);
        column = codec.range(column, 0, width - 1);
        rowsLeft = codec.range(rowsLeft, isBusy() ? 1 : 0, 1024);
        ring.select(channels);
        if (codec.version() == 1) {
            BlitterVersion1.read(codec, this);
            return;
        }
        channels.addressDirection = codec.bool(channels.addressDirection < 0) ? -1 : 1;
        ring.tokens = codec.range(ring.tokens, 0, 15);
        ring.usedStages = codec.u8(ring.usedStages) & (Ring.B | Ring.Y);
        holding = codec.bool(holding);
        leftOver = codec.bool(leftOver);
        arriving = codec.range(arriving, 0, 3);
        lineMode.rowHasDot = codec.bool(lineMode.rowHasDot);
        lineMode.plots = codec.bool(lineMode.plots);
        lineMode.dot = codec.u16(lineMode.dot);
    }
}
