package io.github.ocs4j.gels.figure;

import io.github.ocs4j.gels.IndexedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tree of named limbs and its animations, shared by any number of instances, which follow edits to its limbs. */
public final class Figure {
    /** The rotations of each image, unless {@link #setRotationSteps} says otherwise. */
    public static final int DEFAULT_ROTATION_STEPS = 128;

    /** The most limbs in a figure. */
    public static final int MAX_LIMBS = 256;

    private final Map<String, Limb> limbs = new LinkedHashMap<>();
    private final Map<String, Animation> animations = new LinkedHashMap<>();
    private final Limb master;
    private int rotationSteps = DEFAULT_ROTATION_STEPS;
    private long revision;

    /** Makes a figure of one limb, which has no image yet. */
    public Figure(String masterLimb) {
        master = new Limb(this, checkNew("limb", masterLimb, limbs), null);
        limbs.put(masterLimb, master);
    }

    /** Returns the limb that carries all others. */
    public Limb master() {
        return master;
    }

    /** Returns a limb, or throws if there is none of that name. */
    public Limb limb(String name) {
        return find("limb", name, limbs);
    }

    /** Returns the limbs in the order added. */
    public List<Limb> limbs() {
        return List.copyOf(limbs.values());
    }

    /** Hangs a new limb from one that exists, and returns it. */
    public Limb addLimb(String name, Hinge hinge) {
        checkNew("limb", name, limbs);
        limb(hinge.master());
        if (limbs.size() == MAX_LIMBS) {
            throw new IllegalArgumentException("a figure has at most " + MAX_LIMBS + " limbs");
        }
        Limb limb = new Limb(this, name, hinge);
        limbs.put(name, limb);
        changed();
        return limb;
    }

    /** Deletes a limb, the limbs that it carries, and what the frames say of them. */
    public void deleteLimb(String name) {
        if (limb(name) == master) {
            throw new IllegalArgumentException("the master limb \"" + name + "\" cannot be deleted");
        }
        List<Limb> doomed = new ArrayList<>(List.of(limb(name)));
        for (int i = 0; i < doomed.size(); i++) {
            doomed.addAll(doomed.get(i).slaves());
            limbs.remove(doomed.get(i).name());
        }
        animations.values().forEach(animation -> animation.keepOnly(limbs.keySet()));
        changed();
    }

    /** Returns an animation, or throws if there is none of that name. */
    public Animation animation(String name) {
        return find("animation", name, animations);
    }

    /** Returns the animations in the order added. */
    public List<Animation> animations() {
        return List.copyOf(animations.values());
    }

    /** Adds an animation with no frames, and returns it. */
    public Animation addAnimation(String name) {
        Animation animation = new Animation(this, checkNew("animation", name, animations));
        animations.put(name, animation);
        return animation;
    }

    /** Renames an animation. Instances that play it go on. */
    public void renameAnimation(String name, String newName) {
        animation(name).rename(newName.equals(name) ? name : checkNew("animation", newName, animations));
        List<Animation> all = animations();
        animations.clear();
        all.forEach(animation -> animations.put(animation.name(), animation));
    }

    /** Deletes an animation. */
    public void deleteAnimation(String name) {
        animations.remove(animation(name).name());
    }

    /** Returns the costumes that any limb has. */
    public Set<String> costumes() {
        Set<String> names = new TreeSet<>();
        limbs.values().forEach(limb -> names.addAll(limb.costumes()));
        return names;
    }

    /** Returns the number of angles at which an image can be drawn. */
    public int rotationSteps() {
        return rotationSteps;
    }

    /** Sets the number of angles, from 1 to 1024. Fewer look coarser, and let the cache hold more. */
    public void setRotationSteps(int steps) {
        if (steps < 1 || steps > 1024) {
            throw new IllegalArgumentException("rotation steps must be from 1 to 1024, not " + steps);
        }
        rotationSteps = steps;
        changed();
    }

    /** Returns the number of edits that could change a picture of the figure. */
    long revision() {
        return revision;
    }

    void changed() {
        revision++;
    }

    Set<String> limbNames() {
        return limbs.keySet();
    }

    /** Returns the palette that all images share, or else their first 256 different colours. */
    int[] palette() {
        List<int[]> palettes = new ArrayList<>();
        for (Limb limb : limbs.values()) {
            Stream.concat(Stream.of(limb.images()), limb.costumes().stream().map(limb::images))
                    .flatMap(images -> images.values().stream())
                    .map(IndexedImage::palette)
                    .filter(palette -> palette.length > 0)
                    .forEach(palettes::add);
        }
        if (palettes.stream().allMatch(palette -> Arrays.equals(palette, palettes.get(0)))) {
            return palettes.isEmpty() ? new int[0] : palettes.get(0);
        }
        return palettes.stream()
                .flatMapToInt(IntStream::of)
                .distinct()
                .limit(256)
                .toArray();
    }

    Pose check(Pose pose) {
        pose.limbs().forEach(this::limb);
        pose.images().forEach((limb, image) -> limb(limb).checkImage(image));
        return pose;
    }

    /** Returns the rotation nearest to an angle. */
    int step(double degrees) {
        return Math.floorMod(Math.round(degrees % 360 * rotationSteps / 360), rotationSteps);
    }

    double degrees(int step) {
        return 360.0 * step / rotationSteps;
    }

    private static <T> T find(String kind, String name, Map<String, T> named) {
        T found = named.get(name);
        if (found == null) {
            throw new IllegalArgumentException("unknown " + kind + " \"" + name + "\"");
        }
        return found;
    }

    private static String checkNew(String kind, String name, Map<String, ?> named) {
        if (name.isEmpty() || named.containsKey(name)) {
            throw new IllegalArgumentException(
                    name.isEmpty() ? "the " + kind + " needs a name" : kind + " \"" + name + "\" exists already");
        }
        return name;
    }
}
