package io.github.ocs4j.gels.mixer;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.GraphicsLibrary;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.ViewPort;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Composes a background and foregrounds offscreen, and copies what changed to a ViewPort's one bitmap. No visible
 * pixel is ever erased, so nothing flickers. It takes two more bitmaps of that size.
 */
public final class Mixer implements AutoCloseable {
    private final GraphicsLibrary gfx;
    private final ViewPort vp;
    private final @Nullable GelSystem gels;
    private final Offscreen background;
    private final Offscreen work;
    private final DirtyRects dirty;
    private final Presenter presenter;
    private final List<Foreground> foregrounds = new ArrayList<>();
    private final List<Offscreen> uploads = new ArrayList<>();

    /**
     * Mixes for a single-buffered screen. Call {@link #present} in place of its step: VSprites and the ViewPort follow
     * as they would.
     */
    public Mixer(Screen screen) {
        this(singleBuffered(screen).gfx(), screen.view(), screen.viewPort(), screen.gels());
    }

    /** Mixes for a ViewPort's first playfield. The background starts as a copy of what that holds. */
    public Mixer(GraphicsLibrary gfx, View view, ViewPort vp) {
        this(gfx, view, vp, null);
    }

    private Mixer(GraphicsLibrary gfx, View view, ViewPort vp, @Nullable GelSystem gels) {
        this.gels = gels;
        this.gfx = gfx;
        this.vp = vp;
        BitMap shown = vp.rasInfo().bitMap;
        background = Offscreen.allocate(gfx, shown.width(), shown.rows, shown.depth);
        try {
            work = Offscreen.allocate(gfx, shown.width(), shown.rows, shown.depth);
        } catch (GelException e) {
            background.close();
            throw e;
        }
        background.draw(Offscreen.wrap(gfx, shown), 0, 0);
        work.draw(background, 0, 0);
        dirty = new DirtyRects(background.bounds());
        background.onChange(dirty::add);
        presenter = new Presenter(gfx, view, vp, gels);
    }

    /** Returns the background. What its own methods draw is redone at the next present. */
    public Offscreen background() {
        return background;
    }

    /** Uploads a picture in the ViewPort's colours, until the mixer is closed. */
    public Offscreen upload(IndexedImage picture) {
        Offscreen image = Offscreen.of(gfx, vp, picture);
        uploads.add(image);
        return image;
    }

    /** Adds an image in front of all others. */
    public Foreground add(Offscreen image) {
        Foreground foreground = new Foreground(image);
        foregrounds.add(foreground);
        return foreground;
    }

    /** Uploads a picture, and adds it in front of all others. */
    public Foreground add(IndexedImage picture) {
        return add(upload(picture));
    }

    /** Takes a foreground away. Its image stays. */
    public void remove(Foreground foreground) {
        if (!foregrounds.remove(foreground)) {
            throw new IllegalArgumentException("the foreground is not in this mixer");
        }
        dirty.add(foreground.composed());
    }

    /** Puts a foreground in front of all others. */
    public void bringToFront(Foreground foreground) {
        remove(foreground);
        foregrounds.add(foreground);
    }

    /** Has a rectangle redone, such as one that graphics.library's calls have drawn in. */
    public void invalidate(Rect area) {
        dirty.add(area);
    }

    /**
     * Composes the rectangles that changed, copies them behind the beam, and runs the chips into a field that shows
     * them all. No field shows only some.
     *
     * @return the rectangles that were redone
     */
    public List<Rect> present() {
        if (gels != null) {
            gels.update();
            gels.gelsInfo().gels().forEach(Mixer::refuseBob);
        }
        foregrounds.forEach(foreground -> foreground.reportChanges(dirty));
        List<Rect> rects = dirty.take();
        for (Rect rect : rects) {
            work.setClip(rect);
            work.copyBits(background, rect, rect, TransferMode.COPY);
            foregrounds.forEach(foreground -> foreground.drawInto(work));
        }
        presenter.present(work.bitMap(), rects);
        return rects;
    }

    /** Presents the whole picture, changed or not. */
    public void presentAll() {
        invalidate(background.bounds());
        present();
    }

    /** Frees the mixer's bitmaps and uploads. The last picture stays on screen. */
    @Override
    public void close() {
        uploads.forEach(Offscreen::close);
        work.close();
        background.close();
    }

    private static Screen singleBuffered(Screen screen) {
        if ((screen.rastPort().flags & RastPort.DBUFFER) != 0) {
            throw new IllegalArgumentException("a mixer needs a screen that is not double-buffered");
        }
        return screen;
    }

    private static void refuseBob(VSprite gel) {
        if (gel.vsBob != null && (gel.vsBob.flags & Bob.BOBSAWAY) == 0) {
            throw new GelException(gel + " cannot share a bitmap with a mixer: make it a foreground or a VSprite");
        }
    }
}
