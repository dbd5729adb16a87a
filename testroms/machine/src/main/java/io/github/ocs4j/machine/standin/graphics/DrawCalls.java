package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_ALGO_STYLE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_AOL_PEN;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_BG_PEN;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_DRAW_MODE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_FG_PEN;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_FLAGS;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_LINE_PTRN;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_LIN_PAT_CNT;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_MASK;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_SIZE;

import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.internal.drawing.Drawing;
import io.github.ocs4j.gels.internal.drawing.Lines;
import io.github.ocs4j.gels.internal.drawing.Typesetter;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Guest;

/** The calls that draw through a RastPort, and that set its pens. */
public final class DrawCalls {
    private static final int MAX_POINTS = 0x7FFF;

    private final Guest g;
    private final Port port;
    private final Fonts fonts;

    /** The body of a call that has its RastPort in a1. */
    private interface Stroke {
        void draw(Drawing drawing, Canvas on);
    }

    DrawCalls(Port port, Fonts fonts) {
        g = port.g;
        this.port = port;
        this.fonts = fonts;
        defineShapes();
        defineText();
        definePens();
    }

    public void initRastPort(int rp) {
        g.clear(rp, RP_SIZE);
        g.set8(rp + RP_MASK, -1);
        g.set8(rp + RP_FG_PEN, -1);
        g.set8(rp + RP_AOL_PEN, -1);
        g.set8(rp + RP_DRAW_MODE, RastPort.JAM2);
        g.set8(rp + RP_LIN_PAT_CNT, 15);
        g.set16(rp + RP_LINE_PTRN, -1);
        fonts.setFont(rp, fonts.standard());
    }

    private void defineShapes() {
        stroke(
                -180,
                "DrawEllipse",
                (drawing, on) ->
                        drawing.areas.drawEllipse(on.rp, x(on, 0), y(on, 1), Math.abs(g.word(2)), Math.abs(g.word(3))));
        stroke(
                -234,
                "SetRast",
                (drawing, on) -> drawing.painter.fill(on.rp, 0, 0, Short.MAX_VALUE, Short.MAX_VALUE, g.d(0), false));
        port.define(GRAPHICS, -240, "Move", () -> {
            Canvas on = new Canvas(port, g.a(1));
            Lines.move(on.rp, x(on, 0), y(on, 1));
            on.storePen();
        });
        stroke(-246, "Draw", (drawing, on) -> drawing.lines.draw(on.rp, x(on, 0), y(on, 1)));
        stroke(-306, "RectFill", (drawing, on) -> {
            if (width() > 0 && height() > 0) {
                drawing.rectFill(on.rp, x(on, 0), y(on, 1), x(on, 2), y(on, 3));
            }
        });
        stroke(
                -312,
                "BltPattern",
                (drawing, on) ->
                        drawing.stencils.pattern(on.rp, g.a(0), g.word(4), x(on, 0), y(on, 1), width(), height()));
        stroke(-318, "ReadPixel", (drawing, on) -> g.result(drawing.painter.readPixel(on.rp, x(on, 0), y(on, 1))));
        stroke(-324, "WritePixel", (drawing, on) -> g.result(drawing.painter.writePixel(on.rp, x(on, 0), y(on, 1))));
        stroke(
                -330,
                "Flood",
                (drawing, on) -> g.result(
                        drawing.areas.flood(on.rp, drawing.painter, g.word(2) == 0, x(on, 0), y(on, 1)) ? 1 : 0));
        stroke(-336, "PolyDraw", (drawing, on) -> {
            for (int at = g.a(0), left = g.d(0) & MAX_POINTS; left > 0; at += 4, left--) {
                drawing.lines.draw(on.rp, on.x + g.signed(at), on.y + g.signed(at + 2));
            }
        });
        stroke(
                -396,
                "ScrollRaster",
                (drawing, on) ->
                        drawing.painter.scroll(on.rp, g.word(0), g.word(1), x(on, 2), y(on, 3), x(on, 4), y(on, 5)));
        stroke(
                -810,
                "EraseRect",
                (drawing, on) -> drawing.painter.fill(on.rp, x(on, 0), y(on, 1), width(), height(), 0, false));
    }

    private void defineText() {
        stroke(-42, "ClearEOL", (drawing, on) -> drawing.typesetter.clear(on.withFont().rp, false));
        stroke(-48, "ClearScreen", (drawing, on) -> drawing.typesetter.clear(on.withFont().rp, true));
        port.defineFunction(GRAPHICS, -54, "TextLength", () -> Typesetter.length(lettered(), text()));
        stroke(-60, "Text", (drawing, on) -> drawing.typesetter.text(on.withFont().rp, text()));
        port.defineFunction(GRAPHICS, -84, "AskSoftStyle", () -> Typesetter.softStyles(lettered()));
        port.defineFunction(GRAPHICS, -90, "SetSoftStyle", () -> {
            RastPort rp = lettered();
            int style = ((rp.algoStyle & ~g.d(1)) | (g.d(0) & g.d(1))) & Typesetter.softStyles(rp);
            g.set8(g.a(1) + RP_ALGO_STYLE, style);
            return style | (rp.font == null ? 0 : rp.font.style());
        });
    }

    private void definePens() {
        Calls calls = port.exec.calls;
        port.define(GRAPHICS, -198, "InitRastPort", () -> initRastPort(port.require(g.a(1), "the RastPort")));
        pen(-342, "SetAPen", RP_FG_PEN);
        pen(-348, "SetBPen", RP_BG_PEN);
        pen(-354, "SetDrMd", RP_DRAW_MODE);
        calls.function(GRAPHICS, -858, () -> g.get8(g.a(0) + RP_FG_PEN)); // GetAPen
        calls.function(GRAPHICS, -864, () -> g.get8(g.a(0) + RP_BG_PEN)); // GetBPen
        calls.function(GRAPHICS, -870, () -> g.get8(g.a(0) + RP_DRAW_MODE)); // GetDrMd
        calls.function(GRAPHICS, -876, () -> g.get8(g.a(0) + RP_AOL_PEN)); // GetOutlinePen
        port.defineFunction(GRAPHICS, -978, "SetOutlinePen", () -> {
            int old = g.get8(port.require(g.a(0), "the RastPort") + RP_AOL_PEN);
            g.set8(g.a(0) + RP_AOL_PEN, g.d(0));
            g.set16(g.a(0) + RP_FLAGS, g.get16(g.a(0) + RP_FLAGS) | RastPort.AREAOUTLINE);
            return old;
        });
        port.defineFunction(GRAPHICS, -984, "SetWriteMask", () -> {
            g.set8(port.require(g.a(0), "the RastPort") + RP_MASK, g.d(0));
            return 1;
        });
        port.define(GRAPHICS, -894, "SetABPenDrMd", () -> {
            int rp = port.require(g.a(1), "the RastPort");
            g.set8(rp + RP_FG_PEN, g.d(0));
            g.set8(rp + RP_BG_PEN, g.d(1));
            g.set8(rp + RP_DRAW_MODE, g.d(2));
        });
    }

    private void pen(int offset, String name, int field) {
        port.define(GRAPHICS, offset, name, () -> g.set8(port.require(g.a(1), "the RastPort") + field, g.d(0)));
    }

    private void stroke(int offset, String name, Stroke stroke) {
        port.defineDrawing(GRAPHICS, offset, name, () -> {
            Canvas on = new Canvas(port, g.a(1));
            stroke.draw(port.drawing(), on);
            on.storePen();
        });
    }

    private RastPort lettered() {
        return new Canvas(port, g.a(1)).withFont().rp;
    }

    private String text() {
        return g.text(g.a(0), Math.max(0, g.word(0)));
    }

    private int x(Canvas on, int register) {
        return on.x + g.word(register);
    }

    private int y(Canvas on, int register) {
        return on.y + g.word(register);
    }

    /** Returns the width of the rectangle whose corners are in d0 to d3. */
    private int width() {
        return g.word(2) + 1 - g.word(0);
    }

    private int height() {
        return g.word(3) + 1 - g.word(1);
    }
}
