package io.github.ocs4j.assets;

import io.github.ocs4j.gels.IndexedImage;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Encodes one FORM ILBM. */
final class IlbmWriter {
    private IlbmWriter() {}

    static byte[] encode(IndexedImage image) {
        if (image.hotX() != (short) image.hotX() || image.hotY() != (short) image.hotY()) {
            throw new IllegalArgumentException("the image's hot spot does not fit in GRAB's 16 bits");
        }
        int key = Pictures.transparentIndex(image);
        boolean maskPlane = key < 0 && image.hasTransparency();
        boolean hires = (image.modes() & IlbmReader.HIRES) != 0;
        boolean lace = (image.modes() & IlbmReader.LACE) != 0;
        ByteBuffer header = ByteBuffer.allocate(20)
                .putShort((short) image.width())
                .putShort((short) image.height())
                .putInt(0)
                .put((byte) image.depth())
                .put((byte) (maskPlane ? IlbmReader.MASK_PLANE : key < 0 ? 0 : IlbmReader.TRANSPARENT_COLOUR))
                .put((byte) 1)
                .put((byte) IlbmReader.CMAP_OK)
                .putShort((short) Math.max(key, 0))
                .put((byte) (hires ? 22 : 44))
                .put((byte) (lace ? 22 : 44))
                .putShort((short) (hires ? 640 : 320))
                .putShort((short) (lace ? 512 : 256));
        ByteBuffer map = ByteBuffer.allocate(3 * image.palette().length);
        Arrays.stream(image.palette())
                .forEach(rgb -> map.put((byte) (rgb >> 16)).putShort((short) rgb));

        ByteArrayOutputStream form = new ByteArrayOutputStream();
        form.writeBytes("ILBM".getBytes(StandardCharsets.US_ASCII));
        chunk(form, "BMHD", header.array());
        chunk(form, "CMAP", map.array());
        if (image.hotX() != 0 || image.hotY() != 0) {
            chunk(form, "GRAB", bigEndian(image.hotX() << 16 | (image.hotY() & 0xFFFF)));
        }
        chunk(form, "CAMG", bigEndian(image.modes() & 0xFFFF));
        chunk(form, "BODY", body(image, maskPlane));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        chunk(file, "FORM", form.toByteArray());
        return file.toByteArray();
    }

    private static byte[] body(IndexedImage image, boolean maskPlane) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (int y = 0; y < image.height(); y++) {
            for (int plane = 0; plane < image.depth() + (maskPlane ? 1 : 0); plane++) {
                byte[] row = new byte[2 * image.wordWidth()];
                for (int x = 0; x < image.width(); x++) {
                    if (plane == image.depth() ? image.isOpaque(x, y) : (image.index(x, y) >> plane & 1) != 0) {
                        row[x / 8] |= (byte) (0x80 >> (x & 7));
                    }
                }
                ByteRun1.pack(row, body);
            }
        }
        return body.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream out, String id, byte[] data) {
        out.writeBytes(id.getBytes(StandardCharsets.US_ASCII));
        out.writeBytes(bigEndian(data.length));
        out.writeBytes(data);
        out.writeBytes(new byte[data.length & 1]);
    }

    private static byte[] bigEndian(int value) {
        return ByteBuffer.allocate(4).putInt(value).array();
    }
}
