package io.github.ocs4j.machine.hunk;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes executables for tests, long by long. */
public final class HunkWriter {
    public static final int CODE = 0x3E9;
    public static final int DATA = 0x3EA;
    public static final int BSS = 0x3EB;
    public static final int RELOC32 = 0x3EC;
    public static final int END = 0x3F2;
    public static final int CHIP = 1 << 30;
    public static final int FAST = 1 << 31;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();

    /** Starts with a header for hunks of these sizes in longs, with their memory flags. */
    public HunkWriter(int... sizes) {
        longs(0x3F3, 0, sizes.length, 0, sizes.length - 1).longs(sizes);
    }

    public HunkWriter longs(int... values) {
        for (int value : values) {
            file.writeBytes(ByteBuffer.allocate(4).putInt(value).array());
        }
        return this;
    }

    /** Writes a length in longs, and the bytes padded to it. */
    public HunkWriter counted(byte[] bytes) {
        int longs = (bytes.length + 3) / 4;
        longs(longs).file.writeBytes(Arrays.copyOf(bytes, 4 * longs));
        return this;
    }

    public HunkWriter symbol(String name, int offset) {
        return longs(0x3F0).counted(name.getBytes(StandardCharsets.ISO_8859_1)).longs(offset, 0);
    }

    public byte[] bytes() {
        return file.toByteArray();
    }
}
