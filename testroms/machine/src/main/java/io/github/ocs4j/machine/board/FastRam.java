package io.github.ocs4j.machine.board;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * Fast RAM, as a Zorro II autoconfig board. Until a system moves it, it lies at $200000, so a ROM that knows nothing of
 * autoconfig finds it too.
 */
final class FastRam implements Stateful {
    static final int FIRST_PAGE = 0x20;

    private static final int ZORRO_II = 0xC0;
    private static final int ADD_TO_FREE_LIST = 0x20;
    private static final int PREFERS_8_MIB_SPACE = 0x80;

    /** The manufacturer number that Commodore set aside for experiments. */
    private static final int MANUFACTURER = 2011;

    private static final int BASE_HIGH = 0x48;
    private static final int BASE_LOW = 0x4A;
    private static final int SHUT_UP = 0x4C;

    private final byte[][] pages;

    /** The first page, which is 0 once the board has been shut up. */
    private int base;

    private boolean configured;
    private int lowNibble;

    FastRam(int size) {
        pages = new byte[size / Memory.PAGE][Memory.PAGE];
        reset();
    }

    void reset() {
        configured = pages.length == 0;
        base = FIRST_PAGE;
        lowNibble = 0;
    }

    boolean isConfigured() {
        return configured;
    }

    void mapInto(Memory memory) {
        for (int i = 0; i < pages.length && base != 0; i++) {
            memory.mapExpansion(base + i, pages[i]);
        }
    }

    /** Each byte of its identity is read as two nibbles on D15-D12, and all but its type are inverted. */
    int readConfig(int address) {
        int offset = address & 0xFE;
        int value = switch (offset >> 2) {
            case 0 -> ZORRO_II | ADD_TO_FREE_LIST | ((Integer.numberOfTrailingZeros(pages.length) + 1) & 7);
            case 1 -> ~1;
            case 2 -> ~PREFERS_8_MIB_SPACE;
            case 4 -> ~(MANUFACTURER >> 8);
            case 5 -> ~MANUFACTURER;
            case 0x10 -> 0;
            default -> ~0;
        };
        return (value << ((offset & 2) == 0 ? 8 : 12) & 0xF000) | 0x0FFF;
    }

    /** Tells whether the write has placed the board, which then stops answering here. */
    boolean writeConfig(int address, int word) {
        int offset = address & 0xFE;
        if (offset == BASE_LOW) {
            lowNibble = word >> 12;
        }
        if (configured || (offset != BASE_HIGH && offset != SHUT_UP)) {
            return false;
        }
        configured = true;
        base = offset == SHUT_UP ? 0 : (word >> 8 & 0xF0) | lowNibble;
        return true;
    }

    @Override
    public void state(StateCodec codec) {
        for (byte[] page : pages) {
            codec.bytes(page);
        }
        base = codec.u8(base);
        configured = codec.bool(configured) || pages.length == 0;
        lowNibble = codec.range(lowNibble, 0, 15);
    }
}
