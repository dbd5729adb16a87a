package io.github.ocs4j.gels;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.internal.ChipMemory;
import java.util.Arrays;

/** A block of chip RAM with one merge of a View: its VSprite images, and a list for each kind of frame. */
final class CopperBuffer {
    final CprList longList;
    final CprList shortList;
    int address;
    int bytes;
    boolean interlaced;

    /** Where each ViewPort's colours are, for LoadRGB4: the ViewPort, and the address of each colour's MOVE. */
    private ViewPort[] colourOwners = new ViewPort[64];

    private int[] colourMoves = new int[64];
    private int colourCount;

    CopperBuffer(CopperBuffers owner) {
        longList = new CprList(owner);
        shortList = new CprList(owner);
    }

    void forgetColours() {
        colourCount = 0;
    }

    void noteColour(ViewPort vp, int move) {
        if (colourCount == colourMoves.length) {
            colourOwners = Arrays.copyOf(colourOwners, 2 * colourCount);
            colourMoves = Arrays.copyOf(colourMoves, 2 * colourCount);
        }
        colourOwners[colourCount] = vp;
        colourMoves[colourCount++] = move;
    }

    /** Writes a ViewPort's colours from {@code first} up to {@code end} into the lists. */
    void patchColours(ChipMemory memory, ViewPort vp, int[] colours, int first, int end) {
        for (int i = 0; i < colourCount; i++) {
            if (colourOwners[i] == vp) {
                int index = (memory.read(colourMoves[i]) - Register.COLOR00.offset()) / 2;
                if (index >= first && index < end) {
                    memory.write(colourMoves[i] + 2, colours[index]);
                }
            }
        }
    }

    void free(ChipMemory memory) {
        if (address != 0) {
            memory.free(address);
        }
        address = 0;
        bytes = 0;
        colourCount = 0;
    }
}
