package io.github.ocs4j.gels.clip;

import io.github.ocs4j.gels.VSprite;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows an {@link ImageTable}'s frames on a Bob, VSprites or simple sprites: {@code binding.show(player.tick())}. It
 * allocates nothing, and touches images, masks and save buffers only when the frame changes.
 */
public final class Binding implements AutoCloseable {
    private final Carrier[] carriers;
    private final int frames;
    private int frame = Clip.NONE;
    private int x;
    private int y;
    private boolean closed;

    Binding(List<? extends Carrier> carriers, int frames, int x, int y) {
        this.carriers = carriers.toArray(Carrier[]::new);
        this.frames = frames;
        this.x = x;
        this.y = y;
    }

    /** Shows a frame of the table, or nothing for {@link Clip#NONE}, and returns whether that is a change. */
    public boolean show(int next) {
        if (closed) {
            throw new IllegalStateException("the binding is closed");
        } else if (next == frame) {
            return false;
        } else if (next < Clip.NONE || next >= frames) {
            throw new IllegalArgumentException("frame " + next + " is not in the table of " + frames + " frames");
        }
        x = x();
        y = y();
        for (Carrier carrier : carriers) {
            Part part = next == Clip.NONE ? null : carrier.part(next);
            if (part == null) {
                carrier.hide();
            } else {
                carrier.show(next, x + part.left(), y + part.top());
            }
        }
        frame = next;
        return true;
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
            Part part = frame == Clip.NONE ? null : carrier.part(frame);
            if (part != null) {
                carrier.moveTo(x + part.left(), y + part.top());
            }
        }
    }

    /** Returns the hot spot's column. It follows the first GEL, which a collision handler may have moved. */
    public int x() {
        Part part = frame == Clip.NONE ? null : carriers[0].part(frame);
        return part == null ? x : carriers[0].x() - part.left();
    }

    /** Returns the hot spot's row. */
    public int y() {
        Part part = frame == Clip.NONE ? null : carriers[0].part(frame);
        return part == null ? y : carriers[0].y() - part.top();
    }

    /** Returns the GELs, for their collision masks and user data. Simple sprites have none. One that is closed stays away. */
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
        if (!closed) {
            closed = true;
            frame = Clip.NONE;
            for (Carrier carrier : carriers) {
                carrier.close();
            }
        }
    }

    boolean isClosed() {
        return closed;
    }
}
