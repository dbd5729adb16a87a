package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.chip.RectBlitter;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.BitMaps;
import java.util.Arrays;

/** Draws into bitmaps: rectangles with the blitter, and pixels and pictures as the CPU does. */
public final class Painter {
    private final RectBlitter blit;
    private final ChipMemory memory;
    private final Area area = new Area();

    public Painter(RectBlitter blit, ChipMemory memory) {
        this.blit = blit;
        this.memory = memory;
    }

    public int blit(
            BitMap from,
            int x,
            int y,
            BitMap to,
            int toX,
            int toY,
            int width,
            int height,
            int minterm,
            int planeMask,
            int mask) {
        checkInside("source", from, x, y, width, height);
        BitMaps.check(to, memory);
        checkInside("destination", to, toX, toY, width, height);
        int planes = planeMask & ((1 << Math.min(from.depth, to.depth)) - 1);
        for (int plane = 0; plane < from.depth; plane++) {
            if (!isConstant(from.planes[plane])) {
                BitMaps.checkPlane(from, memory, plane);
            }
        }
        for (int plane = 0; planes >> plane != 0; plane++) {
            if ((planes >> plane & 1) != 0) {
                int source = from.planes[plane];
                blit.from(from.planes[plane], mask, from.bytesPerRow, x, y)
                        .to(to.planes[plane], to.bytesPerRow, toX, toY)
                        .run(width, height, isConstant(source) ? Ink.constant(minterm, source != 0) : minterm);
            }
        }
        return Integer.bitCount(planes);
    }

    /** Blits what the RastPort lets through. */
    public void blitClipped(
            BitMap from, int x, int y, RastPort rp, int toX, int toY, int width, int height, int minterm, int mask) {
        checkInside("source", from, x, y, width, height);
        if (area.clip(rp, toX, toY, width, height)) {
            int fromX = x + area.left - toX;
            int fromY = y + area.top - toY;
            blit(from, fromX, fromY, rp.bitMap(), area.left, area.top, area.width, area.height, minterm, rp.mask, mask);
        }
    }

    /** ScrollRaster. */
    public void scroll(RastPort rp, int dx, int dy, int minX, int minY, int maxX, int maxY) {
        if (!clip(rp, minX, minY, maxX + 1L - minX, maxY + 1L - minY)) {
            return;
        }
        int left = area.left;
        int top = area.top;
        int width = area.width;
        int height = area.height;
        int across = (int) Math.min(Math.abs((long) dx), width);
        int down = (int) Math.min(Math.abs((long) dy), height);
        if (across < width && down < height) {
            int x = left + Math.max(dx, 0);
            int y = top + Math.max(dy, 0);
            blit(
                    rp.bitMap(),
                    x,
                    y,
                    rp.bitMap(),
                    x - dx,
                    y - dy,
                    width - across,
                    height - down,
                    RectBlitter.COPY,
                    rp.mask,
                    0);
        }
        fill(rp, dx > 0 ? left + width - across : left, top, across, height, rp.bgPen, false);
        fill(rp, left, dy > 0 ? top + height - down : top, width, down, rp.bgPen, false);
    }

    /** A source plane of 0 stands for zeros, and one of -1 for ones. */
    private static boolean isConstant(int plane) {
        return plane == 0 || plane == -1;
    }

    public void rectFill(RastPort rp, int minX, int minY, int maxX, int maxY) {
        long width = Check.range("maxX", maxX, minX, Integer.MAX_VALUE) + 1L - minX;
        long height = Check.range("maxY", maxY, minY, Integer.MAX_VALUE) + 1L - minY;
        if (pen(rp) >= 0) {
            fill(rp, minX, minY, width, height, pen(rp), (rp.drawMode & RastPort.COMPLEMENT) != 0);
        }
    }

    public void fill(RastPort rp, int x, int y, long width, long height, int pen, boolean invert) {
        BitMap bitMap = rp.bitMap();
        if (!clip(rp, x, y, width, height)) {
            return;
        }
        for (int plane = 0; plane < bitMap.depth; plane++) {
            if ((rp.mask >> plane & 1) != 0) {
                int minterm = invert ? RectBlitter.INVERT : (pen >> plane & 1) * RectBlitter.SET;
                blit.to(bitMap.planes[plane], bitMap.bytesPerRow, area.left, area.top)
                        .fill(area.width, area.height, minterm);
            }
        }
    }

    /** Returns the pen that the draw mode gives a solid area, or -1 if it leaves it alone. */
    private static int pen(RastPort rp) {
        if ((rp.drawMode & RastPort.INVERSVID) == 0) {
            return rp.fgPen & 0xFF;
        }
        return (rp.drawMode & RastPort.JAM2) != 0 ? rp.bgPen & 0xFF : -1;
    }

    public int readPixel(RastPort rp, int x, int y) {
        BitMap bitMap = rp.bitMap();
        if (!clip(rp, x, y, 1, 1)) {
            return -1;
        }
        int pen = 0;
        for (int plane = 0; plane < bitMap.depth; plane++) {
            pen |= (memory.read(word(bitMap, plane, x, y)) >> (~x & 15) & 1) << plane;
        }
        return pen;
    }

    public int writePixel(RastPort rp, int x, int y) {
        int old = readPixel(rp, x, y);
        int pen = pen(rp);
        if (old >= 0 && pen >= 0) {
            int bits = (rp.drawMode & RastPort.COMPLEMENT) != 0 ? ~old : pen;
            for (int plane = 0; plane < rp.bitMap().depth; plane++) {
                merge(rp, plane, x, y, -(bits >> plane & 1), 0x8000 >> (x & 15));
            }
        }
        return old < 0 ? -1 : 0;
    }

    public void drawImage(RastPort rp, IndexedImage image, int x, int y) {
        int depth = rp.bitMap().depth;
        checkFits(image, depth);
        if (!clip(rp, x, y, image.width(), image.height())) {
            return;
        }
        int[] words = new int[8];
        int right = area.left + area.width;
        for (int row = area.top; row < area.top + area.height; row++) {
            for (int start = area.left; start < right; start = (start | 15) + 1) {
                int opaque = 0;
                for (int column = start; column <= (start | 15) && column < right; column++) {
                    if (image.isOpaque(column - x, row - y)) {
                        int index = image.index(column - x, row - y);
                        opaque |= 0x8000 >> (column & 15);
                        for (int plane = 0; plane < depth; plane++) {
                            words[plane] |= (index >> plane & 1) << (~column & 15);
                        }
                    }
                }
                for (int plane = 0; plane < depth; plane++) {
                    merge(rp, plane, start, row, words[plane], opaque);
                    words[plane] = 0;
                }
            }
        }
    }

    /** Returns whether so many planes hold the index of every opaque pixel. */
    public static boolean fits(IndexedImage image, int depth) {
        if (image.depth() <= depth) {
            return true;
        }
        int planeWords = image.wordWidth() * image.height();
        return Arrays.stream(image.planeWords(), depth * planeWords, image.depth() * planeWords)
                .allMatch(word -> word == 0);
    }

    public static void checkFits(IndexedImage image, int depth) {
        if (!fits(image, depth)) {
            throw new IllegalArgumentException("the " + image + " uses colours above " + ((1 << depth) - 1)
                    + ", the last that " + depth + " planes hold; remap it first");
        }
    }

    private void merge(RastPort rp, int plane, int x, int y, int bits, int mask) {
        if ((rp.mask >> plane & 1) != 0 && mask != 0) {
            int address = word(rp.bitMap(), plane, x, y);
            memory.write(address, (memory.read(address) & ~mask) | (bits & mask));
        }
    }

    private boolean clip(RastPort rp, int x, int y, long width, long height) {
        BitMaps.check(rp.bitMap(), memory);
        return area.clip(rp, x, y, width, height);
    }

    private static int word(BitMap bitMap, int plane, int x, int y) {
        return bitMap.planes[plane] + y * bitMap.bytesPerRow + 2 * (x >> 4);
    }

    private static void checkInside(String role, BitMap bitMap, int x, int y, int width, int height) {
        BitMaps.checkShape(bitMap);
        if (width < 1 || height < 1 || x < 0 || y < 0 || width > bitMap.width() - x || height > bitMap.rows - y) {
            throw new IllegalArgumentException("the " + role + " of " + width + " by " + height + " at " + x + ", " + y
                    + " is empty or not inside the " + bitMap);
        }
    }
}
