package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.ChipMemory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds, removes and draws GELs. DrawGList is {@link #plan}, which finds every mistake, and then {@link #draw}. */
final class GelRenderer {
    private final ChipMemory memory;
    private final BobBlitter bobs;
    private final SpriteChannels channels;
    private final DrawOrder order = new DrawOrder();
    private boolean doubleBuffered;

    /** The first bitmap row that the last {@link #draw} changed. */
    int topRow;

    GelRenderer(ChipMemory memory, BobBlitter bobs, SpriteChannels channels) {
        this.memory = memory;
        this.bobs = bobs;
        this.channels = channels;
    }

    void init(VSprite head, VSprite tail, GelsInfo info) {
        if (head == tail || head.list != null || tail.list != null) {
            throw new GelException("the head and tail must be two VSprites that are in no list");
        }
        if (info.list != null) {
            for (VSprite gel : info.gels()) {
                remove(gel);
            }
            info.list().layers[0].forgetAll();
            info.list().layers[1].forgetAll();
            freeRetired(info.list());
        }
        info.list = new GelList(info, head, tail);
        info.borderHandler = null;
    }

    void add(VSprite gel, RastPort rp) {
        GelList list = listFor(gel, rp);
        if (gel.list != null) {
            throw new GelException(gel + " was added twice: it is in a GEL list already");
        }
        list.add(gel);
        gel.flags &= VSprite.SUSERFLAGS;
    }

    void add(Bob bob, RastPort rp) {
        GelChecks.links(bob);
        if (!bob.has(Bob.BOBSAWAY) || bob.bobVSprite.list == null || bob.bobVSprite.list != rp.gelsInfo) {
            add(bob.bobVSprite, rp);
        }
        bob.flags &= Bob.BUSERFLAGS;
    }

    void remove(VSprite gel) {
        GelList list = listOf(gel);
        list.remove(gel);
        retireStandIn(gel, list);
        for (int side = 0; side < 2 && gel.vsBob != null; side++) {
            if (gel.vsBob.footprints[side].live) {
                list.layers[side].forget(gel.vsBob.footprints[side]);
            }
        }
    }

    /** Erases a GEL from both bitmaps and unlinks it. Bobs on top of it go too, unless they are to be repaired. */
    void removeNow(VSprite gel, boolean repair) {
        GelList list = listOf(gel);
        Bob bob = gel.standIn != null ? gel.standIn.bob : gel.vsBob;
        for (int side = 0; side < 2 && bob != null; side++) {
            if (bob.footprints[side].live) {
                list.layers[side].erase(bob.footprints[side], repair, bobs);
            }
        }
        remove(gel);
        if (bob != null) {
            bob.flags |= Bob.BOBNIX;
        }
    }

    /** Erases every Bob from the bitmap that is drawn next, or from both. They return at the next DrawGList. */
    void eraseAll(GelList list, boolean both) {
        for (int side = 0; side < 2; side++) {
            if (both || side == list.turn) {
                list.layers[side].checkErase(bobs);
                list.layers[side].eraseAll(bobs);
            }
        }
        freeRetired(list);
    }

    void plan(RastPort rp, @Nullable ViewPort vp) {
        GelsInfo info = rp.gelsInfo();
        GelList list = info.list();
        int count = list.collect();
        if (check(rp, vp, list, count)) {
            rp.bitMap().check(memory);
        }
        list.layers[list.turn].checkErase(bobs);
        if (vp != null) {
            for (int i = 0; i < count; i++) {
                provideStandIn(list.gels[i], rp, vp);
            }
            channels.assign(info, count, vp);
        }
        order.begin();
        for (int i = 0; i < count; i++) {
            VSprite gel = list.gels[i];
            Bob bob = gel.bob();
            if (bob != null && !bob.has(Bob.BOBSAWAY)) {
                order.meet(bob, info);
            } else if (gel.standIn != null && gel.has(VSprite.VSOVERFLOW) && vp != null) {
                gel.standIn.imitate(vp, rp.bitMap());
                order.bobs.add(gel.standIn.bob);
            }
        }
    }

    void draw(RastPort rp) {
        GelList list = rp.gelsInfo().list();
        BobLayer layer = list.layers[list.turn];
        if (!doubleBuffered) {
            list.layers[list.turn ^ 1].forgetAll();
        }
        int erasedTop = layer.topRow();
        layer.eraseAll(bobs);
        for (int i = 0; i < order.bobs.size(); i++) {
            Bob bob = order.bobs.get(i);
            Footprint print = bob.footprints[list.turn];
            print.live = bobs.draw(print, rp);
            bob.bobVSprite.set(VSprite.GELGONE, !print.live);
            if (print.live) {
                layer.footprints.add(print);
            }
            bob.noteSaved();
            if (bob.dBuffer != null) {
                int other = bob.dBuffer.bufBuffer;
                bob.dBuffer.bufBuffer = bob.saveBuffer;
                bob.saveBuffer = other;
            }
        }
        if (rp.bitMap != null) {
            layer.bitMap.copyFrom(rp.bitMap);
        }
        topRow = Math.min(erasedTop, layer.topRow());
        list.turn ^= doubleBuffered ? 1 : 0;
        record(list);
        tracePaths(list, layer);
        freeRetired(list);
    }

    /** Checks every GEL, settles whether the list is double-buffered, and returns whether it has Bobs. */
    private boolean check(RastPort rp, @Nullable ViewPort vp, GelList list, int count) {
        Bob first = null;
        for (int i = 0; i < count; i++) {
            VSprite gel = list.gels[i];
            Bob bob = gel.vsBob;
            if (gel.has(VSprite.VSPRITE)) {
                GelChecks.vSprite(memory, gel, rp.gelsInfo());
                if (vp == null || vp.dspIns == null) {
                    throw new GelException(gel + " needs a ViewPort that has been through makeVPort");
                }
            } else if (bob == null || bob.bobVSprite != gel) {
                throw new GelException(gel + " has neither the VSPRITE flag nor a Bob of its own");
            } else {
                if (!bob.has(Bob.BOBSAWAY)) {
                    GelChecks.bob(memory, bob, rp.bitMap());
                }
                first = first == null ? bob : first;
                if ((bob.dBuffer == null) != (first.dBuffer == null)) {
                    throw new GelException(
                            "dBuffer must be set on all Bobs or none, but " + bob + " differs from " + first);
                }
            }
        }
        doubleBuffered = first != null
                ? first.dBuffer != null
                : (rp.flags & RastPort.DBUFFER) != 0 || !list.layers[list.turn ^ 1].footprints.isEmpty();
        return first != null;
    }

    /** Buffers are claimed before a VSprite first overflows, so that memory use does not depend on the scene. */
    private void provideStandIn(VSprite gel, RastPort rp, ViewPort vp) {
        boolean wanted = rp.gelsInfo().drawOverflow && gel.has(VSprite.VSPRITE) && gel.has(VSprite.MUSTDRAW);
        if (gel.standIn != null && !(wanted && gel.standIn.suits(vp, rp.bitMap().depth, doubleBuffered))) {
            retireStandIn(gel, rp.gelsInfo().list());
        }
        if (wanted) {
            rp.bitMap().check(memory);
            if (gel.standIn == null) {
                gel.standIn = new StandIn(memory, gel, vp, rp.bitMap().depth, doubleBuffered);
            }
        }
    }

    private static void retireStandIn(VSprite gel, GelList list) {
        if (gel.standIn != null) {
            list.retiring.add(gel.standIn);
            gel.standIn = null;
            freeRetired(list);
        }
    }

    private static void freeRetired(GelList list) {
        for (int i = list.retiring.size() - 1; i >= 0; i--) {
            if (!list.retiring.get(i).bob.isOnBitMap()) {
                list.retiring.remove(i).free();
            }
        }
    }

    /** Records positions, and unlinks the removed Bobs that no bitmap holds any more. */
    private static void record(GelList list) {
        int count = list.collect();
        for (int i = 0; i < count; i++) {
            VSprite gel = list.gels[i];
            Bob bob = gel.bob();
            DBufPacket packet = bob == null ? null : bob.dBuffer;
            gel.oldX = packet == null ? gel.x : packet.bufX;
            gel.oldY = packet == null ? gel.y : packet.bufY;
            gel.drawPath = null;
            gel.clearPath = packet == null ? null : packet.bufPath;
            if (packet != null) {
                packet.bufX = gel.x;
                packet.bufY = gel.y;
                packet.bufPath = null;
            }
            if (bob != null) {
                bob.flags &= ~(Bob.BWAITING | Bob.BDRAWN);
                if (bob.has(Bob.BOBSAWAY) && !bob.isOnBitMap()) {
                    list.remove(gel);
                    bob.flags |= Bob.BOBNIX;
                }
            }
        }
    }

    private static void tracePaths(GelList list, BobLayer drawn) {
        VSprite last = null;
        list.head.drawPath = null;
        for (int i = 0; i < drawn.footprints.size(); i++) {
            Bob bob = drawn.footprints.get(i).bob;
            if (bob.tag == bob) {
                (last == null ? list.head : last).drawPath = bob.bobVSprite;
                if (bob.dBuffer != null) {
                    bob.dBuffer.bufPath = last;
                } else {
                    bob.bobVSprite.clearPath = last;
                }
                last = bob.bobVSprite;
            }
        }
        list.head.clearPath = null;
        List<Footprint> next = list.layers[list.turn].footprints;
        for (int i = next.size() - 1; i >= 0 && list.head.clearPath == null; i--) {
            Bob bob = next.get(i).bob;
            list.head.clearPath = bob.tag == bob ? bob.bobVSprite : null;
        }
    }

    static GelList listFor(GelPart gel, RastPort rp) {
        gel.checkOpen();
        if (rp.gelsInfo == null || rp.gelsInfo.list == null) {
            throw new GelException(gel + " cannot be added: call initGels, and set the RastPort's gelsInfo, first");
        }
        return rp.gelsInfo.list;
    }

    private static GelList listOf(VSprite gel) {
        if (gel.list == null) {
            throw new GelException(gel + " cannot be removed: it is in no GEL list");
        }
        return gel.list.list();
    }
}
