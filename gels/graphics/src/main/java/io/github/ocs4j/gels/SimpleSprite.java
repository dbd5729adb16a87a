package io.github.ocs4j.gels;

/** A hardware sprite that the program holds for itself. */
public final class SimpleSprite {
    /** In the second control word of an odd channel's data: it joins the even one, for fifteen colours. */
    public static final int SPRITE_ATTACHED = 0x80;

    /** The data in chip RAM: two control words, two words a row, and two zeros. ChangeSprite sets it. */
    public int posctldata;
    /** The rows of the image. */
    public int height;
    /** The left edge, in lores pixels. */
    public int x;
    /** The top edge, in non-interlaced lines. */
    public int y;
    /** The channel that GetSprite gave, or -1. */
    public int num = -1;

    /** Makes a sprite with no channel. */
    public SimpleSprite() {}

    @Override
    public String toString() {
        return "SimpleSprite " + num;
    }
}
