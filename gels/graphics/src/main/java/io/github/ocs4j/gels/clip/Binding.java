package io.github.ocs4j.gels.clip;

import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.Lifetime;
import io.github.ocs4j.gels.mixer.Foreground;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows an {@link ImageTable}'s frames on a Bob, VSprites, simple sprites or a mixer's foreground: {@code
 * binding.show(player.tick())}. It allocates nothing, and touches images, masks and save buffers only when the frame
 * changes.
 */
public final class Binding implements AutoCloseable {
    private final Carrier[] carriers;
    private final int frames;
    private final ImageTable table;
    private boolean mirrored;
    private int frame = Clip.NONE;
    private int x;
    private int y;
    private final Lifetime lifetime;

    Binding(List<? extends Carrier> carriers, ImageTable table, Lifetime lifetime, int x, int y) {
        this.carriers = carriers.toArray(Carrier[]::new);
        this.table = table;
        this.lifetime = lifetime;
        frames = table.size();
        this.x = x;
        this.y = y;
    }

    /** Shows a frame of the table, or nothing for {@link Clip#NONE}, and returns whether that is a change. */
    public boolean show(int next) {
        if (isClosed()) {
            throw new IllegalStateException("the binding is closed");
        } else if (next == frame) {
            return false;
        } else if (next < Clip.NONE || next >= frames) {
            throw new IllegalArgumentException("frame " + next + " is not in the table of " + frames + " frames");
        }
        change(next, mirrored);
        return true;
    }

    /**
     * Flips every frame left to right about its hot spot; one with no hot spot flips within its own width. The table
     * uploads the flipped pictures when they are first asked for.
     */
    public void setMirrored(boolean flipped) {
        if (flipped != mirrored && !isClosed()) {
            table.addMirrors();
            change(frame, flipped);
        }
    }

    /** Returns whether frames are flipped. */
    public boolean isMirrored() {
        return mirrored;
    }

    /** Says what this is in a collision, as a kind from 1 to 15. */
    public Binding is(int kind) {
        colliders().forEach(gel -> gel.meMask |= 1 << Check.range("kind", kind, 1, 15));
        return this;
    }

    /** Says what this hits, as kinds from 1 to 15 or {@link GelsInfo#BORDERHIT}. */
    public Binding hits(int... kinds) {
        for (int kind : kinds) {
            colliders().forEach(gel -> gel.hitMask |= 1 << Check.range("kind", kind, 0, 15));
        }
        return this;
    }

    /** Attaches the caller's data to each GEL, for collision handlers. */
    public Binding userData(Object userData) {
        colliders().forEach(gel -> gel.setUserData(userData));
        return this;
    }

    /** Sets each GEL's place from back to front. */
    public Binding z(int z) {
        colliders().forEach(gel -> gel.setZ(z));
        return this;
    }

    /** Returns the foreground of a binding from {@link ImageTable#newForeground}, for its mode and its order. */
    public Foreground foreground() {
        if (carriers[0] instanceof Carrier.Mixed mixed) {
            return mixed.foreground;
        }
        throw new IllegalStateException("the binding is not in a mixer");
    }

    /** Returns the frame on show, or {@link Clip#NONE}. */
    public int frame() {
        return frame;
    }

    /** Puts the frames' hot spot here: in bitmap pixels for a Bob, in lores pixels of the ViewPort for sprites. */
    public void moveTo(int x, int y) {
        this.x = x;
        this.y = y;
        for (Carrier carrier : carriers) {
            Part part = part(carrier);
            if (part != null) {
                carrier.moveTo(x + part.left(), y + part.top());
            }
        }
    }

    /** Returns the hot spot's column. It follows the first GEL, which a collision handler may have moved. */
    public int x() {
        Part part = part(carriers[0]);
        return part == null ? x : carriers[0].x() - part.left();
    }

    /** Returns the hot spot's row. */
    public int y() {
        Part part = part(carriers[0]);
        return part == null ? y : carriers[0].y() - part.top();
    }

    /**
     * Returns the GELs, for their collision masks and user data. Simple sprites have none. One that is closed stays
     * away.
     */
    public List<VSprite> gels() {
        List<VSprite> gels = new ArrayList<>();
        for (Carrier carrier : carriers) {
            if (carrier instanceof Carrier.Gel gel) {
                gels.add(gel.gel());
            }
        }
        return List.copyOf(gels);
    }

    /** Takes the picture off the screen, and frees any GELs that the table made and any sprite channels. */
    @Override
    public void close() {
        if (lifetime.end()) {
            frame = Clip.NONE;
            for (Carrier carrier : carriers) {
                carrier.close();
            }
        }
    }

    boolean isClosed() {
        return lifetime.isOver();
    }

    private void change(int next, boolean flipped) {
        x = x();
        y = y();
        frame = next;
        mirrored = flipped;
        for (Carrier carrier : carriers) {
            Part part = part(carrier);
            if (part == null) {
                carrier.hide();
            } else {
                carrier.show(entry(), x + part.left(), y + part.top());
            }
        }
    }

    private @Nullable Part part(Carrier carrier) {
        return frame == Clip.NONE ? null : carrier.part(entry());
    }

    /** Mirrored frames follow the others. */
    private int entry() {
        return mirrored ? frames + frame : frame;
    }

    private List<VSprite> colliders() {
        if (gels().isEmpty()) {
            throw new IllegalStateException("simple sprites and foregrounds are not GELs: bind a Bob or VSprites");
        }
        return gels();
    }
}
