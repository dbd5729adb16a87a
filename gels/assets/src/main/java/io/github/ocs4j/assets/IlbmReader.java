package io.github.ocs4j.assets;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.gels.IndexedImage;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/** Decodes one FORM ILBM, or Deluxe Paint's chunky FORM PBM. */
final class IlbmReader {
    static final int HIRES = 0x8000;
    static final int HAM = 0x800;
    static final int EXTRA_HALFBRITE = 0x80;
    static final int LACE = 4;
    static final int MASK_PLANE = 1;
    static final int TRANSPARENT_COLOUR = 2;

    /** BMHD's flag that all eight bits of each CMAP byte count. */
    static final int CMAP_OK = 0x80;

    private static final int LASSO = 3;

    /** HIRES, HAM, DUALPF, EXTRA_HALFBRITE, PFBA, SUPERHIRES and LACE. The rest of CAMG is not about the picture. */
    private static final int PICTURE_MODES = 0x8CE4;

    private static final Set<String> READ = Set.of("BMHD", "CMAP", "CAMG", "GRAB", "BODY");

    /** These change the palette from line to line, so skipping one would show wrong colours. */
    private static final List<String> UNSUPPORTED = List.of("PCHG", "SHAM", "CTBL", "BEAM", "RAST", "DYCP");

    private final Map<String, ByteBuffer> chunks = new HashMap<>();
    private final boolean chunky;

    IlbmReader(byte[] bytes) throws AssetException {
        if (!Ilbm.recognises(bytes)) {
            throw new AssetException("not an IFF file");
        } else if (bytes.length < 12) {
            throw new AssetException("truncated: the file ends inside its IFF header");
        } else if (!InputFile.has(bytes, 0, "FORM")) {
            throw new AssetException("an IFF " + id(bytes, 0).trim() + " of several forms is not supported");
        } else if (InputFile.has(bytes, 8, "ANIM")) {
            throw new AssetException("an IFF ANIM animation, whose ANHD and DLTA chunks are not supported yet");
        }
        chunky = InputFile.has(bytes, 8, "PBM ");
        if (!chunky && !InputFile.has(bytes, 8, "ILBM")) {
            throw new AssetException("an IFF file of type " + id(bytes, 8) + ", not an ILBM picture");
        }
        // Programs often get the FORM's own length wrong, so the file's length rules.
        ByteBuffer file = ByteBuffer.wrap(bytes);
        for (int at = 12; bytes.length - at >= 8; ) {
            String id = id(bytes, at);
            long size = Integer.toUnsignedLong(file.getInt(at + 4));
            int present = (int) Math.min(size, bytes.length - at - 8);
            if (present < size && !id.equals("BODY")) {
                if (chunks.containsKey("BODY") && !READ.contains(id) && !UNSUPPORTED.contains(id)) {
                    break;
                }
                throw new AssetException("truncated: the file ends inside its " + id + " chunk");
            }
            if (READ.contains(id) || UNSUPPORTED.contains(id)) {
                chunks.putIfAbsent(id, file.slice(at + 8, present));
            }
            at += 8 + present + (present & 1);
        }
    }

    int[] colours() throws AssetException {
        if (!chunks.containsKey("CMAP")) {
            throw new AssetException("there is no CMAP chunk, so no palette");
        }
        return IndexedImage.parse(new int[0], "0").withPalette(palette(0, true)).colours();
    }

    IndexedImage image() throws AssetException {
        ByteBuffer header = chunk("BMHD", 20);
        int width = header.getChar(0);
        int height = header.getChar(2);
        int depth = header.get(8) & 0xFF;
        int masking = header.get(9) & 0xFF;
        if (chunks.containsKey("CMAP") && (depth == 0 || width == 0 || height == 0) && !chunks.containsKey("BODY")) {
            throw new AssetException("holds a palette but no picture");
        }
        for (String id : UNSUPPORTED) {
            if (chunks.containsKey(id)) {
                throw new AssetException("needs the " + id + " chunk (a palette per line), which is not supported yet");
            }
        }
        if (depth < 1 || depth > 8) {
            throw new AssetException("has " + depth + " bitplanes; 1 to 8 are supported, and OCS shows at most 6");
        } else if (masking > LASSO) {
            throw new AssetException("masking method " + masking + " is not supported");
        }
        Pictures.checkSize(width, height);

        int rowBytes = chunky ? (width + 1) & ~1 : (width + 15) / 16 * 2;
        int stride = chunky ? rowBytes : rowBytes * (masking == MASK_PLANE ? depth + 1 : depth);
        byte[] body = body(header.get(10) & 0xFF, stride * height);
        IntBinaryOperator planes = (x, y) -> {
            int bits = 0;
            for (int at = (y + 1) * stride - rowBytes + x / 8; at >= y * stride; at -= rowBytes) {
                bits = bits << 1 | (body[at] >> (~x & 7) & 1);
            }
            return bits;
        };
        IntBinaryOperator pixels = chunky ? (x, y) -> body[y * stride + x] : planes;
        int[] palette = palette(depth, (header.get(11) & CMAP_OK) != 0);
        IndexedImage image = IndexedImage.of(
                        width, height, new int[0], (x, y) -> pixels.applyAsInt(x, y) & ((1 << depth) - 1))
                .withDepth(depth)
                .withPalette(palette)
                .withModes(modes(header, depth, palette.length));
        if (chunks.containsKey("GRAB")) {
            ByteBuffer grab = chunk("GRAB", 4);
            image = image.withHotSpot(grab.getShort(0), grab.getShort(2));
        }
        return switch (masking) {
            case MASK_PLANE -> chunky ? image : image.withMask((x, y) -> planes.applyAsInt(x, y) >> depth);
            case TRANSPARENT_COLOUR -> image.withTransparentIndex(header.getChar(12));
            case LASSO -> lasso(image, header.getChar(12));
            default -> image;
        };
    }

    private byte[] body(int compression, int size) throws AssetException {
        ByteBuffer body = chunk("BODY", 0);
        if (compression == 1) {
            return ByteRun1.unpack(body, size);
        } else if (compression != 0) {
            throw new AssetException("compression method " + compression + " is not supported, only ByteRun1");
        } else if (body.remaining() < size) {
            throw ByteRun1.truncated();
        }
        byte[] bytes = new byte[size];
        body.get(bytes);
        return bytes;
    }

    private int[] palette(int depth, boolean eightBit) {
        ByteBuffer map = chunks.get("CMAP");
        int[] palette = new int[map == null ? 1 << depth : Math.min(map.limit() / 3, 256)];
        if (map == null) {
            Arrays.setAll(palette, i -> i * 255 / (palette.length - 1) * 0x010101);
            return palette;
        }
        Arrays.setAll(palette, i -> map.getChar(3 * i) << 8 | (map.get(3 * i + 2) & 0xFF));
        if (!eightBit && Arrays.stream(palette).allMatch(rgb -> (rgb & 0x0F0F0F) == 0)) {
            // Early programs stored $F as $F0.
            Arrays.setAll(palette, i -> palette[i] | palette[i] >> 4);
        }
        return palette;
    }

    private int modes(ByteBuffer header, int depth, int colours) throws AssetException {
        boolean stated = chunks.containsKey("CAMG");
        int camg = stated ? chunk("CAMG", 4).getInt(0) : 0;
        // A monitor number without the extended-mode bit is the junk that some programs left in brushes.
        if (!stated || (camg >>> 16 != 0 && (camg & 0x1000) == 0)) {
            camg = (header.getChar(16) >= 640 && depth <= 4 ? HIRES : 0)
                    | (header.getChar(18) >= 400 ? LACE : 0)
                    | (depth == 6 && colours <= 16 ? HAM : 0);
        }
        int modes = camg & PICTURE_MODES;
        boolean plainSixPlanes = depth == 6 && (modes & 0xC00) == 0;
        return plainSixPlanes && colours <= 32 ? modes | EXTRA_HALFBRITE : modes;
    }

    /** Only the background colour that can be reached from the edge is transparent. */
    private static IndexedImage lasso(IndexedImage image, int background) {
        int width = image.width() + 2;
        int size = width * (image.height() + 2);
        BitSet outside = new BitSet(size);
        Deque<Integer> frontier = new ArrayDeque<>(List.of(0));
        while (!frontier.isEmpty()) {
            int from = frontier.remove();
            for (int at : new int[] {from - 1, from + 1, from - width, from + width}) {
                int x = at % width - 1;
                int y = at / width - 1;
                boolean margin = x < 0 || y < 0 || x == image.width() || y == image.height();
                if (at >= 0 && at < size && !outside.get(at) && (margin || image.index(x, y) == background)) {
                    outside.set(at);
                    frontier.add(at);
                }
            }
        }
        return image.withMask((x, y) -> outside.get((y + 1) * width + x + 1) ? 0 : 1);
    }

    private ByteBuffer chunk(String id, int size) throws AssetException {
        ByteBuffer chunk = chunks.get(id);
        if (chunk == null) {
            throw new AssetException(
                    id.equals("BMHD") && chunks.containsKey("CMAP") && !chunks.containsKey("BODY")
                            ? "holds a palette but no picture"
                            : "truncated or incomplete: there is no " + id + " chunk");
        } else if (chunk.limit() < size) {
            throw new AssetException("the " + id + " chunk has " + chunk.limit() + " bytes, not " + size);
        }
        return chunk;
    }

    private static String id(byte[] bytes, int at) {
        return new String(bytes, at, 4, StandardCharsets.ISO_8859_1);
    }
}
