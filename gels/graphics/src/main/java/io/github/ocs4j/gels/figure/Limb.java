package io.github.ocs4j.gels.figure;

import io.github.ocs4j.gels.IndexedImage;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One rigid part of a {@link Figure}. With no image it is a bare joint. */
public final class Limb {
    private final Figure figure;
    private final String name;
    private final Map<String, IndexedImage> images = new LinkedHashMap<>();
    private final Map<String, Map<String, IndexedImage>> costumes = new LinkedHashMap<>();
    private @Nullable Hinge hinge;

    Limb(Figure figure, String name, @Nullable Hinge hinge) {
        this.figure = figure;
        this.name = name;
        this.hinge = hinge;
    }

    /** Returns the name, which no other limb of the figure has. */
    public String name() {
        return name;
    }

    /** Returns the hinge to this limb's master, or null for the figure's master limb. */
    public @Nullable Hinge hinge() {
        return hinge;
    }

    /** Returns the limbs that hang directly from this one, in the order added. */
    public List<Limb> slaves() {
        return figure.limbs().stream()
                .filter(limb -> limb.hinge != null && limb.hinge.master().equals(name))
                .toList();
    }

    /** Moves the contact points, or hangs the limb from another master. */
    public Limb setHinge(Hinge next) {
        for (Hinge up = next; up != null; up = figure.limb(up.master()).hinge()) {
            if (up.master().equals(name)) {
                throw new IllegalArgumentException("hinge cycle: limb \"" + name + "\" would carry itself");
            }
        }
        hinge = next;
        figure.changed();
        return this;
    }

    /** Adds or replaces an image. The first one added shows unless a frame picks another. */
    public Limb image(String imageName, IndexedImage image) {
        images.put(imageName, image);
        figure.changed();
        return this;
    }

    /** Gives one of the limb's images another look in a costume. */
    public Limb costume(String costume, String imageName, IndexedImage image) {
        checkImage(imageName);
        costumes.computeIfAbsent(costume, key -> new LinkedHashMap<>()).put(imageName, image);
        figure.changed();
        return this;
    }

    /** Returns the images by name, in the order added. */
    public Map<String, IndexedImage> images() {
        return Collections.unmodifiableMap(images);
    }

    /** Returns the images that a costume replaces. */
    public Map<String, IndexedImage> images(String costume) {
        return Collections.unmodifiableMap(costumes.getOrDefault(costume, Map.of()));
    }

    /** Returns the costumes that change this limb. */
    public Set<String> costumes() {
        return Collections.unmodifiableSet(costumes.keySet());
    }

    void checkImage(String imageName) {
        if (!images.containsKey(imageName)) {
            throw new IllegalArgumentException("limb \"" + name + "\" has no image \"" + imageName + "\"");
        }
    }

    /** Returns what the limb shows in a pose, if anything. */
    @Nullable
    IndexedImage shown(Pose pose, @Nullable String costume) {
        if (images.isEmpty() || pose.hidden().contains(name)) {
            return null;
        }
        String picked = pose.images().get(name);
        String imageName =
                images.containsKey(picked) ? picked : images.keySet().iterator().next();
        IndexedImage dressed = costume == null ? null : images(costume).get(imageName);
        return dressed == null ? images.get(imageName) : dressed;
    }
}
