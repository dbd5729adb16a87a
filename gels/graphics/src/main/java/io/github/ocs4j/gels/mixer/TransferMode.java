package io.github.ocs4j.gels.mixer;

/** How a source bit and a destination bit combine, in each plane alike. */
public enum TransferMode {
    /** The source. */
    COPY(0xC0),
    /** Sets the destination where the source is set. */
    OR(0xE0),
    /** Inverts the destination where the source is set. */
    XOR(0x60),
    /** Clears the destination where the source is set. */
    BIC(0x20),
    /** The inverted source. */
    NOT_COPY(0x30),
    /** Sets the destination where the source is clear. */
    NOT_OR(0xB0),
    /** Inverts the destination where the source is clear. */
    NOT_XOR(0x90),
    /** Clears the destination where the source is clear. */
    NOT_BIC(0x80);

    private final int minterm;

    TransferMode(int minterm) {
        this.minterm = minterm;
    }

    /**
     * Returns the blitter's function of mask A, source B and destination C. Its low half keeps the destination outside
     * the mask, and so tells OR and BIC from BltMaskBitMapRastPort's special $E0 and $20.
     */
    int minterm() {
        return minterm | 0x0A;
    }

    /** Returns the function for a plane that the source lacks, where B counts as 0. */
    int mintermWithoutSource() {
        return (minterm & 0x30) << 2 | (minterm & 0x30) | 0x0A;
    }
}
