package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_CLIP_REGION;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MIN_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_RAST_PORT;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_BIT_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_LAYER;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_SIZE;

import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Library;
import java.util.stream.IntStream;

/** Layers and regions as far as programs use them to clip: no layer hides another, and a region is one rectangle. */
final class LayerCalls {
    private static final int LAYER_INFO_SIZE = 102;
    private static final int REGION_SIZE = 12;

    private final Guest g;
    private final Port port;
    private final Heap heap;
    private final DrawCalls rastPorts;

    LayerCalls(Port port, DrawCalls rastPorts) {
        g = port.g;
        this.port = port;
        this.rastPorts = rastPorts;
        heap = port.exec.heap;
        Calls calls = port.exec.calls;
        port.defineDrawing(Library.LAYERS, -36, "CreateUpfrontLayer", this::create);
        port.defineDrawing(Library.LAYERS, -42, "CreateBehindLayer", this::create);
        port.defineFunction(Library.LAYERS, -90, "DeleteLayer", () -> {
            heap.freeVec(port.require(g.a(1), "the Layer"));
            return 1;
        });
        calls.function(Library.LAYERS, -144, () -> heap.allocVec(LAYER_INFO_SIZE, Heap.CLEAR)); // NewLayerInfo
        calls.procedure(Library.LAYERS, -150, () -> heap.freeVec(g.a(0))); // DisposeLayerInfo
        port.defineFunction(Library.LAYERS, -174, "InstallClipRegion", () -> {
            int old = g.get32(port.require(g.a(0), "the Layer") + LR_CLIP_REGION);
            g.set32(g.a(0) + LR_CLIP_REGION, g.a(1));
            return old;
        });
        // No layer ever changes behind a program's back.
        calls.ignored(GRAPHICS, -432, -438); // LockLayerRom, UnlockLayerRom
        calls.ignored(Library.LAYERS, -96, -102, -108, -114, -120, -138); // the locks of layers.library

        port.defineFunction(GRAPHICS, -510, "OrRectRegion", () -> add(port.require(g.a(0), "the Region"), g.a(1)));
        calls.function(GRAPHICS, -516, () -> empty(heap.allocVec(REGION_SIZE, Heap.CLEAR))); // NewRegion
        calls.procedure(GRAPHICS, -528, () -> empty(g.a(0))); // ClearRegion
        calls.procedure(GRAPHICS, -534, () -> heap.freeVec(g.a(0))); // DisposeRegion
    }

    /** Makes a layer with its RastPort behind it, and clears what it covers. */
    private void create() {
        int layer = heap.allocVec(LR_SIZE + RP_SIZE, Heap.CLEAR);
        if (layer != 0) {
            int rp = layer + LR_SIZE;
            rastPorts.initRastPort(rp);
            g.set32(rp + RP_LAYER, layer);
            g.set32(rp + RP_BIT_MAP, g.a(1));
            g.set32(layer + LR_RAST_PORT, rp);
            IntStream.range(0, 4).forEach(i -> g.set16(layer + LR_MIN_X + 2 * i, g.d(i)));
            port.drawing().painter.fill(new Canvas(port, rp).rp, 0, 0, Short.MAX_VALUE, Short.MAX_VALUE, 0, false);
        }
        g.result(layer);
    }

    private int add(int region, int rectangle) {
        if (g.signed(region + 4) >= g.signed(region)) {
            throw g.unsupported("OrRectRegion for a region of more than one rectangle");
        }
        g.put(region, g.bytes(rectangle, 8));
        return 1;
    }

    /** Puts the right edge before the left. */
    private int empty(int region) {
        if (region != 0) {
            g.set32(region, 0);
            g.set32(region + 4, -1);
        }
        return region;
    }
}
