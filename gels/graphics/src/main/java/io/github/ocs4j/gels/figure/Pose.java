package io.github.ocs4j.gels.figure;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One immutable frame of a figure. A hinge goes by its slave's name. Start from {@link #REST} and change things. */
public final class Pose {
    /** Every hinge at angle 0 and unstretched, and every limb in its first image, drawn in the order added. */
    public static final Pose REST = new Pose();

    private final Map<String, Double> angles = new TreeMap<>();
    private final Map<String, Double> stretches = new TreeMap<>();
    private final Map<String, String> images = new TreeMap<>();
    private final Set<String> hidden = new TreeSet<>();
    private List<String> order = List.of();
    private boolean mirrorX;
    private boolean mirrorY;
    private @Nullable String planted;

    private Pose() {}

    /** Turns a limb clockwise from its master's direction, in degrees. The master limb turns the whole figure. */
    public Pose withAngle(String limb, double degrees) {
        return withAngles(Map.of(limb, degrees));
    }

    /** Sets several angles. */
    public Pose withAngles(Map<String, Double> degrees) {
        return with(pose -> degrees.forEach((limb, value) -> put(pose.angles, limb, Point.finite("an angle", value))));
    }

    /** Parts a hinge's contact points by some pixels, along the slave's own x axis. */
    public Pose withStretch(String limb, double pixels) {
        return with(pose -> put(pose.stretches, limb, Hinge.checkReach("a stretch", pixels)));
    }

    /** Picks one of a limb's images. */
    public Pose withImage(String limb, String image) {
        return with(pose -> pose.images.put(limb, image));
    }

    /** Sets the draw order, back to front. Limbs left out go behind these, in the order added. */
    public Pose withOrder(String... limbs) {
        if (new HashSet<>(List.of(limbs)).size() < limbs.length) {
            throw new IllegalArgumentException("the draw order names a limb twice");
        }
        return with(pose -> pose.order = List.of(limbs));
    }

    /** Marks exactly these limbs as not drawn. Their slaves still show. */
    public Pose withHidden(String... limbs) {
        return with(pose -> {
            pose.hidden.clear();
            pose.hidden.addAll(List.of(limbs));
        });
    }

    /** Flips the figure about its planted limb, before an instance turns it. */
    public Pose withMirror(boolean horizontal, boolean vertical) {
        return with(pose -> {
            pose.mirrorX = horizontal;
            pose.mirrorY = vertical;
        });
    }

    /** Names the limb whose origin stays at the instance's position; null means the master limb. */
    public Pose withPlanted(@Nullable String limb) {
        return with(pose -> pose.planted = limb);
    }

    /** Returns the angles that are not 0. */
    public Map<String, Double> angles() {
        return Collections.unmodifiableMap(angles);
    }

    /** Returns the stretches that are not 0. */
    public Map<String, Double> stretches() {
        return Collections.unmodifiableMap(stretches);
    }

    /** Returns the picked image of each limb that has one. */
    public Map<String, String> images() {
        return Collections.unmodifiableMap(images);
    }

    /** Returns the draw order, back to front. */
    public List<String> order() {
        return order;
    }

    /** Returns the limbs that are not drawn. */
    public Set<String> hidden() {
        return Collections.unmodifiableSet(hidden);
    }

    /** Returns whether left and right are swapped. */
    public boolean mirroredHorizontally() {
        return mirrorX;
    }

    /** Returns whether top and bottom are swapped. */
    public boolean mirroredVertically() {
        return mirrorY;
    }

    /** Returns the planted limb, or null for the master limb. */
    public @Nullable String planted() {
        return planted;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Pose that && parts().equals(that.parts()));
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "Pose" + parts();
    }

    /** Returns every limb that this names. */
    Set<String> limbs() {
        Set<String> names = new TreeSet<>(order);
        List.of(angles.keySet(), stretches.keySet(), images.keySet(), hidden).forEach(names::addAll);
        if (planted != null) {
            names.add(planted);
        }
        return names;
    }

    /** Returns this pose without what it says of other limbs. */
    Pose only(Set<String> limbs) {
        return with(pose -> {
            List.of(pose.angles.keySet(), pose.stretches.keySet(), pose.images.keySet(), pose.hidden)
                    .forEach(names -> names.retainAll(limbs));
            pose.order = order.stream().filter(limbs::contains).toList();
            pose.planted = limbs.contains(planted) ? planted : null;
        });
    }

    private List<Object> parts() {
        return List.of(angles, stretches, images, order, hidden, mirrorX, mirrorY, Objects.toString(planted, ""));
    }

    private Pose with(Consumer<Pose> change) {
        Pose copy = new Pose();
        copy.angles.putAll(angles);
        copy.stretches.putAll(stretches);
        copy.images.putAll(images);
        copy.hidden.addAll(hidden);
        copy.order = order;
        copy.mirrorX = mirrorX;
        copy.mirrorY = mirrorY;
        copy.planted = planted;
        change.accept(copy);
        return copy;
    }

    private static void put(Map<String, Double> values, String limb, double value) {
        if (value == 0) {
            values.remove(limb);
        } else {
            values.put(limb, value);
        }
    }
}
