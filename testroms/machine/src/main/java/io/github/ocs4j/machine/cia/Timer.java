package io.github.ocs4j.machine.cia;

import io.github.ocs4j.core.StateCodec;

/**
 * One of a CIA's two interval timers, a tick at a time. After a write in tick 0, reads see this, where L is the latch:
 *
 * <pre>
 *   tick                       1    2    3    4
 *   stopped, START             n    n   n-1  n-2
 *   stopped, START and LOAD    n    L    L   L-1
 *   running, START and LOAD    n   n-1   L   L-1
 *   running, stop              n    n    n    n
 * </pre>
 *
 * On the E clock it reads 2, 1, L, L, L-1, and on another input 1, 0, L: either way the period is the latch plus one.
 *
 * <p>The stages are those of the 8521's schematics, as reDIP-CIA describes them. What a write does to a pulse that is
 * on its way through them is fitted to WinUAE 6, which docs/accuracy.md sets out.
 */
final class Timer {
    static final int START = 0x01;
    static final int DRIVES_PORT = 0x02;
    static final int TOGGLES = 0x04;
    static final int ONE_SHOT = 0x08;
    static final int LOAD = 0x10;

    /** When the counter takes the latch's value, other than by an underflow. */
    private enum Load {
        NONE,
        NOW_AND_HOLD,
        NEXT_TICK,
        NOW
    }

    /** What came in the last tick, and is subtracted in this one. */
    private enum Pulse {
        NONE,
        /** A tick of the E clock, which a stop cancels. */
        CLOCK,
        /** The first tick after a load, or a pulse of another input. */
        COMMITTED
    }

    /** The bits of the control register that select an input other than the E clock. */
    private final int inputBits;

    private int control;

    /** What the control register holds from the next tick on, with LOAD if that has been asked for. */
    private int written;

    private int latch;
    private int counter;
    private boolean highWritten;
    private Load load = Load.NONE;

    /** The counter has just been loaded, and rests for this tick. */
    private boolean holding;

    /** A one-shot timer was started again in the last tick, so an underflow in this one does not stop it. */
    private boolean retriggered;

    private Pulse pulse = Pulse.NONE;
    private boolean underflowed;
    private boolean toggle;

    Timer(int inputBits) {
        this.inputBits = inputBits;
    }

    void reset() {
        control = written = 0;
        latch = counter = 0xFFFF;
        highWritten = holding = retriggered = underflowed = toggle = false;
        load = Load.NONE;
        pulse = Pulse.NONE;
    }

    int control() {
        return written & ~LOAD;
    }

    /** Returns the bits that select its input. */
    int input() {
        return control & inputBits;
    }

    int value() {
        return counter;
    }

    /** Tells whether the last tick was an underflow. */
    boolean underflowed() {
        return underflowed;
    }

    /** The level that it drives on PB6 or PB7. */
    boolean output() {
        return (control & TOGGLES) != 0 ? toggle : underflowed;
    }

    void writeLow(int value) {
        latch = (latch & 0xFF00) | value;
    }

    /** This loads a stopped timer. On the 8520 it also loads and starts a one-shot timer. */
    void writeHigh(int value) {
        latch = value << 8 | (latch & 0xFF);
        highWritten = true;
        if ((written & ONE_SHOT) != 0) {
            written |= START | LOAD;
        }
    }

    void writeControl(int value) {
        written = value | (written & LOAD);
    }

    /** Runs one tick, given whether the selected input pulses in it. */
    void step(boolean input) {
        // A change of input acts a tick before the rest of a write.
        boolean switching = ((written ^ control) & inputBits) != 0 && (written & LOAD) == 0;
        int mode = switching ? written : control;
        boolean onClock = isOnClock(mode);
        boolean subtracts = switching
                ? pulse != Pulse.NONE && onClock
                : pulse == Pulse.COMMITTED || (pulse == Pulse.CLOCK && (control & START) != 0);
        boolean loads = load == Load.NOW || load == Load.NOW_AND_HOLD;

        if (loads || holding) {
            underflowed = load != Load.NOW_AND_HOLD && onClock && (loads ? latch : counter) == 0;
        } else if (onClock) {
            underflowed = subtracts ? counter == 1 : counter == 0 && latch == 0;
        } else {
            underflowed = subtracts && counter == 0 && (mode & inputBits) != 0;
        }
        if (underflowed || loads) {
            counter = latch;
        } else if (subtracts && !holding) {
            counter = (counter - 1) & 0xFFFF;
        }

        if (!input || (control & START) == 0) {
            pulse = Pulse.NONE;
        } else if (holding || load == Load.NOW || input() != 0) {
            pulse = Pulse.COMMITTED;
        } else {
            pulse = switching ? Pulse.NONE : Pulse.CLOCK;
        }
        holding = underflowed || load == Load.NOW_AND_HOLD;
        toggle ^= underflowed;
        takeWrites();
    }

    private void takeWrites() {
        if (underflowed && (written & ONE_SHOT) != 0 && !retriggered) {
            written &= ~START;
        }
        retriggered = highWritten && (written & LOAD) != 0;
        toggle |= (written & ~control & START) != 0;
        if ((written & LOAD) != 0 || (highWritten && (written & START) == 0)) {
            load = (control & START) != 0 ? Load.NEXT_TICK : Load.NOW_AND_HOLD;
        } else {
            load = load == Load.NEXT_TICK ? Load.NOW : Load.NONE;
        }
        highWritten = false;
        control = written &= ~LOAD;
    }

    private boolean isOnClock(int mode) {
        return (mode & (START | inputBits)) == START;
    }

    /** Returns for how many ticks {@link #skip} can stand in for {@link #step}, if no other input pulses. */
    long steadyTicks() {
        if (written != control || highWritten || load != Load.NONE || holding || underflowed) {
            return 0;
        }
        if (isOnClock(control)) {
            return pulse == Pulse.CLOCK ? Math.max(0, counter - 1) : 0;
        }
        return pulse == Pulse.NONE ? Cia.NEVER : 0;
    }

    void skip(long ticks) {
        if (pulse == Pulse.CLOCK) {
            counter -= (int) ticks;
        }
    }

    void state(StateCodec codec) {
        control = codec.u8(control);
        written = codec.u8(written);
        latch = codec.u16(latch);
        counter = codec.u16(counter);
        highWritten = codec.bool(highWritten);
        load = codec.choice(load);
        holding = codec.bool(holding);
        retriggered = codec.bool(retriggered);
        pulse = codec.choice(pulse);
        underflowed = codec.bool(underflowed);
        toggle = codec.bool(toggle);
    }

    /** Reads version 1, and returns the tick up to which the counter had that value, or -1 if it stands still. */
    long readVersion1(StateCodec codec) {
        reset();
        control = written = codec.u8(0) & ~LOAD;
        latch = codec.u16(0);
        counter = codec.u16(0);
        long from = codec.i64(0);
        codec.i64(0);
        toggle = codec.bool(false);
        pulse = isOnClock(control) ? Pulse.CLOCK : Pulse.NONE;
        codec.require(from >= 0, "a clock is out of range");
        return isOnClock(control) ? from : -1;
    }
}
