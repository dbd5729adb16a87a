package io.github.ocs4j.machine.archive;

import io.github.ocs4j.core.BadFileException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** Reads zip files with the JDK's reader. */
final class Zip {
    private Zip() {}

    static boolean recognises(byte[] file) {
        return Bytes.startsWith(file, "PK\3\4") || Bytes.startsWith(file, "PK\5\6");
    }

    static Entries read(byte[] file) {
        Entries entries = new Entries();
        // A name that is not flagged as UTF-8 is taken to be in the Amiga's character set.
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(file), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = next(in); entry != null; entry = next(in)) {
                byte[] contents = in.readNBytes(entries.room() + 1);
                entries.reserve(contents.length);
                if (!entry.isDirectory()) {
                    entries.add(entry.getName(), contents);
                }
            }
        } catch (EOFException e) {
            throw new BadFileException("the zip archive is truncated", e);
        } catch (IOException e) {
            throw new BadFileException("the zip archive cannot be read: " + e.getMessage(), e);
        }
        // The reader takes a cut between two entries for the end.
        if (!new String(file, StandardCharsets.ISO_8859_1).contains("PK\5\6")) {
            throw new BadFileException("the zip archive is truncated");
        }
        return entries;
    }

    private static @Nullable ZipEntry next(ZipInputStream in) throws IOException {
        try {
            return in.getNextEntry();
        } catch (IllegalArgumentException e) {
            throw new IOException("a name is malformed", e);
        }
    }
}
