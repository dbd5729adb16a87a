package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Layout.LN_NAME;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_DEFAULT_FONT;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_TEXT_FONTS;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_ALGO_STYLE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_FONT;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_TX_BASELINE;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_TX_HEIGHT;
import static io.github.ocs4j.machine.standin.graphics.Structs.RP_TX_WIDTH;
import static io.github.ocs4j.machine.standin.graphics.Structs.TA_NAME;
import static io.github.ocs4j.machine.standin.graphics.Structs.TA_Y_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.TF_ACCESSORS;
import static io.github.ocs4j.machine.standin.graphics.Structs.TF_BASELINE;
import static io.github.ocs4j.machine.standin.graphics.Structs.TF_FLAGS;
import static io.github.ocs4j.machine.standin.graphics.Structs.TF_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.TF_X_SIZE;
import static io.github.ocs4j.machine.standin.graphics.Structs.TF_Y_SIZE;

import io.github.ocs4j.gels.TextFont;
import io.github.ocs4j.machine.standin.dos.Dos;
import io.github.ocs4j.machine.standin.dos.Loader;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.Lists;
import io.github.ocs4j.machine.standin.exec.SystemRom;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;

/** The list of fonts. It starts with the GEL layer's own, in the ROM, which answers to the name of Kickstart's. */
public final class Fonts {
    private static final int NAME = SystemRom.BASE + 0x20000;
    private static final int IMAGE = NAME + 16;
    private static final int NT_FONT = 12;
    private static final int FPF_ROMFONT_DESIGNED = 0x41;

    /** The default font's structure is a list node, so it lies in RAM: in a part of GfxBase that version 34 lacks. */
    private static final int DEFAULT_STRUCTURE = 440;

    /** A contents file has an ID, a count, and then for each size a file's name, the height, the style and flags. */
    private static final int CONTENTS_ENTRY = 260;

    private static final int CONTENTS_Y_SIZE = 256;

    /** In a font file's hunk: an instruction pair, a node, an ID, a revision, a segment, the name and the TextFont. */
    private static final int DFH_FILE_ID = 18;

    private static final int DFH_NAME = 26;
    private static final int DFH_FONT = 58;
    private static final int DFH_ID = 0x0F80;

    private final Guest g;
    private final Port port;
    private final Lists lists;
    private final Dos dos;

    Fonts(Port port, Dos dos) {
        g = port.g;
        this.port = port;
        this.dos = dos;
        lists = port.exec.lists;
        port.define(GRAPHICS, -66, "SetFont", () -> setFont(port.require(g.a(1), "the RastPort"), g.a(0)));
        port.defineFunction(GRAPHICS, -72, "OpenFont", () -> count(find(g.a(0)), 1));
        port.define(GRAPHICS, -78, "CloseFont", () -> count(g.a(1), -1));
        port.define(GRAPHICS, -474, "AskFont", () -> describe(g.get32(g.a(1) + RP_FONT), g.a(0)));
        port.define(GRAPHICS, -480, "AddFont", () -> add(port.require(g.a(1), "the TextFont")));
        port.define(GRAPHICS, -486, "RemFont", () -> lists.removeFrom(list(), g.a(1)));
        port.defineFunction(Library.DISKFONT, -30, "OpenDiskFont", () -> count(findOrLoad(g.a(0)), 1));
    }

    /** Puts the default font in the ROM's image. */
    public static void install(byte[] rom) {
        ByteBuffer.wrap(rom)
                .put(NAME - SystemRom.BASE, "topaz.font\0".getBytes(StandardCharsets.US_ASCII))
                .put(IMAGE - SystemRom.BASE, TextFont.standard().toBytes(IMAGE));
    }

    /** Returns the default font, and starts the list if there is none. */
    public int standard() {
        int base = port.base();
        if (g.get32(base + GB_TEXT_FONTS) == 0) {
            int font = base + DEFAULT_STRUCTURE;
            g.put(font, g.bytes(IMAGE, TF_SIZE));
            g.set8(font + LN_TYPE, NT_FONT);
            g.set32(font + LN_NAME, NAME);
            g.set8(font + TF_FLAGS, FPF_ROMFONT_DESIGNED);
            lists.init(base + GB_TEXT_FONTS);
            lists.addTail(base + GB_TEXT_FONTS, font);
            g.set32(base + GB_DEFAULT_FONT, font);
        }
        return g.get32(base + GB_DEFAULT_FONT);
    }

    /** Returns the listed font of a TextAttr's name that is nearest in height, or 0. */
    public int find(int attributes) {
        String name = g.string(g.get32(attributes + TA_NAME));
        int found = lists.nodes(list()).stream()
                .filter(font -> g.string(g.get32(font + LN_NAME)).equalsIgnoreCase(name))
                .min(Comparator.comparingInt(font -> misfit(g.get16(font + TF_Y_SIZE), attributes)))
                .orElse(0);
        if (found == 0) {
            port.exec.notes.refused("the font " + Guest.quote(name));
        }
        return found;
    }

    /** A null font is ignored, as programs pass on what OpenFont returned. */
    public void setFont(int rp, int font) {
        if (font != 0) {
            g.set32(rp + RP_FONT, font);
            g.set8(rp + RP_ALGO_STYLE, 0);
            g.set16(rp + RP_TX_HEIGHT, g.get16(font + TF_Y_SIZE));
            g.set16(rp + RP_TX_WIDTH, g.get16(font + TF_X_SIZE));
            g.set16(rp + RP_TX_BASELINE, g.get16(font + TF_BASELINE));
        }
    }

    /** Fills a TextAttr. */
    public void describe(int font, int attributes) {
        g.set32(attributes + TA_NAME, g.get32(font + LN_NAME));
        g.set32(attributes + TA_Y_SIZE, g.get32(font + TF_Y_SIZE));
    }

    private void add(int font) {
        lists.removeFrom(list(), font);
        g.set8(font + LN_TYPE, NT_FONT);
        g.set16(font + TF_ACCESSORS, 0);
        lists.addTail(list(), font);
    }

    private int count(int font, int step) {
        if (font != 0) {
            g.set16(font + TF_ACCESSORS, g.get16(font + TF_ACCESSORS) + step);
        }
        return font;
    }

    private int findOrLoad(int attributes) {
        int listed = find(attributes);
        int best = listed == 0 ? Integer.MAX_VALUE : misfit(g.get16(listed + TF_Y_SIZE), attributes);
        String name = g.string(g.get32(attributes + TA_NAME));
        String path = name.contains(":") ? name : "FONTS:" + name;
        byte[] contents = best == 0 ? new byte[0] : dos.files.contents(path).orElse(new byte[0]);
        String file = "";
        for (int at = 4; at + CONTENTS_ENTRY <= contents.length; at += CONTENTS_ENTRY) {
            int misfit = misfit(ByteBuffer.wrap(contents).getChar(at + CONTENTS_Y_SIZE), attributes);
            if (misfit < best) {
                best = misfit;
                file = new String(contents, at, CONTENTS_Y_SIZE, StandardCharsets.ISO_8859_1).split("\0", -1)[0];
            }
        }
        int loaded = file.isEmpty() ? 0 : load(path.replaceFirst("[^:/]*$", "") + file, name);
        return loaded != 0 ? loaded : listed;
    }

    private int load(String path, String name) {
        int segments = dos.files.contents(path).map(dos.loader::load).orElse(0);
        int header = Loader.entry(segments);
        if (segments == 0 || g.get16(header + DFH_FILE_ID) != DFH_ID) {
            dos.loader.unload(segments);
            return 0;
        }
        g.putString(header + DFH_NAME, name.substring(0, Math.min(name.length(), DFH_FONT - DFH_NAME - 1)));
        g.set32(header + DFH_FONT + LN_NAME, header + DFH_NAME);
        add(header + DFH_FONT);
        return header + DFH_FONT;
    }

    private int misfit(int height, int attributes) {
        return Math.abs(height - g.get16(attributes + TA_Y_SIZE));
    }

    private int list() {
        standard();
        return port.base() + GB_TEXT_FONTS;
    }
}
