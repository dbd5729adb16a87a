package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.ChipMemory;

/** Makes collision masks and border lines from images. */
final class Masks {
    private Masks() {}

    static void init(ChipMemory memory, VSprite gel) {
        GelChecks.size(gel);
        GelChecks.image(memory, gel, gel.depth);
        memory.require(gel, "collMask", gel.collMask, gel.planeBytes());
        memory.require(gel, "borderLine", gel.borderLine, 2L * gel.width);
        boolean sprite = gel.has(VSprite.VSPRITE);
        for (int at = 0; at < gel.planeBytes(); at += 2) {
            int word = 0;
            for (int plane = 0; plane < gel.depth; plane++) {
                word |= memory.read(
                        gel.imageData + (sprite ? at * gel.depth + 2 * plane : plane * gel.planeBytes() + at));
            }
            memory.write(gel.collMask + at, word);
        }
        borderLine(memory, gel);
    }

    static void borderLine(ChipMemory memory, VSprite gel) {
        for (int column = 0; column < 2 * gel.width; column += 2) {
            int word = 0;
            for (int at = column; at < gel.planeBytes(); at += 2 * gel.width) {
                word |= memory.read(gel.collMask + at);
            }
            memory.write(gel.borderLine + column, word);
        }
    }
}
