package io.github.ocs4j.assets;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.colour.TrueColour;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes a PNG. ImageIO checks no CRC and trusts every length, so it gets only checked chunks that hold pixels. */
final class PngReader {
    private static final Set<String> NEEDED = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");
    private static final int GREY = 0;
    private static final int PALETTE = 3;

    private final ByteArrayOutputStream checked = new ByteArrayOutputStream();
    private int paletteSize = 256;
    private int greyKey = -1;

    private PngReader() {}

    static IndexedImage decode(byte[] bytes) throws AssetException {
        PngReader reader = open(bytes);
        return bytes[25] == PALETTE ? reader.indexed(reader.read()) : Pictures.index(reader.direct(reader.read()));
    }

    static TrueColour decodeTrueColour(byte[] bytes) throws AssetException {
        PngReader reader = open(bytes);
        return bytes[25] == PALETTE ? TrueColour.of(reader.indexed(reader.read())) : reader.direct(reader.read());
    }

    private static PngReader open(byte[] bytes) throws AssetException {
        if (bytes.length < 33 || !InputFile.has(bytes, 12, "IHDR")) {
            throw new AssetException("truncated or damaged: the PNG has no IHDR chunk");
        }
        int width = ByteBuffer.wrap(bytes).getInt(16);
        int height = ByteBuffer.wrap(bytes).getInt(20);
        if ((long) width * height > Png.MAX_PIXELS) {
            throw new AssetException(
                    "a PNG of " + width + " by " + height + " is over the limit of " + Png.MAX_PIXELS + " pixels");
        }
        Pictures.checkSize(width, height);
        PngReader reader = new PngReader();
        reader.checkChunks(bytes, bytes[25]);
        return reader;
    }

    private void checkChunks(byte[] bytes, int colourType) throws AssetException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        checked.write(bytes, 0, 8);
        String id = "";
        for (int at = 8; !id.equals("IEND"); ) {
            int size = bytes.length - at < 12 ? -1 : file.getInt(at);
            if (size < 0 || size > bytes.length - at - 12) {
                throw new AssetException("truncated: the PNG ends before its IEND chunk");
            }
            id = new String(bytes, at + 4, 4, StandardCharsets.ISO_8859_1);
            if (NEEDED.contains(id)) {
                CRC32 crc = new CRC32();
                crc.update(bytes, at + 4, size + 4);
                if ((int) crc.getValue() != file.getInt(at + 8 + size)) {
                    throw new AssetException("damaged: the PNG's " + id + " chunk fails its checksum");
                }
                if (id.equals("PLTE")) {
                    paletteSize = size / 3;
                }
                if (id.equals("tRNS") && colourType == GREY && size == 2) {
                    // ImageIO misses this key in greys of under eight bits.
                    greyKey = file.getChar(at + 8);
                } else {
                    checked.write(bytes, at, size + 12);
                }
            }
            at += size + 12;
        }
    }

    private BufferedImage read() throws AssetException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(checked.toByteArray()))) {
            reader.setInput(in, true, true);
            return reader.read(0);
        } catch (IOException | RuntimeException e) {
            throw new AssetException("damaged: the PNG cannot be decoded (" + e.getMessage() + ")");
        } finally {
            reader.dispose();
        }
    }

    private IndexedImage indexed(BufferedImage image) {
        IndexColorModel model = (IndexColorModel) image.getColorModel();
        int[] argb = new int[model.getMapSize()];
        model.getRGBs(argb);
        Raster raster = image.getRaster();
        IndexedImage indices =
                IndexedImage.of(image.getWidth(), image.getHeight(), new int[0], (x, y) -> raster.getSample(x, y, 0));
        return indices.withPalette(Arrays.copyOf(argb, Math.min(argb.length, paletteSize)))
                .withMask((x, y) -> model.getAlpha(indices.index(x, y)) / 128);
    }

    /** Takes samples from the raster, since getRGB would put greys through a gamma curve. */
    private TrueColour direct(BufferedImage image) {
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int full = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        int[] argb = new int[image.getWidth() * image.getHeight()];
        int[] samples = new int[bands];
        for (int at = 0; at < argb.length; at++) {
            raster.getPixel(at % image.getWidth(), at / image.getWidth(), samples);
            boolean clear = bands % 2 == 0 ? samples[bands - 1] <= full / 2 : samples[0] == greyKey;
            int pixel = clear ? 0 : 0xFF;
            for (int gun = 0; gun < 3; gun++) {
                pixel = pixel << 8 | (samples[bands < 3 ? 0 : gun] * 255 + full / 2) / full;
            }
            argb[at] = pixel;
        }
        return TrueColour.of(image.getWidth(), image.getHeight(), argb);
    }
}
