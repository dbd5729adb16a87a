package io.github.ocs4j.gels.internal.bobs;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.internal.chip.ChipMemory;

/** Carries the background of one of two bitmaps over to the other, as the CPU would, once that is hidden. */
public final class Repaint {
    private final ChipMemory memory;
    private char[] words = {};
    private boolean owed;

    public Repaint(ChipMemory memory) {
        this.memory = memory;
    }

    public boolean isOwed() {
        return owed;
    }

    /** Takes a copy of a bitmap with no Bobs in it. */
    public void take(BitMap bitMap) {
        int planeWords = bitMap.rows * bitMap.bytesPerRow / 2;
        words = words.length == bitMap.depth * planeWords ? words : new char[bitMap.depth * planeWords];
        for (int plane = 0; plane < bitMap.depth; plane++) {
            for (int i = 0; i < planeWords; i++) {
                words[plane * planeWords + i] = (char) memory.read(bitMap.planes[plane] + 2 * i);
            }
        }
        owed = true;
    }

    /** Writes the words that differ. */
    public void applyTo(BitMap bitMap) {
        int planeWords = words.length / bitMap.depth;
        for (int plane = 0; plane < bitMap.depth; plane++) {
            for (int i = 0; i < planeWords; i++) {
                if (memory.read(bitMap.planes[plane] + 2 * i) != words[plane * planeWords + i]) {
                    memory.write(bitMap.planes[plane] + 2 * i, words[plane * planeWords + i]);
                }
            }
        }
        owed = false;
    }
}
