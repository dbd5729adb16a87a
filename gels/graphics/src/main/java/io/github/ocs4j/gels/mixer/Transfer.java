package io.github.ocs4j.gels.mixer;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.RastPort;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One call of copyBits. The blitter cannot scale, so scaled rows are made in Java and blitted from a small buffer. */
record Transfer(
        Offscreen source,
        Rect from,
        Offscreen dest,
        Rect to,
        TransferMode mode,
        @Nullable Offscreen mask) {
    private static final int BUFFER_WORDS_PER_PLANE = 1024;

    /** Transfers a part of {@code to} that lies within the destination. */
    void run(Rect part) {
        Axis across = Axis.of(
                part.x(),
                part.width(),
                to.x(),
                to.width(),
                from.x(),
                from.width(),
                source.bounds().width());
        Axis down = Axis.of(
                part.y(),
                part.height(),
                to.y(),
                to.height(),
                from.y(),
                from.height(),
                source.bounds().height());
        Rect area = new Rect(across.start, down.start, across.sources.length, down.sources.length);
        if (area.isEmpty()) {
            return;
        }
        int maskPlane = mask == null ? 0 : mask.bitMap().planes[0];
        boolean maskChanges =
                maskPlane != 0 && Arrays.stream(dest.bitMap().planes).anyMatch(at -> at == maskPlane);
        if (from.width() == to.width() && from.height() == to.height() && !maskChanges) {
            blit(source.bitMap(), across.sources[0], down.sources[0], maskPlane, area);
        } else {
            resample(across.sources, down.sources, maskPlane, area);
        }
    }

    private void resample(int[] columns, int[] rows, int maskPlane, Rect area) {
        GraphicsLibrary gfx = dest.gfx;
        BitMap bits = source.bitMap();
        int depth = Math.min(bits.depth, dest.bitMap().depth);
        int stride = bits.bytesPerRow / 2;
        // All is read before anything is written, since the two may overlap.
        int[][] planes = new int[depth + (maskPlane == 0 ? 0 : 1)][];
        int count = (rows[rows.length - 1] - rows[0] + 1) * stride;
        Arrays.setAll(
                planes, i -> gfx.readWords((i < depth ? bits.planes[i] : maskPlane) + 2 * stride * rows[0], count));

        int words = (area.width() + 15) / 16;
        int band = Math.max(1, Math.min(area.height(), BUFFER_WORDS_PER_PLANE / words));
        int block = gfx.allocWords(new int[planes.length * band * words]);
        try {
            BitMap buffer = new BitMap();
            gfx.initBitMap(buffer, depth, area.width(), band);
            Arrays.setAll(buffer.planes, i -> i < depth ? block + 2 * i * band * words : 0);
            for (int top = 0; top < rows.length; top += band) {
                int height = Math.min(band, rows.length - top);
                int[] out = new int[planes.length * band * words];
                for (int plane = 0; plane < planes.length; plane++) {
                    for (int y = 0; y < height; y++) {
                        int row = (rows[top + y] - rows[0]) * stride;
                        for (int x = 0; x < columns.length; x++) {
                            int bit = planes[plane][row + columns[x] / 16] >> (~columns[x] & 15) & 1;
                            out[(plane * band + y) * words + x / 16] |= bit << (~x & 15);
                        }
                    }
                }
                gfx.writeWords(block, out);
                int bandMask = maskPlane == 0 ? 0 : block + 2 * depth * band * words;
                blit(buffer, 0, 0, bandMask, new Rect(area.x(), area.y() + top, area.width(), height));
            }
        } finally {
            gfx.freeMem(block, 2 * planes.length * band * words);
        }
    }

    private void blit(BitMap bits, int x, int y, int maskPlane, Rect area) {
        RastPort port = new RastPort(dest.bitMap());
        blit(bits, x, y, maskPlane, port, area, mode.minterm());
        if (bits.depth < dest.bitMap().depth) {
            // This function reads no source, so any plane will do to stand for the missing ones.
            BitMap deeper = new BitMap();
            dest.gfx.initBitMap(deeper, dest.bitMap().depth, bits.width(), bits.rows);
            Arrays.fill(deeper.planes, bits.planes[0]);
            port.mask = 0xFF << bits.depth & 0xFF;
            blit(deeper, x, y, maskPlane, port, area, mode.mintermWithoutSource());
        }
    }

    private void blit(BitMap bits, int x, int y, int maskPlane, RastPort port, Rect area, int minterm) {
        if (maskPlane == 0) {
            dest.gfx.bltBitMapRastPort(bits, x, y, port, area.x(), area.y(), area.width(), area.height(), minterm);
        } else {
            dest.gfx.bltMaskBitMapRastPort(
                    bits, x, y, port, area.x(), area.y(), area.width(), area.height(), minterm, maskPlane);
        }
    }

    /** The destination's columns or rows from {@code start} on that fall within the source, and where in it. */
    private static final class Axis {
        int start;
        int[] sources = {};

        static Axis of(int first, int count, int to, int toSize, int from, int fromSize, int limit) {
            Axis axis = new Axis();
            axis.start = first;
            int[] sources = new int[count];
            int found = 0;
            for (int at = first; at < first + count; at++) {
                long source = from + (2 * ((long) at - to) + 1) * fromSize / (2L * toSize);
                if (source < 0) {
                    axis.start++;
                } else if (source < limit) {
                    sources[found++] = (int) source;
                }
            }
            axis.sources = Arrays.copyOf(sources, found);
            return axis;
        }
    }
}
