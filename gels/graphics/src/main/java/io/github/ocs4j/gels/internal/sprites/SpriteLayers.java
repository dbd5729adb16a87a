package io.github.ocs4j.gels.internal.sprites;

import static io.github.ocs4j.gels.internal.structure.Gels.has;

import io.github.ocs4j.gels.VSprite;

/** Lower channels show in front, so a VSprite's z narrows its choice among those that it overlaps. */
final class SpriteLayers {
    private SpriteLayers() {}

    static boolean areUsed(VSprite[] gels, int count) {
        for (int i = 0; i < count; i++) {
            if (has(gels[i], VSprite.VSPRITE) && gels[i].z() != 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the channels that are in order with the VSprites placed so far, and leave a pair for each later one. */
    static int channelsFor(VSprite[] gels, int index, int count) {
        VSprite gel = gels[index];
        int suited = 0xFF;
        int inFront = 0;
        for (int i = 0; i < count; i++) {
            VSprite other = gels[i];
            if (!has(other, VSprite.VSPRITE) || other.z() == gel.z() || !overlap(gel, other)) {
                continue;
            }
            if (i > index) {
                inFront += other.z() > gel.z() ? 1 : 0;
            } else if (other.channel() >= 0) {
                suited &= other.z() > gel.z() ? 0xFE << other.channel() : (1 << other.channel()) - 1;
            }
        }
        int roomy = suited & 0xFF << (Integer.numberOfTrailingZeros(suited) + 2 * Math.min(inFront, 3));
        return roomy != 0 ? roomy : suited;
    }

    private static boolean overlap(VSprite a, VSprite b) {
        return Math.abs((long) a.x - b.x) < 16 && a.y < b.y + b.height && b.y < a.y + a.height;
    }
}
