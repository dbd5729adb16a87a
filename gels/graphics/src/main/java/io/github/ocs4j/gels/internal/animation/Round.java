package io.github.ocs4j.gels.internal.animation;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.AnimComp;
import io.github.ocs4j.gels.AnimKey;
import io.github.ocs4j.gels.AnimOb;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelPart;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.internal.structure.Links;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One Animate, which stops at each routine that is due. The routines may change the list. */
public final class Round {
    private enum Step {
        MOVE,
        SWITCH,
        CALL,
        PLACE
    }

    private final Animator animator;
    private final List<AnimOb> obs = new ArrayList<>();
    private AnimKey key = new AnimKey();
    private RastPort rp = new RastPort();
    private int index;
    private Step step = Step.MOVE;
    private @Nullable AnimComp comp;

    public Round(Animator animator) {
        this.animator = animator;
    }

    /** Animates a list, and calls Java's routines. */
    public static void run(Animator animator, AnimKey key, RastPort rp) {
        Round round = Links.attachment(key) instanceof Round own ? own : Links.attach(key, new Round(animator));
        if (!round.obs.isEmpty()) {
            throw new GelException("animate was called from an animation routine");
        }
        try {
            round.begin(key, rp);
            for (GelPart due = round.next(); due != null; due = round.next()) {
                if (due instanceof AnimOb ob) {
                    Objects.requireNonNull(ob.animORoutine).accept(ob);
                } else if (due instanceof AnimComp frame) {
                    Objects.requireNonNull(frame.animCRoutine).accept(frame);
                }
            }
        } finally {
            round.obs.clear();
        }
    }

    public void begin(AnimKey key, RastPort rp) {
        this.key = key;
        this.rp = rp;
        index = 0;
        step = Step.MOVE;
        for (AnimOb ob = key.first(); ob != null; ob = ob.nextOb()) {
            Animator.checkComponents(ob);
            obs.add(ob);
        }
    }

    /** Goes on to the next AnimOb or AnimComp whose routine is due, or to the end and returns null. */
    public @Nullable GelPart next() {
        while (index < obs.size()) {
            AnimOb ob = obs.get(index);
            AnimComp frame = comp;
            if (step == Step.PLACE && frame != null) {
                Animator.place(ob, frame);
                comp = frame.nextComp;
                step = Step.CALL;
            } else if (links(ob).key != key || (step == Step.CALL && frame == null)) {
                index++;
                step = Step.MOVE;
            } else if (step == Step.MOVE) {
                Animator.accelerate(ob);
                step = Step.SWITCH;
                if (ob.animORoutine != null) {
                    return ob;
                }
            } else if (step == Step.SWITCH) {
                // Every switch comes before any placing, so that a ring step moves all components together.
                Animator.checkComponents(ob);
                animator.switchFrames(ob, rp);
                comp = ob.headComp;
                step = Step.CALL;
            } else {
                step = Step.PLACE;
                if (frame != null && frame.animCRoutine != null) {
                    return frame;
                }
            }
        }
        return null;
    }
}
