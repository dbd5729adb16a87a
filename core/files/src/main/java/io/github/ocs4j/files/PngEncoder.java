package io.github.ocs4j.files;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Writes 8-bit RGB PNG files. ImageIO would take longer to start than a short run takes to finish. */
public final class PngEncoder {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte TRUE_COLOUR = 2;

    private PngEncoder() {}

    public static byte[] encode(int width, int height, byte[] rgb) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        chunk(file, "IHDR", header.put((byte) 8).put(TRUE_COLOUR).array());
        chunk(file, "IDAT", pack(3 * width, height, rgb));
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static byte[] pack(int stride, int height, byte[] rgb) {
        // Each row follows a filter byte of 0, which means unfiltered.
        byte[] rows = new byte[(stride + 1) * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(rgb, y * stride, rows, y * (stride + 1) + 1, stride);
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
