package io.github.ocs4j.machine.cia;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * One of a CIA's two interval timers. It is never ticked: its value is worked out from the E clock when it is read. It
 * reloads as it reaches zero and then rests for a tick, so its period is the latch plus one.
 */
final class Timer implements Stateful {
    static final int START = 0x01;
    static final int DRIVES_PORT = 0x02;
    static final int TOGGLES = 0x04;
    static final int ONE_SHOT = 0x08;
    static final int LOAD = 0x10;

    /** Ticks from a write until the last one that does not count. */
    private static final int START_DELAY = 1;

    private static final int LOAD_DELAY = 2;

    /** The bits of the control register that select an input other than the E clock. */
    private final int inputBits;

    private int control;
    private int latch;

    /** The value up to the tick {@link #from}. */
    private int counter;

    private long from;
    private long lastUnderflow;
    private boolean toggle;

    Timer(int inputBits) {
        this.inputBits = inputBits;
    }

    void reset() {
        control = 0;
        latch = 0xFFFF;
        counter = 0xFFFF;
        lastUnderflow = -1;
        toggle = false;
    }

    int control() {
        return control;
    }

    /** Tells whether it is started with that selection of input. */
    boolean counts(int input) {
        return (control & (START | inputBits)) == (START | input);
    }

    long nextUnderflow() {
        return counts(0) ? from + counter : Cia.NEVER;
    }

    int value(long tick) {
        return counts(0) && tick > from ? (int) Math.max(0, counter - (tick - from)) : counter;
    }

    /** The level that it drives on PB6 or PB7. */
    boolean output(long tick) {
        return (control & TOGGLES) != 0 ? toggle : tick == lastUnderflow;
    }

    void writeLow(int value) {
        latch = (latch & 0xFF00) | value;
    }

    /** On the 8520, this also starts a one-shot timer. */
    void writeHigh(long tick, int value) {
        latch = value << 8 | (latch & 0xFF);
        if ((control & ONE_SHOT) != 0) {
            writeControl(tick, control | START | LOAD);
        } else if ((control & START) == 0) {
            counter = latch;
        }
    }

    void writeControl(long tick, int value) {
        boolean counted = counts(0);
        int stoppedAt = value(tick);
        toggle |= (value & ~control & START) != 0;
        control = value & ~LOAD;
        if ((value & LOAD) != 0) {
            counter = latch;
            from = tick + LOAD_DELAY;
        } else if (counted != counts(0)) {
            counter = stoppedAt;
            from = tick + START_DELAY;
        }
    }

    /** Counts a pulse from CNT or the other timer, and tells whether that is an underflow. */
    boolean pulse() {
        if (counter == 0) {
            return true;
        }
        counter--;
        return false;
    }

    void underflow(long tick) {
        counter = latch;
        from = tick + 1;
        lastUnderflow = tick;
        toggle = !toggle;
        if ((control & ONE_SHOT) != 0) {
            control &= ~START;
        }
    }

    @Override
    public void state(StateCodec codec) {
        control = codec.u8(control);
        latch = codec.u16(latch);
        counter = codec.u16(counter);
        from = codec.i64(from);
        lastUnderflow = codec.i64(lastUnderflow);
        toggle = codec.bool(toggle);
    }
}
