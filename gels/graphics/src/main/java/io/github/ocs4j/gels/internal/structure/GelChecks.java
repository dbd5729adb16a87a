package io.github.ocs4j.gels.internal.structure;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Gels.planeBytes;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.GelPart;
import io.github.ocs4j.gels.GelsInfo;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.chip.ChipMemory;

/** Finds the mistakes in a GEL that would make a real Amiga write over memory. */
public final class GelChecks {
    private GelChecks() {}

    public static void size(VSprite gel) {
        boolean sprite = has(gel, VSprite.VSPRITE);
        Check.field(gel, "width, in words,", gel.width, 1, sprite ? 1 : 2048);
        Check.field(gel, "height", gel.height, 1, Short.MAX_VALUE);
        Check.field(gel, "depth", gel.depth, 0, 8);
    }

    public static void image(ChipMemory memory, VSprite gel, int planes) {
        memory.requireReadable(gel, "imageData", gel.imageData, (long) planeBytes(gel) * planes);
    }

    public static void vSprite(ChipMemory memory, VSprite gel, GelsInfo info) {
        size(gel);
        if (gel.depth != 2 && !(gel.depth == 4 && info.attachedVSprites)) {
            throw new GelException(gel + ": depth must be 2, or 4 with GelsInfo.attachedVSprites, not " + gel.depth);
        }
        image(memory, gel, gel.depth);
        int colours = (1 << gel.depth) - 1;
        if (gel.sprColors != null && gel.sprColors.length < colours) {
            throw new GelException(gel + ": sprColors has " + gel.sprColors.length + " colours; it needs " + colours);
        }
    }

    public static void links(Bob bob) {
        if (bob.bobVSprite.vsBob != bob) {
            throw new GelException(bob + ": the vsBob of its bobVSprite does not point back at it");
        }
        if (has(bob.bobVSprite, VSprite.VSPRITE)) {
            throw new GelException(bob + ": a Bob must not have the VSPRITE flag");
        }
    }

    public static void bob(ChipMemory memory, Bob bob, BitMap bitMap) {
        VSprite gel = bob.bobVSprite;
        size(gel);
        int picked = Integer.bitCount(gel.planePick & ((1 << bitMap.depth) - 1));
        if (picked > gel.depth) {
            throw new GelException(bob + ": planePick picks " + picked + " planes, but the image has " + gel.depth);
        }
        memory.require(gel, "imageData", gel.imageData, (long) planeBytes(gel) * picked);
        if (has(gel, VSprite.OVERLAY)) {
            memory.require(bob, "imageShadow", bob.imageShadow, planeBytes(gel));
        }
        if (has(gel, VSprite.SAVEBACK)) {
            long bytes = (long) planeBytes(gel) * bitMap.depth;
            memory.require(bob, "saveBuffer", bob.saveBuffer, bytes);
            if (bob.dBuffer != null) {
                memory.require(bob, "dBuffer.bufBuffer", bob.dBuffer.bufBuffer, bytes);
                if (Math.abs(bob.dBuffer.bufBuffer - bob.saveBuffer) < bytes) {
                    throw new GelException(bob + ": saveBuffer and dBuffer.bufBuffer overlap");
                }
            }
        }
    }

    public static void open(GelPart part) {
        if (part.isClosed()) {
            throw new GelException(part + " is closed");
        }
    }
}
