package io.github.ocs4j.regression.files;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a dump: a PNG of any colour type and depth, or headerless RGB bytes. */
public final class PictureDecoder {
    private static final int HEADER_END = 24;

    private PictureDecoder() {}

    public static Picture decode(Object name, byte[] data) {
        int length = PngEncoder.SIGNATURE.length;
        if (data.length >= length && Arrays.equals(data, 0, length, PngEncoder.SIGNATURE, 0, length)) {
            return png(name, data);
        }
        for (VideoStandard video : VideoStandard.values()) {
            Crop dump = video.dump();
            int field = 3 * dump.width() * dump.height();
            if (data.length == field || data.length == 2 * field) {
                return raw(dump.width(), data);
            }
        }
        throw new BadInputException(
                name, "is neither a PNG nor a raw dump: it has " + data.length + " bytes, and a PAL dump has 612180");
    }

    private static Picture raw(int width, byte[] rgb) {
        int[] pixels = new int[rgb.length / 3];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (rgb[3 * i] & 0xFF) << 16 | (rgb[3 * i + 1] & 0xFF) << 8 | (rgb[3 * i + 2] & 0xFF);
        }
        return Picture.ofArgb(width, pixels.length / width, pixels);
    }

    private static Picture png(Object name, byte[] data) {
        if (data.length < HEADER_END) {
            throw new BadInputException(name, "the PNG is truncated");
        }
        long width = Integer.toUnsignedLong(ByteBuffer.wrap(data).getInt(HEADER_END - 8));
        long height = Integer.toUnsignedLong(ByteBuffer.wrap(data).getInt(HEADER_END - 4));
        if (width > Picture.MAX_SIDE || height > Picture.MAX_SIDE) {
            throw new BadInputException(
                    name,
                    "the PNG is " + width + " x " + height + ", over the limit of " + Picture.MAX_SIDE + " a side");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(data))) {
            reader.setInput(in, true, true);
            return samples(reader.read(0));
        } catch (IOException | RuntimeException e) {
            throw new BadInputException(name, "the PNG is truncated or damaged (" + e.getMessage() + ")");
        } finally {
            reader.dispose();
        }
    }

    /** Takes the stored samples, because {@code getRGB} would pass grey ones through a gamma curve. */
    private static Picture samples(BufferedImage image) {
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
        return Picture.ofArgb(width, image.getHeight(), pixels);
    }
}
