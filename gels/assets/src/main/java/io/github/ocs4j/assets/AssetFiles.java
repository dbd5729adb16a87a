package io.github.ocs4j.assets;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;

/** Reads whole files within a size limit, gzipped or not. */
final class AssetFiles {
    private static final int MIB = 1 << 20;

    private AssetFiles() {}

    interface Parser<T> {
        T parse(byte[] bytes) throws AssetException;
    }

    /** Parses a file, and names it in any complaint. */
    static <T> T parse(Path file, int limit, Parser<T> parser) throws AssetException {
        try {
            return parser.parse(read(file, limit));
        } catch (AssetException e) {
            throw e.in(file);
        }
    }

    private static byte[] read(Path file, int limit) throws AssetException {
        if (Files.isDirectory(file)) {
            throw new AssetException("is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > limit) {
                throw tooLarge("is", limit);
            }
            return in.readNBytes(limit + 1);
        } catch (AssetException e) {
            throw e;
        } catch (NoSuchFileException e) {
            throw new AssetException("no such file");
        } catch (AccessDeniedException e) {
            throw new AssetException("permission denied");
        } catch (IOException e) {
            throw new AssetException("cannot be read: " + e.getMessage());
        }
    }

    /** Returns a file's content, which is neither empty nor over the limit, after any gunzipping. */
    static byte[] unpack(byte[] bytes, int limit) throws AssetException {
        if (bytes.length > limit) {
            throw tooLarge("is", limit);
        }
        byte[] content = bytes;
        if (has(bytes, 0, "\u001F\u008B")) {
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
                content = in.readNBytes(limit + 1);
            } catch (IOException e) {
                throw new AssetException("the gzip data is damaged or truncated");
            }
            if (content.length > limit) {
                throw tooLarge("unpacks to", limit);
            }
        }
        if (content.length == 0) {
            throw new AssetException("the file is empty");
        }
        return content;
    }

    static boolean has(byte[] bytes, int at, String magic) {
        byte[] wanted = magic.getBytes(StandardCharsets.ISO_8859_1);
        return bytes.length >= at + wanted.length
                && Arrays.equals(bytes, at, at + wanted.length, wanted, 0, wanted.length);
    }

    private static AssetException tooLarge(String verb, int limit) {
        return new AssetException("the file " + verb + " more than the limit of " + limit / MIB + " MiB");
    }
}
