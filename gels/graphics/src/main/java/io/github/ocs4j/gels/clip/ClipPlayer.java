package io.github.ocs4j.gels.clip;

import org.jspecify.annotations.Nullable;

/** A place in a clip. It shares no state with other players, and allocates nothing. */
public final class ClipPlayer {
    private @Nullable Clip clip;
    private int index;
    private int ticksLeft;

    /** Makes a stopped player. */
    public ClipPlayer() {}

    /**
     * Plays a clip, and may be called every frame: the same clip continues if it is running and restarts if it has
     * finished, another starts at its first frame, and null or an empty clip stops.
     */
    public void play(@Nullable Clip next) {
        if (next == null || next.length() == 0) {
            stop();
        } else if (next != clip || done()) {
            clip = next;
            restart();
        }
    }

    /** Lets one tick pass, and returns the frame value after it. */
    public int tick() {
        if (clip != null && ticksLeft > 0 && --ticksLeft == 0 && (clip.loops() || index + 1 < clip.length())) {
            index = (index + 1) % clip.length();
            ticksLeft = clip.duration(index);
        }
        return frame();
    }

    /** Returns the frame value, or {@link Clip#NONE} when stopped. A finished clip holds its last frame. */
    public int frame() {
        return clip == null ? Clip.NONE : clip.frame(index);
    }

    /** Goes back to the start of the clip. A stopped player has none, and stays stopped. */
    public void restart() {
        index = 0;
        ticksLeft = clip == null ? 0 : clip.duration(0);
    }

    /** Forgets the clip. */
    public void stop() {
        clip = null;
        restart();
    }

    /** Returns whether a clip that plays once has used up its last frame's duration. */
    public boolean done() {
        return clip != null && ticksLeft == 0;
    }

    /** Returns the clip, running or finished, or null when stopped. */
    public @Nullable Clip clip() {
        return clip;
    }
}
