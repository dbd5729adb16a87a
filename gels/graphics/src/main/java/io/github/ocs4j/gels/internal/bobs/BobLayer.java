package io.github.ocs4j.gels.internal.bobs;

import io.github.ocs4j.gels.BitMap;
import java.util.ArrayList;
import java.util.List;

/** The Bobs that stand in one bitmap, back to front. */
public final class BobLayer {
    /** What erasing a Bob and drawing it again counts as, against one test for an overlap. */
    private static final int REPAIR_WORK = 500;

    /** The work that closing may do at once between two passes. */
    private static final int FREE_WORK = 200 * REPAIR_WORK;

    /** A copy, since the caller may swap plane pointers to double-buffer. */
    public final BitMap bitMap = new BitMap();

    public final List<Footprint> footprints = new ArrayList<>();

    private final List<Footprint> doomed = new ArrayList<>();
    private long work;
    private int closed;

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
        work = 0;
        for (int i = footprints.size() - 1; i >= 0; i--) {
            bobs.erase(footprints.get(i), bitMap);
            drop(i);
        }
    }

    /** Erases one Bob. Those on top hold it in their saved backgrounds, so they go first; a repair draws them again. */
    public void erase(Footprint target, boolean repair, BobBlitter bobs) {
        int start = footprints.lastIndexOf(target);
        doomed.clear();
        for (int i = start; i < footprints.size(); i++) {
            Footprint print = footprints.get(i);
            print.doomed = i == start;
            for (int under = doomed.size() - 1; under >= 0 && !print.doomed; under--) {
                print.doomed = doomed.get(under).area.overlaps(print.area);
                work++;
            }
            if (print.doomed) {
                doomed.add(print);
            }
        }
        work += (long) REPAIR_WORK * (doomed.size() - 1);
        redo(start, repair, target, bobs);
    }

    /**
     * Erases a closed Bob. Closing a crowd one by one would redraw the rest each time, so once that has cost enough,
     * they wait for the next pass, or until they are half of all.
     *
     * @return whether Bobs that were waiting may have gone too
     */
    public boolean close(Footprint target, boolean lazy, BobBlitter bobs) {
        if (!lazy && closed == 0 && work < FREE_WORK) {
            erase(target, true, bobs);
            return false;
        }
        target.closed = true;
        if (++closed * 2 < footprints.size() || lazy) {
            return false;
        }
        footprints.forEach(print -> print.doomed = true);
        redo(0, true, target, bobs);
        return true;
    }

    /** Erases the doomed from an index on, and draws again or drops each. */
    private void redo(int start, boolean repair, Footprint target, BobBlitter bobs) {
        List<Footprint> upper = footprints.subList(start, footprints.size());
        upper.stream().filter(print -> print.doomed).forEach(print -> bobs.checkErase(print, bitMap));
        for (int i = upper.size() - 1; i >= 0; i--) {
            if (upper.get(i).doomed) {
                bobs.erase(upper.get(i), bitMap);
            }
        }
        for (Footprint print : upper) {
            if (print.doomed && !(repair && print != target && !print.closed && bobs.redraw(print, bitMap))) {
                kill(print);
            }
        }
        upper.removeIf(print -> !print.live);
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
        kill(footprints.remove(index));
    }

    private void kill(Footprint print) {
        closed -= print.closed ? 1 : 0;
        print.closed = false;
        print.live = false;
        BobState.of(print.bob).noteSaved();
    }
}
