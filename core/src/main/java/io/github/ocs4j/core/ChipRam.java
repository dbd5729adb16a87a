package io.github.ocs4j.core;

/** Big-endian chip RAM. Access takes no time and is not observed; addresses wrap at its size, as on the bus. */
public final class ChipRam {
    /** The 512 KiB that an OCS Agnus addresses. */
    public static final int OCS_SIZE = 512 * 1024;

    private final byte[] bytes;

    /** Uses the host's array as it is, without a copy: 256 KiB, 512 KiB, 1 MiB or 2 MiB. */
    public ChipRam(byte[] bytes) {
        checkSize(bytes.length);
        this.bytes = bytes;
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

    /** Returns the size in bytes. */
    public int size() {
        return bytes.length;
    }

    /** Returns the live array. */
    public byte[] bytes() {
        return bytes;
    }

    /** Returns an unsigned word; address bit 0 is ignored. */
    public int readWord(int address) {
        byte[] ram = bytes;
        // Masking by the length lets the JIT drop its bounds checks.
        return (ram[address & ~1 & (ram.length - 1)] & 0xFF) << 8 | (ram[(address | 1) & (ram.length - 1)] & 0xFF);
    }

    /** Stores a word; address bit 0 is ignored. */
    public void writeWord(int address, int value) {
        byte[] ram = bytes;
        ram[address & ~1 & (ram.length - 1)] = (byte) (value >> 8);
        ram[(address | 1) & (ram.length - 1)] = (byte) value;
    }

    /** Returns an unsigned byte. */
    public int readByte(int address) {
        return bytes[address & (bytes.length - 1)] & 0xFF;
    }

    /** Stores a byte. */
    public void writeByte(int address, int value) {
        bytes[address & (bytes.length - 1)] = (byte) value;
    }

    /** Copies data in; it must fit without wrapping. */
    public void load(int address, byte[] data) {
        if (address < 0 || data.length > bytes.length - address) {
            throw new IllegalArgumentException(String.format(
                    "data of %d bytes at address $%X does not fit in %d KiB of chip RAM",
                    data.length, address, bytes.length / 1024));
        }
        System.arraycopy(data, 0, bytes, address, data.length);
    }
}
