package io.github.ocs4j.gels.internal.display;

import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.MergedList;
import java.util.Arrays;

/** A block of chip RAM with one merge of a View: its VSprite images, and a list for each kind of frame. */
public final class CopperBuffer {
    public final MergedList longList;
    public final MergedList shortList;
    public int address;
    public int bytes;
    public boolean interlaced;

    /** Where each ViewPort's colours are, for LoadRGB4: the ViewPort, and the address of each colour's MOVE. */
    public ViewPort[] colourOwners = new ViewPort[64];

    public int[] colourMoves = new int[64];
    public int[] colourIndices = new int[64];
    public int colourCount;

    public CopperBuffer(Object owner) {
        longList = new MergedList(owner);
        shortList = new MergedList(owner);
    }

    public void forgetColours() {
        colourCount = 0;
    }

    public void noteColour(ViewPort vp, int index, int move) {
        if (colourCount == colourMoves.length) {
            colourOwners = Arrays.copyOf(colourOwners, 2 * colourCount);
            colourMoves = Arrays.copyOf(colourMoves, 2 * colourCount);
            colourIndices = Arrays.copyOf(colourIndices, 2 * colourCount);
        }
        colourOwners[colourCount] = vp;
        colourIndices[colourCount] = index;
        colourMoves[colourCount++] = move;
    }

    /** Writes one of a ViewPort's colours into the lists. */
    public void patchColour(ChipMemory memory, ViewPort vp, int index, int colour) {
        for (int i = 0; i < colourCount; i++) {
            if (colourOwners[i] == vp && colourIndices[i] == index) {
                memory.write(colourMoves[i] + 2, colour);
            }
        }
    }

    public void free(ChipMemory memory) {
        if (address != 0) {
            memory.free(address);
        }
        address = 0;
        bytes = 0;
        colourCount = 0;
    }
}
