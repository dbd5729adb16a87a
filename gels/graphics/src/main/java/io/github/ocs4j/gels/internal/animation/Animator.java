package io.github.ocs4j.gels.internal.animation;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Gels.planeBytes;
import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.AnimComp;
import io.github.ocs4j.gels.AnimKey;
import io.github.ocs4j.gels.AnimOb;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.DBufPacket;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.list.GelRenderer;
import io.github.ocs4j.gels.internal.structure.BobOrder;
import io.github.ocs4j.gels.internal.structure.GelChecks;
import io.github.ocs4j.gels.internal.structure.Links;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Moves AnimObs and switches their frames. */
public final class Animator {
    private final ChipMemory memory;
    private final GelRenderer renderer;

    public Animator(ChipMemory memory, GelRenderer renderer) {
        this.memory = memory;
        this.renderer = renderer;
    }

    public void add(AnimOb ob, AnimKey key, RastPort rp) {
        GelRenderer.listFor(ob, rp);
        if (links(ob).key != null) {
            throw new GelException(ob + " was added twice: it is in an animation list already");
        }
        checkComponents(ob);
        for (AnimComp comp = ob.headComp; comp != null; comp = comp.nextComp) {
            GelChecks.links(comp.animBob);
            if (links(comp.animBob.bobVSprite).list != null && !has(comp.animBob, Bob.BOBSAWAY)) {
                throw new GelException(ob + " cannot be added: " + comp.animBob + " is in a GEL list already");
            }
        }
        AnimOb first = key.first();
        links(ob).key = key;
        links(ob).previous = null;
        links(ob).next = first;
        if (first != null) {
            links(first).previous = ob;
        }
        links(key).first = ob;
        for (AnimComp comp = ob.headComp; comp != null; comp = comp.nextComp) {
            activate(comp, ob, rp);
        }
    }

    /** Takes an object off its list, and leaves its Bobs as they are. */
    public static void unlink(AnimOb ob) {
        Links.Ob own = links(ob);
        if (own.previous != null) {
            links(own.previous).next = own.next;
        } else if (own.key != null) {
            links(own.key).first = own.next;
        }
        if (own.next != null) {
            links(own.next).previous = own.previous;
        }
        own.key = null;
        own.next = null;
        own.previous = null;
    }

    public void remove(AnimOb ob) {
        checkComponents(ob);
        unlink(ob);
        for (AnimComp comp = ob.headComp; comp != null; comp = comp.nextComp) {
            comp.animBob.flags |= Bob.BOBSAWAY;
        }
    }

    public void animate(AnimKey key, RastPort rp) {
        List<AnimOb> pass = links(key).pass;
        if (!pass.isEmpty()) {
            throw new GelException("animate was called from an animation routine");
        }
        try {
            for (AnimOb ob = key.first(); ob != null; ob = ob.nextOb()) {
                checkComponents(ob);
                pass.add(ob);
            }
            for (int i = 0; i < pass.size(); i++) {
                if (links(pass.get(i)).key == key) {
                    animate(pass.get(i), rp);
                }
            }
        } finally {
            pass.clear();
        }
    }

    private void animate(AnimOb ob, RastPort rp) {
        accelerate(ob);
        if (ob.animORoutine != null) {
            ob.animORoutine.accept(ob);
        }
        if (links(ob).key != null) {
            switchFrames(ob, rp);
        }
        for (AnimComp comp = ob.headComp; comp != null && links(ob).key != null; comp = comp.nextComp) {
            if (comp.animCRoutine != null) {
                comp.animCRoutine.accept(comp);
            }
            place(ob, comp);
        }
    }

    /**
     * The first step for each object. Its routine follows, then {@link #switchFrames}, and {@link #place} for each
     * frame.
     */
    public static void accelerate(AnimOb ob) {
        ob.clock++;
        ob.anOldX = ob.anX;
        ob.anOldY = ob.anY;
        ob.xVel = (short) (ob.xVel + ob.xAccel);
        ob.yVel = (short) (ob.yVel + ob.yAccel);
        move(ob, ob.xVel, ob.yVel);
    }

    /** Every switch comes before any placing, so that a ring step moves all components together. */
    public void switchFrames(AnimOb ob, RastPort rp) {
        for (AnimComp comp = ob.headComp; comp != null; comp = comp.nextComp) {
            if (comp.timer != 0 && --comp.timer == 0 && comp.nextSeq != null) {
                comp = switchFrame(ob, comp, comp.nextSeq, rp);
            }
        }
    }

    public static void place(AnimOb ob, AnimComp comp) {
        comp.animBob.moveTo(
                (wrapped(ob, ob.anX) + (short) comp.xTrans) >> AnimOb.ANFRACSIZE,
                (wrapped(ob, ob.anY) + (short) comp.yTrans) >> AnimOb.ANFRACSIZE);
    }

    private static void move(AnimOb ob, int dx, int dy) {
        ob.anX = wrapped(ob, ob.anX + dx);
        ob.anY = wrapped(ob, ob.anY + dy);
    }

    private static int wrapped(AnimOb ob, int position) {
        return ob.wide ? position : (short) position;
    }

    private AnimComp switchFrame(AnimOb ob, AnimComp old, AnimComp next, RastPort rp) {
        if (next == old) {
            next.timer = next.timeSet;
        } else {
            activate(next, ob, rp);
            old.animBob.flags |= Bob.BOBSAWAY;
            handOver(ob, old, next);
            BobOrder.handOver(old.animBob, next.animBob);
        }
        if ((next.flags & AnimComp.RINGTRIGGER) != 0) {
            move(ob, ob.ringXTrans, ob.ringYTrans);
        }
        return next;
    }

    public void activate(AnimComp comp, AnimOb ob, RastPort rp) {
        comp.headOb = ob;
        renderer.add(comp.animBob, rp);
        comp.timer = comp.timeSet;
        comp.animBob.flags |= Bob.BOBISCOMP;
    }

    private static void handOver(AnimOb ob, AnimComp old, AnimComp next) {
        // The neighbour is looked for, since C programs often leave PrevComp unset.
        AnimComp previous = null;
        for (AnimComp comp = ob.headComp; comp != null && comp != old; comp = comp.nextComp) {
            previous = comp;
        }
        next.prevComp = previous;
        next.nextComp = old.nextComp;
        if (previous == null) {
            ob.headComp = next;
        } else {
            previous.nextComp = next;
        }
        if (next.nextComp != null) {
            next.nextComp.prevComp = next;
        }
        old.nextComp = null;
        old.prevComp = null;
    }

    public static void checkComponents(AnimOb ob) {
        AnimComp slow = ob.headComp;
        for (AnimComp fast = slow; slow != null && fast != null && fast.nextComp != null; ) {
            slow = slow.nextComp;
            fast = fast.nextComp.nextComp;
            if (fast == slow) {
                throw new GelException(ob + ": its nextComp links form a cycle; only nextSeq may");
            }
        }
    }

    /** Returns every frame of every component. */
    public List<AnimComp> frames(AnimOb ob) {
        checkComponents(ob);
        Set<AnimComp> frames = new LinkedHashSet<>();
        for (AnimComp comp = ob.headComp; comp != null; comp = comp.nextComp) {
            AnimComp frame = comp;
            while (frame != null && frames.add(frame)) {
                frame = frame.nextSeq;
            }
            // A sequence that ends may have moved on from its first frames.
            frame = comp.prevSeq;
            while (frame != null && frames.add(frame)) {
                frame = frame.prevSeq;
            }
        }
        return List.copyOf(frames);
    }

    public boolean getBuffers(AnimOb ob, RastPort rp, boolean doubleBuffered) {
        for (AnimComp frame : frames(ob)) {
            Bob bob = frame.animBob;
            VSprite gel = bob.bobVSprite;
            GelChecks.size(gel);
            long saveBytes = (long) planeBytes(gel) * rp.bitMap().depth;
            bob.saveBuffer = memory.tryAllocate(saveBytes, false);
            gel.borderLine = memory.tryAllocate(2L * gel.width, false);
            gel.collMask = memory.tryAllocate(planeBytes(gel), false);
            bob.imageShadow = gel.collMask;
            if (doubleBuffered) {
                bob.dBuffer = new DBufPacket(memory.tryAllocate(saveBytes, false));
            }
            boolean noSecond = bob.dBuffer != null && bob.dBuffer.bufBuffer == 0;
            if (bob.saveBuffer == 0 || gel.borderLine == 0 || gel.collMask == 0 || noSecond) {
                return false;
            }
        }
        return true;
    }

    public void freeBuffers(AnimOb ob, boolean doubleBuffered) {
        for (AnimComp frame : frames(ob)) {
            Bob bob = frame.animBob;
            VSprite gel = bob.bobVSprite;
            if (bob.imageShadow == gel.collMask) {
                bob.imageShadow = 0;
            }
            bob.saveBuffer = free(bob.saveBuffer);
            gel.borderLine = free(gel.borderLine);
            gel.collMask = free(gel.collMask);
            if (doubleBuffered && bob.dBuffer != null) {
                free(bob.dBuffer.bufBuffer);
                bob.dBuffer = null;
            }
        }
    }

    private int free(int address) {
        if (address != 0) {
            memory.free(address);
        }
        return 0;
    }
}
