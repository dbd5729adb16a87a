package io.github.ocs4j.machine.debug;

/** What kind of memory an address of the A500 is. */
public final class Memories {
    public static final int ADDRESS_BITS = 0xFFFFFF;

    private Memories() {}

    public static boolean isRom(int address) {
        return (address & ADDRESS_BITS) >= 0xE00000;
    }
}
