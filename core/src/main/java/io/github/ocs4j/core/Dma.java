package io.github.ocs4j.core;

/** The bits of DMACON and DMACONR. */
public enum Dma {
    /** Audio channel 0. */
    AUD0EN,
    /** Audio channel 1. */
    AUD1EN,
    /** Audio channel 2. */
    AUD2EN,
    /** Audio channel 3. */
    AUD3EN,
    /** Disk. */
    DSKEN,
    /** Sprites. */
    SPREN,
    /** Blitter. */
    BLTEN,
    /** Copper. */
    COPEN,
    /** Bitplanes. */
    BPLEN,
    /** The master switch. */
    DMAEN,
    /** The blitter never yields to the CPU. */
    BLTPRI,
    /** Read-only: the last blit made only zeros. */
    BZERO,
    /** Read-only: the blitter is busy. */
    BBUSY;

    /** Returns this bit. */
    public int mask() {
        return 1 << (ordinal() > BLTPRI.ordinal() ? ordinal() + 2 : ordinal());
    }

    /** Returns whether this bit is set in a register's value. */
    public boolean isSetIn(int value) {
        return (value & mask()) != 0;
    }

    /** Returns the DMACON value that sets these bits. */
    public static int set(Dma... bits) {
        return 0x8000 | clear(bits);
    }

    /** Returns the DMACON value that clears these bits. */
    public static int clear(Dma... bits) {
        int value = 0;
        for (Dma bit : bits) {
            value |= bit.mask();
        }
        return value;
    }
}
