package io.github.ocs4j.chipset.inspect;

import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import java.util.function.Consumer;

/** Looks into a chipset. Nothing here changes what the chips do. */
public interface Inspector {
    /** Returns what a read would, without clearing anything; for a write-only register, the value that it holds. */
    int peek(Register register);

    /** Returns the address of the next word that the Copper will fetch. */
    int copperPc();

    /** Returns whether a blit is under way; this outlasts BBUSY until the last word is written. */
    boolean isBlitting();

    /** Returns a copy of the field that is being drawn, black beyond the beam. */
    Frame partialFrame();

    /** Attaches an observer. */
    void addObserver(BusObserver observer);

    /** Detaches an observer, if it is attached. */
    void removeObserver(BusObserver observer);

    /**
     * Reports how one pixel is made in each frame from now on, in place of any earlier probe. The report comes when
     * Denise draws the line, which is after the beam has passed.
     *
     * @param x the column of the {@link Frame}
     * @param y the line
     * @param listener gets each report, which it may keep
     */
    void probePixel(int x, int y, Consumer<PixelTrace> listener);

    /** Removes the pixel probe. */
    void removeProbe();
}
