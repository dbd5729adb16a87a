package io.github.ocs4j.machine.cia;

import io.github.ocs4j.core.StateCodec;

/** A CIA's shift register and SDR. */
final class SerialPort {
    /** A bit leaves at every second underflow of timer A. */
    private static final int UNDERFLOWS_PER_BYTE = 16;

    private int data;
    private boolean output;
    private int underflowsLeft;
    private boolean queued;
    private int shifter;
    private int bitsIn;

    void reset() {
        data = underflowsLeft = shifter = bitsIn = 0;
        output = queued = false;
    }

    int data() {
        return data;
    }

    boolean isOutput() {
        return output;
    }

    /** A change of direction abandons the byte that is under way, by WinUAE's changelog. */
    void setOutput(boolean on) {
        if (on != output) {
            output = on;
            underflowsLeft = bitsIn = 0;
            queued = false;
        }
    }

    void send(int value) {
        data = value;
        if (underflowsLeft > 0) {
            queued = true;
        } else if (output) {
            underflowsLeft = UNDERFLOWS_PER_BYTE;
        }
    }

    /** Tells whether this underflow of timer A ends a byte. */
    boolean countUnderflow() {
        if (underflowsLeft == 0 || --underflowsLeft > 0) {
            return false;
        }
        underflowsLeft = queued ? UNDERFLOWS_PER_BYTE : 0;
        queued = false;
        return true;
    }

    /** Tells whether this bit ends a byte. */
    boolean shiftIn(boolean high) {
        if (output) {
            return false;
        }
        shifter = (shifter << 1 | (high ? 1 : 0)) & 0xFF;
        bitsIn = (bitsIn + 1) & 7;
        if (bitsIn == 0) {
            data = shifter;
        }
        return bitsIn == 0;
    }

    void state(StateCodec codec) {
        data = codec.u8(data);
        underflowsLeft = codec.u8(underflowsLeft);
        queued = codec.bool(queued);
        output = codec.bool(output);
    }

    void inputState(StateCodec codec) {
        shifter = codec.u8(shifter);
        bitsIn = codec.range(bitsIn, 0, 7);
    }
}
