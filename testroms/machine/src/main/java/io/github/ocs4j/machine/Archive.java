package io.github.ocs4j.machine;

import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.machine.archive.Unpacked;

/**
 * Reads a zip, LhA or DMS archive that holds one disk or one program. Everything is unpacked in memory, to 16 MiB and
 * 4,096 files at most, and nothing is written. {@code Machine.Builder.archive} runs one.
 */
public final class Archive {
    private Archive() {}

    /** Tells whether a file is an archive, from its first eight bytes or more. */
    public static boolean isArchive(byte[] file) {
        return Unpacked.isArchive(file);
    }

    /**
     * Returns the disk image or the hunk executable that an archive holds.
     *
     * @throws BadFileException if it is damaged or too large, or does not hold just one of them
     */
    public static byte[] unpack(byte[] file) {
        return Unpacked.of(file).content();
    }
}
