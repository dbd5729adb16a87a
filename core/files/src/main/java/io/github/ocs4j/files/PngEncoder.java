package io.github.ocs4j.files;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Writes PNG files of 8 bits a sample. ImageIO would take longer to start than a short run takes to finish. */
public final class PngEncoder {
    public static final String SIGNATURE = "\u0089PNG\r\n\u001A\n";

    private static final int TRUE_COLOUR = 2;
    private static final int INDEXED = 3;
    private static final int WITH_ALPHA = 6;

    private PngEncoder() {}

    public static byte[] rgb(int width, int height, byte[] rgb) {
        return finish(start(width, height, TRUE_COLOUR), 3 * width, height, rgb);
    }

    public static byte[] argb(int width, int height, int[] argb, boolean keepAlpha) {
        ByteArrayOutputStream file = start(width, height, keepAlpha ? WITH_ALPHA : TRUE_COLOUR);
        return finish(file, (keepAlpha ? 4 : 3) * width, height, samples(argb, keepAlpha));
    }

    /** Takes up to 256 colours as 0xRRGGBB, and the index that is transparent or -1. */
    public static byte[] indexed(int width, int height, byte[] indices, int[] palette, int transparent) {
        ByteArrayOutputStream file = start(width, height, INDEXED);
        chunk(file, "PLTE", samples(palette, false));
        if (transparent >= 0) {
            byte[] alphas = new byte[transparent + 1];
            Arrays.fill(alphas, 0, transparent, (byte) 0xFF);
            chunk(file, "tRNS", alphas);
        }
        return finish(file, width, height, indices);
    }

    private static byte[] samples(int[] argb, boolean keepAlpha) {
        ByteBuffer samples = ByteBuffer.allocate((keepAlpha ? 4 : 3) * argb.length);
        for (int colour : argb) {
            samples.put((byte) (colour >> 16)).putShort((short) colour);
            if (keepAlpha) {
                samples.put((byte) (colour >> 24));
            }
        }
        return samples.array();
    }

    private static ByteArrayOutputStream start(int width, int height, int colourType) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE.getBytes(StandardCharsets.ISO_8859_1));
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        chunk(file, "IHDR", header.put((byte) 8).put((byte) colourType).array());
        return file;
    }

    private static byte[] finish(ByteArrayOutputStream file, int stride, int height, byte[] samples) {
        chunk(file, "IDAT", pack(stride, height, samples));
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static byte[] pack(int stride, int height, byte[] samples) {
        // Each row follows a filter byte of 0, which means unfiltered.
        byte[] rows = new byte[(stride + 1) * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(samples, y * stride, rows, y * (stride + 1) + 1, stride);
        }
        Deflater deflater = new Deflater();
        deflater.setInput(rows);
        deflater.finish();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] piece = new byte[1 << 15];
        while (!deflater.finished()) {
            packed.write(piece, 0, deflater.deflate(piece));
        }
        deflater.end();
        return packed.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream file, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
        chunk.putInt(data.length).put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, data.length + 4);
        file.writeBytes(chunk.putInt((int) crc.getValue()).array());
    }
}
