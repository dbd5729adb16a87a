package io.github.ocs4j.gels.internal.bobs;

import io.github.ocs4j.gels.BitMap;
import java.util.ArrayList;
import java.util.List;

/** The Bobs that stand in one bitmap, back to front. */
public final class BobLayer {
    /** A copy, since the caller may swap plane pointers to double-buffer. */
    public final BitMap bitMap = new BitMap();

    public final List<Footprint> footprints = new ArrayList<>();

    /** Returns the first row that any Bob covers. */
    public int topRow() {
        int top = Short.MAX_VALUE;
        for (int i = 0; i < footprints.size(); i++) {
            top = Math.min(top, footprints.get(i).area.top);
        }
        return top;
    }

    public void checkErase(BobBlitter bobs) {
        for (int i = 0; i < footprints.size(); i++) {
            bobs.checkErase(footprints.get(i), bitMap);
        }
    }

    public void eraseAll(BobBlitter bobs) {
        for (int i = footprints.size() - 1; i >= 0; i--) {
            bobs.erase(footprints.get(i), bitMap);
            drop(i);
        }
    }

    /** Erases one Bob. Those on top hold it in their saved backgrounds, so they go first; a repair draws them again. */
    public void erase(Footprint target, boolean repair, BobBlitter bobs) {
        checkErase(bobs);
        int start = footprints.indexOf(target);
        for (int i = start; i < footprints.size(); i++) {
            Footprint print = footprints.get(i);
            print.doomed = i == start;
            for (int under = start; under < i && !print.doomed; under++) {
                print.doomed = footprints.get(under).doomed
                        && footprints.get(under).area.overlaps(print.area);
            }
        }
        for (int i = footprints.size() - 1; i >= start; i--) {
            if (footprints.get(i).doomed) {
                bobs.erase(footprints.get(i), bitMap);
            }
        }
        int at = start;
        while (at < footprints.size()) {
            Footprint print = footprints.get(at);
            if (!print.doomed || (repair && print != target && bobs.redraw(print, bitMap))) {
                at++;
            } else {
                drop(at);
            }
        }
    }

    /** Drops a footprint without erasing it. */
    public void forget(Footprint footprint) {
        drop(footprints.indexOf(footprint));
    }

    public void forgetAll() {
        for (int i = footprints.size() - 1; i >= 0; i--) {
            drop(i);
        }
    }

    private void drop(int index) {
        Footprint print = footprints.remove(index);
        print.live = false;
        BobState.of(print.bob).noteSaved();
    }
}
