package io.github.ocs4j.chipset.inspect;

/** What gave a pixel its colour. */
public enum Layer {
    /** Horizontal or vertical blanking, which is black. */
    BLANK,
    /** COLOR00, outside the display window or before the line's first write to BPL1DAT. */
    BORDER,
    /** COLOR00, where no playfield or sprite has a pixel. */
    BACKGROUND,
    /** The only playfield, or the odd planes of two. */
    PLAYFIELD1,
    /** The even planes of two playfields. */
    PLAYFIELD2,
    /** A sprite or an attached pair. */
    SPRITE
}
