package io.github.ocs4j.assets;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.files.AtomicFile;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.files.PngEncoder;
import io.github.ocs4j.gels.IndexedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Writes frames and images as PNG, replacing files atomically. {@link Pictures} reads PNG. */
public final class Png {
    /** The most pixels in a PNG that is read. */
    public static final int MAX_PIXELS = 2048 * 2048;

    private Png() {}

    /** Returns whether a file that starts with these bytes is a PNG. */
    public static boolean recognises(byte[] start) {
        return InputFile.has(start, 0, PngEncoder.SIGNATURE);
    }

    /** Writes a frame's dump, pixel for pixel: 716 by 285 for PAL. */
    public static void write(Frame frame, Path file) throws IOException {
        write(frame, frame.video().dump(), file);
    }

    /** Writes a part of a frame, pixel for pixel. */
    public static void write(Frame frame, Crop crop, Path file) throws IOException {
        write(frame, crop, 1, file);
    }

    /** Writes a frame's dump with each line doubled, which gives it a monitor's proportions. */
    public static void writeDoubled(Frame frame, Path file) throws IOException {
        write(frame, frame.video().dump(), 2, file);
    }

    /** Writes an image as {@link #encode} gives it. */
    public static void write(IndexedImage image, Path file) throws IOException {
        AtomicFile.writeDurably(file, encode(image));
    }

    /** Returns a PNG that looks like the image, indexed where a palette can say that. It keeps no hot spot or modes. */
    public static byte[] encode(IndexedImage image) {
        int[] argb = image.toArgb();
        int[] palette = Arrays.copyOf(image.palette(), Math.max(image.palette().length, 1 << image.depth()));
        int key = Pictures.transparentIndex(image);
        int width = image.width();
        byte[] indices = new byte[argb.length];
        for (int at = 0; at < argb.length; at++) {
            int index = image.index(at % width, at / width);
            if (argb[at] != (index == key ? 0 : palette[index] | 0xFF000000)) {
                return PngEncoder.argb(width, image.height(), argb, true);
            }
            indices[at] = (byte) index;
        }
        return PngEncoder.indexed(width, image.height(), indices, palette, key);
    }

    private static void write(Frame frame, Crop crop, int repeat, Path file) throws IOException {
        int width = crop.width();
        int[] argb = new int[Math.min(width, frame.width()) * Math.min(crop.height(), frame.height())];
        frame.toArgb(crop, argb);
        int[] rows = new int[argb.length * repeat];
        for (int y = 0; y < crop.height() * repeat; y++) {
            System.arraycopy(argb, y / repeat * width, rows, y * width, width);
        }
        AtomicFile.writeDurably(file, PngEncoder.argb(width, crop.height() * repeat, rows, false));
    }
}
