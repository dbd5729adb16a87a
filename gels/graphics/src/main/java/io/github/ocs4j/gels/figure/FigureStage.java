package io.github.ocs4j.gels.figure;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelImage;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.Rectangle;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.figure.Composer.Picture;
import io.github.ocs4j.gels.internal.drawing.Pens;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows figure instances as Bobs, which sort and collide like any GEL. The blitter composes each frame from rotations
 * that are uploaded when first needed, and both stay in chip RAM as long as a budget allows.
 */
public final class FigureStage implements AutoCloseable {
    private final GelSystem gels;
    private final int budget;
    private final ChipCache cache = new ChipCache();
    private final Composer composer;
    private final GelImage nothing;
    private final Map<FigureInstance, Actor> actors = new LinkedHashMap<>();
    private long composed;

    private static final class Actor {
        final Bob bob;

        @Nullable
        Picture picture;

        @Nullable
        Composition composition;

        Actor(Bob bob) {
            this.bob = bob;
        }

        void hold(@Nullable Picture next) {
            if (picture != null) {
                picture.users--;
            }
            if (next != null) {
                next.users++;
            }
            picture = next;
        }
    }

    /** Makes a stage on a screen, in the colours that it has now. */
    public FigureStage(Screen screen, int cacheBytes) {
        this(screen.gels(), screen.viewPort(), cacheBytes);
    }

    /**
     * Makes a stage on a GEL system, in the colours that a ViewPort has now.
     *
     * @param cacheBytes the budget, which only the frames on show may exceed; 0 turns the cache off
     */
    public FigureStage(GelSystem gels, ViewPort vp, int cacheBytes) {
        if (cacheBytes < 0) {
            throw new IllegalArgumentException("cacheBytes must be 0 or more, not " + cacheBytes);
        }
        this.gels = gels;
        budget = cacheBytes;
        composer = new Composer(gels, Pens.of(vp, gels.rastPort().bitMap()), cache);
        nothing = gels.image(1, 1, 0);
        links(gels.gelsInfo()).clients.add(this);
    }

    /**
     * Adds an instance, and returns its Bob, whose user data it is. Move the instance, not the Bob. Closing the Bob
     * removes the instance.
     */
    public Bob add(FigureInstance instance) {
        actors.values().removeIf(this::dropIfClosed);
        if (actors.containsKey(instance)) {
            throw new IllegalArgumentException("the instance is on this stage already");
        }
        Actor actor = new Actor(
                cache.withRoom(() -> gels.bob(nothing).userData(instance).add()));
        actors.put(instance, actor);
        return actor.bob;
    }

    /** Erases an instance, and frees its Bob. */
    public void remove(FigureInstance instance) {
        Actor actor = actors.remove(instance);
        if (actor == null) {
            throw new IllegalArgumentException("the instance is not on this stage");
        }
        actor.bob.close();
        dropIfClosed(actor);
    }

    /** Gives each Bob its instance's picture and place. Call it before each DrawGList or screen step. */
    public void update() {
        actors.values().removeIf(this::dropIfClosed);
        actors.forEach((instance, actor) -> {
            Composition composition = instance.composition();
            if (!composition.equals(actor.composition)) {
                show(actor, composition);
            }
            Rectangle bounds = instance.bounds();
            actor.bob.moveTo(bounds.minX(), bounds.minY());
        });
    }

    /** Returns the chip RAM in composed frames and rotations, with those on show. */
    public int cachedBytes() {
        return cache.bytes();
    }

    /** Returns how many frames have been composed, not found in the cache. */
    public long composedFrames() {
        return composed;
    }

    /** Erases every instance, and frees all chip RAM. */
    @Override
    public void close() {
        List.copyOf(actors.keySet()).forEach(this::remove);
        cache.trim(0);
        nothing.close();
        links(gels.gelsInfo()).clients.remove(this);
    }

    private boolean dropIfClosed(Actor actor) {
        if (actor.bob.isClosed()) {
            actor.hold(null);
            cache.trim(budget);
        }
        return actor.bob.isClosed();
    }

    private void show(Actor actor, Composition composition) {
        // The Bob shows nothing meanwhile, so that it is still sound if chip RAM runs out.
        gels.setImage(actor.bob, nothing);
        actor.composition = null;
        actor.hold(null);
        Picture cached = cache.get(composition, Picture.class);
        Picture picture = cached != null ? cached : composer.blank(composition.bounds());
        actor.hold(picture);
        try {
            cache.withRoom(() -> {
                gels.setImage(actor.bob, picture.image);
                return picture;
            });
            if (cached == null) {
                composer.compose(composition, actor.bob.bobVSprite, budget);
                cache.put(composition, picture);
                composed++;
            }
        } catch (RuntimeException e) {
            gels.setImage(actor.bob, nothing);
            actor.hold(null);
            if (cached == null) {
                picture.free();
            }
            throw e;
        }
        actor.composition = composition;
        cache.trim(budget);
    }
}
