package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_NEXT_COMP;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_ROUTINE;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_TIMER;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_HEAD_COMP;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_NEXT_OB;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_PREV_OB;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_ROUTINE;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_DBUFFER;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_IMAGE_SHADOW;
import static io.github.ocs4j.machine.standin.graphics.Structs.BOB_SAVE_BUFFER;
import static io.github.ocs4j.machine.standin.graphics.Structs.DBP_BUF_BUFFER;
import static io.github.ocs4j.machine.standin.graphics.Structs.DBP_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_BORDER_LINE;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_COLL_MASK;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.VS_Y;

import io.github.ocs4j.gels.AnimComp;
import io.github.ocs4j.gels.AnimKey;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.animation.Animator;
import io.github.ocs4j.gels.internal.structure.Gels;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.util.ArrayList;
import java.util.List;

/** AnimObs. Animate takes the GEL layer's steps one by one, as the program's routines come between them. */
final class AnimCalls {
    private static final int MAX_LINKS = 1 << 14;

    private final Guest g;
    private final Port port;

    AnimCalls(Port port, GelCalls gels) {
        g = port.g;
        this.port = port;
        port.define(GRAPHICS, -156, "AddAnimOb", () -> add(g.a(0), port.require(g.a(1), "the key"), g.a(2)));
        port.define(GRAPHICS, -162, "Animate", () -> {
            List<Integer> obs = obs(port.require(g.a(0), "the key"));
            animate(g.a(1), obs.isEmpty() ? 0 : obs.get(0));
        });
        port.defineFunction(GRAPHICS, -168, "GetGBuffers", this::getBuffers);
        port.defineDrawing(
                GRAPHICS,
                -174,
                "InitGMasks",
                () -> frames(whole(g.a(0))).forEach(frame -> gels.initMasks(frame.animBob.bobVSprite)));
        port.define(GRAPHICS, -600, "FreeGBuffers", this::freeBuffers);
        port.exec.calls.routine(Routine.NEXT_ANIMATION, () -> {
            int[] state = Callbacks.resume(g, 3);
            port.run("Animate", () -> {
                if (finish(state[0], state[1], state[2])) {
                    animate(state[0], g.get32(state[1] + AO_NEXT_OB));
                }
            });
        });
    }

    private void add(int address, int key, int rastPort) {
        AnimMirror mirror = new AnimMirror(port, address);
        RastPort rp = load(mirror, rastPort);
        if (obs(key).contains(address)) {
            throw new GelException(mirror.ob + " was added twice");
        }
        animator().add(mirror.ob, new AnimKey(), rp);
        mirror.storeLinks();
        mirror.storeTimers();
        int first = g.get32(key);
        g.set32(address + AO_NEXT_OB, first);
        g.set32(address + AO_PREV_OB, 0);
        if (first != 0) {
            g.set32(first + AO_PREV_OB, address);
        }
        g.set32(key, address);
    }

    /** Animates from an object on, until a routine is called or the list ends. */
    private void animate(int rastPort, int first) {
        for (int ob = first, count = 0; ob != 0 && count < MAX_LINKS; ob = g.get32(ob + AO_NEXT_OB), count++) {
            AnimMirror mirror = new AnimMirror(port, ob);
            Animator.accelerate(mirror.ob);
            mirror.storeMotion();
            if (calls(g.get32(ob + AO_ROUTINE), rastPort, ob, 0) || !finish(rastPort, ob, 0)) {
                return;
            }
        }
    }

    /** Goes on with an object after its own routine, or after that of a frame. Tells whether it is done. */
    private boolean finish(int rastPort, int ob, int called) {
        AnimMirror mirror = new AnimMirror(port, ob);
        int comp = called;
        if (called == 0) {
            switchFrames(mirror, rastPort, ob);
            comp = g.get32(ob + AO_HEAD_COMP);
        }
        for (int count = 0; comp != 0 && count < MAX_LINKS; comp = g.get32(comp + AC_NEXT_COMP), count++) {
            if (comp != called && calls(g.get32(comp + AC_ROUTINE), rastPort, ob, comp)) {
                return false;
            }
            AnimComp frame = mirror.comp(comp);
            Animator.place(mirror.ob, frame);
            int gel = mirror.gels.addressOf(frame.animBob.bobVSprite);
            g.set16(gel + VS_X, frame.animBob.x());
            g.set16(gel + VS_Y, frame.animBob.y());
        }
        return true;
    }

    /** The GEL list is read only if a frame is due to change. */
    private void switchFrames(AnimMirror mirror, int rastPort, int ob) {
        boolean due = false;
        int comp = g.get32(ob + AO_HEAD_COMP);
        for (int count = 0; comp != 0 && count < MAX_LINKS; comp = g.get32(comp + AC_NEXT_COMP), count++) {
            due |= g.get16(comp + AC_TIMER) == 1;
        }
        if (due) {
            animator().switchFrames(mirror.ob, load(mirror, rastPort));
            mirror.storeMotion();
            mirror.storeLinks();
        } else {
            mirror.loadComponents(false);
            animator().switchFrames(mirror.ob, new RastPort());
        }
        mirror.storeTimers();
    }

    private boolean calls(int routine, int rastPort, int ob, int comp) {
        if (routine != 0) {
            Callbacks.call(g, routine, comp == 0 ? ob : comp, 0, Routine.NEXT_ANIMATION, rastPort, ob, comp);
        }
        return routine != 0;
    }

    private int getBuffers() {
        AnimMirror mirror = whole(g.a(0));
        boolean doubleBuffered = g.word(0) != 0;
        for (AnimComp frame : frames(mirror)) {
            Bob bob = frame.animBob;
            bob.saveBuffer = 0;
            bob.imageShadow = 0;
            bob.bobVSprite.borderLine = 0;
            bob.bobVSprite.collMask = 0;
            bob.dBuffer = null;
        }
        boolean got = animator().getBuffers(mirror.ob, new Canvas(port, g.a(1)).rp, doubleBuffered);
        for (AnimComp frame : frames(mirror)) {
            Bob bob = frame.animBob;
            int at = mirror.gels.addressOf(bob);
            int gel = mirror.gels.addressOf(bob.bobVSprite);
            g.set32(at + BOB_SAVE_BUFFER, bob.saveBuffer);
            g.set32(at + BOB_IMAGE_SHADOW, bob.imageShadow);
            g.set32(gel + VS_BORDER_LINE, bob.bobVSprite.borderLine);
            g.set32(gel + VS_COLL_MASK, bob.bobVSprite.collMask);
            if (bob.dBuffer != null) {
                g.set32(at + BOB_DBUFFER, port.exec.heap.require(DBP_SIZE, Heap.PUBLIC));
                g.set32(g.get32(at + BOB_DBUFFER) + DBP_BUF_BUFFER, bob.dBuffer.bufBuffer);
            }
        }
        return got ? 1 : 0;
    }

    /** Exec must be told each block's size, which the layer's own pool remembers. */
    private void freeBuffers() {
        AnimMirror mirror = whole(g.a(0));
        int depth = new Canvas(port, g.a(1)).rp.bitMap().depth;
        for (AnimComp frame : frames(mirror)) {
            VSprite gel = frame.animBob.bobVSprite;
            int at = mirror.gels.addressOf(frame.animBob);
            int plane = Gels.planeBytes(gel);
            if (frame.animBob.imageShadow == gel.collMask) {
                g.set32(at + BOB_IMAGE_SHADOW, 0);
            }
            free(at + BOB_SAVE_BUFFER, plane * depth);
            free(mirror.gels.addressOf(gel) + VS_BORDER_LINE, 2 * gel.width);
            free(mirror.gels.addressOf(gel) + VS_COLL_MASK, plane);
            if (g.word(0) != 0 && frame.animBob.dBuffer != null) {
                free(g.get32(at + BOB_DBUFFER) + DBP_BUF_BUFFER, plane * depth);
                free(at + BOB_DBUFFER, DBP_SIZE);
            }
        }
    }

    private void free(int field, int bytes) {
        port.exec.heap.freeMem(g.get32(field), bytes);
        g.set32(field, 0);
    }

    private RastPort load(AnimMirror mirror, int rastPort) {
        RastPort rp = new RastPort();
        mirror.gels.load(rastPort, rp);
        mirror.loadComponents(false);
        mirror.gels.linkBobs();
        return rp;
    }

    private AnimMirror whole(int ob) {
        AnimMirror mirror = new AnimMirror(port, ob);
        mirror.loadComponents(true);
        return mirror;
    }

    private List<AnimComp> frames(AnimMirror mirror) {
        return animator().frames(mirror.ob);
    }

    private List<Integer> obs(int key) {
        List<Integer> obs = new ArrayList<>();
        for (int ob = g.get32(key); ob != 0; ob = g.get32(ob + AO_NEXT_OB)) {
            obs.add(port.require(ob, "an AnimOb of the list"));
            if (obs.size() > MAX_LINKS) {
                throw new GelException(String.format("the list of AnimObs runs in a circle at $%06X", ob));
            }
        }
        return obs;
    }

    private Animator animator() {
        return new Animator(port.memory(), port.renderer());
    }
}
