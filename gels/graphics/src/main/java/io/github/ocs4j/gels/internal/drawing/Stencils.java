package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.chip.RectBlitter;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.BitMaps;

/** Puts a RastPort's pens through one-bit shapes: templates, masks and the area pattern. */
public final class Stencils {
    /** The least rows of the pattern that are laid out for each blit. */
    private static final int BAND_ROWS = 32;

    private final RectBlitter blit;
    private final ChipMemory memory;
    private final Area area = new Area();

    public Stencils(RectBlitter blit, ChipMemory memory) {
        this.blit = blit;
        this.memory = memory;
    }

    /** BltTemplate. */
    public void template(int source, int sourceX, int bytesPerRow, RastPort rp, int x, int y, int width, int height) {
        Check.range("srcX", sourceX, 0, Short.MAX_VALUE);
        if (!clip(rp, x, y, width, height)) {
            return;
        }
        require("the template", source, bytesPerRow, sourceX + width, height);
        BitMap bitMap = rp.bitMap();
        for (int plane = 0; plane < bitMap.depth; plane++) {
            if (Ink.minterm(rp, plane) != Ink.KEEP) {
                blit.from(source, 0, bytesPerRow, sourceX + area.left - x, area.top - y)
                        .to(bitMap.planes[plane], bitMap.bytesPerRow, area.left, area.top)
                        .run(area.width, area.height, Ink.minterm(rp, plane));
            }
        }
    }

    /** Draws a template that is in Java's memory. */
    void template(Bits bits, RastPort rp) {
        int address = bits.upload(memory);
        try {
            template(address, 0, 2 * bits.words, rp, bits.left, bits.top, bits.width, bits.height);
        } finally {
            memory.free(address);
        }
    }

    /** Fills a shape that is in Java's memory with the area pattern. */
    void pattern(Bits bits, RastPort rp) {
        int address = bits.upload(memory);
        try {
            pattern(rp, address, 2 * bits.words, bits.left, bits.top, bits.width, bits.height);
        } finally {
            memory.free(address);
        }
    }

    /** BltPattern: fills a rectangle with the area pattern, through a mask whose corner is the rectangle's, or 0. */
    public void pattern(RastPort rp, int mask, int maskBytesPerRow, int x, int y, long width, long height) {
        if (!clip(rp, x, y, width, height)) {
            return;
        }
        int sourceX = mask == 0 ? area.left & 15 : area.left - x;
        int stride = mask == 0 ? (sourceX + area.width + 15) / 16 * 2 : maskBytesPerRow;
        if (mask != 0) {
            require("the mask", mask, stride, width, height);
        }
        int rows = rp.areaPtrn == 0 ? area.height : Math.min(area.height, Math.max(patternRows(rp), BAND_ROWS));
        int band = rp.areaPtrn == 0
                ? 0
                : memory.allocate((long) stride * rows + (sourceX + area.width) / 8 + 2, "the area pattern");
        try {
            BitMap bitMap = rp.bitMap();
            for (int plane = 0; plane < bitMap.depth; plane++) {
                int minterm = band == 0 ? Ink.constant(Ink.minterm(rp, plane), true) : Ink.minterm(rp, plane);
                if (band != 0 && (plane == 0 || rp.areaPtSz < 0)) {
                    layOut(rp, plane, band, stride, rows, area.left - sourceX);
                }
                for (int row = 0; row < area.height && minterm != Ink.KEEP; row += rows) {
                    int maskRow = mask == 0 ? 0 : mask + (area.top + row - y) * stride;
                    blit.from(band, maskRow, stride, sourceX, 0)
                            .to(bitMap.planes[plane], bitMap.bytesPerRow, area.left, area.top + row)
                            .run(area.width, Math.min(rows, area.height - row), minterm);
                }
            }
        } finally {
            if (band != 0) {
                memory.free(band);
            }
        }
    }

    private int patternRows(RastPort rp) {
        Check.field("the RastPort", "areaPtSz", rp.areaPtSz, -15, 15);
        int rows = 1 << Math.abs(rp.areaPtSz);
        memory.requireReadable(
                "the RastPort", "areaPtrn", rp.areaPtrn, 2L * rows * (rp.areaPtSz < 0 ? rp.bitMap().depth : 1));
        return rows;
    }

    /** The pattern is anchored at the bitmap's corner, so that neighbouring fills join up. */
    private void layOut(RastPort rp, int plane, int band, int stride, int rows, int left) {
        int period = patternRows(rp);
        for (int row = 0; row < rows; row++) {
            int word = memory.read(rp.areaPtrn + 2 * (plane * period + (area.top + row) % period));
            for (int at = 0; at < stride; at += 2) {
                memory.write(band + row * stride + at, Integer.rotateLeft(0x10001 * word, left));
            }
        }
    }

    private void require(String what, int address, int bytesPerRow, long width, long height) {
        if (bytesPerRow < 0 || bytesPerRow > Short.MAX_VALUE || bytesPerRow % 2 != 0) {
            throw new GelException(
                    "the bytes in a row of " + what + " must be even, from 0 to 32766, not " + bytesPerRow);
        }
        memory.require("the blit", what, address, (height - 1) * bytesPerRow + (width + 15) / 16 * 2);
    }

    private boolean clip(RastPort rp, int x, int y, long width, long height) {
        BitMaps.check(rp.bitMap(), memory);
        return area.clip(rp, x, y, width, height);
    }
}
