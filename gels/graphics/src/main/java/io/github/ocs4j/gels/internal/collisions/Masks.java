package io.github.ocs4j.gels.internal.collisions;

import static io.github.ocs4j.gels.internal.structure.Gels.has;
import static io.github.ocs4j.gels.internal.structure.Gels.planeBytes;

import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.GelChecks;

/** Makes collision masks and border lines from images. */
public final class Masks {
    private Masks() {}

    public static void init(ChipMemory memory, VSprite gel) {
        GelChecks.size(gel);
        GelChecks.image(memory, gel, gel.depth);
        memory.requireReadable(gel, "collMask", gel.collMask, planeBytes(gel));
        memory.requireReadable(gel, "borderLine", gel.borderLine, 2L * gel.width);
        boolean sprite = has(gel, VSprite.VSPRITE);
        for (int at = 0; at < planeBytes(gel); at += 2) {
            int word = 0;
            for (int plane = 0; plane < gel.depth; plane++) {
                word |= memory.read(
                        gel.imageData + (sprite ? at * gel.depth + 2 * plane : plane * planeBytes(gel) + at));
            }
            memory.write(gel.collMask + at, word);
        }
        borderLine(memory, gel);
    }

    public static void borderLine(ChipMemory memory, VSprite gel) {
        for (int column = 0; column < 2 * gel.width; column += 2) {
            int word = 0;
            for (int at = column; at < planeBytes(gel); at += 2 * gel.width) {
                word |= memory.read(gel.collMask + at);
            }
            memory.write(gel.borderLine + column, word);
        }
    }
}
