package io.github.ocs4j.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Big-endian chip RAM. Access takes no time and is not observed; addresses wrap at its size, as on the bus. */
public final class ChipRam {
    /** The 512 KiB that an OCS Agnus addresses. */
    public static final int OCS_SIZE = 512 * 1024;

    /** Hears of each access before it is made, so that an owner can put off its own transfers until then. */
    public interface Guard {
        /** The word or byte at an address is about to be read. */
        void beforeRead(int address);

        /** The word or byte at an address is about to be written. */
        void beforeWrite(int address);

        /** The array is about to be given out, after which any of it may be used at any time. */
        void beforeSharing();
    }

    private final byte[] bytes;
    private final @Nullable Guard guard;

    /** Uses the host's array as it is, without a copy: 256 KiB, 512 KiB, 1 MiB or 2 MiB. */
    public ChipRam(byte[] bytes) {
        checkSize(bytes.length);
        this.bytes = bytes;
        guard = null;
    }

    private ChipRam(byte[] bytes, Guard guard) {
        this.bytes = bytes;
        this.guard = guard;
    }

    /** Makes zeroed RAM of 256 KiB, 512 KiB, 1 MiB or 2 MiB. */
    public ChipRam(int size) {
        this(new byte[checkSize(size)]);
    }

    private static int checkSize(int size) {
        if (Integer.bitCount(size) != 1 || size < OCS_SIZE / 2 || size > 4 * OCS_SIZE) {
            throw new IllegalArgumentException(
                    "chip RAM size must be 256 KiB, 512 KiB, 1 MiB or 2 MiB, not " + size + " bytes");
        }
        return size;
    }

    /** Returns the same memory behind a guard. */
    public ChipRam guardedBy(Guard guard) {
        return new ChipRam(bytes(), Objects.requireNonNull(guard, "guard"));
    }

    /** Returns the size in bytes. */
    public int size() {
        return bytes.length;
    }

    /** Returns the live array. */
    public byte[] bytes() {
        if (guard != null) {
            guard.beforeSharing();
        }
        return bytes;
    }

    /** Returns an unsigned word; address bit 0 is ignored. */
    public int readWord(int address) {
        if (guard != null) {
            guard.beforeRead(address);
        }
        byte[] ram = bytes;
        // Masking by the length lets the JIT drop its bounds checks.
        return (ram[address & ~1 & (ram.length - 1)] & 0xFF) << 8 | (ram[(address | 1) & (ram.length - 1)] & 0xFF);
    }

    /** Stores a word; address bit 0 is ignored. */
    public void writeWord(int address, int value) {
        if (guard != null) {
            guard.beforeWrite(address);
        }
        byte[] ram = bytes;
        ram[address & ~1 & (ram.length - 1)] = (byte) (value >> 8);
        ram[(address | 1) & (ram.length - 1)] = (byte) value;
    }

    /** Returns an unsigned byte. */
    public int readByte(int address) {
        if (guard != null) {
            guard.beforeRead(address);
        }
        return bytes[address & (bytes.length - 1)] & 0xFF;
    }

    /** Stores a byte. */
    public void writeByte(int address, int value) {
        if (guard != null) {
            guard.beforeWrite(address);
        }
        bytes[address & (bytes.length - 1)] = (byte) value;
    }

    /** Copies data in; it must fit without wrapping. */
    public void load(int address, byte[] data) {
        if (address < 0 || data.length > bytes.length - address) {
            throw new IllegalArgumentException(String.format(
                    "data of %d bytes at address $%X does not fit in %d KiB of chip RAM",
                    data.length, address, bytes.length / 1024));
        }
        for (int at = address & ~1; guard != null && at < address + data.length; at += 2) {
            guard.beforeWrite(at);
        }
        System.arraycopy(data, 0, bytes, address, data.length);
    }
}
