package io.github.ocs4j.gels.internal.drawing;

import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.internal.chip.Blitter;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.chip.RectBlitter;

/** The drawing jobs, wired together. */
public final class Drawing {
    public final Painter painter;
    public final Lines lines;
    public final Stencils stencils;
    public final Areas areas;
    public final Typesetter typesetter;
    private final Blitter blitter;
    private final ChipMemory memory;

    public Drawing(Blitter blitter, ChipMemory memory) {
        this.blitter = blitter;
        this.memory = memory;
        RectBlitter rectangles = new RectBlitter(blitter);
        painter = new Painter(rectangles, memory);
        lines = new Lines(blitter, memory);
        stencils = new Stencils(rectangles, memory);
        areas = new Areas(blitter, memory, lines, stencils);
        typesetter = new Typesetter(stencils, painter);
    }

    /** RectFill, with the area pattern and the outline. */
    public void rectFill(RastPort rp, int minX, int minY, int maxX, int maxY) {
        if (rp.areaPtrn == 0) {
            painter.rectFill(rp, minX, minY, maxX, maxY);
        } else {
            stencils.pattern(rp, 0, 0, minX, minY, maxX + 1L - minX, maxY + 1L - minY);
        }
        areas.outline(rp, minX, minY, maxX, maxY);
    }

    /** BltClear. */
    public void clear(int address, int byteCount, int flags) {
        long bytes = (flags & 2) != 0
                ? (long) (byteCount >>> 16) * (byteCount & 0xFFFE)
                : Check.range("byteCount", byteCount, 0, Integer.MAX_VALUE);
        memory.require("bltClear", "the block", address, bytes);
        int words = (int) (bytes / 2);
        for (int at = 0, size; at < words; at += size) {
            int width = Math.min(words - at, 64);
            size = Math.min((words - at) / width, 1024) * width;
            blitter.startSet(address + 2 * at, width, size / width, (flags & 4) != 0 ? flags >>> 16 : 0);
        }
        if ((flags & 1) != 0) {
            blitter.waitIdle();
        }
    }
}
