package io.github.ocs4j.gels;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.internal.structure.Links;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An animated object of one or more components. Positions, velocities, accelerations and ring steps are signed 16-bit
 * 10.6 values: 64 is a pixel, and a position wraps from 512 pixels to -512.
 */
public final class AnimOb extends GelPart {
    /** The fraction bits of a 10.6 value. */
    public static final int ANFRACSIZE = 6;
    /** Half a pixel. */
    public static final int ANIMHALF = 0x20;

    /** The calls of Animate so far. */
    public int clock;
    /** The position, rightwards. */
    public int anX;
    /** The position, downwards. */
    public int anY;
    /** {@link #anX} before the last Animate. */
    public int anOldX;
    /** {@link #anY} before the last Animate. */
    public int anOldY;
    /** Added to {@link #anX} by each Animate. */
    public int xVel;
    /** Added to {@link #anY} by each Animate. */
    public int yVel;
    /** Added to {@link #xVel} first. */
    public int xAccel;
    /** Added to {@link #yVel} first. */
    public int yAccel;
    /** Added to {@link #anX} when a RINGTRIGGER frame becomes active. */
    public int ringXTrans;
    /** Added to {@link #anY} when a RINGTRIGGER frame becomes active. */
    public int ringYTrans;
    /** Whether the position has 32 bits, and so reaches 33 million pixels each way. The Amiga's never has. */
    public boolean wide;

    /** Called by each Animate after the object has moved. */
    public @Nullable Consumer<AnimOb> animORoutine;
    /** The active frame of the first component. */
    public @Nullable AnimComp headComp;

    /** Makes a structure of zeros. */
    public AnimOb() {
        super(new Links.Ob());
    }

    /**
     * Returns the nearest 10.6 value to a number of pixels.
     *
     * @throws IllegalArgumentException outside -512 to just under 512
     */
    public static int fixed(double pixels) {
        long value = Math.round(pixels * (1 << ANFRACSIZE));
        if (Double.isNaN(pixels) || value != (short) value) {
            throw new IllegalArgumentException("a 10.6 value spans -512 to just under 512 pixels, not " + pixels);
        }
        return (int) value;
    }

    /** Sets the position, in pixels. */
    public void moveTo(double x, double y) {
        int across = position(x);
        anY = position(y);
        anX = across;
    }

    /** Returns the position rightwards, in pixels. */
    public double x() {
        return (double) anX / (1 << ANFRACSIZE);
    }

    /** Returns the position downwards, in pixels. */
    public double y() {
        return (double) anY / (1 << ANFRACSIZE);
    }

    private int position(double pixels) {
        double value = pixels * (1 << ANFRACSIZE);
        return wide && Math.abs(value) < Integer.MAX_VALUE ? (int) Math.round(value) : fixed(pixels);
    }

    /** Returns the next object of the list, which was added earlier. */
    public @Nullable AnimOb nextOb() {
        return links(this).next;
    }

    /** Returns the previous object of the list. */
    public @Nullable AnimOb prevOb() {
        return links(this).previous;
    }

    @Override
    @Nullable
    GelPart whole() {
        return null;
    }

    @Override
    public String toString() {
        return describe("AnimOb", anX >> ANFRACSIZE, anY >> ANFRACSIZE);
    }
}
