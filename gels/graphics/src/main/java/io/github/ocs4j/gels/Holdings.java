package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.ChipMemory;
import org.jspecify.annotations.Nullable;

/** The chip RAM that belongs to one built GEL alone. */
final class Holdings {
    private final ChipMemory memory;
    private final @Nullable GelImage ownImage;

    /** One save buffer, or two side by side. */
    private int block;

    private int bufferBytes;

    Holdings(ChipMemory memory, @Nullable GelImage ownImage) {
        this.memory = memory;
        this.ownImage = ownImage;
    }

    /** Makes a Bob's save buffers at least this large, keeping the backgrounds that they hold. */
    void reserve(Bob bob, long bytes) {
        if (bytes <= bufferBytes) {
            return;
        }
        int buffers = bob.dBuffer == null ? 1 : 2;
        int larger = memory.allocate(buffers * bytes, bob);
        int second = larger + (int) bytes;
        for (Footprint print : bob.footprints) {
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

    void free() {
        if (block != 0) {
            memory.free(block);
        }
        if (ownImage != null) {
            ownImage.close();
        }
    }
}
