package io.github.ocs4j.machine;

import io.github.ocs4j.core.Register;
import java.nio.ByteBuffer;

/** Assembles a few forms of 68000 instruction into a ROM that starts with the overlay off. */
public final class TestRom {
    public static final int BASE = 0xFC0000;
    public static final int CUSTOM = 0xDFF000;

    private final ByteBuffer image = ByteBuffer.allocate(256 * 1024);

    public TestRom() {
        words(0x1111, 0x4EF9).longs(BASE + 8);
        words(0x4FF9).longs(0x40000); // lea $40000,sp
        setByte(ciaA(2), 3).setByte(ciaA(0), 2);
    }

    public static int ciaA(int register) {
        return 0xBFE001 + (register << 8);
    }

    public static int ciaB(int register) {
        return 0xBFD000 + (register << 8);
    }

    public int here() {
        return BASE + image.position();
    }

    public TestRom words(int... words) {
        for (int word : words) {
            image.putChar((char) word);
        }
        return this;
    }

    public TestRom longs(int... longs) {
        for (int value : longs) {
            image.putInt(value);
        }
        return this;
    }

    public TestRom setByte(int address, int value) {
        return words(0x13FC, value).longs(address);
    }

    public TestRom setLong(int address, int value) {
        return words(0x23FC).longs(value, address);
    }

    public TestRom set(Register register, int value) {
        return words(0x33FC, value).longs(CUSTOM + register.offset());
    }

    public TestRom copyByte(int from, int to) {
        return words(0x13F9).longs(from, to);
    }

    public TestRom copyWord(int from, int to) {
        return words(0x33F9).longs(from, to);
    }

    public TestRom count(int address) {
        return words(0x52B9).longs(address); // addq.l #1,address
    }

    public TestRom jump(int address) {
        return words(0x4EF9).longs(address);
    }

    /** Places an interrupt handler, which is jumped over, and points that level's autovector at it. */
    public TestRom onInterrupt(int level, Runnable handler) {
        setLong(0x60 + 4 * level, here() + 16);
        int target = jump(0).image.position() - 4;
        handler.run();
        words(0x4E73);
        image.putInt(target, here());
        return this;
    }

    /** Ends the program with a loop round STOP. */
    public byte[] thenWait() {
        return words(0x4E72, 0x2000, 0x60FA).bytes();
    }

    /** Ends the program with a loop that reads no register. */
    public byte[] thenSpin() {
        return words(0x46FC, 0x2000, 0x5280, 0x60FC).bytes();
    }

    public byte[] bytes() {
        return image.array();
    }
}
