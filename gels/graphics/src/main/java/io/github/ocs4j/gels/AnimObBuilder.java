package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.internal.animation.Animator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Makes AnimObs. Distances are in pixels here, and are rounded to 10.6. */
public final class AnimObBuilder {
    private final GelSystem system;
    private final List<SequenceBuilder> components = new ArrayList<>();
    private final List<Consumer<AnimOb>> settings = new ArrayList<>();

    private boolean wide;

    AnimObBuilder(GelSystem system) {
        this.system = system;
    }

    /** Adds a component, in front of those before it. */
    public AnimObBuilder component(SequenceBuilder sequence) {
        components.add(sequence);
        return this;
    }

    /** Sets the position. */
    public AnimObBuilder at(double x, double y) {
        return set(ob -> ob.moveTo(x, y));
    }

    /** Sets the pixels moved by each Animate. */
    public AnimObBuilder velocity(double x, double y) {
        return set(ob -> ob.xVel = AnimOb.fixed(x)).set(ob -> ob.yVel = AnimOb.fixed(y));
    }

    /** Sets what each Animate adds to the velocity. */
    public AnimObBuilder acceleration(double x, double y) {
        return set(ob -> ob.xAccel = AnimOb.fixed(x)).set(ob -> ob.yAccel = AnimOb.fixed(y));
    }

    /** Sets the step that a {@link SequenceBuilder#ringTrigger} component takes. */
    public AnimObBuilder ringStep(double x, double y) {
        return set(ob -> ob.ringXTrans = AnimOb.fixed(x)).set(ob -> ob.ringYTrans = AnimOb.fixed(y));
    }

    /** Sets the AnimORoutine. */
    public AnimObBuilder routine(Consumer<AnimOb> routine) {
        return set(ob -> ob.animORoutine = routine);
    }

    /** Sets the name that exceptions and bus observers show, for every frame without its own. */
    public AnimObBuilder name(String name) {
        return set(ob -> ob.setName(name));
    }

    /** Sets the place from back to front, for every component without its own. */
    public AnimObBuilder z(int z) {
        return set(ob -> ob.setZ(z));
    }

    /** Lets the position go beyond 512 pixels: see {@link AnimOb#wide}. In a world every object may. */
    public AnimObBuilder wide() {
        wide = true;
        return this;
    }

    /** Attaches the caller's data, which every frame's VSprite can reach. */
    public AnimObBuilder userData(Object userData) {
        return set(ob -> ob.setUserData(userData));
    }

    /** Makes the object with all its frames, for a later AddAnimOb. Closing it closes them all. */
    public AnimOb build() {
        if (components.isEmpty()) {
            throw new IllegalArgumentException("an AnimOb needs a component");
        }
        AnimOb ob = new AnimOb();
        ob.wide = wide || links(system.gelsInfo()).inWorld;
        settings.forEach(setting -> setting.accept(ob));
        List<AnimComp> firstFrames = new ArrayList<>();

        try {
            components.forEach(component -> firstFrames.add(component.build()));
        } catch (RuntimeException e) {
            firstFrames.forEach(AnimComp::close);
            throw e;
        }
        system.join(ob, firstFrames);
        ob.headComp = firstFrames.get(0);
        for (int i = 1; i < firstFrames.size(); i++) {
            AnimComp back = firstFrames.get(i - 1);
            AnimComp front = firstFrames.get(i);
            back.nextComp = front;
            front.prevComp = back;
            back.animBob.putBehind(front.animBob);
        }
        for (AnimComp frame : system.gfx().engine.animator.frames(ob)) {
            frame.headOb = ob;
            Animator.place(ob, frame);
        }
        return ob;
    }

    /** Makes the object, and adds it to the system's list. */
    public AnimOb add() {
        AnimOb ob = build();
        system.gfx().addAnimOb(ob, system.animKey(), system.rastPort());
        return ob;
    }

    private AnimObBuilder set(Consumer<AnimOb> setting) {
        settings.add(setting);
        return this;
    }
}
