package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_AREA_INFO;

import io.github.ocs4j.gels.internal.structure.Shapes;
import io.github.ocs4j.machine.standin.exec.Guest;
import java.util.Arrays;

/** Area fills. The corners collect in the program's own buffer; its TmpRas is not needed. */
final class AreaCalls {
    private static final int VCTR_TBL = 0;
    private static final int VCTR_PTR = 4;
    private static final int FLAG_TBL = 8;
    private static final int FLAG_PTR = 12;
    private static final int COUNT = 16;
    private static final int MAX_COUNT = 18;

    /** What a vector is. An ellipse takes two: its centre, and its radii. */
    private static final int MOVE = 0;

    private static final int DRAW = 1;
    private static final int ELLIPSE = 2;

    private final Guest g;
    private final Port port;

    AreaCalls(Port port) {
        g = port.g;
        this.port = port;
        port.defineFunction(GRAPHICS, -186, "AreaEllipse", () -> add(ELLIPSE, 2));
        port.defineFunction(GRAPHICS, -252, "AreaMove", () -> add(MOVE, 1));
        port.defineFunction(GRAPHICS, -258, "AreaDraw", () -> add(DRAW, 1));
        port.defineDrawing(GRAPHICS, -264, "AreaEnd", this::end);
        port.define(GRAPHICS, -282, "InitArea", () -> init(port.require(g.a(0), "the AreaInfo"), g.a(1), g.word(0)));
        port.defineFunction(GRAPHICS, -468, "InitTmpRas", () -> {
            g.set32(port.require(g.a(0), "the TmpRas"), g.a(1));
            g.set32(g.a(0) + 4, g.d(0));
            return g.a(0);
        });
    }

    private void init(int info, int buffer, int vectors) {
        g.set32(info + VCTR_TBL, buffer);
        g.set32(info + FLAG_TBL, buffer + 4 * vectors);
        g.set16(info + MAX_COUNT, vectors);
        setCount(info, 0);
    }

    /** Adds vectors from d0 on, and returns 0, or -1 if the buffer is full. */
    private int add(int kind, int vectors) {
        int info = info();
        int count = g.get16(info + COUNT);
        if (count + vectors > g.signed(info + MAX_COUNT)) {
            return -1;
        }
        for (int i = 0; i < vectors; i++) {
            g.set32(g.get32(info + VCTR_TBL) + 4 * (count + i), g.d(2 * i) << 16 | (g.d(2 * i + 1) & 0xFFFF));
            g.set8(g.get32(info + FLAG_TBL) + count + i, kind);
        }
        setCount(info, count + vectors);
        return 0;
    }

    private void end() {
        int info = info();
        Canvas on = new Canvas(port, g.a(1));
        int flags = g.get32(info + FLAG_TBL);
        int count = g.signed(info + COUNT);
        Shapes shapes = new Shapes();
        for (int first = 0, next; first < count; first = next) {
            boolean isEllipse = g.get8(flags + first) == ELLIPSE;
            next = first + (isEllipse ? 2 : 1);
            while (!isEllipse && next < count && g.get8(flags + next) == DRAW) {
                next++;
            }
            int vectors = g.get32(info + VCTR_TBL) + 4 * first;
            int[] shape = new int[2 * (next - first)];
            Arrays.setAll(shape, i -> {
                int value = g.signed(vectors + 2 * i);
                return isEllipse && i >= 2 ? Math.abs(value) : value + (i % 2 == 0 ? on.x : on.y);
            });
            // A move that no line follows draws nothing.
            if (shape.length > 2) {
                (isEllipse ? shapes.ellipses : shapes.polygons).add(shape);
            }
        }
        setCount(info, 0);
        port.drawing().areas.fill(on.rp, shapes);
        g.result(0);
    }

    private void setCount(int info, int count) {
        g.set16(info + COUNT, count);
        g.set32(info + VCTR_PTR, g.get32(info + VCTR_TBL) + 4 * count);
        g.set32(info + FLAG_PTR, g.get32(info + FLAG_TBL) + count);
    }

    private int info() {
        return port.require(g.get32(port.require(g.a(1), "the RastPort") + RP_AREA_INFO), "the RastPort's AreaInfo");
    }
}
