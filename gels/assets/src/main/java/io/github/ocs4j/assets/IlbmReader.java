package io.github.ocs4j.assets;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.colour.ColourCycle;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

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

    private static final Set<String> READ = Set.of("BMHD", "CMAP", "CAMG", "GRAB", "BODY", "PCHG", "SHAM", "CTBL");

    /** These change the palette from line to line, so skipping one would show wrong colours. */
    private static final List<String> UNSUPPORTED = List.of("BEAM", "RAST");

    /** A CRNG rate of this is 60 steps a second. */
    private static final double CYCLE_RATE = 16_384;

    /** Deluxe Paint marks a range that it does not cycle with this rate. */
    private static final int NO_CYCLE = 36;

    private final List<Chunks.Chunk> all;
    private final Map<String, ByteBuffer> chunks = new HashMap<>();
    private final boolean chunky;

    IlbmReader(byte[] bytes) throws AssetException {
        this(form(bytes));
    }

    IlbmReader(ByteBuffer form) throws AssetException {
        String type = Chunks.id(form, 8);
        chunky = type.equals("PBM ");
        if (!chunky && !type.equals("ILBM")) {
            throw new AssetException("an IFF file of type " + type + ", not an ILBM picture");
        }
        all = Chunks.of(form);
        for (Chunks.Chunk chunk : all) {
            boolean needed = READ.contains(chunk.id()) || UNSUPPORTED.contains(chunk.id());
            if (!chunk.whole() && !chunk.id().equals("BODY") && (needed || !chunks.containsKey("BODY"))) {
                throw new AssetException("truncated: the file ends inside its " + chunk.id() + " chunk");
            } else if (needed) {
                chunks.putIfAbsent(chunk.id(), chunk.data());
            }
        }
    }

    /** Returns a file's form, or for an ANIM that of its first frame. */
    private static ByteBuffer form(byte[] bytes) throws AssetException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        if (!Ilbm.recognises(bytes)) {
            throw new AssetException("not an IFF file");
        } else if (bytes.length < 12) {
            throw new AssetException("truncated: the file ends inside its IFF header");
        } else if (!InputFile.has(bytes, 0, "FORM")) {
            throw new AssetException("an IFF " + Chunks.id(file, 0).trim() + " of several forms is not supported");
        }
        return InputFile.has(bytes, 8, "ANIM") ? Chunks.require(Chunks.of(file), "FORM", 12) : file;
    }

    Artwork artwork() throws AssetException {
        IndexedImage image = image();
        return new Artwork(image, cycles(), LinePaletteReader.read(all, image));
    }

    boolean has(String id) {
        return chunks.containsKey(id);
    }

    boolean isChunky() {
        return chunky;
    }

    /** Returns the index that BMHD makes transparent, or -1. */
    int key() throws AssetException {
        ByteBuffer header = chunk("BMHD", 20);
        return header.get(9) == 0 ? -1 : header.getChar(12);
    }

    List<ColourCycle> cycles() {
        List<ColourCycle> cycles = new ArrayList<>();
        for (Chunks.Chunk chunk : all) {
            ByteBuffer data = chunk.data();
            if (chunk.id().equals("CRNG")
                    && data.limit() >= 8
                    && (data.getShort(4) & 1) != 0
                    && data.getShort(2) > NO_CYCLE) {
                double speed = 60 * data.getShort(2) / CYCLE_RATE;
                addCycle(cycles, data.get(6), data.get(7), (data.getShort(4) & 2) != 0 ? -speed : speed);
            } else if (chunk.id().equals("CCRT") && data.limit() >= 12 && data.getShort(0) != 0) {
                double seconds = data.getInt(4) + data.getInt(8) / 1e6;
                addCycle(
                        cycles, data.get(2), data.get(3), seconds > 0 ? Integer.signum(data.getShort(0)) / seconds : 0);
            }
        }
        return cycles;
    }

    private static void addCycle(List<ColourCycle> cycles, byte low, byte high, double speed) {
        if ((low & 0xFF) < (high & 0xFF) && speed != 0 && cycles.size() < 256) {
            cycles.add(new ColourCycle(low & 0xFF, high & 0xFF, speed));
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
                .withModes(modes(header, depth, palette));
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
        ByteBuffer body = chunk("BODY", 0).duplicate();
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

    int[] palette(int depth, boolean eightBit) {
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

    private int modes(ByteBuffer header, int depth, int[] palette) throws AssetException {
        int colours = palette.length;
        boolean halves = colours == 64 && IntStream.range(0, 32).allMatch(i -> isHalf(palette[i + 32], palette[i]));
        boolean stated = chunks.containsKey("CAMG");
        int camg = stated ? chunk("CAMG", 4).getInt(0) : 0;
        // A monitor number without the extended-mode bit is the junk that some programs left in brushes.
        if (!stated || (camg >>> 16 != 0 && (camg & 0x1000) == 0)) {
            camg = (header.getChar(16) >= 640 && depth <= 4 ? HIRES : 0)
                    | (header.getChar(18) >= 400 ? LACE : 0)
                    | (depth == 6 && !chunky && (colours <= 16 || (colours > 32 && !halves)) ? HAM : 0);
        }
        int modes = camg & PICTURE_MODES;
        boolean plainSixPlanes = depth == 6 && (modes & 0xC00) == 0;
        return plainSixPlanes && (colours <= 32 || halves) ? modes | EXTRA_HALFBRITE : modes;
    }

    /** Programs halve eight bits or four, and round either way. */
    private static boolean isHalf(int half, int whole) {
        return IntStream.of(0, 8, 16).allMatch(gun -> Math.abs((half >> gun & 0xFF) - (whole >> gun & 0xFF) / 2) <= 16);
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
}
