package io.github.ocs4j.regression;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.files.AtomicFile;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.files.PngEncoder;
import io.github.ocs4j.regression.files.PictureDecoder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable picture of 12-bit colours: a dump of a frame, or its reference. */
public final class Picture {
    /** The greatest width and height. */
    public static final int MAX_SIDE = PictureDecoder.MAX_SIDE;

    private final int width;
    private final int height;
    private final short[] pixels;

    private Picture(int width, int height, short[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Returns the dump of one field: 716 by 285 for PAL, 716 by 241 for NTSC. */
    public static Picture of(Frame frame) {
        Crop crop = frame.video().dump();
        int[] argb = new int[crop.width() * crop.height()];
        frame.toArgb(crop, argb);
        return ofArgb(crop.width(), crop.height(), argb);
    }

    /** Takes any host's pixels, row by row. Only the high four bits of red, green and blue count. */
    public static Picture ofArgb(int width, int height, int[] argb) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "width and height must be from 1 to " + MAX_SIDE + ", not " + width + " and " + height);
        }
        if (argb.length < width * height) {
            throw new IllegalArgumentException(
                    "argb holds " + argb.length + " pixels, too few for " + width + " x " + height);
        }
        short[] pixels = new short[width * height];
        for (int y = 0; y < height; y++) {
            narrow(argb, pixels, y * width, (y + 1) * width);
        }
        return new Picture(width, height, pixels);
    }

    /** Returns the dump of an interlaced frame, with the long field on the even rows. */
    public static Picture weave(Picture longField, Picture shortField) {
        if (!longField.hasSizeOf(shortField)) {
            throw new IllegalArgumentException("the fields differ in size: " + longField + " and " + shortField);
        }
        int width = longField.width;
        short[] pixels = new short[2 * longField.pixels.length];
        for (int y = 0; y < 2 * longField.height; y++) {
            System.arraycopy((y % 2 == 0 ? longField : shortField).pixels, y / 2 * width, pixels, y * width, width);
        }
        return new Picture(width, 2 * longField.height, pixels);
    }

    /**
     * Reads a PNG or a raw dump, gzipped or not.
     *
     * @throws BadInputException if the file is neither
     */
    public static Picture read(Path file) {
        try {
            PictureDecoder.Pixels pixels = PictureDecoder.decode(InputFile.read(file));
            return ofArgb(pixels.width(), pixels.height(), pixels.argb());
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns a colour as 0xRGB. */
    public int pixel(int x, int y) {
        return pixels[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /** Returns RGB bytes, row by row, with no header. */
    public byte[] toRaw() {
        byte[] rgb = new byte[3 * pixels.length];
        for (int y = 0; y < height; y++) {
            widen(rgb, y * width, (y + 1) * width);
        }
        return rgb;
    }

    /** Returns an 8-bit RGB PNG. */
    public byte[] toPng() {
        return PngEncoder.rgb(width, height, toRaw());
    }

    /** Writes a PNG, making its folder if need be. An existing file is replaced atomically. */
    public void write(Path file) {
        try {
            AtomicFile.writeDurably(file, toPng());
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Returns every second row, if this is twice as high as another and its rows come in equal pairs. */
    Picture withRowsOf(Picture other) {
        if (width != other.width || height != 2 * other.height) {
            return this;
        }
        short[] half = new short[pixels.length / 2];
        for (int at = 0; at < pixels.length; at += 2 * width) {
            if (!Arrays.equals(pixels, at, at + width, pixels, at + width, at + 2 * width)) {
                return this;
            }
            System.arraycopy(pixels, at, half, at / 2, width);
        }
        return new Picture(width, other.height, half);
    }

    boolean hasSizeOf(Picture other) {
        return width == other.width && height == other.height;
    }

    // A call for each row is compiled much sooner than one loop over the picture, which matters in a short run.
    private static void narrow(int[] argb, short[] pixels, int from, int to) {
        for (int i = from; i < to; i++) {
            int colour = argb[i];
            pixels[i] = (short) ((colour >> 12 & 0xF00) | (colour >> 8 & 0xF0) | (colour >> 4 & 0xF));
        }
    }

    private void widen(byte[] rgb, int from, int to) {
        for (int i = from; i < to; i++) {
            int colour = pixels[i];
            rgb[3 * i] = (byte) ((colour >> 8) * 0x11);
            rgb[3 * i + 1] = (byte) ((colour >> 4 & 0xF) * 0x11);
            rgb[3 * i + 2] = (byte) ((colour & 0xF) * 0x11);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture that && width == that.width && Arrays.equals(pixels, that.pixels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(pixels);
    }

    @Override
    public String toString() {
        return width + " x " + height;
    }
}
