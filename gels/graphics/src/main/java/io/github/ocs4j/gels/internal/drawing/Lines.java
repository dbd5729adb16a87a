package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.internal.chip.Blitter;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.BitMaps;

/** Draws lines with the blitter's line mode. A clipped line starts in mid-course, so it keeps its pixels. */
public final class Lines {
    /** BLTCON1: only the first pixel of each row is drawn. */
    static final int SING = 2;

    private static final int LINE = 1;
    private static final int AUL = 4;
    private static final int SUL = 8;
    private static final int SUD = 0x10;
    private static final int SIGN = 0x40;
    private static final int MAX_PIXELS = 1024;

    /** The error term has 16 bits. A longer line goes in straight runs. */
    private static final int MAX_MAJOR = 16_383;

    private final Blitter blitter;
    private final ChipMemory memory;
    private final Area area = new Area();

    public Lines(Blitter blitter, ChipMemory memory) {
        this.blitter = blitter;
        this.memory = memory;
    }

    public static void move(RastPort rp, int x, int y) {
        rp.cpX = x;
        rp.cpY = y;
        rp.linPatCnt = 15;
        rp.flags |= RastPort.FRST_DOT;
    }

    /** Draws from the pen position, and leaves the pen and the pattern at the last pixel. */
    public void draw(RastPort rp, int x, int y) {
        Line line = new Line(rp.cpX, rp.cpY, x, y);
        BitMap bitMap = rp.bitMap();
        BitMaps.check(bitMap, memory);
        // The last line has inverted this pixel already.
        boolean joined = (rp.flags & RastPort.FRST_DOT) == 0 && (rp.drawMode & RastPort.COMPLEMENT) != 0;
        if (area.clip(rp, 0, 0, bitMap.width(), bitMap.rows)) {
            int first = Math.max(joined ? 1 : 0, line.first(area, false));
            int end = line.first(area, true);
            int texture = Integer.rotateLeft(0x10001 * (rp.linePtrn & 0xFFFF), 15 - rp.linPatCnt) & 0xFFFF;
            int mode = (rp.flags & RastPort.ONE_DOT) != 0 ? SING : 0;
            for (int plane = 0; plane < bitMap.depth; plane++) {
                blit(line, first, end, bitMap, plane, Ink.minterm(rp, plane), texture, mode);
            }
        }
        rp.cpX = x;
        rp.cpY = y;
        rp.linPatCnt = (rp.linPatCnt - line.major()) & 15;
        rp.flags &= ~RastPort.FRST_DOT;
    }

    /** Draws some of a line's pixels in one plane. The texture's top bit is that of pixel 0. */
    void blit(Line line, int first, int end, BitMap bitMap, int plane, int minterm, int texture, int mode) {
        int left = line.x1() < line.x0() ? 1 : 0;
        int up = line.y1() < line.y0() ? 1 : 0;
        int octant = line.isSteep() ? left * SUL | up * AUL : SUD | up * SUL | left * AUL;
        boolean inRuns = line.major() > MAX_MAJOR;
        for (int at = first, pixels; at < end && minterm != Ink.KEEP; at += pixels) {
            pixels = Math.min(end - at, MAX_PIXELS);
            for (int run = 1; inRuns && run < pixels; run++) {
                pixels = line.diagonals(at + run) == line.diagonals(at) ? pixels : run;
            }
            int error = inRuns ? -2 : (int) line.error(at);
            int start = bitMap.planes[plane];
            int word = start + line.y(at) * bitMap.bytesPerRow + 2 * (line.x(at) >> 4);
            blitter.beginLine(start, bitMap.rows * bitMap.bytesPerRow, word, bitMap.bytesPerRow, pixels);
            blitter.slope(error, inRuns ? 0 : 2 * line.minor(), inRuns ? 0 : 2 * (line.minor() - line.major()));
            int bltcon1 = (~at & 15) << 12 | (error < 0 ? SIGN : 0) | octant | mode | LINE;
            blitter.startLine(minterm | 0x0A, line.x(at) & 15, bltcon1, texture);
        }
    }
}
