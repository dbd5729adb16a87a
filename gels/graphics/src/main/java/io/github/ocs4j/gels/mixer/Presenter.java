package io.github.ocs4j.gels.mixer;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.Raster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies rectangles to the visible bitmap just behind the beam, a band of rows at a time. The field under way then
 * shows none of them and the next shows all, and the blitter has nearly two fields for a whole screen. Where
 * bitplane DMA leaves too few slots even for that, the offscreen bitmap goes on show while the copy is made.
 */
final class Presenter {
    private static final int BAND_ROWS = 16;

    /** Refresh, disk, audio and sprite slots, which the blitter cannot count on. */
    private static final int FIXED_SLOTS = 27;

    /** Starting a blit, and noticing its end. */
    private static final int SLOTS_A_BLIT = 16;

    private final GraphicsLibrary gfx;
    private final View view;
    private final ViewPort vp;
    private final @Nullable GelSystem gels;
    private final Raster raster;
    private int line;
    private boolean nextField;

    Presenter(GraphicsLibrary gfx, View view, ViewPort vp, @Nullable GelSystem gels) {
        this.gels = gels;
        this.gfx = gfx;
        this.view = view;
        this.vp = vp;
        raster = new Raster(gfx.bus());
    }

    /** Makes the visible bitmap equal to {@code work}, from which it differs only in these rectangles. */
    void present(BitMap work, List<Rect> rects) {
        List<Rect> bands = new ArrayList<>();
        for (Rect rect : rects) {
            for (int row = rect.y() / BAND_ROWS * BAND_ROWS; row < rect.bottom(); row += BAND_ROWS) {
                bands.add(rect.intersection(new Rect(0, row, work.width(), BAND_ROWS)));
            }
        }
        bands.sort(Comparator.comparingInt(Rect::y));
        BitMap shown = vp.rasInfo().bitMap;
        gfx.waitBlit();
        if (!staysAhead(bands, 1)) {
            loadSprites();
            gfx.changeVPBitMap(vp, work);
            gfx.waitTOF();
            bands.forEach(band -> copy(work, shown, band));
            gfx.changeVPBitMap(vp, shown);
            gfx.waitTOF();
            return;
        }
        if (!staysAhead(bands, raster.line() + 1)) {
            gfx.waitTOF();
        }
        loadSprites();
        line = raster.line();
        nextField = false;
        for (Rect band : bands) {
            if (!fieldHasEnded()) {
                raster.awaitLine(lineOf(band.bottom() - 1) + 1);
            }
            copy(work, shown, band);
        }
        gfx.waitBlit();
        if (!fieldHasEnded()) {
            gfx.waitTOF();
        }
    }

    /** A screen's VSprites and ViewPort change in the same field as the picture. */
    private void loadSprites() {
        if (gels != null) {
            gfx.makeVPort(view, vp);
            gels.draw();
            gfx.mrgCop(view);
            gfx.loadView(view);
        }
    }

    private void copy(BitMap from, BitMap to, Rect band) {
        gfx.bus().tag("Mixer.present");
        try {
            gfx.bltBitMap(from, band.x(), band.y(), to, band.x(), band.y(), band.width(), band.height(), 0xC0, 0xFF);
        } finally {
            gfx.bus().tag(null);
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

    /**
     * Returns whether a copy that starts on a line has each band done before the next field reaches it. It errs on the
     * slow side, as if every line fetched bitplanes.
     */
    private boolean staysAhead(List<Rect> bands, int start) {
        RasInfo first = vp.rasInfo();
        int planes = first.bitMap.depth + (first.next == null ? 0 : first.next.bitMap.depth);
        double free = Math.max(1, Raster.LINE - FIXED_SLOTS - planes * (vp.dWidth / 16 + 1));
        double time = start;
        for (Rect band : bands) {
            int slots = first.bitMap.depth * (band.width() / 16 * band.height() * 2 + SLOTS_A_BLIT);
            time = Math.max(time, lineOf(band.bottom() - 1) + 2) + slots / free;
            if (time >= lineOf(band.y()) + fieldLines()) {
                return false;
            }
        }
        return true;
    }
}
