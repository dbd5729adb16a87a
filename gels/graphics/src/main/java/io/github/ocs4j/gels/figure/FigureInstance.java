package io.github.ocs4j.gels.figure;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Rectangle;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One appearance of a figure, with its own place, angle, scale, costume and frame. It is plain geometry until a
 * {@link FigureStage} draws it.
 */
public final class FigureInstance {
    private final Figure figure;
    private Point position = new Point(0, 0);
    private double angle;
    private double scale = 1;
    private double stretch = 1;
    private final Map<String, Double> stretches = new HashMap<>();
    private boolean mirrorX;
    private boolean mirrorY;
    private @Nullable String costume;
    private @Nullable Animation animation;
    private int frame;
    private Pose pose = Pose.REST;
    private Skeleton skeleton;
    private @Nullable Composition composition;
    private long revision;

    /** Makes an instance at 0, 0 in the rest pose. */
    public FigureInstance(Figure figure) {
        this.figure = figure;
        skeleton = skeleton(pose);
        revision = figure.revision();
    }

    /** Returns the figure. */
    public Figure figure() {
        return figure;
    }

    /** Returns where the planted limb's origin is, in bitmap pixels. */
    public Point position() {
        followEdits();
        return position;
    }

    /** Puts the planted limb's origin here. */
    public void moveTo(double x, double y) {
        followEdits();
        position = new Point(x, y);
    }

    /** Moves the whole figure. */
    public void moveBy(double dx, double dy) {
        position = position().plus(new Point(dx, dy));
    }

    /** Returns the angle in degrees. */
    public double angle() {
        return angle;
    }

    /** Turns the figure clockwise about its planted limb, to an angle in degrees. */
    public void setAngle(double degrees) {
        if (Point.finite("the angle", degrees) != angle) {
            angle = degrees;
            composition = null;
        }
    }

    /** Returns the scale. */
    public double scale() {
        return scale;
    }

    /** Scales the figure about its planted limb, by 1/64 to 64. */
    public void setScale(double factor) {
        if (!(factor >= 1.0 / 64 && factor <= 64)) {
            throw new IllegalArgumentException("the scale must be from 1/64 to 64, not " + factor);
        }
        scale = factor;
        composition = null;
    }

    /** Flips the figure about its planted limb, on top of any flip in its frames and before it is turned. */
    public void setMirrored(boolean horizontal, boolean vertical) {
        followEdits();
        mirrorX = horizontal;
        mirrorY = vertical;
        adopt(pose, skeleton(pose));
    }

    /** Returns whether this instance swaps left and right. */
    public boolean mirroredHorizontally() {
        return mirrorX;
    }

    /** Returns whether this instance swaps top and bottom. */
    public boolean mirroredVertically() {
        return mirrorY;
    }

    /** Returns the stretch factor of the whole figure. */
    public double stretch() {
        return stretch;
    }

    /** Multiplies the distance from every limb's origin to its master's, by 0 to 64. Images keep their size. */
    public void setStretch(double factor) {
        followEdits();
        stretch = checkStretch(factor);
        adopt(pose, skeleton(pose));
    }

    /** Stretches one limb's hinge likewise, on top of that. */
    public void setStretch(String limb, double factor) {
        followEdits();
        stretches.put(figure.limb(limb).name(), checkStretch(factor));
        adopt(pose, skeleton(pose));
    }

    /** Returns the costume, or null for the plain images. */
    public @Nullable String costume() {
        return costume;
    }

    /** Dresses the figure in one of its costumes, or with null in none. */
    public void setCostume(@Nullable String name) {
        if (name != null && !figure.costumes().contains(name)) {
            throw new IllegalArgumentException("unknown costume \"" + name + "\"");
        }
        costume = name;
        composition = null;
    }

    /** Returns the animation that a frame was last taken from, or null. */
    public @Nullable Animation animation() {
        return animation;
    }

    /** Returns the number of that frame. */
    public int frame() {
        return frame;
    }

    /** Takes up a frame of an animation, as {@link #setPose} does. */
    public void setFrame(String animationName, int index) {
        setFrame(figure.animation(animationName), index);
    }

    /** Takes up the animation's next frame, or after the last its first. */
    public void nextFrame() {
        if (animation == null) {
            throw new IllegalStateException("the instance has no animation: call setFrame first");
        }
        setFrame(animation, frame + 1 < animation.frames().size() ? frame + 1 : 0);
    }

    /** Returns the pose, which {@link Animation#add} can capture as a frame. */
    public Pose pose() {
        followEdits();
        return pose;
    }

    /** Takes up a pose. The limb that it plants stays where the old pose had it, and the rest move about that. */
    public void setPose(Pose next) {
        if (!next.equals(pose())) {
            Skeleton posed = skeleton(figure.check(next));
            position = position.plus(skeleton.offset(posed.planted(), angle, scale));
            adopt(next, posed);
        }
    }

    /** Returns where any limb's origin is, shown or not. */
    public Point limbPosition(String limb) {
        return position().plus(skeleton(pose).offset(limb, angle, scale));
    }

    /** Returns how far any limb's image is turned clockwise on the screen, from 0 to under 360 degrees. */
    public double limbAngle(String limb) {
        return ((angle + skeleton(pose()).turn(limb)) % 360 + 360) % 360;
    }

    /**
     * Returns the instance as it looks now, with the planted limb's origin as the hot spot. It needs no chips. Every
     * picture of a figure has one palette: that of its images, or if they differ, all their colours.
     */
    public IndexedImage render() {
        return composition().render(figure.palette());
    }

    /** Returns the origins of the limbs that drawing works out: those that show or are planted, and their masters. */
    public Map<String, Point> limbPositions() {
        composition();
        Map<String, Point> positions = new LinkedHashMap<>();
        for (String limb : figure.limbNames()) {
            if (skeleton.isComputed(limb)) {
                positions.put(limb, position.plus(skeleton.offset(limb, angle, scale)));
            }
        }
        return positions;
    }

    /** Returns the rectangle round the images that show, in bitmap pixels. */
    public Rectangle bounds() {
        return Composition.moved(composition().bounds(), position);
    }

    Composition composition() {
        followEdits();
        if (composition == null) {
            composition = Composition.of(figure, skeleton.pose(), skeleton, costume, angle, scale);
        }
        return composition;
    }

    private void setFrame(Animation from, int index) {
        if (index < 0 || index >= from.frames().size()) {
            throw new IllegalArgumentException("animation \"" + from.name() + "\" has no frame " + index);
        }
        setPose(from.frames().get(index));
        animation = from;
        frame = index;
    }

    private static double checkStretch(double factor) {
        if (!(factor >= 0 && factor <= 64)) {
            throw new IllegalArgumentException("a stretch factor must be from 0 to 64, not " + factor);
        }
        return factor;
    }

    private Skeleton skeleton(Pose of) {
        Pose flipped = mirrorX || mirrorY
                ? of.withMirror(of.mirroredHorizontally() != mirrorX, of.mirroredVertically() != mirrorY)
                : of;
        return new Skeleton(figure, flipped, limb -> stretch * stretches.getOrDefault(limb, 1.0));
    }

    private void adopt(Pose next, Skeleton posed) {
        pose = next;
        skeleton = posed;
        composition = null;
        // Worked out now, so that the place is known even if the planted limb is deleted.
        posed.offset(figure.master().name(), 0, 1);
    }

    private void followEdits() {
        if (revision != figure.revision()) {
            revision = figure.revision();
            if (!figure.limbNames().contains(skeleton.planted())) {
                position = position.plus(skeleton.offset(figure.master().name(), angle, scale));
            }
            Pose kept = pose.only(figure.limbNames());
            adopt(kept, skeleton(kept));
        }
    }
}
