package io.github.ocs4j.regression.files;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.files.PngEncoder;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a dump: a PNG of any colour type and depth, or headerless RGB bytes. */
public final class PictureDecoder {
    public static final int MAX_SIDE = 2048;

    private static final int HEADER_END = 24;

    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    public record Pixels(int width, int height, int[] argb) {}

    private PictureDecoder() {}

    public static Pixels decode(byte[] data) throws IOException {
        if (InputFile.has(data, 0, PngEncoder.SIGNATURE)) {
            return png(data);
        }
        for (VideoStandard video : VideoStandard.values()) {
            Crop dump = video.dump();
            int field = 3 * dump.width() * dump.height();
            if (data.length == field || data.length == 2 * field) {
                return raw(dump.width(), data);
            }
        }
        Optional<String> foreign = FileKind.foreign(data);
        if (foreign.isPresent()) {
            String advice = foreign.get().endsWith("picture") ? ", and only a PNG or a raw dump can be compared" : "";
            throw new IOException(foreign.get() + advice);
        }
        throw new IOException(
                "is neither a PNG nor a raw dump: it has " + data.length + " bytes, and a PAL dump has 612180");
    }

    private static Pixels raw(int width, byte[] rgb) {
        int[] pixels = new int[rgb.length / 3];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (rgb[3 * i] & 0xFF) << 16 | (rgb[3 * i + 1] & 0xFF) << 8 | (rgb[3 * i + 2] & 0xFF);
        }
        return new Pixels(width, pixels.length / width, pixels);
    }

    private static Pixels png(byte[] data) throws IOException {
        if (data.length < HEADER_END) {
            throw new IOException("the PNG is truncated");
        }
        long width = Integer.toUnsignedLong(ByteBuffer.wrap(data).getInt(HEADER_END - 8));
        long height = Integer.toUnsignedLong(ByteBuffer.wrap(data).getInt(HEADER_END - 4));
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw new IOException(
                    "the PNG is " + width + " x " + height + ", over the limit of " + MAX_SIDE + " a side");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(data))) {
            reader.setInput(in, true, true);
            return samples(reader.read(0));
        } catch (IOException | RuntimeException e) {
            throw new IOException("the PNG is truncated or damaged (" + e.getMessage() + ")", e);
        } finally {
            reader.dispose();
        }
    }

    /** Takes the stored samples, because {@code getRGB} would pass grey ones through a gamma curve. */
    private static Pixels samples(BufferedImage image) {
        int width = image.getWidth();
        int[] pixels = new int[width * image.getHeight()];
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int shift = Math.max(0, raster.getSampleModel().getSampleSize(0) - 8);
        int next = bands < 3 ? 0 : 1;
        int[] row = new int[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                pixels[y * width + x] = image.getColorModel() instanceof IndexColorModel palette
                        ? palette.getRGB(row[at])
                        : (row[at] >> shift) << 16 | (row[at + next] >> shift) << 8 | (row[at + 2 * next] >> shift);
            }
        }
        return new Pixels(width, image.getHeight(), pixels);
    }
}
