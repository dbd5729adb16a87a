package io.github.ocs4j.gels.figure;

import io.github.ocs4j.gels.IndexedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** A named list of a figure's frames. It has no timing: a clip of frame numbers gives it that. */
public final class Animation {
    private final Figure figure;
    private final List<Pose> frames = new ArrayList<>();
    private String name;

    Animation(Figure figure, String name) {
        this.figure = figure;
        this.name = name;
    }

    /** Returns the name, which no other animation of the figure has. */
    public String name() {
        return name;
    }

    /** Returns the frames in order. */
    public List<Pose> frames() {
        return Collections.unmodifiableList(frames);
    }

    /**
     * Returns each frame as {@link FigureInstance#render} gives it, for an image table or {@link IndexedImage#sheet}.
     */
    public List<IndexedImage> render() {
        FigureInstance instance = new FigureInstance(figure);
        List<IndexedImage> pictures = new ArrayList<>();
        for (Pose frame : frames) {
            instance.setPose(frame);
            pictures.add(instance.render());
        }
        return List.copyOf(pictures);
    }

    /** Appends a frame, which may name only limbs and images that the figure has. */
    public Animation add(Pose frame) {
        return add(frames.size(), frame);
    }

    /** Inserts a frame. */
    public Animation add(int index, Pose frame) {
        frames.add(index, figure.check(frame));
        return this;
    }

    /** Replaces a frame. An instance that shows the old one does so until it is given a frame again. */
    public Animation set(int index, Pose frame) {
        frames.set(index, figure.check(frame));
        return this;
    }

    /** Deletes a frame. */
    public Animation remove(int index) {
        frames.remove(index);
        return this;
    }

    void rename(String newName) {
        name = newName;
    }

    void keepOnly(Set<String> limbs) {
        frames.replaceAll(frame -> frame.only(limbs));
    }
}
