package io.github.ocs4j.assets;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.gels.IndexedImage;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes frames and images as PNG, replacing files atomically. {@link Pictures} reads PNG. */
public final class Png {
    /** The most pixels in a PNG that is read. */
    public static final int MAX_PIXELS = 2048 * 2048;

    private Png() {}

    /** Returns whether a file that starts with these bytes is a PNG. */
    public static boolean recognises(byte[] start) {
        return AssetFiles.has(start, 0, "\u0089PNG\r\n\u001A\n");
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
        Replacement.write(file, encode(image));
    }

    /** Returns a PNG that looks like the image, indexed where a palette can say that. It keeps no hot spot or modes. */
    public static byte[] encode(IndexedImage image) {
        int[] argb = image.toArgb();
        int[] palette = Arrays.copyOf(image.palette(), Math.max(image.palette().length, 1 << image.depth()));
        int key = Pictures.transparentIndex(image);
        IndexColorModel model = new IndexColorModel(8, palette.length, palette, 0, false, key, DataBuffer.TYPE_BYTE);
        int width = image.width();
        BufferedImage out = new BufferedImage(width, image.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
        for (int at = 0; at < argb.length; at++) {
            int index = image.index(at % width, at / width);
            if (argb[at] != (index == key ? 0 : model.getRGB(index))) {
                out = new BufferedImage(width, image.height(), BufferedImage.TYPE_INT_ARGB);
                out.setRGB(0, 0, width, image.height(), argb, 0, width);
                break;
            }
            out.getRaster().setSample(at % width, at / width, 0, index);
        }
        return encode(out);
    }

    private static void write(Frame frame, Crop crop, int repeat, Path file) throws IOException {
        int width = crop.width();
        int[] argb = new int[Math.min(width, frame.width()) * Math.min(crop.height(), frame.height())];
        frame.toArgb(crop, argb);
        BufferedImage out = new BufferedImage(width, crop.height() * repeat, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < out.getHeight(); y++) {
            out.setRGB(0, y, width, 1, argb, y / repeat * width, width);
        }
        Replacement.write(file, encode(out));
    }

    private static byte[] encode(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
