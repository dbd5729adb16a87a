package io.github.ocs4j.gels;

import java.util.ArrayList;
import java.util.List;

/** The Bobs that stand in one bitmap, back to front. */
final class BobLayer {
    /** A copy, since the caller may swap plane pointers to double-buffer. */
    final BitMap bitMap = new BitMap();

    final List<Footprint> footprints = new ArrayList<>();

    /** Drops a footprint without erasing it. */
    void forget(Footprint footprint) {
        footprints.remove(footprint);
        footprint.live = false;
    }

    void forgetAll() {
        for (int i = 0; i < footprints.size(); i++) {
            footprints.get(i).live = false;
        }
        footprints.clear();
    }
}
