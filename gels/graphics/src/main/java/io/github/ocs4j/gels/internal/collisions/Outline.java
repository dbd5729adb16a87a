package io.github.ocs4j.gels.internal.collisions;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Ports.playfieldOf;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleX;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleY;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.Gels;
import org.jspecify.annotations.Nullable;

/** A GEL's collision mask as it lies among the others: a VSprite's may be scaled and moved to bitmap pixels. */
final class Outline {
    private final ChipMemory memory;
    private VSprite gel = new VSprite();
    private @Nullable ViewPort vp;
    private @Nullable BitMap bitMap;
    private int shiftX;
    private int shiftY;
    int left;
    int top;
    int right;
    int bottom;

    Outline(ChipMemory memory) {
        this.memory = memory;
    }

    /** Sets where VSprites show, and the bitmap whose pixels count; with no ViewPort nothing is converted. */
    void setDisplay(@Nullable ViewPort vp, @Nullable BitMap bitMap) {
        this.vp = vp;
        this.bitMap = bitMap;
    }

    void place(VSprite gel) {
        this.gel = gel;
        shiftX = 0;
        shiftY = 0;
        left = gel.x;
        top = gel.y;
        if (vp != null && has(gel, VSprite.VSPRITE)) {
            shiftX = scaleX(vp) - 1;
            shiftY = scaleY(vp) - 1;
            RasInfo playfield = playfieldOf(vp, bitMap);
            left = (left << shiftX) + playfield.rxOffset;
            top = (top << shiftY) + playfield.ryOffset;
        }
        right = left + ((16 * gel.width) << shiftX);
        bottom = top + (gel.height << shiftY);
    }

    boolean touches(Outline other) {
        int from = Math.max(left, other.left);
        int to = Math.min(right, other.right);
        for (int y = Math.max(top, other.top); from < to && y < Math.min(bottom, other.bottom); y++) {
            for (int x = from; x < to; x += 16) {
                if ((pixels(x, y) & other.pixels(x, y)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    int sidesPassed(GelsInfo info) {
        int sides =
                (top < info.topmost ? GelsInfo.TOPHIT : 0) | (bottom - 1 > info.bottommost ? GelsInfo.BOTTOMHIT : 0);
        if (left >= info.leftmost && right - 1 <= info.rightmost) {
            return sides;
        }
        for (int i = 0; i < gel.width; i++) {
            int word = memory.read(gel.borderLine + 2 * i);
            if (word != 0) {
                int first = 16 * i + Integer.numberOfLeadingZeros(word) - 16;
                int end = 16 * i + 16 - Integer.numberOfTrailingZeros(word);
                sides |= left + (first << shiftX) < info.leftmost ? GelsInfo.LEFTHIT : 0;
                sides |= left + (end << shiftX) - 1 > info.rightmost ? GelsInfo.RIGHTHIT : 0;
            }
        }
        return sides;
    }

    /** Returns the sixteen pixels from a point inside the box, with zeros beyond its right edge. */
    private int pixels(int x, int y) {
        int row = gel.collMask + ((y - top) >> shiftY) * 2 * gel.width;
        int index = (x - left) >> 4;
        int offset = (x - left) & 15;
        return offset == 0 ? word(row, index) : (word(row, index) << 16 | word(row, index + 1)) << offset >>> 16;
    }

    private int word(int row, int index) {
        if (index >> shiftX >= gel.width) {
            return 0;
        }
        int word = memory.read(row + 2 * (index >> shiftX));
        return shiftX == 0 ? word : Gels.doubled(index % 2 == 0 ? word >> 8 : word);
    }
}
