package io.github.ocs4j.gels.mixer;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.Raster;
import java.util.List;

/**
 * Copies rectangles to the visible bitmap just behind the beam, a band of rows at a time. The field under way then
 * shows none of them and the next shows all, and the blitter has nearly two fields for a whole screen.
 */
final class Presenter {
    private static final int BAND_ROWS = 16;

    /** Refresh, disk, audio and sprite slots, which the blitter cannot count on. */
    private static final int FIXED_SLOTS = 27;

    private final GraphicsLibrary gfx;
    private final View view;
    private final ViewPort vp;
    private final Raster raster;
    private int line;
    private boolean nextField;

    Presenter(GraphicsLibrary gfx, View view, ViewPort vp) {
        this.gfx = gfx;
        this.view = view;
        this.vp = vp;
        raster = new Raster(gfx.bus());
    }

    /** Returns in the first field that shows the copy. */
    void present(BitMap work, List<Rect> rects) {
        int top = rects.stream().mapToInt(Rect::y).min().orElse(0);
        int bottom = rects.stream().mapToInt(Rect::bottom).max().orElse(0);
        gfx.waitBlit();
        int late = raster.line() - lineOf(top);
        if (late > BAND_ROWS && !rects.isEmpty() && late + linesToCopy(rects) >= fieldLines()) {
            gfx.waitTOF();
        }
        line = raster.line();
        nextField = false;
        BitMap shown = vp.rasInfo().bitMap;
        for (int row = top; row < bottom; row += BAND_ROWS) {
            for (Rect rect : rects) {
                Rect part = rect.intersection(new Rect(0, row, work.width(), BAND_ROWS));
                if (!part.isEmpty()) {
                    if (!fieldHasEnded()) {
                        raster.awaitLine(lineOf(part.bottom() - 1) + 1);
                    }
                    gfx.bltBitMap(work, part.x(), part.y(), shown, part.x(), part.y(), part.width(), part.height(), 0xC0, 0xFF);
                }
            }
        }
        gfx.waitBlit();
        if (!fieldHasEnded()) {
            gfx.waitTOF();
        }
    }

    private boolean fieldHasEnded() {
        int now = raster.line();
        nextField |= now < line;
        line = now;
        return nextField;
    }

    /** Returns the line that shows a row, or the ViewPort's nearest. */
    private int lineOf(int row) {
        int shown = Math.max(0, Math.min(row - vp.rasInfo().ryOffset, vp.dHeight - 1));
        int offset = Math.floorDiv(vp.dyOffset + shown, (vp.modes & ViewPort.LACE) != 0 ? 2 : 1);
        return Math.min(view.dyOffset + offset, fieldLines() - 2);
    }

    private int fieldLines() {
        return gfx.bus().video().longFrameLines() - 1;
    }

    /** Errs on the long side, as if every line fetched bitplanes. */
    private long linesToCopy(List<Rect> rects) {
        RasInfo first = vp.rasInfo();
        int planes = first.bitMap.depth + (first.next == null ? 0 : first.next.bitMap.depth);
        int free = Math.max(16, Raster.LINE - FIXED_SLOTS - planes * (vp.dWidth / 16 + 1));
        long words = rects.stream()
                .mapToLong(rect -> (rect.width() / 16 + 1L) * (rect.height() + BAND_ROWS))
                .sum();
        return 2 * words * first.bitMap.depth / free + 2;
    }
}
