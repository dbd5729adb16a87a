package io.github.ocs4j.files;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/**
 * Reads a user's file whole, within a size limit, unpacking gzip whatever the file is called. {@link #describe} words a
 * failure.
 */
public final class InputFile {
    /** The most that an input of the regression kit may hold, packed or unpacked. */
    public static final int MAX_SIZE = 16 << 20;

    private InputFile() {}

    public static byte[] read(Path file) throws IOException {
        return read(file, MAX_SIZE);
    }

    public static byte[] read(Path file, int limit) throws IOException {
        return unpack(readPacked(file, limit), limit);
    }

    /** Returns a file's bytes as they are stored. */
    public static byte[] readPacked(Path file, int limit) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("is a folder, not a file");
        }
        if (Files.size(file) > limit) {
            throw tooLarge("is larger than", limit);
        }
        // A pipe or a device has no size to ask for, so the read has the limit too.
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(limit + 1);
        }
    }

    /** Returns up to that many of a file's first bytes, unpacked. */
    public static byte[] head(Path file, int length) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            in.mark(length);
            boolean packed = isGzip(in.readNBytes(length));
            in.reset();
            try (InputStream plain = packed ? new GZIPInputStream(in) : in) {
                return plain.readNBytes(length);
            }
        }
    }

    /** Returns the data, or what it unpacks to, which is neither empty nor over the limit. */
    public static byte[] unpack(byte[] data, int limit) throws IOException {
        if (data.length > limit) {
            throw tooLarge("is larger than", limit);
        }
        byte[] plain = isGzip(data) ? gunzip(data, limit) : data;
        if (plain.length > limit) {
            throw tooLarge("unpacks to more than", limit);
        }
        if (plain.length == 0) {
            throw new IOException("the file is empty");
        }
        return plain;
    }

    /** Returns whether data has a signature, spelt in ISO 8859-1, at an offset. */
    public static boolean has(byte[] data, int at, String signature) {
        for (int i = 0; i < signature.length(); i++) {
            if (at + i >= data.length || data[at + i] != (byte) signature.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Says why a file could not be read or written, without its name. */
    public static String describe(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is a file, not a folder";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return reason == null ? e.getClass().getSimpleName() : reason;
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

    private static boolean isGzip(byte[] data) {
        return has(data, 0, "\37\u008B\10");
    }

    private static byte[] gunzip(byte[] data, int limit) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(data), 1 << 14)) {
            return in.readNBytes(limit + 1);
        } catch (EOFException e) {
            throw new IOException("the gzip data is truncated", e);
        } catch (IOException e) {
            throw new IOException("the gzip data is damaged: " + e.getMessage(), e);
        }
    }

    private static IOException tooLarge(String verb, int limit) {
        return new IOException(verb + " the limit of " + (limit >> 20) + " MiB");
    }
}
