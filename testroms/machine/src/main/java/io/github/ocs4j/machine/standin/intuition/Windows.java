package io.github.ocs4j.machine.standin.intuition;

import static io.github.ocs4j.machine.standin.graphics.Structs.BM_DEPTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_FRONT;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MAX_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MAX_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MIN_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MIN_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_RAST_PORT;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_WINDOW;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_BIT_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_FONT;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_LAYER;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_SIZE;
import static io.github.ocs4j.machine.standin.intuition.Fields.CUSTOMSCREEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.IB_ACTIVE_SCREEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.IB_ACTIVE_WINDOW;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_ACTIVEWINDOW;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_INACTIVEWINDOW;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BAR_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BIT_MAP;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BLOCK_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_DETAIL_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_FIRST_WINDOW;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_FLAGS;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_RAST_PORT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_WIDTH;
import static io.github.ocs4j.machine.standin.intuition.Fields.SHOWTITLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WBENCHSCREEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_BLOCK_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_BORDER_LEFT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_BORDER_TOP;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_DETAIL_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_FIRST_GADGET;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_FLAGS;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_FONT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_GZZ_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_GZZ_WIDTH;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_LAYER;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_LEFT_EDGE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_MIN_WIDTH;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_NEXT_WINDOW;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_RPORT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_SCREEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_SIZE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_TITLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_TOP_EDGE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_WIDTH;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_ACTIVATE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_BACKDROP;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_BORDERLESS;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_CLOSEGADGET;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_GADGETS;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_GIMMEZEROZERO;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_REPORTMOUSE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_RMBTRAP;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_WINDOWACTIVE;

import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.graphics.Graphics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Windows. Each clips its own drawing, and none clips another's. One that opens over others gives back what it hid. */
final class Windows {
    private static final int NW_LEFT_EDGE = 0;
    private static final int NW_TOP_EDGE = 2;
    private static final int NW_WIDTH = 4;
    private static final int NW_HEIGHT = 6;
    private static final int NW_DETAIL_PEN = 8;
    private static final int NW_BLOCK_PEN = 9;
    private static final int NW_IDCMP_FLAGS = 10;
    private static final int NW_FLAGS = 14;
    private static final int NW_FIRST_GADGET = 18;
    private static final int NW_TITLE = 26;
    private static final int NW_SCREEN = 30;
    private static final int NW_MIN_WIDTH = 38;
    private static final int NW_TYPE = 46;
    private static final int NW_EXTENSION = 48;
    private static final int NW_EXTENDED = 0x40000;

    private static final int WA_DUMMY = 0x8000_0063;
    private static final int WA_LEFT = 1;
    private static final int WA_TOP = 2;
    private static final int WA_WIDTH = 3;
    private static final int WA_HEIGHT = 4;
    private static final int WA_DETAIL_PEN = 5;
    private static final int WA_BLOCK_PEN = 6;
    private static final int WA_IDCMP = 7;
    private static final int WA_FLAGS = 8;
    private static final int WA_GADGETS = 9;
    private static final int WA_TITLE = 0x0B;
    private static final int WA_CUSTOM_SCREEN = 0x0D;
    private static final int WA_INNER_WIDTH = 0x13;
    private static final int WA_INNER_HEIGHT = 0x14;
    private static final int WA_PUB_SCREEN = 0x16;

    /** The tags that stand for flags. */
    private static final Map<Integer, Integer> FLAG_TAGS = Map.of(
            0x1E, 1,
            0x1F, 2,
            0x20, 4,
            0x21, WFLG_CLOSEGADGET,
            0x22, WFLG_BACKDROP,
            0x23, WFLG_REPORTMOUSE,
            0x25, WFLG_BORDERLESS,
            0x26, WFLG_ACTIVATE,
            0x27, WFLG_RMBTRAP,
            0x2E, WFLG_GIMMEZEROZERO);

    /**
     * Behind the Window lie its RastPort, its layer, a second pair that takes in its border, and a BitMap of what it
     * hides.
     */
    private static final int LAYER = WD_SIZE + RP_SIZE;

    private static final int FRAME = LAYER + LR_SIZE;
    private static final int HIDDEN = FRAME + RP_SIZE + LR_SIZE;
    private static final int SIZE = HIDDEN + BM_SIZE;

    private final Guest g;
    private final Graphics graphics;
    private final Screens screens;
    private final Imagery imagery;
    private final Idcmp idcmp;

    Windows(Graphics graphics, Screens screens, Imagery imagery, Idcmp idcmp) {
        g = graphics.port.g;
        this.graphics = graphics;
        this.screens = screens;
        this.imagery = imagery;
        this.idcmp = idcmp;
    }

    /** Returns a screen's windows, the newest first. */
    List<Integer> of(int screen) {
        return screens.chain(screen + SC_FIRST_WINDOW);
    }

    int active() {
        return g.get32(screens.base() + IB_ACTIVE_WINDOW);
    }

    int require(int window) {
        if (screens.all().stream().noneMatch(screen -> of(screen).contains(window))) {
            throw new GelException(String.format("$%06X is not an open Window", window));
        }
        return window;
    }

    /** Opens a window from a NewWindow, tags or both. One that is too large for its screen is made to fit. */
    int open(int spec, int tagList) {
        int given = field(spec, NW_FLAGS);
        Tags tags = new Tags(g, WA_DUMMY, (given & NW_EXTENDED) != 0 ? g.get32(spec + NW_EXTENSION) : 0, tagList);
        boolean custom = spec != 0 && (g.get16(spec + NW_TYPE) & CUSTOMSCREEN) != WBENCHSCREEN;
        int named = tags.get(WA_CUSTOM_SCREEN, tags.get(WA_PUB_SCREEN, custom ? g.get32(spec + NW_SCREEN) : 0));
        int screen = named == 0 ? screens.workbench() : screens.require(named);
        if (screen == 0) {
            return 0;
        }
        int flags = tags.get(WA_FLAGS, given);
        for (Map.Entry<Integer, Integer> tag : FLAG_TAGS.entrySet()) {
            flags = tags.flag(flags, tag.getKey(), tag.getValue());
        }
        int window = graphics.port.exec.heap.require(SIZE, Heap.PUBLIC);
        g.set32(window + WD_FLAGS, flags & ~WFLG_WINDOWACTIVE);
        g.set32(window + WD_SCREEN, screen);
        g.set32(window + WD_TITLE, tags.get(WA_TITLE, field(spec, NW_TITLE)));
        g.set32(window + WD_FIRST_GADGET, tags.get(WA_GADGETS, field(spec, NW_FIRST_GADGET)));
        g.set32(window + WD_MIN_WIDTH, field(spec, NW_MIN_WIDTH));
        g.set32(window + WD_MIN_WIDTH + 4, field(spec, NW_MIN_WIDTH + 4));
        setPen(
                window + WD_DETAIL_PEN,
                tags.get(WA_DETAIL_PEN, spec == 0 ? -1 : g.get8(spec + NW_DETAIL_PEN)),
                screen + SC_DETAIL_PEN);
        setPen(
                window + WD_BLOCK_PEN,
                tags.get(WA_BLOCK_PEN, spec == 0 ? -1 : g.get8(spec + NW_BLOCK_PEN)),
                screen + SC_BLOCK_PEN);
        place(window, spec, tags);
        attachLayers(window, screen);
        if (!has(window, WFLG_BACKDROP) && of(screen).stream().anyMatch(other -> overlap(window, other))) {
            keepHidden(window, screen);
        }
        g.set32(window + WD_NEXT_WINDOW, g.get32(screen + SC_FIRST_WINDOW));
        g.set32(screen + SC_FIRST_WINDOW, window);
        idcmp.modify(window, tags.get(WA_IDCMP, field(spec, NW_IDCMP_FLAGS)));
        imagery.clear(window + FRAME);
        drawFrame(window);
        // Nobody is there to click in a first window that does not ask to be active.
        if ((flags & WFLG_ACTIVATE) != 0 || active() == 0) {
            activate(window);
        }
        return window;
    }

    void close(int window) {
        int screen = g.get32(window + WD_SCREEN);
        List<Integer> rest = of(screen);
        rest.remove(Integer.valueOf(window));
        screens.relink(screen + SC_FIRST_WINDOW, rest);
        if (g.get8(window + HIDDEN + BM_DEPTH) == 0) {
            imagery.clear(window + FRAME);
        } else {
            imagery.putBack(window + FRAME, window + HIDDEN, g.get16(window + WD_WIDTH));
            graphics.bitMaps.freePlanes(window + HIDDEN);
        }
        idcmp.modify(window, 0);
        if (active() == window) {
            activate(screens.all().stream()
                    .flatMap(each -> of(each).stream())
                    .findFirst()
                    .orElse(0));
        }
        graphics.port.exec.heap.freeMem(window, SIZE);
    }

    /** Makes a window, or with 0 none, get the input. */
    void activate(int window) {
        int before = active();
        if (before == window) {
            return;
        }
        g.set32(screens.base() + IB_ACTIVE_WINDOW, window);
        g.set32(screens.base() + IB_ACTIVE_SCREEN, window == 0 ? 0 : g.get32(window + WD_SCREEN));
        if (before != 0) {
            setFlag(before, WFLG_WINDOWACTIVE, false);
            idcmp.send(before, IDCMP_INACTIVEWINDOW, 0);
        }
        if (window != 0) {
            setFlag(window, WFLG_WINDOWACTIVE, true);
            idcmp.send(window, IDCMP_ACTIVEWINDOW, 0);
        }
    }

    void drawFrame(int window) {
        imagery.windowFrame(window, window + FRAME);
    }

    /** ShowTitle. */
    void showTitle(int screen, boolean shown) {
        int flags = g.get16(screen + SC_FLAGS);
        g.set16(screen + SC_FLAGS, shown ? flags | SHOWTITLE : flags & ~SHOWTITLE);
        if (shown) {
            screens.drawBar(screen);
        }
        for (int window : of(screen)) {
            boolean wasHidden = g.get32(window + LAYER + LR_FRONT) != 0;
            putBehindBar(window, screen);
            if (wasHidden && !shown) {
                imagery.clearTop(window + FRAME, g.get8(screen + SC_BAR_HEIGHT) + 1);
                drawFrame(window);
            }
        }
    }

    boolean has(int window, int flag) {
        return (g.get32(window + WD_FLAGS) & flag) != 0;
    }

    void setFlag(int window, int flag, boolean on) {
        int flags = g.get32(window + WD_FLAGS);
        g.set32(window + WD_FLAGS, on ? flags | flag : flags & ~flag);
    }

    private boolean overlap(int window, int other) {
        return IntStream.of(WD_LEFT_EDGE, WD_TOP_EDGE)
                .allMatch(edge -> g.get16(window + edge) < g.get16(other + edge) + g.get16(other + edge + 4)
                        && g.get16(other + edge) < g.get16(window + edge) + g.get16(window + edge + 4));
    }

    /** If chip RAM is short, the bitmap has no planes. */
    private void keepHidden(int window, int screen) {
        int width = g.get16(window + WD_WIDTH);
        int depth = g.get8(screen + SC_BIT_MAP + BM_DEPTH);
        graphics.bitMaps.initBitMap(window + HIDDEN, depth, width, g.get16(window + WD_HEIGHT));
        if (graphics.bitMaps.allocPlanes(window + HIDDEN)) {
            imagery.keep(window + FRAME, window + HIDDEN, width);
        } else {
            g.set8(window + HIDDEN + BM_DEPTH, 0);
        }
    }

    private void place(int window, int spec, Tags tags) {
        int screen = g.get32(window + WD_SCREEN);
        int side = has(window, WFLG_BORDERLESS) ? 0 : 4;
        boolean hasBar = has(window, WFLG_GADGETS) || g.get32(window + WD_TITLE) != 0;
        int top = hasBar ? g.get8(screen + SC_BAR_HEIGHT) + 1 : side / 2;
        g.put(window + WD_BORDER_LEFT, new byte[] {(byte) side, (byte) top, (byte) side, (byte) (side / 2)});
        int width = tags.has(WA_INNER_WIDTH)
                ? tags.get(WA_INNER_WIDTH, 0) + 2 * side
                : tags.get(WA_WIDTH, word(spec, NW_WIDTH));
        int height = tags.has(WA_INNER_HEIGHT)
                ? tags.get(WA_INNER_HEIGHT, 0) + top + side / 2
                : tags.get(WA_HEIGHT, word(spec, NW_HEIGHT));
        fit(window + WD_LEFT_EDGE, tags.get(WA_LEFT, word(spec, NW_LEFT_EDGE)), width, g.get16(screen + SC_WIDTH));
        fit(window + WD_TOP_EDGE, tags.get(WA_TOP, word(spec, NW_TOP_EDGE)), height, g.get16(screen + SC_HEIGHT));
        g.set16(window + WD_GZZ_WIDTH, g.get16(window + WD_WIDTH) - 2 * side);
        g.set16(window + WD_GZZ_HEIGHT, g.get16(window + WD_HEIGHT) - top - side / 2);
    }

    /** Sets an edge, and the size that is four bytes after it. */
    private void fit(int edge, int start, int size, int room) {
        int fitted = size > 0 ? Math.min(size, room) : room - Math.max(0, Math.min(start, room - 1));
        g.set16(edge, Math.max(0, Math.min(start, room - fitted)));
        g.set16(edge + 4, fitted);
    }

    private void attachLayers(int window, int screen) {
        int left = g.get16(window + WD_LEFT_EDGE);
        int top = g.get16(window + WD_TOP_EDGE);
        attachLayer(window, window + FRAME, left, top, WD_WIDTH);
        if (has(window, WFLG_GIMMEZEROZERO)) {
            left += g.get8(window + WD_BORDER_LEFT);
            top += g.get8(window + WD_BORDER_TOP);
        }
        attachLayer(window, window + WD_SIZE, left, top, has(window, WFLG_GIMMEZEROZERO) ? WD_GZZ_WIDTH : WD_WIDTH);
        g.set32(window + WD_RPORT, window + WD_SIZE);
        g.set32(window + WD_LAYER, window + LAYER);
        g.set32(window + WD_FONT, g.get32(screen + SC_RAST_PORT + RP_FONT));
        putBehindBar(window, screen);
    }

    /** Sets up a RastPort and the layer behind it, whose width and height are in a pair of the window's fields. */
    private void attachLayer(int window, int rp, int left, int top, int size) {
        int screen = g.get32(window + WD_SCREEN);
        int layer = rp + RP_SIZE;
        graphics.rastPorts.initRastPort(rp);
        graphics.fonts.setFont(rp, g.get32(screen + SC_RAST_PORT + RP_FONT));
        g.set32(rp + RP_LAYER, layer);
        g.set32(rp + RP_BIT_MAP, screen + SC_BIT_MAP);
        g.set32(layer + LR_RAST_PORT, rp);
        g.set32(layer + LR_WINDOW, window);
        g.set16(layer + LR_MIN_X, left);
        g.set16(layer + LR_MIN_Y, top);
        g.set16(layer + LR_MAX_X, left + g.signed(window + size) - 1);
        g.set16(layer + LR_MAX_Y, top + g.signed(window + size + 2) - 1);
    }

    private void putBehindBar(int window, int screen) {
        int bar = has(window, WFLG_BACKDROP) ? screens.barOver(screen) : 0;
        g.set32(window + LAYER + LR_FRONT, bar);
        g.set32(window + FRAME + RP_SIZE + LR_FRONT, bar);
    }

    /** A pen of -1 is the screen's. */
    private void setPen(int field, int pen, int screenField) {
        g.set8(field, (byte) pen == -1 ? g.get8(screenField) : pen);
    }

    private int field(int spec, int field) {
        return spec == 0 ? 0 : g.get32(spec + field);
    }

    private int word(int spec, int field) {
        return spec == 0 ? 0 : g.signed(spec + field);
    }
}
