package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.chip.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a component of an AnimOb: frames that follow each other in a ring. Masks and planes apply to every frame. */
public final class SequenceBuilder extends GelBuilder<SequenceBuilder> {
    private record Step(Supplier<GelImage> image, boolean ownsImage, int time, int dx, int dy) {}

    private final List<Step> steps = new ArrayList<>();
    private @Nullable Consumer<AnimComp> routine;
    private boolean ringTrigger;

    SequenceBuilder(GelSystem system) {
        super(system);
    }

    /** Adds a frame that shows for so many calls of Animate, or with 0 for ever. */
    public SequenceBuilder frame(IndexedImage picture, int time) {
        return frame(picture, time, 0, 0);
    }

    /** Adds a frame, some pixels from the sequence's place. */
    public SequenceBuilder frame(IndexedImage picture, int time, int dx, int dy) {
        return step(new Step(() -> system.image(picture), true, time, dx, dy));
    }

    /** Adds a frame with a shared image. */
    public SequenceBuilder frame(GelImage image, int time) {
        return frame(image, time, 0, 0);
    }

    /** Adds a frame with a shared image, some pixels from the sequence's place. */
    public SequenceBuilder frame(GelImage image, int time, int dx, int dy) {
        return step(new Step(() -> image, false, time, dx, dy));
    }

    /** Moves the object by its ring step each time that the first frame comes round. */
    public SequenceBuilder ringTrigger() {
        ringTrigger = true;
        return this;
    }

    /** Sets every frame's AnimCRoutine. */
    public SequenceBuilder routine(Consumer<AnimComp> routine) {
        this.routine = routine;
        return this;
    }

    /** Makes the frames and returns the first. Closing any closes them all. */
    public AnimComp build() {
        if (steps.isEmpty()) {
            throw new IllegalArgumentException("a sequence needs a frame");
        }
        List<AnimComp> frames = new ArrayList<>();
        try {
            for (Step step : steps) {
                GelImage image = load(step.image());
                AnimComp frame = new AnimComp(newBob(image, step.ownsImage(), VSprite.SAVEBACK | VSprite.OVERLAY));
                frames.add(frame);
                label(frame);
                frame.timeSet = step.time();
                frame.xTrans = AnimOb.fixed(x + step.dx() - image.hotX);
                frame.yTrans = AnimOb.fixed(y + step.dy() - image.hotY);
                frame.animCRoutine = routine;
            }
        } catch (RuntimeException e) {
            frames.forEach(frame -> frame.animBob.close());
            throw e;
        }
        for (int i = 0; i < frames.size(); i++) {
            AnimComp next = frames.get((i + 1) % frames.size());
            frames.get(i).nextSeq = next;
            next.prevSeq = frames.get(i);
        }
        AnimComp first = frames.get(0);
        first.flags = ringTrigger ? AnimComp.RINGTRIGGER : 0;
        frames.subList(1, frames.size()).forEach(frame -> frame.owner = first);
        system.join(first, frames.stream().map(frame -> frame.animBob).toList());
        return first;
    }

    private SequenceBuilder step(Step step) {
        Check.range("time", step.time(), 0, Short.MAX_VALUE);
        steps.add(step);
        return this;
    }

    @Override
    SequenceBuilder self() {
        return this;
    }
}
