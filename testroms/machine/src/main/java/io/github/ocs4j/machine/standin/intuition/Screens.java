package io.github.ocs4j.machine.standin.intuition;

import static io.github.ocs4j.machine.standin.exec.Library.INTUITION;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_DEPTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.BM_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_ACTI_VIEW;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MAX_X;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_MAX_Y;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_RAST_PORT;
import static io.github.ocs4j.machine.standin.graphics.Structs.LR_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RI_BIT_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.RI_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_BIT_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_FONT;
import static io.github.ocs4j.machine.standin.graphics.Structs.TA_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.TF_Y_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_COLOR_MAP;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DHEIGHT;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DWIDTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_DY_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_MODES;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_RAS_INFO;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_DY_OFFSET;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_VIEW_PORT;
import static io.github.ocs4j.machine.standin.intuition.Fields.CUSTOMBITMAP;
import static io.github.ocs4j.machine.standin.intuition.Fields.CUSTOMSCREEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.IB_FIRST_SCREEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.IB_VIEW_LORD;
import static io.github.ocs4j.machine.standin.intuition.Fields.SCREENBEHIND;
import static io.github.ocs4j.machine.standin.intuition.Fields.SCREENQUIET;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BAR_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BAR_LAYER;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BIT_MAP;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BLOCK_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_DEFAULT_TITLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_DETAIL_PEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_FLAGS;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_FONT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_LEFT_EDGE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_RAST_PORT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_SIZE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_TITLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_TOP_EDGE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_VIEW_PORT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_WIDTH;
import static io.github.ocs4j.machine.standin.intuition.Fields.SHOWTITLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WBENCHSCREEN;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.graphics.Graphics;
import io.github.ocs4j.machine.standin.graphics.ModeCalls;
import io.github.ocs4j.machine.standin.graphics.Port;
import io.github.ocs4j.machine.standin.graphics.ViewCalls;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Screens, and the View that shows them. */
final class Screens {
    private static final int NS_LEFT_EDGE = 0;
    private static final int NS_TOP_EDGE = 2;
    private static final int NS_WIDTH = 4;
    private static final int NS_HEIGHT = 6;
    private static final int NS_DEPTH = 8;
    private static final int NS_DETAIL_PEN = 10;
    private static final int NS_BLOCK_PEN = 11;
    private static final int NS_VIEW_MODES = 12;
    private static final int NS_TYPE = 14;
    private static final int NS_FONT = 16;
    private static final int NS_TITLE = 20;
    private static final int NS_BIT_MAP = 28;
    private static final int NS_EXTENSION = 32;
    private static final int NS_EXTENDED = 0x1000;

    private static final int SA_DUMMY = 0x8000_0020;
    private static final int SA_LEFT = 1;
    private static final int SA_TOP = 2;
    private static final int SA_WIDTH = 3;
    private static final int SA_HEIGHT = 4;
    private static final int SA_DEPTH = 5;
    private static final int SA_DETAIL_PEN = 6;
    private static final int SA_BLOCK_PEN = 7;
    private static final int SA_TITLE = 8;
    private static final int SA_COLORS = 9;
    private static final int SA_FONT = 0x0B;
    private static final int SA_BIT_MAP = 0x0E;
    private static final int SA_DISPLAY_ID = 0x12;
    private static final int SA_SHOW_TITLE = 0x16;
    private static final int SA_BEHIND = 0x17;
    private static final int SA_QUIET = 0x18;
    private static final int SA_COLORS32 = 0x23;

    /**
     * Behind the Screen lie its RasInfo, its TextAttr, its bar's layer, its DrawInfo, and a copy of the BitMap that it
     * allocated.
     */
    private static final int RAS_INFO = SC_SIZE;

    private static final int TEXT_ATTR = RAS_INFO + RI_SIZE;
    private static final int BAR_LAYER = TEXT_ATTR + TA_SIZE;
    private static final int DRAW_INFO = BAR_LAYER + LR_SIZE;
    private static final int PENS = DRAW_INFO + 50;
    private static final int OWN_BIT_MAP = PENS + 24;
    private static final int SIZE = OWN_BIT_MAP + BM_SIZE;

    /** Kickstart 1.3's first four colours. */
    private static final int[] COLOURS = {0x05A, 0xFFF, 0x002, 0xF80};

    /** The lines that the Copper takes between two screens. */
    private static final int GAP = 2;

    private static final int MAX_SCREENS = 64;

    private final Guest g;
    private final Graphics graphics;
    private final Port port;
    private final Imagery imagery;

    Screens(Graphics graphics, Imagery imagery) {
        this.graphics = graphics;
        this.imagery = imagery;
        port = graphics.port;
        g = port.g;
    }

    int base() {
        return port.exec.libraries.base(INTUITION);
    }

    int view() {
        return base() + IB_VIEW_LORD;
    }

    /** Returns the screens from front to back. */
    List<Integer> all() {
        return chain(base() + IB_FIRST_SCREEN);
    }

    /** Follows links that are each the first field of their structure. */
    List<Integer> chain(int first) {
        List<Integer> all = new ArrayList<>();
        for (int at = g.get32(first); port.isStructure(at) && all.size() < MAX_SCREENS; at = g.get32(at)) {
            all.add(at);
        }
        return all;
    }

    /** Links structures in an order. */
    void relink(int first, List<Integer> all) {
        int link = first;
        for (int at : all) {
            g.set32(link, at);
            link = at;
        }
        g.set32(link, 0);
    }

    int require(int screen) {
        if (!all().contains(screen)) {
            throw new GelException(String.format("$%06X is not an open Screen", screen));
        }
        return screen;
    }

    /** Opens a screen from a NewScreen, tags or both. Returns 0 if the chips cannot show it or memory is short. */
    int open(int spec, int tagList) {
        int type = spec == 0 ? CUSTOMSCREEN : g.get16(spec + NS_TYPE);
        Tags tags = new Tags(g, SA_DUMMY, (type & NS_EXTENDED) != 0 ? g.get32(spec + NS_EXTENSION) : 0, tagList);
        int modes = tags.get(SA_DISPLAY_ID, word(spec, NS_VIEW_MODES, 0)) & ModeCalls.MODES;
        int screen = create(
                tags.get(SA_WIDTH, word(spec, NS_WIDTH, -1)),
                tags.get(SA_HEIGHT, word(spec, NS_HEIGHT, -1)),
                tags.get(SA_DEPTH, word(spec, NS_DEPTH, 1)),
                modes,
                tags.get(SA_BIT_MAP, (type & CUSTOMBITMAP) != 0 ? g.get32(spec + NS_BIT_MAP) : 0));
        if (screen == 0) {
            return 0;
        }
        int flags = tags.flag(
                tags.flag(tags.flag(type | SHOWTITLE, SA_SHOW_TITLE, SHOWTITLE), SA_QUIET, SCREENQUIET),
                SA_BEHIND,
                SCREENBEHIND);
        g.set16(screen + SC_FLAGS, flags | CUSTOMSCREEN);
        g.set16(screen + SC_LEFT_EDGE, tags.get(SA_LEFT, word(spec, NS_LEFT_EDGE, 0)));
        g.set16(screen + SC_TOP_EDGE, tags.get(SA_TOP, word(spec, NS_TOP_EDGE, 0)));
        g.set8(screen + SC_DETAIL_PEN, tags.get(SA_DETAIL_PEN, spec == 0 ? 0 : g.get8(spec + NS_DETAIL_PEN)));
        g.set8(screen + SC_BLOCK_PEN, tags.get(SA_BLOCK_PEN, spec == 0 ? 1 : g.get8(spec + NS_BLOCK_PEN)));
        g.set32(screen + SC_TITLE, tags.get(SA_TITLE, spec == 0 ? 0 : g.get32(spec + NS_TITLE)));
        g.set32(screen + SC_DEFAULT_TITLE, g.get32(screen + SC_TITLE));
        setColours(screen, tags);
        return show(screen, tags.get(SA_FONT, spec == 0 ? 0 : g.get32(spec + NS_FONT)));
    }

    /** Returns the plain screen that stands where Workbench would be, which opens when it is first wanted. */
    int workbench() {
        for (int screen : all()) {
            if (isWorkbench(screen)) {
                return screen;
            }
        }
        int screen = create(-1, -1, 2, ViewPort.HIRES, 0);
        if (screen == 0) {
            return 0;
        }
        g.set16(screen + SC_FLAGS, WBENCHSCREEN | SHOWTITLE | SCREENBEHIND);
        g.set8(screen + SC_BLOCK_PEN, 1);
        return show(screen, 0);
    }

    void close(int screen) {
        List<Integer> rest = all();
        rest.remove(Integer.valueOf(screen));
        relink(base() + IB_FIRST_SCREEN, rest);
        rethink();
        graphics.viewPorts.free(screen + SC_VIEW_PORT);
        port.exec.heap.freeVec(g.get32(screen + SC_VIEW_PORT + VP_COLOR_MAP));
        graphics.bitMaps.freePlanes(screen + OWN_BIT_MAP);
        port.exec.heap.freeMem(screen, SIZE);
    }

    void arrange(int screen, boolean toFront) {
        reorder(screen, toFront);
        rethink();
    }

    private boolean isWorkbench(int screen) {
        return (g.get16(screen + SC_FLAGS) & CUSTOMSCREEN) == WBENCHSCREEN;
    }

    private void reorder(int screen, boolean toFront) {
        List<Integer> all = all();
        all.remove(Integer.valueOf(screen));
        all.add(toFront ? 0 : all.size(), screen);
        relink(base() + IB_FIRST_SCREEN, all);
    }

    /** MakeScreen. */
    void make(int screen) {
        int vp = screen + SC_VIEW_PORT;
        int lowest = (lines() - 1) * scaleY(screen);
        g.set16(vp + VP_DY_OFFSET, Math.max(-20, Math.min(g.signed(screen + SC_TOP_EDGE), lowest)));
        graphics.viewPorts.make(view(), vp);
    }

    /** Shows each screen that reaches above those in front of it. With none, the system's blank View returns. */
    void rethink() {
        List<Integer> shown = new ArrayList<>();
        int limit = Integer.MAX_VALUE;
        for (int screen : all()) {
            int top = Math.floorDiv(g.signed(screen + SC_VIEW_PORT + VP_DY_OFFSET), scaleY(screen));
            if (top < limit) {
                shown.add(0, screen + SC_VIEW_PORT);
                limit = top - GAP;
            }
        }
        relink(view() + V_VIEW_PORT, shown);
        if (shown.isEmpty()) {
            graphics.display.loadView(graphics.display.systemView());
        } else {
            graphics.copperLists.merge(view());
            graphics.display.loadView(view());
        }
    }

    /** GetScreenDrawInfo. The pens are those of a screen without the three-dimensional look. */
    int drawInfo(int screen) {
        int detail = g.get8(screen + SC_DETAIL_PEN);
        int block = g.get8(screen + SC_BLOCK_PEN);
        int[] pens = {detail, block, 1, 1, 1, 1, 0, 0, 1, detail, block, block};
        IntStream.range(0, pens.length).forEach(i -> g.set16(screen + PENS + 2 * i, pens[i]));
        int info = screen + DRAW_INFO;
        g.set32(info, 2 << 16 | pens.length); // dri_Version and dri_NumPens
        g.set32(info + 4, screen + PENS);
        g.set32(info + 8, g.get32(screen + SC_RAST_PORT + RP_FONT));
        g.set16(info + 12, g.get8(screen + SC_BIT_MAP + BM_DEPTH));
        g.set32(info + 14, (44 / scaleX(screen)) << 16 | 44 / scaleY(screen)); // dri_Resolution
        return info;
    }

    /** Returns the layer that hides the top of backdrop windows, or 0. */
    int barOver(int screen) {
        return (g.get16(screen + SC_FLAGS) & (SHOWTITLE | SCREENQUIET)) == SHOWTITLE ? screen + BAR_LAYER : 0;
    }

    void drawBar(int screen) {
        if ((g.get16(screen + SC_FLAGS) & SCREENQUIET) == 0) {
            imagery.screenBar(screen);
        }
    }

    int scaleX(int screen) {
        return (g.get16(screen + SC_VIEW_PORT + VP_MODES) & ViewPort.HIRES) != 0 ? 2 : 1;
    }

    int scaleY(int screen) {
        return (g.get16(screen + SC_VIEW_PORT + VP_MODES) & ViewPort.LACE) != 0 ? 2 : 1;
    }

    /** Returns the lines of a standard screen. */
    int lines() {
        return g.chips.video() == VideoStandard.PAL ? 256 : 200;
    }

    private int create(int wantedWidth, int wantedHeight, int depth, int modes, int bitMap) {
        boolean hires = (modes & ViewPort.HIRES) != 0;
        int width = wantedWidth > 0 ? wantedWidth : hires ? 640 : 320;
        int height = wantedHeight > 0 ? wantedHeight : lines() * ((modes & ViewPort.LACE) != 0 ? 2 : 1);
        if (depth < 1 || depth > (hires ? 4 : 6) || width > Short.MAX_VALUE || height > Short.MAX_VALUE) {
            port.exec.notes.refused("a screen of " + width + " by " + height + " with " + depth + " planes");
            return 0;
        }
        int screen = port.exec.heap.require(SIZE, Heap.PUBLIC);
        if (bitMap == 0) {
            graphics.bitMaps.initBitMap(screen + OWN_BIT_MAP, depth, width, height);
            if (!graphics.bitMaps.allocPlanes(screen + OWN_BIT_MAP)) {
                port.exec.heap.freeMem(screen, SIZE);
                return 0;
            }
        }
        g.put(screen + SC_BIT_MAP, g.bytes(bitMap == 0 ? screen + OWN_BIT_MAP : bitMap, BM_SIZE));
        g.set16(screen + SC_WIDTH, width);
        g.set16(screen + SC_HEIGHT, height);
        graphics.rastPorts.initRastPort(screen + SC_RAST_PORT);
        g.set32(screen + SC_RAST_PORT + RP_BIT_MAP, screen + SC_BIT_MAP);
        g.set32(screen + RAS_INFO + RI_BIT_MAP, screen + SC_BIT_MAP);
        int vp = screen + SC_VIEW_PORT;
        graphics.viewPorts.init(vp);
        g.set16(vp + VP_DWIDTH, width);
        g.set16(vp + VP_DHEIGHT, height);
        // A second playfield is added to an open screen, which then sets this itself.
        g.set16(vp + VP_MODES, (modes & ~ViewPort.DUALPF) | ViewPort.SPRITES);
        g.set32(vp + VP_RAS_INFO, screen + RAS_INFO);
        g.set32(vp + VP_COLOR_MAP, graphics.views.getColorMap(32));
        IntStream.range(0, COLOURS.length).forEach(i -> setColour(screen, i, COLOURS[i]));
        return screen;
    }

    private int show(int screen, int attributes) {
        int found = attributes == 0 ? 0 : graphics.fonts.find(attributes);
        int font = found != 0 ? found : graphics.fonts.standard();
        int fontHeight = g.get16(font + TF_Y_SIZE);
        graphics.fonts.setFont(screen + SC_RAST_PORT, font);
        graphics.fonts.describe(font, screen + TEXT_ATTR);
        g.set32(screen + SC_FONT, screen + TEXT_ATTR);
        // The bar's height, the margins of the bar and of menus, and a window's four borders.
        g.put(screen + SC_BAR_HEIGHT, new byte[] {(byte) (fontHeight + 2), 1, 5, 2, 4, 2, 4, 4, 2});
        g.set32(screen + SC_BAR_LAYER, screen + BAR_LAYER);
        g.set32(screen + BAR_LAYER + LR_RAST_PORT, screen + SC_RAST_PORT);
        g.set16(screen + BAR_LAYER + LR_MAX_X, g.get16(screen + SC_WIDTH) - 1);
        g.set16(screen + BAR_LAYER + LR_MAX_Y, fontHeight + 2);
        if (g.get32(view() + V_DY_OFFSET) == 0) {
            graphics.viewPorts.initView(view());
        }
        make(screen);
        int loaded = g.get32(port.base() + GB_ACTI_VIEW);
        boolean keepsOwnView = isWorkbench(screen) && loaded != view() && loaded != graphics.display.systemView();
        reorder(screen, (g.get16(screen + SC_FLAGS) & SCREENBEHIND) == 0);
        // Workbench would have been open all along, so it takes no display away.
        if (!keepsOwnView) {
            rethink();
            g.write(Register.DMACON, Dma.set(Dma.SPREN));
        }
        drawBar(screen);
        return screen;
    }

    private void setColours(int screen, Tags tags) {
        int at = tags.get(SA_COLORS, 0);
        for (int count = 0; at != 0 && g.signed(at) >= 0 && count < 256; count++, at += 8) {
            setColour(screen, g.get16(at), ViewCalls.guns(g.get16(at + 2), g.get16(at + 4), g.get16(at + 6)));
        }
        graphics.views.readRgb32(tags.get(SA_COLORS32, 0)).forEach((index, colour) -> setColour(screen, index, colour));
    }

    private void setColour(int screen, int index, int colour) {
        graphics.views.setEntry(g.get32(screen + SC_VIEW_PORT + VP_COLOR_MAP), index, colour);
    }

    private int word(int spec, int field, int otherwise) {
        return spec == 0 ? otherwise : g.signed(spec + field);
    }
}
