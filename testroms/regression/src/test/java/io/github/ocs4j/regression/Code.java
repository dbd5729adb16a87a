package io.github.ocs4j.regression;

import io.github.ocs4j.core.Register;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;

/** A few 68000 instructions, packed as a ROM, an executable or a boot block. */
final class Code {
    static final int ROM_ENTRY = 0xFC0008;
    static final int ILLEGAL = 0x4AFC;
    static final int RTS = 0x4E75;
    private static final int MOVE_IMMEDIATE = 0x33FC;

    private final ByteBuffer code = ByteBuffer.allocate(1000);

    Code words(int... words) {
        Arrays.stream(words).forEach(word -> code.putChar((char) word));
        return this;
    }

    /** Returns the offset of the next instruction. */
    int offset() {
        return code.position();
    }

    Code store(int value, int address) {
        return words(MOVE_IMMEDIATE, value, address >> 16, address);
    }

    Code write(Register register, int value) {
        return store(value, Register.BASE + register.offset());
    }

    /** Switches the ROM overlay off, so that chip RAM shows at address 0. */
    Code showRam() {
        return words(0x13FC, 3, 0x00BF, 0xE201, 0x13FC, 2, 0x00BF, 0xE001);
    }

    /** Copies a word of the chips, or a byte of a CIA, into COLOR00 for ever. */
    Code showForever(int address) {
        int start = offset();
        words(address % 2 == 0 ? 0x3039 : 0x1039, address >> 16, address, 0x33C0, 0x00DF, 0xF180);
        return words(0x6000 | (start - offset() - 2 & 0xFF));
    }

    /** Takes about a frame for each count. */
    Code delay(int frames) {
        return words(0x7200 | frames - 1, 0x303C, 14_200, 0x51C8, 0xFFFE, 0x51C9, 0xFFF6);
    }

    Code print(String text) {
        write(Register.SERPER, 30);
        // Each character is followed by a wait for TBE.
        text.chars().forEach(letter -> write(Register.SERDAT, 0x100 | letter).words(0x0839, 5, 0x00DF, 0xF018, 0x67F6));
        return this;
    }

    Code hang() {
        return words(0x60FE);
    }

    byte[] rom() {
        return ByteBuffer.allocate(256 << 10)
                .putInt(0x11114EF9)
                .putInt(ROM_ENTRY)
                .put(code.array())
                .array();
    }

    Scenario romScenario() {
        return Scenario.of(Path.of("test.rom"), rom());
    }

    /** Returns one code hunk, with the symbol "main" at its start. */
    byte[] executable() {
        int longs = (offset() + 3) / 4;
        ByteBuffer file = ByteBuffer.allocate(4 * longs + 56);
        for (int value : new int[] {0x3F3, 0, 1, 0, 0, longs, 0x3E9, longs}) {
            file.putInt(value);
        }
        file.put(code.array(), 0, 4 * longs).putInt(0x3F0).putInt(1).put("main".getBytes(StandardCharsets.US_ASCII));
        return file.putInt(0).putInt(0).putInt(0x3F2).array();
    }

    byte[] disk() {
        return bootable(ByteBuffer.allocate(1024).position(12).put(code.array()).array());
    }

    /** Returns a disk that starts with these bytes, with the boot block's signature and checksum mended. */
    static byte[] bootable(byte[] start) {
        ByteBuffer disk = ByteBuffer.wrap(Arrays.copyOf(start, 901_120));
        disk.putInt(0, 0x444F5300).putInt(4, 0);
        long sum = 0;
        for (int at = 0; at < 1024; at += 4) {
            sum += Integer.toUnsignedLong(disk.getInt(at));
            sum = (sum & 0xFFFF_FFFFL) + (sum >> 32);
        }
        return disk.putInt(4, (int) ~sum).array();
    }
}
