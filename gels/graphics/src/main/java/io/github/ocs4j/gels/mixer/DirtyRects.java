package io.github.ocs4j.gels.mixer;

import java.util.ArrayList;
import java.util.List;

/** The parts of a bitmap that must be redone, as rectangles that do not overlap. */
final class DirtyRects {
    private final Rect bounds;
    private final List<Rect> rects = new ArrayList<>();

    DirtyRects(Rect bounds) {
        this.bounds = bounds;
    }

    void add(Rect area) {
        Rect part = area.intersection(bounds);
        if (part.isEmpty()) {
            return;
        }
        // Whole words copy with two blitter channels in place of three.
        int left = part.x() & ~15;
        Rect grown = new Rect(left, part.y(), ((part.right() + 15) & ~15) - left, part.height());
        for (int i = rects.size() - 1; i >= 0; i--) {
            if (!rects.get(i).intersection(grown).isEmpty()) {
                grown = grown.union(rects.remove(i));
                i = rects.size();
            }
        }
        rects.add(grown);
    }

    List<Rect> take() {
        List<Rect> taken = List.copyOf(rects);
        rects.clear();
        return taken;
    }
}
