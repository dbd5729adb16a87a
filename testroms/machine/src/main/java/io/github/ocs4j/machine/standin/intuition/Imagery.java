package io.github.ocs4j.machine.standin.intuition;

import static io.github.ocs4j.machine.standin.exec.Library.INTUITION;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_FONT;
import static io.github.ocs4j.machine.standin.graphics.Structs.TA_STYLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BAR_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BLOCK_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_DETAIL_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_RAST_PORT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_TITLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_WIDTH;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_BLOCK_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_BORDER_LEFT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_BORDER_TOP;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_DETAIL_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_FLAGS;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_TITLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_WIDTH;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_CLOSEGADGET;

import io.github.ocs4j.gels.BitMap;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.RastPort;
import io.github.ocs4j.gels.TextFont;
import io.github.ocs4j.gels.internal.chip.RectBlitter;
import io.github.ocs4j.gels.internal.drawing.Lines;
import io.github.ocs4j.gels.internal.drawing.Typesetter;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.graphics.Canvas;
import io.github.ocs4j.machine.standin.graphics.Fonts;
import io.github.ocs4j.machine.standin.graphics.Graphics;
import io.github.ocs4j.machine.standin.graphics.Port;
import java.util.function.BiConsumer;

/** Draws Borders, Images and IntuiTexts, and the plain bars and frames of screens and windows. */
final class Imagery {
    /** The width of a window's close box. */
    static final int CLOSE_WIDTH = 20;

    private static final int BD_FRONT_PEN = 4;
    private static final int BD_COUNT = 7;
    private static final int BD_XY = 8;
    private static final int BD_NEXT = 12;

    private static final int IG_WIDTH = 4;
    private static final int IG_HEIGHT = 6;
    private static final int IG_DATA = 10;
    private static final int IG_PLANE_PICK = 14;
    private static final int IG_PLANE_ON_OFF = 15;
    private static final int IG_NEXT = 16;

    private static final int IT_LEFT_EDGE = 4;
    private static final int IT_FONT = 8;
    private static final int IT_TEXT = 12;
    private static final int IT_NEXT = 16;

    private static final int MAX_LINKS = 4096;

    private final Guest g;
    private final Port port;
    private final Fonts fonts;

    Imagery(Graphics graphics) {
        port = graphics.port;
        g = port.g;
        fonts = graphics.fonts;
        port.defineDrawing(INTUITION, -108, "DrawBorder", () -> each("Border", BD_NEXT, this::border));
        port.defineDrawing(INTUITION, -114, "DrawImage", () -> each("Image", IG_NEXT, this::image));
        port.defineDrawing(INTUITION, -216, "PrintIText", () -> each("IntuiText", IT_NEXT, this::text));
        port.defineFunction(INTUITION, -330, "IntuiTextLength", () -> {
            RastPort rp = new RastPort();
            int font = font(port.require(g.a(0), "the IntuiText"), fonts.standard());
            rp.font = TextFont.read(g::get8, font);
            return Typesetter.length(rp, textOf(g.a(0)));
        });
    }

    String textOf(int intuiText) {
        return intuiText == 0 ? "" : g.string(g.get32(intuiText + IT_TEXT));
    }

    void screenBar(int screen) {
        Canvas on = new Canvas(port, screen + SC_RAST_PORT).withFont();
        on.rp.mask = 0xFF;
        int height = g.get8(screen + SC_BAR_HEIGHT);
        fill(on, 0, 0, g.get16(screen + SC_WIDTH), height, g.get8(screen + SC_BLOCK_PEN));
        fill(on, 0, height, g.get16(screen + SC_WIDTH), 1, g.get8(screen + SC_DETAIL_PEN));
        title(on, 5, g.get32(screen + SC_TITLE), g.get8(screen + SC_DETAIL_PEN));
    }

    /** Draws through a RastPort that takes in the whole window. */
    void windowFrame(int window, int rastPort) {
        Canvas on = new Canvas(port, rastPort).withFont();
        int width = g.get16(window + WD_WIDTH);
        int height = g.get16(window + WD_HEIGHT);
        int block = g.get8(window + WD_BLOCK_PEN);
        int detail = g.get8(window + WD_DETAIL_PEN);
        int bar = g.get8(window + WD_BORDER_TOP) - 1;
        fill(on, 0, 0, width, bar, block);
        if (g.get8(window + WD_BORDER_LEFT) > 0) {
            fill(on, 0, 0, 2, height, block);
            fill(on, width - 2, 0, 2, height, block);
            fill(on, 0, height - 1, width, 1, block);
        }
        boolean closes = (g.get32(window + WD_FLAGS) & WFLG_CLOSEGADGET) != 0;
        if (closes) {
            fill(on, CLOSE_WIDTH - 1, 0, 1, bar, detail);
            fill(on, CLOSE_WIDTH / 2 - 3, bar / 2 - 2, 6, 4, detail);
        }
        title(on, closes ? CLOSE_WIDTH + 4 : 4, g.get32(window + WD_TITLE), detail);
    }

    /** Copies what lies under a layer into a bitmap. */
    void keep(int rastPort, int bitMap, int width) {
        Canvas from = new Canvas(port, rastPort);
        BitMap to = port.bitMap(bitMap, "the BitMap");
        port.drawing()
                .painter
                .blit(from.rp.bitMap(), from.x, from.y, to, 0, 0, width, to.rows, RectBlitter.COPY, 0xFF, 0);
    }

    void putBack(int rastPort, int bitMap, int width) {
        Canvas to = new Canvas(port, rastPort);
        BitMap from = port.bitMap(bitMap, "the BitMap");
        port.drawing().painter.blitClipped(from, 0, 0, to.rp, to.x, to.y, width, from.rows, RectBlitter.COPY, 0);
    }

    void clear(int rastPort) {
        clearTop(rastPort, Short.MAX_VALUE);
    }

    /** Clears what a RastPort has of its bitmap's first rows. */
    void clearTop(int rastPort, int rows) {
        port.drawing().painter.fill(new Canvas(port, rastPort).rp, 0, 0, Short.MAX_VALUE, rows, 0, false);
    }

    /** Draws a chain from a1 into the RastPort in a0, with the offsets in d0 and d1 as the pen. */
    private void each(String kind, int next, BiConsumer<Canvas, Integer> draw) {
        int count = 0;
        for (int at = g.a(1); at != 0; at = g.get32(at + next)) {
            if (++count > MAX_LINKS) {
                throw new GelException(String.format("the chain runs in a circle at the %s at $%06X", kind, at));
            }
            Canvas on = new Canvas(port, g.a(0));
            Lines.move(on.rp, on.x + g.word(0), on.y + g.word(1));
            draw.accept(on, port.require(at, "the " + kind));
        }
    }

    private void border(Canvas on, int at) {
        int left = on.rp.cpX + g.signed(at);
        int top = on.rp.cpY + g.signed(at + 2);
        setPens(on.rp, at + BD_FRONT_PEN);
        Lines lines = port.drawing().lines;
        for (int i = 0, xy = g.get32(at + BD_XY); i < g.get8(at + BD_COUNT); i++, xy += 4) {
            if (i == 0) {
                Lines.move(on.rp, left + g.signed(xy), top + g.signed(xy + 2));
            } else {
                lines.draw(on.rp, left + g.signed(xy), top + g.signed(xy + 2));
            }
        }
    }

    /** A plane that is not picked is all zeros or all ones, for which the blit takes an address of 0 or -1. */
    private void image(Canvas on, int at) {
        int width = g.signed(at + IG_WIDTH);
        BitMap image = new BitMap();
        image.bytesPerRow = (width + 15) / 16 * 2;
        image.rows = g.signed(at + IG_HEIGHT);
        image.depth = on.rp.bitMap().depth;
        int data = port.pointer(at + IG_DATA);
        for (int plane = 0; plane < image.planes.length; plane++) {
            boolean picked = (g.get8(at + IG_PLANE_PICK) >> plane & 1) != 0;
            image.planes[plane] = picked ? data : -(g.get8(at + IG_PLANE_ON_OFF) >> plane & 1);
            data += picked && data != 0 ? image.bytesPerRow * image.rows : 0;
        }
        if (width > 0 && image.rows > 0) {
            int x = on.rp.cpX + g.signed(at);
            int y = on.rp.cpY + g.signed(at + 2);
            port.drawing().painter.blitClipped(image, 0, 0, on.rp, x, y, width, image.rows, RectBlitter.COPY, 0);
        }
    }

    private void text(Canvas on, int at) {
        int attributes = g.get32(at + IT_FONT);
        on.withFont(font(at, g.get32(g.a(0) + RP_FONT)));
        on.rp.algoStyle = attributes == 0 ? on.rp.algoStyle : g.get8(attributes + TA_STYLE);
        setPens(on.rp, at);
        write(on, on.rp.cpX + g.signed(at + IT_LEFT_EDGE), on.rp.cpY + g.signed(at + IT_LEFT_EDGE + 2), textOf(at));
    }

    private int font(int intuiText, int otherwise) {
        int attributes = g.get32(intuiText + IT_FONT);
        int font = attributes == 0 ? 0 : fonts.find(attributes);
        return font == 0 ? otherwise : font;
    }

    private void title(Canvas on, int left, int text, int pen) {
        on.rp.fgPen = pen;
        on.rp.drawMode = RastPort.JAM1;
        write(on, on.x + left, on.y + 1, g.string(text));
    }

    private void write(Canvas on, int left, int top, String text) {
        Lines.move(on.rp, left, top + (on.rp.font == null ? TextFont.standard() : on.rp.font).baseline());
        port.drawing().typesetter.text(on.rp, text);
    }

    /** Reads a front pen, a back pen and a draw mode. */
    private void setPens(RastPort rp, int at) {
        rp.fgPen = g.get8(at);
        rp.bgPen = g.get8(at + 1);
        rp.drawMode = g.get8(at + 2);
    }

    private void fill(Canvas on, int x, int y, int width, int height, int pen) {
        port.drawing().painter.fill(on.rp, on.x + x, on.y + y, width, height, pen, false);
    }
}
