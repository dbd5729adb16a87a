package io.github.ocs4j.machine.board;

import io.github.ocs4j.core.BadFileException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Turns a ROM dump, as people have them, into the bytes that the CPU sees. */
public final class Rom {
    public static final int SMALL = 256 * 1024;
    public static final int LARGE = 512 * 1024;

    private static final int JMP_ABSOLUTE = 0x4EF9;

    private Rom() {}

    /** Returns a copy of 256 or 512 KiB, or throws BadFileException with a message that starts with its name. */
    public static byte[] fromDump(String name, byte[] dump) {
        if (dump.length == 0) {
            throw new BadFileException(name + " is empty");
        }
        if (new String(dump, 0, Math.min(dump.length, 11), StandardCharsets.ISO_8859_1).equals("AMIROMTYPE1")) {
            throw new BadFileException(name + " is encrypted (Amiga Forever); use a decrypted copy");
        }
        // A small ROM is repeated to fill a larger EPROM.
        int size = dump.length;
        while (size > SMALL && size % LARGE == 0 && Arrays.equals(dump, 0, size / 2, dump, size / 2, size)) {
            size /= 2;
        }
        if (size != SMALL && size != LARGE) {
            throw new BadFileException(name + " has " + dump.length + " bytes, but must have 256 or 512 KiB");
        }
        if (Arrays.equals(dump, 0, size - 1, dump, 1, size)) {
            throw new BadFileException(name + " is blank: all its bytes are the same");
        }
        byte[] rom = Arrays.copyOf(dump, size);
        if (looksLikeRom(rom, 1) && !looksLikeRom(rom, 0)) {
            for (int i = 0; i < size; i++) {
                rom[i] = dump[i ^ 1];
            }
        }
        return rom;
    }

    /** A ROM usually starts with a word of identity and a JMP, and its reset vector points into it. */
    private static boolean looksLikeRom(byte[] rom, int swap) {
        int entryPage = word(rom, 4, swap);
        return word(rom, 2, swap) == JMP_ABSOLUTE || (entryPage >= 0xF8 && entryPage <= 0xFF);
    }

    private static int word(byte[] rom, int at, int swap) {
        return (rom[at + swap] & 0xFF) << 8 | (rom[at + 1 - swap] & 0xFF);
    }
}
