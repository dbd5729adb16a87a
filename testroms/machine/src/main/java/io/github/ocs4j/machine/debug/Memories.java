package io.github.ocs4j.machine.debug;

import io.github.ocs4j.machine.Machine;

/** What kind of memory an address of the A500 is. */
public final class Memories {
    public static final int ADDRESS_BITS = 0xFFFFFF;

    private Memories() {}

    public static boolean isRom(int address) {
        return (address & ADDRESS_BITS) >= 0xE00000;
    }

    public static boolean isRam(Machine machine, int address) {
        try {
            // A machine tells only by refusing a poke, and this one changes nothing.
            machine.poke(address, new byte[] {(byte) machine.peekByte(address)});
            return true;
        } catch (IllegalArgumentException notRam) {
            return false;
        }
    }
}
