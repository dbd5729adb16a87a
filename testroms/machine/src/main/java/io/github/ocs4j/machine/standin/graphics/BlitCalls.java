package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_BYTES_PER_ROW;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_DEPTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_PLANES;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_ROWS;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_BLIT_OWNER;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.internal.chip.RectBlitter;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Routine;

/** Bitmaps, the calls that copy between them, and the sharing of the blitter. */
public final class BlitCalls {
    private static final int BMA_HEIGHT = 0;
    private static final int BMA_DEPTH = 4;
    private static final int BMA_WIDTH = 8;
    private static final int BMF_STANDARD = 8;

    private static final int BN_FUNCTION = 4;
    private static final int BN_STAT = 8;
    private static final int BN_CLEANUP = 14;
    private static final int CLEANUP = 0x40;

    private final Guest g;
    private final Port port;
    private final Heap heap;

    BlitCalls(Port port) {
        g = port.g;
        this.port = port;
        heap = port.exec.heap;
        Calls calls = port.exec.calls;
        port.defineDrawing(GRAPHICS, -30, "BltBitMap", () -> g.result(bltBitMap()));
        port.defineDrawing(GRAPHICS, -36, "BltTemplate", this::bltTemplate);
        calls.procedure(GRAPHICS, -228, () -> g.jump(Routine.WAIT_BLIT));
        calls.procedure(GRAPHICS, -276, () -> queueBlit(g.a(1))); // QBlit
        calls.procedure(GRAPHICS, -294, () -> queueBlit(g.a(1))); // QBSBlit
        port.defineDrawing(GRAPHICS, -300, "BltClear", () -> port.drawing().clear(g.a(1), g.d(0), g.d(1)));
        calls.procedure(GRAPHICS, -390, () -> initBitMap(g.a(0), g.d(0), g.d(1), g.d(2)));
        calls.procedure(GRAPHICS, -456, this::ownBlitter);
        calls.procedure(GRAPHICS, -462, this::disownBlitter);
        calls.function(GRAPHICS, -492, () -> heap.allocMem(rasterSize(), Heap.CHIP)); // AllocRaster
        calls.procedure(GRAPHICS, -498, () -> heap.freeMem(g.a(0), rasterSize())); // FreeRaster
        port.defineDrawing(GRAPHICS, -552, "ClipBlit", this::clipBlit);
        port.defineDrawing(GRAPHICS, -606, "BltBitMapRastPort", () -> toRastPort(source(), 0, 0, g.d(6), 0));
        port.defineDrawing(GRAPHICS, -636, "BltMaskBitMapRastPort", this::bltMask);
        port.defineFunction(GRAPHICS, -918, "AllocBitMap", () -> allocBitMap(g.d(0), g.d(1), g.d(2)));
        port.defineDrawing(GRAPHICS, -924, "FreeBitMap", () -> freeBitMap(g.a(0)));
        calls.function(GRAPHICS, -960, () -> attribute(g.a(0), g.d(1))); // GetBitMapAttr
        calls.routine(Routine.NEXT_QUEUED_BLIT, this::nextQueuedBlit);
    }

    public void initBitMap(int bitMap, int depth, int width, int height) {
        g.set16(bitMap + BM_BYTES_PER_ROW, bytesPerRow(width));
        g.set16(bitMap + BM_ROWS, height);
        g.set32(bitMap + BM_DEPTH - 1, (depth & 0xFF) << 16);
    }

    /** Gives a bitmap cleared planes, all or none, and tells which. */
    public boolean allocPlanes(int bitMap) {
        for (int plane = 0; plane < depth(bitMap); plane++) {
            g.set32(bitMap + BM_PLANES + 4 * plane, heap.allocMem(planeSize(bitMap), Heap.CHIP | Heap.CLEAR));
            if (g.get32(bitMap + BM_PLANES + 4 * plane) == 0) {
                g.set8(bitMap + BM_DEPTH, plane);
                freePlanes(bitMap);
                return false;
            }
        }
        return true;
    }

    /** The planes go once the call's blits are done. */
    public void freePlanes(int bitMap) {
        for (int plane = 0; plane < depth(bitMap); plane++) {
            port.bus.free(g.get32(bitMap + BM_PLANES + 4 * plane), planeSize(bitMap));
        }
    }

    private int allocBitMap(int width, int height, int depth) {
        int bitMap = heap.allocMem(BM_SIZE, Heap.CLEAR);
        if (bitMap == 0) {
            return 0;
        }
        initBitMap(bitMap, depth, width, height);
        if (allocPlanes(bitMap)) {
            return bitMap;
        }
        heap.freeMem(bitMap, BM_SIZE);
        return 0;
    }

    private void freeBitMap(int bitMap) {
        if (bitMap != 0) {
            freePlanes(bitMap);
            heap.freeMem(bitMap, BM_SIZE);
        }
    }

    private int attribute(int bitMap, int which) {
        return switch (which) {
            case BMA_HEIGHT -> g.get16(bitMap + BM_ROWS);
            case BMA_DEPTH -> depth(bitMap);
            case BMA_WIDTH -> 8 * g.get16(bitMap + BM_BYTES_PER_ROW);
            default -> BMF_STANDARD;
        };
    }

    /** The real call looks at neither bitmap's Rows, and programs count on that. Other excess is cut off. */
    private int bltBitMap() {
        BitMap from = source();
        BitMap to = port.bitMap(g.a(1), "the destination BitMap");
        int mask = g.d(7) & 0xFF & ((1 << Math.min(Math.min(from.depth, to.depth), 8)) - 1);
        int left = Math.max(0, -Math.min(g.word(0), g.word(2)));
        int top = Math.max(0, -Math.min(g.word(1), g.word(3)));
        int width = Math.min(g.word(4), Math.min(from.width() - g.word(0), to.width() - g.word(2))) - left;
        int height = g.word(5) - top;
        if (width <= 0 || height <= 0 || mask == 0) {
            return 0;
        }
        from.rows = g.word(1) + g.word(5);
        to.rows = g.word(3) + g.word(5);
        Canvas.fillUnused(to, mask);
        int x = g.word(0) + left;
        int y = g.word(1) + top;
        return port.drawing()
                .painter
                .blit(from, x, y, to, g.word(2) + left, g.word(3) + top, width, height, g.d(6) & 0xF0, mask, 0);
    }

    private void clipBlit() {
        Canvas from = new Canvas(port, g.a(0));
        toRastPort(from.rp.bitMap(), from.x, from.y, g.d(6), 0);
    }

    /** The autodoc's minterms for this call have the mask as C. */
    private void bltMask() {
        int minterm = g.d(6) & 0xF0;
        if (g.a(2) != 0) {
            port.memory().require("the blit", "the mask", g.a(2), 2);
        }
        toRastPort(source(), 0, 0, minterm == 0xE0 ? RectBlitter.COPY : minterm == 0x20 ? 0x30 : minterm, g.a(2));
    }

    private void toRastPort(BitMap from, int originX, int originY, int minterm, int mask) {
        Canvas to = new Canvas(port, g.a(1));
        int x = originX + g.word(0);
        int y = originY + g.word(1);
        int left = Math.max(0, -x);
        int top = Math.max(0, -y);
        int width = Math.min(g.word(4), from.width() - x) - left;
        int height = g.word(5) - top;
        if (width > 0 && height > 0) {
            from.rows = y + g.word(5);
            int toX = to.x + g.word(2) + left;
            int toY = to.y + g.word(3) + top;
            port.drawing()
                    .painter
                    .blitClipped(from, x + left, y + top, to.rp, toX, toY, width, height, minterm & 0xF0, mask);
        }
    }

    private void bltTemplate() {
        Canvas to = new Canvas(port, g.a(1));
        port.drawing()
                .stencils
                .template(
                        g.a(0), g.word(0), g.word(1), to.rp, to.x + g.word(2), to.y + g.word(3), g.word(4), g.word(5));
    }

    private BitMap source() {
        return port.bitMap(g.a(0), "the source BitMap");
    }

    /** With one task there is nobody to wait for, and a program may have overwritten GfxBase. */
    private void ownBlitter() {
        if (!port.exec.scheduler.others().isEmpty() && port.awaitBlitter()) {
            g.set32(port.base() + GB_BLIT_OWNER, g.task());
        }
    }

    private void disownBlitter() {
        if (!port.exec.scheduler.others().isEmpty()) {
            g.set32(port.base() + GB_BLIT_OWNER, 0);
            port.exec.scheduler.wakeAll();
        }
    }

    /** A queued blit is done before the call returns: its function is called until it returns 0. */
    private void queueBlit(int node) {
        g.push(node);
        g.cpu.setD(0, 1);
        g.jump(Routine.NEXT_QUEUED_BLIT);
    }

    private void nextQueuedBlit() {
        if (!port.awaitBlitter()) {
            return;
        }
        int node = g.get32(g.a(7));
        if ((g.d(0) & 0xFFFF) != 0) {
            g.cpu.setA(0, Register.BASE);
            g.cpu.setA(1, node);
            g.call(g.get32(node + BN_FUNCTION), Routine.NEXT_QUEUED_BLIT);
        } else if ((g.get8(g.pop() + BN_STAT) & CLEANUP) != 0) {
            g.cpu.setPc(g.get32(node + BN_CLEANUP));
        }
    }

    private int depth(int bitMap) {
        return Math.min(g.get8(bitMap + BM_DEPTH), 8);
    }

    private int planeSize(int bitMap) {
        return g.get16(bitMap + BM_BYTES_PER_ROW) * g.get16(bitMap + BM_ROWS);
    }

    private int rasterSize() {
        return bytesPerRow(g.d(0)) * (g.d(1) & 0xFFFF);
    }

    private static int bytesPerRow(int width) {
        return ((width & 0xFFFF) + 15) / 16 * 2;
    }
}
