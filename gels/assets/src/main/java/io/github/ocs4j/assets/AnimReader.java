package io.github.ocs4j.assets;

import io.github.ocs4j.gels.IndexedImage;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Decodes an IFF ANIM or an animated brush: a first ILBM, and then whole frames or op 5's byte columns. */
final class AnimReader {
    private static final int WHOLE = 0;
    private static final int BYTE_COLUMNS = 5;
    private static final double JIFFIES = 60;

    /** The ANIM document gives bit 1 of ANHD's options for XOR; Deluxe Paint's brushes use bit 2. */
    private static final int XOR = 2;

    private static final int BRUSH_XOR = 4;

    private final List<IndexedImage> frames = new ArrayList<>();
    private final IndexedImage first;
    private final int key;
    private boolean inverted;

    private AnimReader(IlbmReader form) throws AssetException {
        if (form.isChunky()) {
            throw new AssetException("an ANIM of PBM frames is not supported");
        }
        first = form.image();
        key = form.key();
        frames.add(first);
    }

    static Flipbook decode(byte[] bytes) throws AssetException {
        List<Chunks.Chunk> forms = Chunks.of(ByteBuffer.wrap(bytes)).stream()
                .filter(chunk ->
                        chunk.id().equals("FORM") && Chunks.id(chunk.data(), 8).equals("ILBM"))
                .toList();
        IlbmReader head = new IlbmReader(bytes);
        AnimReader reader = new AnimReader(head);
        Flipbook.checkSize(forms.size(), (long) forms.size() * reader.first.width() * reader.first.height());
        if (forms.isEmpty()) {
            throw new AssetException("the ANIM has no ILBM frame");
        }
        ByteBuffer paint = Chunks.find(Chunks.of(forms.get(0).data()), "DPAN", 5);
        // Deluxe Paint keeps one rate for the whole, and leaves a brush's own times at one jiffy.
        double stated = paint != null && paint.get(4) > 0 ? 1.0 / paint.get(4) : 0;
        List<Double> seconds = new ArrayList<>();
        for (Chunks.Chunk form : forms.subList(1, forms.size())) {
            long jiffies = reader.add(form.data());
            seconds.add(stated > 0 && jiffies <= 1 ? stated : Math.max(jiffies, 1) / JIFFIES);
        }
        // Each header says how long the frame before it shows, so the last frame has no time of its own.
        seconds.add(seconds.isEmpty() ? 1 : seconds.get(seconds.size() - 1));
        int count = reader.withoutLoopFrames(paint == null ? 0 : paint.getChar(2));
        return new Flipbook(reader.frames.subList(0, count), seconds.subList(0, count), true, Map.of(), head.cycles());
    }

    /** A looping file ends with its first frame again, or with the first two for a player with two bitmaps. */
    private int withoutLoopFrames(int stated) {
        int count = frames.size();
        if (stated > 0 && stated <= count && stated >= count - 2) {
            return stated;
        }
        if (inverted && count > 2 && frames.get(count - 1).equals(first)) {
            return count - 1;
        }
        return count > 3 && frames.subList(count - 2, count).equals(frames.subList(0, 2)) ? count - 2 : count;
    }

    /** Adds a frame, and returns the jiffies before it. */
    private long add(ByteBuffer form) throws AssetException {
        List<Chunks.Chunk> chunks = Chunks.of(form);
        ByteBuffer header = Chunks.require(chunks, "ANHD", 24);
        IlbmReader reader = new IlbmReader(form);
        int[] palette = reader.has("CMAP")
                ? reader.palette(first.depth(), false)
                : frames.get(frames.size() - 1).palette();
        int operation = header.get(0) & 0xFF;
        if (operation == WHOLE && reader.has("BMHD")) {
            ByteBuffer size = Chunks.require(chunks, "BMHD", 20);
            if (size.getChar(0) != first.width() || size.getChar(2) != first.height() || size.get(8) != first.depth()) {
                throw new AssetException("frame " + (frames.size() + 1) + " differs in size from the first");
            }
            frames.add(reader.image().withPalette(palette).withModes(first.modes()));
        } else if (operation == BYTE_COLUMNS) {
            int back = header.get(18) == 0 ? 2 : header.get(18) & 0xFF;
            boolean xor = (header.getInt(20) & (back == 1 ? XOR | BRUSH_XOR : XOR)) != 0;
            inverted |= xor;
            frames.add(change(frames.get(Math.max(0, frames.size() - back)), Chunks.require(chunks, "DLTA", 32), xor)
                    .withPalette(palette));
        } else {
            throw new AssetException(
                    "frame " + (frames.size() + 1) + " uses ANIM operation " + operation + "; only 5 is supported");
        }
        return Integer.toUnsignedLong(header.getInt(14));
    }

    private IndexedImage change(IndexedImage old, ByteBuffer delta, boolean xor) throws AssetException {
        int width = first.width();
        byte[] pixels = new byte[width * first.height()];
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = (byte) old.index(at % width, at / width);
        }
        try {
            for (int plane = 0; plane < first.depth(); plane++) {
                int start = delta.getInt(4 * plane);
                for (int column = 0; start != 0 && column < 2 * first.wordWidth(); column++) {
                    column(column == 0 ? delta.position(start) : delta, pixels, column, plane, xor);
                }
            }
        } catch (BufferUnderflowException | IllegalArgumentException e) {
            throw new AssetException(
                    "truncated or damaged: the DLTA chunk of frame " + (frames.size() + 1) + " ends too early");
        }
        return IndexedImage.of(width, first.height(), new int[0], (x, y) -> pixels[y * width + x] & 0xFF)
                .withDepth(first.depth())
                .withModes(first.modes())
                .withHotSpot(first.hotX(), first.hotY())
                .withTransparentIndex(key);
    }

    /** A column is a count of steps: 0 repeats a byte, 1 to 127 skips rows, and 128 plus n copies n bytes. */
    private void column(ByteBuffer delta, byte[] pixels, int column, int plane, boolean xor) {
        int row = 0;
        for (int steps = delta.get() & 0xFF; steps > 0; steps--) {
            int step = delta.get();
            int count = step == 0 ? delta.get() & 0xFF : step & 0x7F;
            int repeated = step == 0 ? delta.get() : 0;
            for (int i = 0; i < count && step <= 0; i++) {
                int bits = step == 0 ? repeated : delta.get();
                for (int x = 8 * column; row + i < first.height() && x < Math.min(8 * column + 8, first.width()); x++) {
                    int at = (row + i) * first.width() + x;
                    pixels[at] =
                            (byte) ((xor ? pixels[at] : pixels[at] & ~(1 << plane)) ^ (bits >> (~x & 7) & 1) << plane);
                }
            }
            row += count;
        }
    }
}
