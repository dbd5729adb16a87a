package io.github.ocs4j.assets;

import io.github.ocs4j.files.AtomicFile;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.gels.IndexedImage;
import java.io.IOException;
import java.nio.file.Path;

/** Writes IFF ILBM files and reads their palettes. {@link Pictures} reads their pictures. */
public final class Ilbm {
    private Ilbm() {}

    /** Returns whether a file that starts with these bytes is an IFF file, of any type. */
    public static boolean recognises(byte[] start) {
        return InputFile.has(start, 0, "FORM") || InputFile.has(start, 0, "LIST") || InputFile.has(start, 0, "CAT ");
    }

    /** Reads the colours, as 0xRGB, of a picture or of a file that holds only a palette. */
    public static int[] readColours(Path file) throws IOException {
        return AssetFiles.parse(
                file,
                Pictures.MAX_FILE_SIZE,
                bytes -> new IlbmReader(AssetFiles.unpack(bytes, Pictures.MAX_FILE_SIZE)).colours());
    }

    /** Returns an ILBM file, packed with ByteRun1, that keeps the image's transparency, hot spot and modes. */
    public static byte[] encode(IndexedImage image) {
        return IlbmWriter.encode(image);
    }

    /** Writes an image, replacing the file atomically. */
    public static void write(IndexedImage image, Path file) throws IOException {
        AtomicFile.writeDurably(file, encode(image));
    }
}
