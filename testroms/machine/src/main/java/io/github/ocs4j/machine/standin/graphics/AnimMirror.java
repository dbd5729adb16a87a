package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.graphics.Structs.AC_ANIM_BOB;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_FLAGS;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_HEAD_OB;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_NEXT_COMP;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_NEXT_SEQ;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_PREV_COMP;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_TIMER;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_TIME_SET;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_X_TRANS;
import static io.github.ocs4j.machine.standin.graphics.Structs.AC_Y_TRANS;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_CLOCK;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_HEAD_COMP;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_OLD_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_OLD_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_RING_X_TRANS;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_RING_Y_TRANS;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_X_ACCEL;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_X_VEL;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_Y_ACCEL;
import static io.github.ocs4j.machine.standin.graphics.Structs.AO_Y_VEL;

import io.github.ocs4j.gels.AnimComp;
import io.github.ocs4j.gels.AnimOb;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.machine.standin.exec.Guest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A program's AnimOb as the GEL layer's, for one step of a call. */
final class AnimMirror {
    private static final int MAX_FRAMES = 1 << 14;

    final AnimOb ob = new AnimOb();
    final GelMirror gels;

    private final Guest g;
    private final Port port;
    private final int at;
    private final Map<Integer, AnimComp> comps = new LinkedHashMap<>();

    /** Reads the object alone. */
    AnimMirror(Port port, int address) {
        g = port.g;
        this.port = port;
        gels = new GelMirror(port);
        at = port.require(address, "the AnimOb");
        ob.clock = g.get32(at + AO_CLOCK);
        ob.anOldX = g.signed(at + AO_OLD_X);
        ob.anOldY = g.signed(at + AO_OLD_Y);
        ob.anX = g.signed(at + AO_X);
        ob.anY = g.signed(at + AO_Y);
        ob.xVel = g.signed(at + AO_X_VEL);
        ob.yVel = g.signed(at + AO_Y_VEL);
        ob.xAccel = g.signed(at + AO_X_ACCEL);
        ob.yAccel = g.signed(at + AO_Y_ACCEL);
        ob.ringXTrans = g.signed(at + AO_RING_X_TRANS);
        ob.ringYTrans = g.signed(at + AO_RING_Y_TRANS);
    }

    /** Reads the active frames, and of each sequence the next frame or all. */
    void loadComponents(boolean wholeSequences) {
        gels.label(ob, Cause.Kind.NONE, at);
        List<AnimComp> active = new ArrayList<>();
        for (int comp = g.get32(at + AO_HEAD_COMP); comp != 0; comp = g.get32(comp + AC_NEXT_COMP)) {
            if (comps.containsKey(comp & Guest.ADDRESS_BITS)) {
                throw new GelException(ob + ": its NextComp links form a cycle");
            }
            active.add(comp(comp));
        }
        for (int i = 0; i < active.size(); i++) {
            AnimComp frame = active.get(i);
            frame.nextComp = i + 1 < active.size() ? active.get(i + 1) : null;
            do {
                int next = g.get32(gels.addressOf(frame) + AC_NEXT_SEQ);
                frame.nextSeq = next == 0 ? null : comp(next);
                frame = frame.nextSeq;
            } while (wholeSequences && frame != null && frame.nextSeq == null);
        }
        ob.headComp = active.isEmpty() ? null : active.get(0);
    }

    AnimComp comp(int address) {
        int comp = port.require(address, "an AnimComp");
        AnimComp known = comps.get(comp);
        if (known != null) {
            return known;
        } else if (comps.size() == MAX_FRAMES) {
            throw new GelException(ob + " has more than " + MAX_FRAMES + " frames");
        }
        int bob = g.get32(comp + AC_ANIM_BOB);
        if (!port.isStructure(bob)) {
            port.require(bob, String.format("the AnimBob of the AnimComp at $%06X", comp));
        }
        AnimComp frame = new AnimComp(gels.bob(bob));
        frame.flags = g.get16(comp + AC_FLAGS);
        frame.timer = g.signed(comp + AC_TIMER);
        frame.timeSet = g.signed(comp + AC_TIME_SET);
        frame.xTrans = g.signed(comp + AC_X_TRANS);
        frame.yTrans = g.signed(comp + AC_Y_TRANS);
        gels.label(frame, Cause.Kind.NONE, comp);
        comps.put(comp, frame);
        return frame;
    }

    void storeMotion() {
        g.set32(at + AO_CLOCK, ob.clock);
        g.set16(at + AO_OLD_X, ob.anOldX);
        g.set16(at + AO_OLD_Y, ob.anOldY);
        g.set16(at + AO_X, ob.anX);
        g.set16(at + AO_Y, ob.anY);
        g.set16(at + AO_X_VEL, ob.xVel);
        g.set16(at + AO_Y_VEL, ob.yVel);
    }

    /** Writes back the active frames with their links, the order of their Bobs, and the GEL list. */
    void storeLinks() {
        g.set32(at + AO_HEAD_COMP, gels.addressOf(ob.headComp));
        AnimComp previous = null;
        for (AnimComp frame = ob.headComp; frame != null; frame = frame.nextComp) {
            int comp = gels.addressOf(frame);
            g.set32(comp + AC_PREV_COMP, gels.addressOf(previous));
            g.set32(comp + AC_NEXT_COMP, gels.addressOf(frame.nextComp));
            g.set32(comp + AC_HEAD_OB, at);
            previous = frame;
        }

        gels.storeOrder();
        gels.store();
    }

    void storeTimers() {
        comps.forEach((comp, frame) -> g.set16(comp + AC_TIMER, frame.timer));
    }
}
