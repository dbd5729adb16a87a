package io.github.ocs4j.gels.internal.collisions;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Gels.planeBytes;
import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.MaskOrder;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.GelChecks;
import io.github.ocs4j.gels.internal.structure.GelList;
import java.util.Objects;

/**
 * One DoCollision, which stops at each handler that is due. It sweeps a snapshot of the list, so handlers may change
 * the list; each test uses the GELs' positions of the moment.
 */
public final class Sweep {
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

    private GelsInfo info = new GelsInfo();
    private boolean running;
    private int count;

    /** The upper GEL, and the next one to test it against: itself for the border. */
    private int index;

    private int other;

    /** The handler that the last pair has yet to call with its GELs the other way round, or 0. */
    private int reverse;

    /** The call that is due: its slot, the entries of its GELs, and for the border the sides. */
    private int slot;

    private int first;
    private int second;
    private int sides;

    public Sweep(ChipMemory memory) {
        this.memory = memory;
        upper = new Outline(memory);
        lower = new Outline(memory);
    }

    /** Calls Java's handlers. */
    public void run(RastPort rp) {
        if (running) {
            throw new GelException("doCollision was called from a collision handler");
        }
        begin(rp);
        running = true;
        try {
            while (next()) {
                if (slot == GelsInfo.BORDERHIT) {
                    Objects.requireNonNull(links(info).borderHandler).hit(first(), sides);
                } else {
                    Objects.requireNonNull(links(info).handlers[slot]).collide(first(), second());
                }
            }
        } finally {
            running = false;
        }
    }

    public void begin(RastPort rp) {
        info = rp.gelsInfo();
        upper.setDisplay(info.collisionViewPort, rp.bitMap);
        lower.setDisplay(info.collisionViewPort, rp.bitMap);
        index = 0;
        other = 0;
        reverse = 0;
        snapshot();
    }

    /** Goes on to the next call that is due, and returns whether there is one. */
    public boolean next() {
        int backward = reverse;
        reverse = 0;
        if (links(info).handlers[backward] != null && isPresent(first()) && isPresent(second())) {
            return due(backward, second, first);
        }
        for (; index < count; other = ++index) {
            if (isPresent(gels[index]) && (border() || pair())) {
                return true;
            }
        }
        return false;
    }

    public int slot() {
        return slot;
    }

    public VSprite first() {
        return gels[first];
    }

    public VSprite second() {
        return gels[second];
    }

    public int sides() {
        return sides;
    }

    private void snapshot() {
        GelList list = GelList.of(info);
        int listed = list.collect();
        if (gels.length < listed) {
            gels = new VSprite[2 * listed];
            left = new int[2 * listed];
            right = new int[2 * listed];
            leastTop = new int[2 * listed];
            runEnd = new int[2 * listed];
        }
        count = 0;
        for (int i = 0; i < listed; i++) {
            VSprite gel = list.gels[i];
            if ((gel.hitMask | gel.meMask) != 0 && isPresent(gel)) {
                check(gel);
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
    }

    private void check(VSprite gel) {
        GelChecks.size(gel);
        if ((gel.hitMask & 1) != 0 && links(info).borderHandler != null) {
            memory.requireReadable(gel, "borderLine", gel.borderLine, 2L * gel.width);
        }
        if (((gel.hitMask | gel.meMask) & 0xFFFE) != 0) {
            memory.requireReadable(gel, "collMask", gel.collMask, planeBytes(gel));
        }
    }

    private boolean border() {
        if (other != index) {
            return false;
        }
        other++;
        if ((gels[index].hitMask & 1) == 0 || links(info).borderHandler == null) {
            return false;
        }
        upper.place(gels[index]);
        sides = upper.sidesPassed(info);
        return sides != 0 && due(GelsInfo.BORDERHIT, index, index);
    }

    private boolean pair() {
        VSprite a = gels[index];
        if (((a.hitMask | a.meMask) & 0xFFFE) == 0) {
            return false;
        }
        upper.place(a);
        int i = other;
        while (i < count && leastTop[i] < upper.bottom) {
            if (left[i] >= upper.right) {
                i = runEnd[i];
            } else if (right[i++] > upper.left && collide(i - 1)) {
                other = i;
                return true;
            }
        }
        return false;
    }

    /** Tests the upper GEL against another, and returns whether a call is due. */
    private boolean collide(int entry) {
        VSprite a = gels[index];
        VSprite b = gels[entry];
        MaskOrder order = info.maskOrder;
        int forward = filledSlot(order == MaskOrder.LOWER_HITS ? a.meMask & b.hitMask : a.hitMask & b.meMask);
        int backward = order == MaskOrder.EITHER_HITS ? filledSlot(a.meMask & b.hitMask) : 0;
        if ((forward | backward) == 0 || !isPresent(b)) {
            return false;
        }
        lower.place(b);
        if (!upper.boxOverlaps(lower) || !upper.pixelsOverlap(lower)) {
            return false;
        } else if (forward == 0) {
            return due(backward, entry, index);
        }
        reverse = backward == forward ? 0 : backward;
        return due(forward, index, entry);
    }

    private boolean due(int handler, int a, int b) {
        slot = handler;
        first = a;
        second = b;
        return true;
    }

    /** Returns the lowest kind among these bits if it has a handler, or else 0, which is never a pair's slot. */
    private int filledSlot(int bits) {
        int kind = Integer.numberOfTrailingZeros(bits & 0xFFFE) & 15;
        return links(info).handlers[kind] == null ? 0 : kind;
    }

    private boolean isPresent(VSprite gel) {
        return links(gel).list == info && (gel.vsBob == null || !has(gel.vsBob, Bob.BOBSAWAY));
    }
}
