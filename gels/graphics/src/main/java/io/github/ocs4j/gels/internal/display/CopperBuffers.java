package io.github.ocs4j.gels.internal.display;

import static io.github.ocs4j.gels.internal.structure.Links.links;

import io.github.ocs4j.gels.View;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.Links;
import org.jspecify.annotations.Nullable;

/** A View's three Copper buffers: one may be running, one loaded for the next frame, and one being merged. */
final class CopperBuffers {
    private static final int GRAIN = 1024;

    final View view;
    final CopperBuffer[] all = {new CopperBuffer(this), new CopperBuffer(this), new CopperBuffer(this)};

    /** What the last MrgCop wrote. */
    @Nullable
    CopperBuffer merged;

    private int size;
    private int turn;

    CopperBuffers(View view) {
        this.view = view;
    }

    /** Returns a View's buffers, or null before its first MrgCop. */
    static @Nullable CopperBuffers of(@Nullable View view) {
        return view == null ? null : (CopperBuffers) Links.attachment(view);
    }

    void setMerged(@Nullable CopperBuffer buffer) {
        merged = buffer;
        links(view).longList = buffer == null ? null : buffer.longList;
        links(view).shortList = buffer == null || !buffer.interlaced ? null : buffer.shortList;
    }

    /** Returns the buffer that the Copper has been done with for longest, at least this large. */
    CopperBuffer next(int bytes, ChipMemory memory, Display display) {
        size = Math.max(size, (bytes + GRAIN - 1) / GRAIN * GRAIN);
        do {
            turn = (turn + 1) % all.length;
        } while (display.uses(all[turn]));
        CopperBuffer buffer = all[turn];
        if (buffer.bytes < size) {
            if (buffer == merged) {
                setMerged(null);
            }
            buffer.free(memory);
            buffer.address = memory.allocate(size, "the View's Copper list");
            buffer.bytes = size;
        }
        return buffer;
    }

    /** Grows the idle buffers too, so that memory use settles at once and not over the next frames. */
    void level(ChipMemory memory, Display display) {
        for (CopperBuffer buffer : all) {
            if (buffer.bytes < size && buffer != merged && !display.uses(buffer)) {
                buffer.free(memory);
                buffer.address = memory.tryAllocate(size, false);
                buffer.bytes = buffer.address == 0 ? 0 : size;
            }
        }
    }
}
