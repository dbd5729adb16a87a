package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** JOY0DAT and JOY1DAT: two 8-bit quadrature counters a port, whose low two bits follow the pins directly. */
public final class MouseCounters implements Stateful {
    private static final int PIN_BITS = 0x0303;

    private final int[] counters = new int[2];

    /** Returns JOYxDAT. */
    public int read(int port) {
        return counters[port];
    }

    /** Writes the upper six bits of all four counters. */
    public void joytest(int value) {
        for (int port = 0; port < counters.length; port++) {
            counters[port] = (counters[port] & PIN_BITS) | (value & 0xFFFF & ~PIN_BITS);
        }
    }

    /** Counts a mouse's steps. */
    public void move(int port, int dx, int dy) {
        int y = ((counters[port] >> 8) + dy) & 0xFF;
        counters[port] = y << 8 | ((counters[port] + dx) & 0xFF);
    }

    /** Sets the pins as a joystick's four switches do. */
    public void setSwitches(int port, boolean up, boolean down, boolean left, boolean right) {
        int pins = (left ? 0x200 : 0) | (left != up ? 0x100 : 0) | (right ? 2 : 0) | (right != down ? 1 : 0);
        counters[port] = (counters[port] & ~PIN_BITS) | pins;
    }

    @Override
    public void state(StateCodec codec) {
        codec.words(counters);
    }
}
