package io.github.ocs4j.gels.mixer;

/** An image that a {@link Mixer} draws over its background. Changes show at the next present. */
public final class Foreground {
    private Offscreen image;
    private TransferMode mode = TransferMode.COPY;
    private int x;
    private int y;
    private int width;
    private int height;
    private boolean visible = true;

    /** Where and how this was last composed. */
    private Rect composed = Rect.EMPTY;

    private long composedRevision = -1;

    Foreground(Offscreen image) {
        this.image = image;
    }

    /** Puts the image's hot spot here. */
    public void moveTo(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** Shows another image. */
    public void setImage(Offscreen next) {
        composedRevision = next == image ? composedRevision : -1;
        image = next;
    }

    /** Sets how the image, within its mask, combines with what is behind. */
    public void setMode(TransferMode next) {
        composedRevision = next == mode ? composedRevision : -1;
        mode = next;
    }

    /** Scales the image about its hot spot to a size; 0 means the image's own. */
    public void setSize(int width, int height) {
        Rect size = new Rect(0, 0, width, height);
        this.width = size.width();
        this.height = size.height();
    }

    /** Shows or hides the image. */
    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    /** Returns the rectangle that the image covers. */
    public Rect bounds() {
        Rect own = image.bounds();
        int w = width == 0 ? own.width() : width;
        int h = height == 0 ? own.height() : height;
        int left = (int) (x - (long) image.hotX() * w / own.width());
        return new Rect(left, (int) (y - (long) image.hotY() * h / own.height()), w, h);
    }

    Rect composed() {
        return composed;
    }

    /** Notes the old and new places, if anything has changed since the last call. */
    void reportChanges(DirtyRects dirty) {
        Rect now = visible ? bounds() : Rect.EMPTY;
        if (!now.equals(composed) || image.revision() != composedRevision) {
            dirty.add(composed);
            dirty.add(now);
        }
        composed = now;
        composedRevision = image.revision();
    }

    void drawInto(Offscreen work) {
        work.copyBits(image, image.bounds(), composed, mode, image.mask());
    }
}
