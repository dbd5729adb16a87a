package io.github.ocs4j.machine.board;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.Arrays;

/**
 * The A500's address decoding, in pages of 64 KiB, and the ROM and RAM behind it. Every array has a power-of-two length
 * and is indexed by the low bits of the address, which makes the mirrors. Peeks and pokes take no time.
 */
public final class Memory implements Stateful {
    public static final int FAST_RAM = FastRam.FIRST_PAGE << 16;
    public static final int SLOW_RAM = 0xC00000;
    public static final int ROM = 0xF80000;

    static final int PAGE = 0x10000;

    /** What answers in a page. The first three are on the chips' bus. */
    static final byte CHIP = 0;

    static final byte SLOW = 1;
    static final byte CUSTOM = 2;
    static final byte FAST = 3;
    static final byte READ_ONLY = 4;
    static final byte CIA = 5;
    static final byte AUTOCONFIG = 6;
    static final byte NOTHING = 7;

    /** Stands for every page while the CPU only rehearses a loop. */
    static final byte REHEARSED = 8;

    static final byte[] ALL_REHEARSED = new byte[256];

    static {
        Arrays.fill(ALL_REHEARSED, REHEARSED);
    }

    private static final int EXPANSION_END_PAGE = 0xA0;

    final byte[] kinds = new byte[256];

    final byte[][] bytes = new byte[256][];

    private final byte[] zeros = new byte[2];
    private final Fitting fitting;
    private final byte[] chipRam;
    private final byte[][] slowRam;
    private final FastRam fastRam;
    private boolean overlay = true;

    Memory(Fitting fitting, byte[] chipRam) {
        this.fitting = fitting;
        this.chipRam = chipRam;
        slowRam = new byte[fitting.slowRam / PAGE][PAGE];
        fastRam = new FastRam(fitting.fastRam);
        decode();
    }

    private void decode() {
        map(0x00, 0x100, NOTHING, zeros);
        map(0x00, FastRam.FIRST_PAGE, CHIP, chipRam);
        if (overlay) {
            map(0x00, 0x08, READ_ONLY, fitting.rom);
        }
        fastRam.mapInto(this);
        map(EXPANSION_END_PAGE, 0xC0, CIA, zeros);
        // Gary selects the custom chips wherever slow RAM could be and is not. Kickstart sizes that RAM by this.
        map(0xC0, 0xD8, CUSTOM, zeros);
        for (int i = 0; i < slowRam.length; i++) {
            map(0xC0 + i, 0xC1 + i, SLOW, slowRam[i]);
        }
        map(0xDE, 0xE0, CUSTOM, zeros);
        map(0xE0, 0xE8, READ_ONLY, fitting.extensionRom.length > 0 ? fitting.extensionRom : fitting.rom);
        map(0xE8, 0xE9, AUTOCONFIG, zeros);
        map(0xF8, 0x100, READ_ONLY, fitting.rom);
    }

    private void map(int from, int to, byte kind, byte[] contents) {
        Arrays.fill(kinds, from, to, kind);
        Arrays.fill(bytes, from, to, contents);
    }

    void mapExpansion(int page, byte[] contents) {
        if ((page >= FastRam.FIRST_PAGE && page < EXPANSION_END_PAGE) || (page > 0xE8 && page < 0xF0)) {
            map(page, page + 1, FAST, contents);
        }
    }

    /** CIA-A's OVL pin puts the ROM at address 0, for the reset vectors. */
    void setOverlay(boolean on) {
        if (overlay != on) {
            overlay = on;
            decode();
        }
    }

    void reset() {
        overlay = true;
        fastRam.reset();
        decode();
    }

    int readConfig(int address, int floating) {
        return fastRam.isConfigured() ? floating : fastRam.readConfig(address);
    }

    void writeConfig(int address, int word) {
        if (fastRam.writeConfig(address, word)) {
            decode();
        }
    }

    /** Returns whether a kind of page is RAM or ROM. */
    static boolean isPlain(int kind) {
        return kind <= READ_ONLY && kind != CUSTOM;
    }

    byte[] page(int address) {
        return bytes[address >> 16 & 0xFF];
    }

    static void setWord(byte[] page, int address, int value) {
        int at = address & (page.length - 2);
        page[at] = (byte) (value >> 8);
        page[at + 1] = (byte) value;
    }

    /** Tells whether there is ROM at an address. */
    public boolean isRom(int address) {
        return kinds[address >> 16 & 0xFF] == READ_ONLY;
    }

    /** Tells whether there is RAM at an address. */
    public boolean isRam(int address) {
        return page(address) != zeros && !isRom(address);
    }

    /** Returns a byte of RAM or ROM, and 0 anywhere else. */
    public int peekByte(int address) {
        byte[] page = page(address);
        return page[address & (page.length - 1)] & 0xFF;
    }

    public int peekWord(int address) {
        return peekByte(address) << 8 | peekByte(address + 1);
    }

    public int peekLong(int address) {
        return peekWord(address) << 16 | peekWord(address + 2);
    }

    /** Changes a byte of RAM, and does nothing anywhere else. */
    public void pokeByte(int address, int value) {
        byte[] page = page(address);
        if (isRam(address)) {
            page[address & (page.length - 1)] = (byte) value;
        }
    }

    public void pokeWord(int address, int value) {
        pokeByte(address, value >> 8);
        pokeByte(address + 1, value);
    }

    public void pokeLong(int address, int value) {
        pokeWord(address, value >> 16);
        pokeWord(address + 2, value);
    }

    @Override
    public void state(StateCodec codec) {
        overlay = codec.bool(overlay);
        for (byte[] page : slowRam) {
            codec.bytes(page);
        }
        fastRam.state(codec);
        if (codec.isRestoring()) {
            decode();
        }
    }
}
