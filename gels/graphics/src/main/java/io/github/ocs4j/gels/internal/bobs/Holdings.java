package io.github.ocs4j.gels.internal.bobs;

import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.internal.chip.ChipMemory;

/** The chip RAM that belongs to one built GEL alone. */
public final class Holdings {
    private final ChipMemory memory;
    private final Runnable freeImage;

    /** One save buffer, or two side by side. */
    private int block;

    private int bufferBytes;

    public Holdings(ChipMemory memory, Runnable freeImage) {
        this.memory = memory;
        this.freeImage = freeImage;
    }

    /** Makes a Bob's save buffers at least this large, keeping the backgrounds that they hold. */
    public void reserve(Bob bob, long bytes) {
        if (bytes <= bufferBytes) {
            return;
        }
        int buffers = bob.dBuffer == null ? 1 : 2;
        int larger = memory.allocate(buffers * bytes, bob);
        int second = larger + (int) bytes;
        for (Footprint print : BobState.of(bob).footprints) {
            if (print.live && block != 0 && (print.saved == block || print.saved == block + bufferBytes)) {
                int to = print.saved == block ? larger : second;
                for (int at = 0; at < bufferBytes; at += 2) {
                    memory.write(to + at, memory.read(print.saved + at));
                }
                print.saved = to;
            }
        }
        boolean swapped = block != 0 && bob.saveBuffer == block + bufferBytes;
        bob.saveBuffer = swapped ? second : larger;
        if (bob.dBuffer != null) {
            bob.dBuffer.bufBuffer = swapped ? larger : second;
        }
        if (block != 0) {
            memory.free(block);
        }
        block = larger;
        bufferBytes = (int) bytes;
    }

    public void free() {
        if (block != 0) {
            memory.free(block);
        }
        freeImage.run();
    }
}
