package io.github.ocs4j.core;

/** The bits of INTENA and INTREQ. */
public enum Interrupt {
    /** Level 1: the serial transmit buffer is empty. */
    TBE,
    /** Level 1: a disk transfer ended. */
    DSKBLK,
    /** Level 1: software. */
    SOFT,
    /** Level 2: the INT2 input. */
    PORTS,
    /** Level 3: the Copper. */
    COPER,
    /** Level 3: vertical blank. */
    VERTB,
    /** Level 3: a blit ended. */
    BLIT,
    /** Level 4: audio channel 0 started a block. */
    AUD0,
    /** Level 4: audio channel 1 started a block. */
    AUD1,
    /** Level 4: audio channel 2 started a block. */
    AUD2,
    /** Level 4: audio channel 3 started a block. */
    AUD3,
    /** Level 5: a serial word arrived. */
    RBF,
    /** Level 5: the disk sync word passed. */
    DSKSYN,
    /** Level 6: the INT6 input. */
    EXTER,
    /** The master switch, in INTENA. */
    INTEN;

    /** Returns this bit. */
    public int mask() {
        return 1 << ordinal();
    }

    /** Returns whether this bit is set in a register's value. */
    public boolean isSetIn(int value) {
        return (value & mask()) != 0;
    }

    /** Returns the INTENA or INTREQ value that sets these bits. */
    public static int set(Interrupt... bits) {
        return 0x8000 | clear(bits);
    }

    /** Returns the INTENA or INTREQ value that clears these bits. */
    public static int clear(Interrupt... bits) {
        int value = 0;
        for (Interrupt bit : bits) {
            value |= bit.mask();
        }
        return value;
    }
}
