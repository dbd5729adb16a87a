package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.GI_COLL_HANDLER;

import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.collisions.Collisions;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** DoCollision. It goes through the GELs that were listed when it began, and sees what each handler has changed. */
final class CollisionCalls {
    private static final int SLOTS = 16;

    private final Guest g;
    private final Port port;

    CollisionCalls(Port port) {
        g = port.g;
        this.port = port;
        port.define(GRAPHICS, -108, "DoCollision", () -> sweep(g.a(1), 0, 0, 0));
        port.define(GRAPHICS, -144, "SetCollision", () -> {
            int table = g.get32(port.require(g.a(1), "the GelsInfo") + GI_COLL_HANDLER);
            int slot = Check.range("the handler's number", g.word(0), 0, SLOTS - 1);
            g.set32(port.require(table, "the GelsInfo's collHandler") + 4 * slot, g.a(0));
        });
        port.exec.calls.routine(Routine.NEXT_COLLISION, () -> {
            int[] state = Callbacks.resume(g, 4);
            port.run("DoCollision", () -> sweep(state[0], state[1], state[2], state[3]));
        });
    }

    /**
     * Goes on from a pair of entries to the next handler; an entry with itself stands for the border.
     *
     * @param kept a block with the number of entries and their addresses, or 0 until a handler has been called
     */
    private void sweep(int rastPort, int kept, int firstUpper, int firstLower) {
        GelMirror mirror = new GelMirror(port);
        int table = g.get32(mirror.load(rastPort, new RastPort()) + GI_COLL_HANDLER);
        int[] entries = kept == 0
                ? mirror.info.gels().stream().mapToInt(mirror::addressOf).toArray()
                : IntStream.range(0, g.get16(kept))
                        .map(i -> g.get32(kept + 4 + 4 * i))
                        .toArray();
        VSprite[] gels = new VSprite[table == 0 ? 0 : entries.length];
        Arrays.setAll(gels, i -> solid(mirror.listed(entries[i])));
        Collisions collisions = new Collisions(port.memory());
        for (int upper = firstUpper; upper < gels.length; upper++) {
            for (int lower = upper == firstUpper ? firstLower : upper; lower < gels.length; lower++) {
                int sides = lower == upper ? collisions.sides(gels[upper], mirror.info) : 0;
                int slot = lower == upper ? 0 : collisions.slot(gels[upper], gels[lower], mirror.info);
                int handler = sides == 0 && slot == 0 ? 0 : g.get32(table + 4 * slot);
                if (handler != 0) {
                    int second = slot == 0 ? sides : entries[lower];
                    int block = kept != 0 ? kept : keep(entries);
                    Callbacks.call(
                            g,
                            handler,
                            entries[upper],
                            second,
                            Routine.NEXT_COLLISION,
                            rastPort,
                            block,
                            upper,
                            lower + 1);
                    return;
                }
            }
        }
        port.exec.heap.freeVec(kept);
    }

    /** A GEL that has left the list, or has no size, becomes one that hits nothing. */
    private static VSprite solid(@Nullable VSprite gel) {
        return gel == null || gel.width == 0 || gel.height == 0 ? new VSprite() : gel;
    }

    private int keep(int[] entries) {
        int block = port.exec.heap.allocVec(4 + 4 * entries.length, 0);
        if (block == 0) {
            throw new GelException("the system has run out of memory");
        }
        g.set16(block, entries.length);
        for (int i = 0; i < entries.length; i++) {
            g.set32(block + 4 + 4 * i, entries[i]);
        }
        return block;
    }
}
