package io.github.ocs4j.machine.board;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/**
 * Fast RAM as a chain of Zorro II autoconfig boards, one for each power of two in its size, largest first. Until a
 * system moves them they lie end to end from $200000, so a ROM that knows nothing of autoconfig finds the RAM too.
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
    private final int[] boardPages;

    /** Each board's first page, which is 0 once it has been shut up. */
    private final int[] bases;

    private int configured;
    private int lowNibble;

    FastRam(int size) {
        pages = new byte[size / Memory.PAGE][Memory.PAGE];
        boardPages = new int[Integer.bitCount(pages.length)];
        bases = new int[boardPages.length];
        for (int board = 0, left = pages.length; left > 0; left -= boardPages[board++]) {
            boardPages[board] = Integer.highestOneBit(left);
        }
        reset();
    }

    void reset() {
        configured = 0;
        for (int board = 0, page = FIRST_PAGE; board < bases.length; page += boardPages[board++]) {
            bases[board] = page;
        }
    }

    void mapInto(Memory memory) {
        for (int board = 0, first = 0; board < bases.length; first += boardPages[board++]) {
            for (int i = 0; i < boardPages[board] && bases[board] != 0; i++) {
                memory.mapExpansion(bases[board] + i, pages[first + i]);
            }
        }
    }

    /** Each byte of a board's identity is read as two nibbles on D15-D12, and all but its type are inverted. */
    int readConfig(int address) {
        if (configured == bases.length) {
            return 0xFFFF;
        }
        int offset = address & 0xFE;
        int value = switch (offset >> 2) {
            case 0 -> ZORRO_II | ADD_TO_FREE_LIST | ((Integer.numberOfTrailingZeros(boardPages[configured]) + 1) & 7);
            case 1 -> ~1;
            case 2 -> ~PREFERS_8_MIB_SPACE;
            case 4 -> ~(MANUFACTURER >> 8);
            case 5 -> ~MANUFACTURER;
            case 0x10 -> 0;
            default -> ~0;
        };
        return (value << ((offset & 2) == 0 ? 8 : 12) & 0xF000) | 0x0FFF;
    }

    /** Tells whether the write has placed a board, after which the next one answers. */
    boolean writeConfig(int address, int word) {
        int offset = address & 0xFE;
        if (offset == BASE_LOW) {
            lowNibble = word >> 12;
        }
        if (configured == bases.length || (offset != BASE_HIGH && offset != SHUT_UP)) {
            return false;
        }
        bases[configured++] = offset == SHUT_UP ? 0 : (word >> 8 & 0xF0) | lowNibble;
        lowNibble = 0;
        return true;
    }

    @Override
    public void state(StateCodec codec) {
        for (byte[] page : pages) {
            codec.bytes(page);
        }
        codec.words(bases);
        configured = codec.range(configured, 0, bases.length);
        lowNibble = codec.range(lowNibble, 0, 15);
    }
}
