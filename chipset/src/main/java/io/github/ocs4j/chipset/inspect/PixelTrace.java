package io.github.ocs4j.chipset.inspect;

import io.github.ocs4j.core.BusEvent;

/**
 * How Denise made one pixel. Its clocks are those of {@link BusEvent}, so an observer's log says who wrote each value;
 * a clock is -1 where nothing was written since the probe was set.
 */
public interface PixelTrace {
    /** Returns the number of the frame that holds the pixel. */
    long frameNumber();

    /** Returns the colour as 0xRGB. */
    int colour();

    /** Returns the layer that won. */
    Layer layer();

    /** Returns the colour register shown, 0 to 31, or -1 for blanking and for a HAM pixel that modifies the last. */
    int colourRegister();

    /** Returns whether extra half-brite halved the register's colour. */
    boolean isHalfBrite();

    /** Returns the clock of the last write that has reached this pixel, for any of Denise's registers by offset. */
    long writeClock(int register);

    /** Returns what one of Denise's control or colour registers held at this pixel, by offset. */
    int registerValue(int register);

    /** Returns the bits that the planes gave, plane 1 in bit 0. */
    int planeBits();

    /** Returns the clock of the BPLxDAT write whose word gave the bit of a plane (0 to 5), or -1 if none did. */
    long planeClock(int plane);

    /** Returns which bit of that word it was, 15 being leftmost. */
    int planeBit(int plane);

    /** Returns the sprite that won, the odd one for an attached pair, or -1. */
    int sprite();

    /** Returns the two bits that a sprite (0 to 7) gave, whether or not it won. */
    int spriteBits(int sprite);

    /** Returns the clock of the SPRxDATA write that a sprite is shifting out, or -1. */
    long spriteDataClock(int sprite);

    /** Returns the clock of the SPRxDATB write that a sprite is shifting out, or -1. */
    long spriteDatbClock(int sprite);
}
