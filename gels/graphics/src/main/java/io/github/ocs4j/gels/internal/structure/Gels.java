package io.github.ocs4j.gels.internal.structure;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.VSprite;
import org.jspecify.annotations.Nullable;

/** What every job asks of a VSprite or a Bob. */
public final class Gels {
    private Gels() {}

    public static boolean has(VSprite gel, int flag) {
        return (gel.flags & flag) != 0;
    }

    public static boolean has(Bob bob, int flag) {
        return (bob.flags & flag) != 0;
    }

    public static void setFlag(VSprite gel, int flag, boolean on) {
        gel.flags = on ? gel.flags | flag : gel.flags & ~flag;
    }

    /** Returns the size of one plane or mask. */
    public static int planeBytes(VSprite gel) {
        return 2 * gel.width * gel.height;
    }

    /** Returns the Bob that the blitter draws for an entry, or null for a true VSprite. */
    public static @Nullable Bob bobOf(VSprite gel) {
        return has(gel, VSprite.VSPRITE) ? null : gel.vsBob;
    }

    /** Widens the low eight pixels to sixteen, as a sprite's are in hires. */
    public static int doubled(int pixels) {
        int spread = pixels & 0xFF;
        spread = (spread | spread << 4) & 0x0F0F;
        spread = (spread | spread << 2) & 0x3333;
        spread = (spread | spread << 1) & 0x5555;
        return spread | spread << 1;
    }
}
