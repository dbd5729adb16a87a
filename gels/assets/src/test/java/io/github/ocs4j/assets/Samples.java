package io.github.ocs4j.assets;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Spells out picture files byte by byte, independently of the writers under test. */
final class Samples {
    private Samples() {}

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Samples.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    /** Takes each chunk as its four letters and then its data in hex. */
    static byte[] form(String type, String... chunks) {
        ByteBuffer out = ByteBuffer.allocate(4096).put(ascii("FORM....")).put(ascii(type));
        for (String chunk : chunks) {
            byte[] data = hex(chunk.substring(4));
            out.put(ascii(chunk.substring(0, 4))).putInt(data.length).put(data).put(new byte[data.length & 1]);
        }
        byte[] bytes = new byte[out.position()];
        out.putInt(4, bytes.length - 8).get(0, bytes);
        return bytes;
    }

    static String bmhd(int width, int height, int depth, int masking, int compression, int key) {
        return String.format(
                "BMHD%04x%04x00000000%02x%02x%02x00%04x0a0b014000c8", width, height, depth, masking, compression, key);
    }

    /** Takes the filtered rows in hex, and any chunks that come before them. */
    static byte[] png(int width, int height, int bits, int type, String rows, String... chunks) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream zip = new DeflaterOutputStream(packed)) {
            zip.write(hex(rows));
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(hex("89504e470d0a1a0a"));
        pngChunk(out, String.format("IHDR%08x%08x%02x%02x000000", width, height, bits, type));
        for (String chunk : chunks) {
            pngChunk(out, chunk);
        }
        pngChunk(out, "IDAT" + HexFormat.of().formatHex(packed.toByteArray()));
        pngChunk(out, "IEND");
        return out.toByteArray();
    }

    /** Mends every checksum of a PNG in place, so that a change reaches the decoder. */
    static byte[] withChecksums(byte[] png) {
        ByteBuffer file = ByteBuffer.wrap(png);
        for (int at = 8; at + 12 <= png.length; ) {
            int size = file.getInt(at);
            if (size < 0 || size > png.length - at - 12) {
                break;
            }
            CRC32 crc = new CRC32();
            crc.update(png, at + 4, size + 4);
            file.putInt(at + 8 + size, (int) crc.getValue());
            at += size + 12;
        }
        return png;
    }

    private static void pngChunk(ByteArrayOutputStream out, String chunk) {
        byte[] data = hex(chunk.substring(4));
        ByteBuffer framed = ByteBuffer.allocate(data.length + 20).putLong(0).putInt(data.length);
        framed.put(ascii(chunk.substring(0, 4))).put(data);
        out.write(withChecksums(framed.array()), 8, data.length + 12);
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text.replace(" ", ""));
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
