package io.github.ocs4j.gels.internal.collisions;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Gels.planeBytes;
import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.BorderHandler;
import io.github.ocs4j.gels.CollisionHandler;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.MaskOrder;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.GelChecks;
import io.github.ocs4j.gels.internal.structure.GelList;

/**
 * DoCollision. It sweeps a snapshot of the list, so handlers may change the list; each test uses the GELs' positions
 * of the moment.
 */
public final class Collisions {
    private final ChipMemory memory;
    private final Outline upper;
    private final Outline lower;
    private VSprite[] gels = {};
    private int[] left = {};
    private int[] right = {};

    /** The least top edge from each entry on. In a sorted list of Bobs it is the entry's own. */
    private int[] leastTop = {};

    /** The end of the run, from each entry, in which left edges only rise. */
    private int[] runEnd = {};

    private boolean running;

    public Collisions(ChipMemory memory) {
        this.memory = memory;
        upper = new Outline(memory);
        lower = new Outline(memory);
    }

    public void run(RastPort rp) {
        if (running) {
            throw new GelException("doCollision was called from a collision handler");
        }
        GelsInfo info = rp.gelsInfo();
        upper.setDisplay(info.collisionViewPort, rp.bitMap);
        lower.setDisplay(info.collisionViewPort, rp.bitMap);
        int count = snapshot(info);
        running = true;
        try {
            for (int i = 0; i < count; i++) {
                if (isPresent(gels[i], info)) {
                    border(gels[i], info);
                    pairs(i, count, info);
                }
            }
        } finally {
            running = false;
        }
    }

    /** Returns the sides that one GEL reports to the border handler, for a caller that walks the list itself. */
    public int sides(VSprite gel, GelsInfo info) {
        if ((gel.hitMask & 1) == 0 || !isPresent(gel, info)) {
            return 0;
        }
        GelChecks.size(gel);
        memory.requireReadable(gel, "borderLine", gel.borderLine, 2L * gel.width);
        upper.place(gel);
        return upper.sidesPassed(info);
    }

    /** Likewise returns the slot that a GEL and a later one call, or 0. */
    public int slot(VSprite a, VSprite b, GelsInfo info) {
        int slot = forward(a, b, info.maskOrder);
        if (slot == 0 || !isPresent(a, info) || !isPresent(b, info)) {
            return 0;
        }
        check(a, info);
        check(b, info);
        upper.place(a);
        lower.place(b);
        return upper.touches(lower) ? slot : 0;
    }

    private static int forward(VSprite a, VSprite b, MaskOrder order) {
        return slot(order == MaskOrder.LOWER_HITS ? a.meMask & b.hitMask : a.hitMask & b.meMask);
    }

    private int snapshot(GelsInfo info) {
        GelList list = GelList.of(info);
        int listed = list.collect();
        if (gels.length < listed) {
            gels = new VSprite[2 * listed];
            left = new int[2 * listed];
            right = new int[2 * listed];
            leastTop = new int[2 * listed];
            runEnd = new int[2 * listed];
        }
        int count = 0;
        for (int i = 0; i < listed; i++) {
            VSprite gel = list.gels[i];
            if ((gel.hitMask | gel.meMask) != 0 && isPresent(gel, info)) {
                check(gel, info);
                gels[count++] = gel;
            }
        }
        for (int i = count - 1; i >= 0; i--) {
            lower.place(gels[i]);
            boolean last = i == count - 1;
            left[i] = lower.left;
            right[i] = lower.right;
            leastTop[i] = last ? lower.top : Math.min(lower.top, leastTop[i + 1]);
            runEnd[i] = last || left[i + 1] < left[i] ? i + 1 : runEnd[i + 1];
        }
        return count;
    }

    private void check(VSprite gel, GelsInfo info) {
        GelChecks.size(gel);
        if ((gel.hitMask & 1) != 0 && links(info).borderHandler != null) {
            memory.requireReadable(gel, "borderLine", gel.borderLine, 2L * gel.width);
        }
        if (((gel.hitMask | gel.meMask) & 0xFFFE) != 0) {
            memory.requireReadable(gel, "collMask", gel.collMask, planeBytes(gel));
        }
    }

    private void border(VSprite gel, GelsInfo info) {
        BorderHandler handler = links(info).borderHandler;
        if ((gel.hitMask & 1) != 0 && handler != null) {
            upper.place(gel);
            int sides = upper.sidesPassed(info);
            if (sides != 0) {
                handler.hit(gel, sides);
            }
        }
    }

    private void pairs(int index, int count, GelsInfo info) {
        VSprite a = gels[index];
        if (((a.hitMask | a.meMask) & 0xFFFE) == 0 || !isPresent(a, info)) {
            return;
        }
        upper.place(a);
        int i = index + 1;
        while (i < count && leastTop[i] < upper.bottom) {
            if (left[i] >= upper.right) {
                i = runEnd[i];
                continue;
            }
            if (right[i] > upper.left && collide(a, gels[i], info)) {
                if (!isPresent(a, info)) {
                    return;
                }
                upper.place(a);
            }
            i++;
        }
    }

    /** Tests one pair, and returns whether a handler ran. */
    private boolean collide(VSprite a, VSprite b, GelsInfo info) {
        MaskOrder order = info.maskOrder;
        int forward = forward(a, b, order);
        int backward = order == MaskOrder.EITHER_HITS ? slot(a.meMask & b.hitMask) : 0;
        CollisionHandler first = links(info).handlers[forward];
        CollisionHandler second = backward == forward ? null : links(info).handlers[backward];
        if ((first == null && second == null) || !isPresent(b, info)) {
            return false;
        }
        lower.place(b);
        if (!upper.touches(lower)) {
            return false;
        }
        if (first != null) {
            first.collide(a, b);
        }
        if (second != null && isPresent(a, info) && isPresent(b, info)) {
            second.collide(b, a);
        }
        return true;
    }

    /** Returns the lowest kind among these bits, or 0, which is never a pair's slot. */
    private static int slot(int bits) {
        return Integer.numberOfTrailingZeros(bits & 0xFFFE) & 15;
    }

    private static boolean isPresent(VSprite gel, GelsInfo info) {
        return links(gel).list == info && (gel.vsBob == null || !has(gel.vsBob, Bob.BOBSAWAY));
    }
}
