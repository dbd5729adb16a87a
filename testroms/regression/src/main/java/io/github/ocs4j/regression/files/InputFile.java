package io.github.ocs4j.regression.files;

import io.github.ocs4j.regression.BadInputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/** Reads a user's file whole, within a size limit, unpacking gzip whatever the file is called. */
public final class InputFile {
    /** The most that any input may hold, packed or unpacked. */
    public static final int MAX_SIZE = 16 << 20;

    private InputFile() {}

    public static byte[] read(Path file) {
        return read(file, MAX_SIZE);
    }

    public static byte[] read(Path file, int limit) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file, "is a folder, not a file");
        }
        try {
            if (Files.size(file) > limit) {
                throw tooLarge(file, "is larger than", limit);
            }
            // A pipe or a device has no size to ask for, so the read has the limit too.
            try (InputStream in = Files.newInputStream(file)) {
                return unpack(file, in.readNBytes(limit + 1), limit);
            }
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Returns up to that many of a file's first bytes, unpacked. */
    public static byte[] head(Path file, int length) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            in.mark(length);
            boolean packed = isGzip(in.readNBytes(length));
            in.reset();
            try (InputStream plain = packed ? new GZIPInputStream(in) : in) {
                return plain.readNBytes(length);
            }
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Returns the data, or what it unpacks to. */
    public static byte[] unpack(Object name, byte[] data, int limit) {
        if (data.length > limit) {
            throw tooLarge(name, "is larger than", limit);
        }
        byte[] plain = isGzip(data) ? gunzip(name, data, limit) : data;
        if (plain.length == 0) {
            throw new BadInputException(name, "the file is empty");
        }
        return plain;
    }

    /** Returns a file's name without {@code .gz}. */
    public static String unpackedName(String file) {
        String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf(File.separatorChar)) + 1);
        boolean packed = name.length() > 3 && name.regionMatches(true, name.length() - 3, ".gz", 0, 3);
        return packed ? name.substring(0, name.length() - 3) : name;
    }

    /** Returns a file's name without {@code .gz} and its extension. */
    public static String stem(String file) {
        String name = unpackedName(file);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    /** Returns the extension before any {@code .gz}, in lower case; it is empty if there is none. */
    public static String extension(String file) {
        String name = unpackedName(file);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }

    static boolean isGzip(byte[] data) {
        return data.length >= 3 && data[0] == 0x1F && data[1] == (byte) 0x8B && data[2] == 8;
    }

    private static byte[] gunzip(Object name, byte[] data, int limit) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(data), 1 << 14)) {
            byte[] plain = in.readNBytes(limit);
            if (in.read() >= 0) {
                throw tooLarge(name, "unpacks to more than", limit);
            }
            return plain;
        } catch (EOFException e) {
            throw new BadInputException(name, "the gzip data is truncated");
        } catch (IOException e) {
            throw new BadInputException(name, "the gzip data is damaged: " + e.getMessage());
        }
    }

    private static BadInputException tooLarge(Object name, String verb, int limit) {
        return new BadInputException(name, verb + " the limit of " + (limit >> 20) + " MiB");
    }
}
