package io.github.ocs4j.machine.standin.intuition;

import static io.github.ocs4j.machine.standin.exec.Library.INTUITION;
import static io.github.ocs4j.machine.standin.intuition.Fields.CUSTOMSCREEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.IB_SECONDS;
import static io.github.ocs4j.machine.standin.intuition.Fields.IDCMP_INTUITICKS;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_BAR_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_SIZE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_TITLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_TOP_EDGE;
import static io.github.ocs4j.machine.standin.intuition.Fields.SC_VIEW_PORT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WBENCHSCREEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_MENU_STRIP;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_POINTER;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_PTR_HEIGHT;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_SCREEN;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_TITLE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WD_TOP_EDGE;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_BACKDROP;
import static io.github.ocs4j.machine.standin.intuition.Fields.WFLG_REPORTMOUSE;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.devices.Input;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Lists;
import io.github.ocs4j.machine.standin.graphics.Graphics;
import io.github.ocs4j.machine.standin.graphics.Port;

/**
 * As much of intuition.library as a program needs for a display of its own. Gadgets and menus are taken, and never
 * shown.
 */
public final class Intuition implements Stateful {
    private static final int TICKS_A_SECOND = 10;
    private static final int PREFERENCES_SIZE = 232;
    private static final int DOUBLE_CLICK_MICROS = 500_000;

    private static final int GG_SPECIAL_INFO = 34;
    private static final int RM_SIZE = 4;
    private static final int RM_MEMORY = 8;
    private static final int RM_BYTES = 12;

    private final Guest g;
    private final Port port;
    private final Calls calls;
    private final Imagery imagery;
    private final Screens screens;
    private final Idcmp idcmp;
    private final Windows windows;
    private final Mouse mouse;

    /** Whether a screen is open. Until one is, a program may have overwritten IntuitionBase, so nothing looks there. */
    private boolean open;

    public Intuition(Graphics graphics, Input input) {
        port = graphics.port;
        g = port.g;
        calls = port.exec.calls;
        imagery = new Imagery(graphics);
        screens = new Screens(graphics, imagery);
        idcmp = new Idcmp(port.exec, input);
        windows = new Windows(graphics, screens, imagery, idcmp);
        mouse = new Mouse(graphics, screens, windows, idcmp);
        input.connect(this::isOpen, event -> port.run("Intuition", () -> mouse.accept(event)));
        defineScreens();
        defineWindows();
        defineOthers();
    }

    public void reset() {
        open = false;
        mouse.reset();
    }

    public void verticalBlank() {
        if (isOpen()) {
            g.putTime(screens.base() + IB_SECONDS);
            if (windows.active() != 0 && g.chips.frameCount() % (g.framesASecond() / TICKS_A_SECOND) == 0) {
                idcmp.send(windows.active(), IDCMP_INTUITICKS, 0);
            }
        }
    }

    /** The real one runs in a task, so it does nothing while a program has taken the machine with Forbid. */
    private boolean isOpen() {
        return open && port.exec.scheduler.letsSystemRun();
    }

    private void defineScreens() {
        change(-66, "CloseScreen", () -> {
            windows.of(screen()).forEach(windows::close);
            screens.close(screen());
            g.result(1);
        });
        calls.constant(INTUITION, 1, -78, -210, -336, -342); // Close- and OpenWorkBench, WBenchToBack and -Front
        calls.ignored(INTUITION, -96); // DisplayBeep
        change(-162, "MoveScreen", () -> {
            g.set16(screen() + SC_TOP_EDGE, Math.max(0, g.signed(screen() + SC_TOP_EDGE) + g.word(1)));
            screens.make(screen());
            screens.rethink();
        });
        change(-198, "OpenScreen", () -> g.result(screens.open(port.require(g.a(0), "the NewScreen"), 0)));
        change(-246, "ScreenToBack", () -> screens.arrange(screen(), false));
        change(-252, "ScreenToFront", () -> screens.arrange(screen(), true));
        change(-282, "ShowTitle", () -> windows.showTitle(screen(), g.word(0) != 0));
        calls.function(INTUITION, -294, screens::view); // ViewAddress
        port.defineFunction(INTUITION, -378, "MakeScreen", () -> {
            screens.make(screen());
            return 0;
        });
        port.define(INTUITION, -384, "RemakeDisplay", () -> rethink(true));
        port.define(INTUITION, -390, "RethinkDisplay", () -> rethink(false));
        change(-426, "GetScreenData", this::getScreenData);
        change(-510, "LockPubScreen", () -> g.result(screens.workbench()));
        calls.ignored(INTUITION, -516, -696); // UnlockPubScreen, FreeScreenDrawInfo
        port.defineFunction(INTUITION, -690, "GetScreenDrawInfo", () -> screens.drawInfo(screen()));
        change(-612, "OpenScreenTagList", () -> g.result(screens.open(g.a(0), g.a(1))));
    }

    private void defineWindows() {
        change(-60, "ClearPointer", () -> g.set32(window() + WD_POINTER, 0));
        change(-72, "CloseWindow", () -> windows.close(window()));
        port.defineFunction(INTUITION, -150, "ModifyIDCMP", () -> {
            idcmp.modify(window(), g.d(0));
            return 1;
        });
        change(-204, "OpenWindow", () -> g.result(windows.open(port.require(g.a(0), "the NewWindow"), 0)));
        port.define(INTUITION, -234, "ReportMouse", this::reportMouse);
        change(-270, "SetPointer", () -> {
            g.set32(window() + WD_POINTER, g.a(1));
            g.put(window() + WD_PTR_HEIGHT, new byte[] {(byte) g.d(0), (byte) g.d(1), (byte) g.d(2), (byte) g.d(3)});
        });
        change(-276, "SetWindowTitles", () -> setTitles(window(), g.a(1), g.a(2)));
        port.defineFunction(INTUITION, -300, "ViewPortAddress", () -> g.get32(window() + WD_SCREEN) + SC_VIEW_PORT);
        change(-450, "ActivateWindow", () -> windows.activate(window()));
        change(-456, "RefreshWindowFrame", () -> windows.drawFrame(window()));
        change(-606, "OpenWindowTagList", () -> g.result(windows.open(g.a(0), g.a(1))));
        // Nothing hides a window, or changes its size.
        calls.ignored(INTUITION, -306, -312, -354, -366); // WindowToBack and -Front, Begin- and EndRefresh
        calls.constant(INTUITION, 1, -318); // WindowLimits
    }

    private void defineOthers() {
        port.define(INTUITION, -54, "ClearMenuStrip", () -> g.set32(window() + WD_MENU_STRIP, 0));
        port.defineFunction(INTUITION, -264, "SetMenuStrip", () -> {
            g.set32(window() + WD_MENU_STRIP, g.a(1));
            return 1;
        });
        calls.ignored(INTUITION, -174, -180, -186, -192, -222, -432); // Off- and OnGadget and -Menu, refreshing gadgets
        port.define(INTUITION, -156, "ModifyProp", this::modifyProp);
        port.define(INTUITION, -468, "NewModifyProp", this::modifyProp);
        calls.constant(INTUITION, 0, -42, -228, -438, -444); // Add- and RemoveGadget and -GList
        calls.procedure(
                INTUITION,
                -84,
                () -> { // CurrentTime
                    g.set32(g.a(0), (int) (g.micros() / 1_000_000));
                    g.set32(g.a(1), (int) (g.micros() % 1_000_000));
                });
        calls.function(
                INTUITION, -102, () -> (g.d(2) - g.d(0)) * 1_000_000L + g.d(3) - g.d(1) <= DOUBLE_CLICK_MICROS ? 1 : 0);
        calls.function(INTUITION, -126, this::getPrefs);
        calls.function(INTUITION, -132, this::getPrefs);
        calls.procedure(INTUITION, -348, () -> {
            throw g.unsupported("AutoRequest with the text " + Guest.quote(imagery.textOf(g.a(1))));
        });
        calls.function(INTUITION, -396, () -> allocRemember(g.a(0), g.d(0), g.d(1)));
        calls.procedure(INTUITION, -408, () -> freeRemember(g.a(0), g.word(0) != 0));
        calls.constant(INTUITION, 0, -414, -420); // LockIBase, UnlockIBase
    }

    /** Defines a call that may draw, or change the screens, the windows or the pointer. */
    private void change(int offset, String name, Runnable body) {
        port.defineDrawing(INTUITION, offset, name, () -> {
            body.run();
            open = !screens.all().isEmpty();
            mouse.update();
        });
    }

    /** Both calls wait for the next frame, which double-buffering programs count on. */
    private void rethink(boolean remake) {
        g.result(0);
        if (open) {
            screens.all().stream().filter(screen -> remake).forEach(screens::make);
            screens.rethink();
            port.exec.signals.waitFrames(1);
        }
    }

    /** A title of -1 stays as it is. */
    private void setTitles(int window, int title, int screenTitle) {
        if (screenTitle != -1) {
            g.set32(g.get32(window + WD_SCREEN) + SC_TITLE, screenTitle);
            if (screens.barOver(g.get32(window + WD_SCREEN)) != 0 && !coversBar(window)) {
                screens.drawBar(g.get32(window + WD_SCREEN));
            }
        }
        if (title != -1) {
            g.set32(window + WD_TITLE, title);
            windows.drawFrame(window);
        }
    }

    private boolean coversBar(int window) {
        return !windows.has(window, WFLG_BACKDROP)
                && g.signed(window + WD_TOP_EDGE) <= g.get8(g.get32(window + WD_SCREEN) + SC_BAR_HEIGHT);
    }

    /** Compilers' glue disagrees about the order of this call's two arguments. */
    private void reportMouse() {
        boolean swapped = !port.isStructure(g.a(0)) || (g.a(0) & ~0xFF) == 0;
        windows.setFlag(
                windows.require(swapped ? g.d(0) : g.a(0)), WFLG_REPORTMOUSE, (short) (swapped ? g.a(0) : g.d(0)) != 0);
    }

    private void getScreenData() {
        int screen = (g.d(1) & CUSTOMSCREEN) == WBENCHSCREEN ? screens.workbench() : screens.require(g.a(1));
        g.put(g.a(0), g.bytes(screen, screen == 0 ? 0 : Math.min(g.d(0) & 0xFFFF, SC_SIZE)));
        g.result(screen == 0 ? 0 : 1);
    }

    /** The flags, the two pots and the two bodies come in the order of a PropInfo's fields. */
    private void modifyProp() {
        int info = port.require(g.get32(port.require(g.a(0), "the Gadget") + GG_SPECIAL_INFO), "the PropInfo");
        for (int i = 0; i < 5; i++) {
            g.set16(info + 2 * i, g.d(i));
        }
    }

    /** Of the preferences, only the font's height is not zero. */
    private int getPrefs() {
        int size = Math.min(g.d(0) & 0xFFFF, PREFERENCES_SIZE);
        g.clear(g.a(0), size);
        g.put(g.a(0), new byte[] {8}, 0, Math.min(size, 1));
        return g.a(0);
    }

    private int allocRemember(int key, int size, int flags) {
        int block = port.exec.heap.allocMem(size, flags);
        if (block != 0) {
            int node = port.exec.heap.require(RM_BYTES, Heap.PUBLIC);
            g.set32(node, g.get32(key));
            g.set32(node + RM_SIZE, size);
            g.set32(node + RM_MEMORY, block);
            g.set32(key, node);
        }
        return block;
    }

    /** A chain that runs in a circle ends the run, as its nodes are freed twice. */
    private void freeRemember(int key, boolean blocksToo) {
        for (int count = 0; port.isStructure(g.get32(key)) && count < Lists.MAX_NODES; count++) {
            int node = g.get32(key);
            g.set32(key, g.get32(node));
            port.exec.heap.freeMem(g.get32(node + RM_MEMORY), blocksToo ? g.get32(node + RM_SIZE) : 0);
            port.exec.heap.freeMem(node, RM_BYTES);
        }
    }

    private int screen() {
        return screens.require(g.a(0));
    }

    private int window() {
        return windows.require(g.a(0));
    }

    @Override
    public void state(StateCodec codec) {
        open = codec.bool(open);
        mouse.state(codec);
    }
}
