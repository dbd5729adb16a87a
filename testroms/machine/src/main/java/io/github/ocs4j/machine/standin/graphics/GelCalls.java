package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_VSPRITE;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_COLL_HANDLER;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_GEL_HEAD;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_GEL_TAIL;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_FLAGS;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_NEXT;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_OLD_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_OLD_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_PREV;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_Y;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.collisions.Masks;
import io.github.ocs4j.gels.internal.list.GelRenderer;
import io.github.ocs4j.gels.internal.structure.Ports;
import io.github.ocs4j.machine.standin.exec.Guest;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The calls that build, sort and draw a GEL list. */
final class GelCalls {
    private static final int MAX_GELS = 1 << 14;

    private final Guest g;
    private final Port port;
    private final ViewPorts viewPorts;
    private final Footprints footprints;

    GelCalls(Port port, ViewPorts viewPorts, Footprints footprints) {
        g = port.g;
        this.port = port;
        this.viewPorts = viewPorts;
        this.footprints = footprints;
        change(-96, "AddBob", (mirror, rp) -> port.renderer().add(mirror.bob(g.a(0)), rp));
        change(-102, "AddVSprite", (mirror, rp) -> port.renderer().add(mirror.gel(g.a(0)), rp));
        port.defineDrawing(GRAPHICS, -114, "DrawGList", () -> draw(g.a(1), g.a(0)));
        port.define(GRAPHICS, -120, "InitGels", this::initGels);
        port.defineDrawing(GRAPHICS, -126, "InitMasks", () -> initMasks(new GelMirror(port).gel(g.a(0))));
        port.defineDrawing(GRAPHICS, -132, "RemIBob", () -> remIBob(g.a(0), g.a(1)));
        port.define(GRAPHICS, -138, "RemVSprite", () -> remVSprite(port.require(g.a(0), "the VSprite")));
        change(-150, "SortGList", (mirror, rp) -> mirror.list().sort());
    }

    /** A missing BorderLine is left out, but a missing CollMask would overwrite the exception vectors. */
    void initMasks(VSprite gel) {
        gel.collMask = gel.collMask == BlitQueue.SOLID ? 0 : gel.collMask;
        port.bus.tag(gel);
        Masks.init(port.memory(), gel);
    }

    /** Defines a call that changes the list of the RastPort in a1. */
    private void change(int offset, String name, BiConsumer<GelMirror, RastPort> change) {
        port.define(GRAPHICS, offset, name, () -> {
            GelMirror mirror = new GelMirror(port);
            RastPort rp = new RastPort();
            mirror.load(g.a(1), rp);
            change.accept(mirror, rp);
            mirror.store();
        });
    }

    private void initGels() {
        int head = port.require(g.a(0), "the head VSprite");
        int tail = port.require(g.a(1), "the tail VSprite");
        int info = port.require(g.a(2), "the GelsInfo");
        if (head == tail) {
            throw new GelException("the head and the tail are the same VSprite");
        }
        sentinel(head, Short.MIN_VALUE, 0, tail);
        sentinel(tail, Short.MAX_VALUE, head, 0);
        g.set32(info + GI_GEL_HEAD, head);
        g.set32(info + GI_GEL_TAIL, tail);
        if (g.get32(info + GI_COLL_HANDLER) != 0) {
            g.set32(g.get32(info + GI_COLL_HANDLER), 0);
        }
        footprints.records.remove(head);
    }

    private void sentinel(int at, int position, int previous, int next) {
        g.clear(at, VS_FLAGS);
        g.set32(at + VS_NEXT, next);
        g.set32(at + VS_PREV, previous);
        for (int field : new int[] {VS_OLD_Y, VS_OLD_X, VS_Y, VS_X}) {
            g.set16(at + field, position);
        }
    }

    private void draw(int rastPort, int viewPort) {
        Canvas canvas = new Canvas(port, rastPort);
        GelMirror mirror = new GelMirror(port);
        mirror.setOrigin(canvas);
        int info = mirror.load(rastPort, canvas.rp);
        mirror.linkBobs();
        mirror.linkPackets();
        footprints.restore(mirror, canvas.rp.bitMap);
        List<VSprite> gels = mirror.info.gels();
        boolean hasSprites = gels.stream().anyMatch(gel -> (gel.flags & VSprite.VSPRITE) != 0);
        ViewPort vp = hasSprites ? viewPorts.forSprites(port.require(viewPort, "the ViewPort")) : null;
        gels.forEach(gel -> tolerate(gel, vp, canvas.rp));
        GelRenderer renderer = port.renderer();
        renderer.plan(canvas.rp, vp);
        viewPorts.keepSprites(viewPort, vp, mirror);
        renderer.draw(canvas.rp);
        footprints.save(mirror);
        mirror.store();
        mirror.storeDrawn(info, gels);
    }

    /** Puts right, in the mirror only, what an Amiga gets through without a crash. */
    private void tolerate(VSprite gel, @Nullable ViewPort vp, RastPort rp) {
        Bob bob = gel.vsBob;
        if (bob == null && vp != null) {
            gel.moveTo(Math.floorDiv(gel.x, Ports.scaleX(vp)), Math.floorDiv(gel.y, Ports.scaleY(vp)));
            if (gel.height == 0) {
                gel.height = 1;
                gel.x = Short.MIN_VALUE;
                gel.imageData = BlitQueue.SOLID;
            }
        } else if (bob != null) {
            gel.depth = Math.max(gel.depth, Integer.bitCount(gel.planePick & ((1 << rp.bitMap().depth) - 1)));
            if (bob.imageShadow == 0 && gel.collMask < port.bus.chipRamSize()) {
                bob.imageShadow = gel.collMask;
            } else if (bob.imageShadow == 0) {
                gel.flags &= ~VSprite.OVERLAY;
            }
        }
    }

    private void remIBob(int bob, int rastPort) {
        Canvas canvas = new Canvas(port, rastPort);
        GelMirror mirror = new GelMirror(port);
        mirror.load(rastPort, canvas.rp);
        VSprite gel = mirror.listed(g.get32(port.require(bob, "the Bob") + BOB_VSPRITE));
        if (gel != null) {
            footprints.restore(mirror, null);
            port.renderer().removeNow(gel, false);
            footprints.save(mirror);
            mirror.store();
        }
    }

    /** Clean-up code often removes a GEL that is in no list any more. */
    private void remVSprite(int address) {
        int head = address;
        for (int steps = 0; g.get32(head + VS_PREV) != 0; steps++) {
            int previous = port.pointer(head + VS_PREV);
            if (!port.isStructure(previous) || port.pointer(previous + VS_NEXT) != head || steps > MAX_GELS) {
                return;
            }
            head = previous;
        }
        if (head != address && g.get32(address + VS_NEXT) != 0) {
            // Its Bob may have been freed already, so it is unlinked before the list is read.
            g.set32(g.get32(address + VS_PREV) + VS_NEXT, g.get32(address + VS_NEXT));
            g.set32(g.get32(address + VS_NEXT) + VS_PREV, g.get32(address + VS_PREV));
            g.set16(address + VS_FLAGS, g.get16(address + VS_FLAGS) & ~VSprite.BACKSAVED);
            footprints.forget(head, address);
        }
    }
}
