package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;
import java.util.Arrays;

/**
 * The four pot pins, numbered 0X, 0Y, 1X, 1Y. Each has a capacitor, and a counter that counts lines until it is full.
 */
public final class Pots implements Stateful {
    /** The charging time of a pin with no potentiometer. */
    public static final int OPEN = -1;

    private static final int PINS = 4;
    private static final int ALL = (1 << PINS) - 1;

    /** The lines in which a mouse's pull-up resistor fills a capacitor, as in WinUAE 6. */
    private static final int PULL_UP_LINES = 7;

    private final int dumpLines;
    private final int[] chargeLines = {OPEN, OPEN, OPEN, OPEN};
    private final int[] counters = new int[PINS];

    /** For how many lines each pin with a pull-up has been left to charge. */
    private final int[] pulledLines = new int[PINS];

    private int pulledUp;
    private int potgo;
    private int grounded;
    private int charged = ALL;
    private int counting;
    private int dumpLinesLeft;

    Pots(VideoStandard video) {
        dumpLines = video == VideoStandard.PAL ? 8 : 7;
    }

    /** Presses or releases a button that shorts a pin to ground. */
    public void setGrounded(int pin, boolean pressed) {
        grounded = pressed ? grounded | 1 << pin : grounded & ~(1 << pin);
    }

    /** Sets how many lines a pin takes to charge, or {@link #OPEN}. */
    public void setChargeLines(int pin, int lines) {
        chargeLines[pin] = lines;
    }

    /** Connects or removes a resistor from a pin to 5 volts. */
    public void setPulledUp(int pin, boolean connected) {
        pulledUp = connected ? pulledUp | 1 << pin : pulledUp & ~(1 << pin);
    }

    void reset() {
        potgo = counting = dumpLinesLeft = 0;
        charged = ALL;
        Arrays.fill(counters, 0);
        Arrays.fill(pulledLines, 0);
    }

    int potgo() {
        return potgo;
    }

    void writePotgo(int value) {
        charged = driven(charged);
        potgo = value & 0xFF00;
        if ((value & 1) != 0) {
            Arrays.fill(counters, 0);
            Arrays.fill(pulledLines, 0);
            charged = 0;
            counting = ALL;
            dumpLinesLeft = dumpLines;
        }
    }

    int potgor() {
        int levels = levels();
        int value = 0;
        for (int pin = 0; pin < PINS; pin++) {
            value |= (levels >> pin & 1) << (8 + 2 * pin);
        }
        return value;
    }

    int potdat(int port) {
        return counters[2 * port + 1] << 8 | counters[2 * port];
    }

    void startLine() {
        if ((pulledUp & ~charged) != 0 && dumpLinesLeft == 0) {
            pullUp();
        }
        if (counting != 0) {
            count();
        }
    }

    private void pullUp() {
        int rising = pulledUp & ~charged & driven(ALL) & ~grounded;
        for (int pin = 0; pin < PINS; pin++) {
            pulledLines[pin] = (rising >> pin & 1) != 0 ? pulledLines[pin] + 1 : 0;
            if (pulledLines[pin] > PULL_UP_LINES) {
                pulledLines[pin] = 0;
                charged |= 1 << pin;
            }
        }
    }

    private void count() {
        if (dumpLinesLeft > 0) {
            // The counters time the discharge too, and then start again, as in WinUAE 6.
            Arrays.fill(counters, --dumpLinesLeft == 0 ? 0 : dumpLines - dumpLinesLeft);
            return;
        }
        for (int pin = 0; pin < PINS; pin++) {
            if (chargeLines[pin] != OPEN && counters[pin] >= chargeLines[pin]) {
                charged |= 1 << pin;
            }
        }
        counting &= ~levels();
        for (int pin = 0; pin < PINS; pin++) {
            counters[pin] = (counters[pin] + (counting >> pin & 1)) & 0xFF;
        }
    }

    /** A button wins over the weak driver, which is how the right mouse button is read. */
    private int levels() {
        return driven(charged) & ~grounded;
    }

    private int driven(int floating) {
        int levels = floating;
        for (int pin = 0; pin < PINS; pin++) {
            int control = potgo >> (8 + 2 * pin);
            if ((control & 2) != 0) {
                levels = (levels & ~(1 << pin)) | (control & 1) << pin;
            }
        }
        return levels;
    }

    @Override
    public void state(StateCodec codec) {
        potgo = codec.u16(potgo);
        grounded = codec.range(grounded, 0, ALL);
        charged = codec.range(charged, 0, ALL);
        counting = codec.range(counting, 0, ALL);
        dumpLinesLeft = codec.range(dumpLinesLeft, 0, dumpLines);
        for (int pin = 0; pin < PINS; pin++) {
            chargeLines[pin] = codec.range(chargeLines[pin], OPEN, 0xFF);
            counters[pin] = codec.u8(counters[pin]);
            pulledLines[pin] = codec.version() < 2 ? 0 : codec.range(pulledLines[pin], 0, PULL_UP_LINES);
        }
        if (codec.version() >= 2) {
            pulledUp = codec.range(pulledUp, 0, ALL);
        }
    }
}
