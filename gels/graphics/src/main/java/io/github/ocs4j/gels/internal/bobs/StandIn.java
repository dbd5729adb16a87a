package io.github.ocs4j.gels.internal.bobs;

import static io.github.ocs4j.gels.internal.structure.Gels.planeBytes;
import static io.github.ocs4j.gels.internal.structure.Ports.hasMode;
import static io.github.ocs4j.gels.internal.structure.Ports.playfieldOf;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleX;
import static io.github.ocs4j.gels.internal.structure.Ports.scaleY;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.ColorMap;
import io.github.ocs4j.gels.DBufPacket;
import io.github.ocs4j.gels.RasInfo;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.Gels;
import io.github.ocs4j.gels.internal.structure.Links;
import io.github.ocs4j.gels.internal.structure.Ports;
import org.jspecify.annotations.Nullable;

/** The Bob that the blitter draws in place of a MUSTDRAW VSprite without a channel. */
public final class StandIn {
    public final Bob bob = new Bob(new VSprite());

    private final ChipMemory memory;
    private final VSprite sprite;
    private final int[] pens = new int[16];
    private final int block;
    private final int scaleX;
    private final int scaleY;

    public StandIn(ChipMemory memory, VSprite sprite, ViewPort vp, int depth, boolean doubleBuffered) {
        this.memory = memory;
        this.sprite = sprite;
        scaleX = scaleX(vp);
        scaleY = scaleY(vp);
        VSprite gel = bob.bobVSprite;
        gel.flags = VSprite.SAVEBACK | VSprite.OVERLAY;
        gel.width = scaleX;
        gel.height = scaleY * sprite.height;
        gel.depth = depth;
        gel.planePick = (1 << depth) - 1;
        int planes = depth * planeBytes(gel);
        block = memory.allocate(planeBytes(gel) + (doubleBuffered ? 3L : 2L) * planes, sprite);
        bob.imageShadow = block;
        gel.imageData = block + planeBytes(gel);
        bob.saveBuffer = gel.imageData + planes;
        bob.dBuffer = doubleBuffered ? new DBufPacket(bob.saveBuffer + planes) : null;
        BobState.of(bob).tag = sprite;
    }

    public static @Nullable StandIn of(VSprite sprite) {
        return (StandIn) Links.attachment(sprite);
    }

    public boolean suits(ViewPort vp, int depth, boolean doubleBuffered) {
        return scaleX == scaleX(vp)
                && scaleY == scaleY(vp)
                && bob.bobVSprite.height == scaleY * sprite.height
                && bob.bobVSprite.depth == depth
                && doubleBuffered == (bob.dBuffer != null);
    }

    public void free() {
        memory.free(block);
    }

    /** Takes on the VSprite's place, size on screen and picture. */
    public void imitate(ViewPort vp, BitMap bitMap) {
        RasInfo playfield = playfieldOf(vp, bitMap);
        VSprite gel = bob.bobVSprite;
        gel.moveTo(sprite.x * scaleX + playfield.rxOffset, sprite.y * scaleY + playfield.ryOffset);
        for (int value = 1; value < 1 << sprite.depth; value++) {
            pens[value] = sprite.planePick != 0 ? picked(value) : nearest(value, vp, playfield != vp.rasInfo);
        }
        for (int at = 0; at < planeBytes(gel); at += 2) {
            int row = sprite.imageData + at / (2 * scaleX * scaleY) * 2 * sprite.depth;
            int shadow = 0;
            for (int plane = 0; plane < gel.depth; plane++) {
                int word = 0;
                for (int value = 1; value < 1 << sprite.depth; value++) {
                    int pixels = pixelsOf(value, row);
                    pixels = scaleX == 1 ? pixels : Gels.doubled(at % 4 == 0 ? pixels >> 8 : pixels);
                    shadow |= pixels;
                    word |= (pens[value] >> plane & 1) * pixels;
                }
                memory.write(gel.imageData + plane * planeBytes(gel) + at, word);
            }
            memory.write(bob.imageShadow + at, shadow);
        }
    }

    private int pixelsOf(int value, int row) {
        int pixels = 0xFFFF;
        for (int plane = 0; plane < sprite.depth; plane++) {
            int word = memory.read(row + 2 * plane);
            pixels &= (value >> plane & 1) != 0 ? word : ~word;
        }
        return pixels;
    }

    private int picked(int value) {
        int pen = sprite.planeOnOff & ~sprite.planePick;
        int bits = value;
        for (int plane = 0; plane < 8; plane++) {
            if ((sprite.planePick >> plane & 1) != 0) {
                pen |= (bits & 1) << plane;
                bits >>= 1;
            }
        }
        return pen;
    }

    private int nearest(int value, ViewPort vp, boolean secondPlayfield) {
        ColorMap map = vp.colorMap;
        if (map == null) {
            return value;
        }
        int wanted = sprite.sprColors != null ? sprite.sprColors[value - 1] : Ports.shown(map, 16 + value);
        int count = hasMode(vp, ViewPort.HAM) ? 16 : 1 << bob.bobVSprite.depth;
        int best = 0;
        int least = Integer.MAX_VALUE;
        // Pen 0 of a dual playfield is a hole.
        for (int pen = hasMode(vp, ViewPort.DUALPF) ? 1 : 0; pen < count; pen++) {
            int colour = Ports.shown(map, secondPlayfield ? pen + 8 : pen);
            int distance = 0;
            for (int gun = 0; gun < 12; gun += 4) {
                int difference = (colour >> gun & 15) - (wanted >> gun & 15);
                distance += difference * difference;
            }
            if (distance < least) {
                least = distance;
                best = pen;
            }
        }
        return best;
    }
}
