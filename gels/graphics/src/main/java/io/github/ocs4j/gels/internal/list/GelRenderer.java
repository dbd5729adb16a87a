package io.github.ocs4j.gels.internal.list;

import static io.github.ocs4j.gels.internal.structure.Gels.bobOf;
import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Gels.setFlag;
import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.DBufPacket;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelPart;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.bobs.BobBlitter;
import io.github.ocs4j.gels.internal.bobs.BobLayer;
import io.github.ocs4j.gels.internal.bobs.BobLayers;
import io.github.ocs4j.gels.internal.bobs.BobState;
import io.github.ocs4j.gels.internal.bobs.DrawOrder;
import io.github.ocs4j.gels.internal.bobs.Footprint;
import io.github.ocs4j.gels.internal.bobs.StandIn;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.display.PortLists;
import io.github.ocs4j.gels.internal.sprites.SpriteChannels;
import io.github.ocs4j.gels.internal.structure.Area;
import io.github.ocs4j.gels.internal.structure.BitMaps;
import io.github.ocs4j.gels.internal.structure.GelChecks;
import io.github.ocs4j.gels.internal.structure.GelList;
import io.github.ocs4j.gels.internal.structure.Links;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds, removes and draws GELs. DrawGList is {@link #plan}, which finds every mistake, and then {@link #draw}. */
public final class GelRenderer {
    private final ChipMemory memory;
    private final BobBlitter bobs;
    private final SpriteChannels channels;
    private final DrawOrder order = new DrawOrder();
    private boolean doubleBuffered;

    /** The first bitmap row that the last {@link #draw} changed. */
    public int topRow;

    public GelRenderer(ChipMemory memory, BobBlitter bobs, SpriteChannels channels) {
        this.memory = memory;
        this.bobs = bobs;
        this.channels = channels;
    }

    public void init(VSprite head, VSprite tail, GelsInfo info) {
        if (head == tail || links(head).list != null || links(tail).list != null) {
            throw new GelException("the head and tail must be two VSprites that are in no list");
        }
        if (links(info).list != null) {
            for (VSprite gel : info.gels()) {
                remove(gel);
            }
            BobLayers drawn = BobLayers.of(GelList.of(info));
            drawn.layers[0].forgetAll();
            drawn.layers[1].forgetAll();
            freeRetired(drawn);
        }
        links(info).list = new GelList(info, head, tail);
        links(info).borderHandler = null;
    }

    public void add(VSprite gel, RastPort rp) {
        GelList list = listFor(gel, rp);
        if (links(gel).list != null) {
            throw new GelException(gel + " was added twice: it is in a GEL list already");
        }
        list.add(gel);
        gel.flags &= VSprite.SUSERFLAGS;
    }

    public void add(Bob bob, RastPort rp) {
        GelChecks.links(bob);
        if (!has(bob, Bob.BOBSAWAY)
                || links(bob.bobVSprite).list == null
                || links(bob.bobVSprite).list != rp.gelsInfo) {
            add(bob.bobVSprite, rp);
        }
        bob.flags &= Bob.BUSERFLAGS;
    }

    public void remove(VSprite gel) {
        GelList list = listOf(gel);
        BobLayers drawn = BobLayers.of(list);
        list.remove(gel);
        retireStandIn(gel, drawn);
        for (int side = 0; side < 2 && gel.vsBob != null; side++) {
            if (BobState.of(gel.vsBob).footprints[side].live) {
                drawn.layers[side].forget(BobState.of(gel.vsBob).footprints[side]);
            }
        }
    }

    /** Erases a GEL from both bitmaps and unlinks it. Bobs on top of it go too, unless they are to be repaired. */
    public void removeNow(VSprite gel, boolean repair) {
        BobLayers drawn = BobLayers.of(listOf(gel));
        StandIn standIn = StandIn.of(gel);
        Bob bob = standIn != null ? standIn.bob : gel.vsBob;
        for (int side = 0; side < 2 && bob != null; side++) {
            if (BobState.of(bob).footprints[side].live) {
                drawn.layers[side].erase(BobState.of(bob).footprints[side], repair, bobs);
            }
        }
        remove(gel);
        if (bob != null) {
            bob.flags |= Bob.BOBNIX;
        }
    }

    /** Removes a GEL for good, repairs the Bobs on top of it, and runs {@code free} once it is erased. */
    public void close(VSprite gel, Runnable free) {
        GelList list = listOf(gel);
        BobLayers drawn = BobLayers.of(list);
        boolean lazy = links(Objects.requireNonNull(links(gel).list)).inWorld;
        StandIn standIn = StandIn.of(gel);
        Bob bob = standIn != null ? standIn.bob : gel.vsBob;
        list.remove(gel);
        if (bob == null) {
            free.run();
            return;
        }
        bob.flags |= Bob.BOBNIX;
        boolean swept = false;
        for (int side = 0; side < 2; side++) {
            Footprint print = BobState.of(bob).footprints[side];
            swept |= print.live && drawn.layers[side].close(print, lazy, bobs);
        }
        retireStandIn(gel, drawn);
        if (BobState.of(bob).isOnBitMap()) {
            drawn.closed.add(new BobLayers.Closed(bob, free));
        } else {
            free.run();
        }
        if (swept) {
            freeRetired(drawn);
        }
    }

    /** Erases every Bob from the bitmap that is drawn next, or from both. They return at the next DrawGList. */
    public void eraseAll(GelList list, boolean both) {
        BobLayers drawn = BobLayers.of(list);
        for (int side = 0; side < 2; side++) {
            if (both || side == drawn.turn) {
                drawn.layers[side].checkErase(bobs);
                drawn.layers[side].eraseAll(bobs);
            }
        }
        freeRetired(drawn);
    }

    public void plan(RastPort rp, @Nullable ViewPort vp) {
        GelsInfo info = rp.gelsInfo();
        GelList list = GelList.of(info);
        BobLayers drawn = BobLayers.of(list);
        int count = list.collect();
        if (check(rp, vp, list, count)) {
            BitMaps.check(rp.bitMap(), memory);
        }
        drawn.layers[drawn.turn].checkErase(bobs);
        if (vp != null) {
            for (int i = 0; i < count; i++) {
                provideStandIn(list.gels[i], rp, vp);
            }
            channels.assign(info, count, vp);
        }
        order.begin();
        for (int i = 0; i < count; i++) {
            Bob bob = bobOf(list.gels[i]);
            if (bob != null && !has(bob, Bob.BOBSAWAY)) {
                order.count(bob);
            }
        }
        for (int i = 0; i < count; i++) {
            VSprite gel = list.gels[i];
            Bob bob = bobOf(gel);
            StandIn standIn = StandIn.of(gel);
            if (bob != null && !has(bob, Bob.BOBSAWAY)) {
                order.meet(bob, info);
            } else if (standIn != null && has(gel, VSprite.VSOVERFLOW) && vp != null) {
                standIn.imitate(vp, rp.bitMap());
                order.bobs.add(standIn.bob);
            }
        }
        order.end();
    }

    public void draw(RastPort rp) {
        GelList list = GelList.of(rp.gelsInfo());
        BobLayers drawn = BobLayers.of(list);
        BobLayer layer = drawn.layers[drawn.turn];
        if (!doubleBuffered) {
            drawn.layers[drawn.turn ^ 1].forgetAll();
        }
        Area onShow = links(rp.gelsInfo()).onShow;
        int erasedTop = layer.topRow();
        layer.eraseAll(bobs);
        for (int i = 0; i < order.bobs.size(); i++) {
            Bob bob = order.bobs.get(i);
            Footprint print = BobState.of(bob).footprints[drawn.turn];
            VSprite gel = bob.bobVSprite;
            boolean inside = print.area.clip(rp, gel.x, gel.y, 16L * gel.width, gel.height);
            setFlag(gel, VSprite.GELGONE, !inside);
            print.live = inside && (onShow == null || onShow.overlaps(print.area) || has(bob, Bob.SAVEBOB));
            if (print.live) {
                bobs.draw(print, rp);
                layer.footprints.add(print);
            }
            BobState.of(bob).noteSaved();
            if (bob.dBuffer != null) {
                int other = bob.dBuffer.bufBuffer;
                bob.dBuffer.bufBuffer = bob.saveBuffer;
                bob.saveBuffer = other;
            }
        }
        if (rp.bitMap != null) {
            BitMaps.copy(rp.bitMap, layer.bitMap);
        }
        topRow = Math.min(erasedTop, layer.topRow());
        drawn.turn ^= doubleBuffered ? 1 : 0;
        record(list);
        tracePaths(list, layer);
        freeRetired(drawn);
    }

    /** Checks every GEL, settles whether the list is double-buffered, and returns whether it has Bobs. */
    private boolean check(RastPort rp, @Nullable ViewPort vp, GelList list, int count) {
        BobLayers drawn = BobLayers.of(list);
        Bob first = null;
        for (int i = 0; i < count; i++) {
            VSprite gel = list.gels[i];
            Bob bob = gel.vsBob;
            if (has(gel, VSprite.VSPRITE)) {
                GelChecks.vSprite(memory, gel, rp.gelsInfo());
                if (vp == null || PortLists.of(vp).dspIns == null) {
                    throw new GelException(gel + " needs a ViewPort that has been through makeVPort");
                }
            } else if (bob == null || bob.bobVSprite != gel) {
                throw new GelException(gel + " has neither the VSPRITE flag nor a Bob of its own");
            } else {
                if (!has(bob, Bob.BOBSAWAY)) {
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
                : (rp.flags & RastPort.DBUFFER) != 0 || !drawn.layers[drawn.turn ^ 1].footprints.isEmpty();
        return first != null;
    }

    /** Buffers are claimed before a VSprite first overflows, so that memory use does not depend on the scene. */
    private void provideStandIn(VSprite gel, RastPort rp, ViewPort vp) {
        boolean wanted = rp.gelsInfo().drawOverflow && has(gel, VSprite.VSPRITE) && has(gel, VSprite.MUSTDRAW);
        StandIn standIn = StandIn.of(gel);
        if (standIn != null && !(wanted && standIn.suits(vp, rp.bitMap().depth, doubleBuffered))) {
            retireStandIn(gel, BobLayers.of(GelList.of(rp.gelsInfo())));
        }
        if (wanted) {
            BitMaps.check(rp.bitMap(), memory);
            if (StandIn.of(gel) == null) {
                Links.attach(gel, new StandIn(memory, gel, vp, rp.bitMap().depth, doubleBuffered));
            }
        }
    }

    private static void retireStandIn(VSprite gel, BobLayers drawn) {
        StandIn standIn = StandIn.of(gel);
        if (standIn != null) {
            drawn.retiring.add(standIn);
            Links.detach(gel);
            if (!BobState.of(standIn.bob).isOnBitMap()) {
                drawn.retiring.remove(drawn.retiring.size() - 1).free();
            }
        }
    }

    private static void freeRetired(BobLayers drawn) {
        drawn.closed.removeIf(BobLayers.Closed::freeIfErased);
        for (int i = drawn.retiring.size() - 1; i >= 0; i--) {
            if (!BobState.of(drawn.retiring.get(i).bob).isOnBitMap()) {
                drawn.retiring.remove(i).free();
            }
        }
    }

    /** Records positions, and unlinks the removed Bobs that no bitmap holds any more. */
    private static void record(GelList list) {
        int count = list.collect();
        for (int i = 0; i < count; i++) {
            VSprite gel = list.gels[i];
            Bob bob = bobOf(gel);
            DBufPacket packet = bob == null ? null : bob.dBuffer;
            gel.oldX = packet == null ? gel.x : packet.bufX;
            gel.oldY = packet == null ? gel.y : packet.bufY;
            links(gel).drawPath = null;
            links(gel).clearPath = packet == null ? null : packet.bufPath;
            if (packet != null) {
                packet.bufX = gel.x;
                packet.bufY = gel.y;
                packet.bufPath = null;
            }
            if (bob != null) {
                bob.flags &= ~(Bob.BWAITING | Bob.BDRAWN);
                if (has(bob, Bob.BOBSAWAY) && !BobState.of(bob).isOnBitMap()) {
                    list.remove(gel);
                    bob.flags |= Bob.BOBNIX;
                }
            }
        }
    }

    private static void tracePaths(GelList list, BobLayer layer) {
        BobLayers drawn = BobLayers.of(list);
        VSprite last = null;
        links(list.head).drawPath = null;
        for (int i = 0; i < layer.footprints.size(); i++) {
            Bob bob = layer.footprints.get(i).bob;
            if (BobState.of(bob).tag == bob) {
                links(last == null ? list.head : last).drawPath = bob.bobVSprite;
                if (bob.dBuffer != null) {
                    bob.dBuffer.bufPath = last;
                } else {
                    links(bob.bobVSprite).clearPath = last;
                }
                last = bob.bobVSprite;
            }
        }
        links(list.head).clearPath = null;
        List<Footprint> next = drawn.layers[drawn.turn].footprints;
        for (int i = next.size() - 1; i >= 0 && links(list.head).clearPath == null; i--) {
            Bob bob = next.get(i).bob;
            links(list.head).clearPath = BobState.of(bob).tag == bob && !next.get(i).closed ? bob.bobVSprite : null;
        }
    }

    public static GelList listFor(GelPart gel, RastPort rp) {
        GelChecks.open(gel);
        if (rp.gelsInfo == null || links(rp.gelsInfo).list == null) {
            throw new GelException(gel + " cannot be added: call initGels, and set the RastPort's gelsInfo, first");
        }
        return GelList.of(rp.gelsInfo);
    }

    private static GelList listOf(VSprite gel) {
        GelsInfo info = links(gel).list;
        if (info == null) {
            throw new GelException(gel + " cannot be removed: it is in no GEL list");
        }
        return GelList.of(info);
    }
}
