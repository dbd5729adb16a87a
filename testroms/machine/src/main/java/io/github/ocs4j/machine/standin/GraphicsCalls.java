package io.github.ocs4j.machine.standin;

import static io.github.ocs4j.machine.standin.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.Library.INTUITION;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;

/** The system's blank display, and the calls with which a program takes it over and gives it back. */
final class GraphicsCalls {
    private static final int ACTI_VIEW = 34;
    private static final int COPINIT = 38;
    private static final int LOF_LIST = 50;
    private static final int SHF_LIST = 54;
    private static final int SYSTEM_BPLCON0 = 164;
    private static final int DISPLAY_FLAGS = 206;
    private static final int MAX_DISPLAY_ROW = 212;
    private static final int MAX_DISPLAY_COLUMN = 214;
    private static final int NORMAL_DISPLAY_ROWS = 216;
    private static final int NORMAL_DISPLAY_COLUMNS = 218;

    /** Private fields at the end of GfxBase: the system's View, its cprlist, and the blank Copper list's address. */
    private static final int SYSTEM_VIEW = 508;

    private static final int SYSTEM_CPRLIST = 528;
    private static final int BLANK_LIST = 540;

    private static final int V_LOF_CPR_LIST = 4;
    private static final int V_SHF_CPR_LIST = 8;
    private static final int CRL_START = 4;
    private static final int IB_VIEW_LORD = 34;
    private static final int COLOR_ON = 0x0200;
    private static final int END = 0xFFFF_FFFE;

    /** WaitTOF comes back on this line, once the vertical blank interrupt has been taken. */
    private static final int WAKE_LINE = 1;

    private final Guest g;
    private final Heap heap;
    private final Libraries libraries;
    private final InterruptCalls interrupts;
    private final Devices devices;

    GraphicsCalls(
            Guest guest, Calls calls, Heap heap, Libraries libraries, InterruptCalls interrupts, Devices devices) {
        g = guest;
        this.heap = heap;
        this.libraries = libraries;
        this.interrupts = interrupts;
        this.devices = devices;
        calls.procedure(GRAPHICS, -222, () -> loadView(g.a(1)));
        calls.procedure(GRAPHICS, -228, () -> g.jump(Routine.WAIT_BLIT));
        calls.procedure(GRAPHICS, -270, () -> waitFrames(1)); // WaitTOF
        calls.function(GRAPHICS, -384, g.chips::line); // VBeamPos
        calls.procedure(GRAPHICS, -390, () -> initBitMap(g.a(0), g.d(0), g.d(1), g.d(2)));
        calls.ignored(GRAPHICS, -456, -462); // OwnBlitter, DisownBlitter
        calls.function(GRAPHICS, -492, () -> heap.allocMem(rasterSize(), Heap.CHIP)); // AllocRaster
        calls.procedure(GRAPHICS, -498, () -> heap.freeMem(g.a(0), rasterSize())); // FreeRaster
        calls.constant(GRAPHICS, 0, -888); // SetChipRev
        calls.constant(INTUITION, 1, -78, -210, -336, -342); // Close- and OpenWorkBench, WBenchToBack and -Front
        calls.function(INTUITION, -294, () -> libraries.base(INTUITION) + IB_VIEW_LORD); // ViewAddress
        calls.constant(INTUITION, 0, -384, -390); // RemakeDisplay, RethinkDisplay
        calls.routine(Routine.VERTICAL_BLANK, this::verticalBlank);
        calls.routine(Routine.AWAIT_FRAME, this::awaitFrame);
    }

    /** Sets the display registers once, and starts Copper lists that leave them alone. */
    void boot() {
        int base = base();
        boolean pal = g.chips.video() == VideoStandard.PAL;
        g.set32(g.exec + Layout.intVector(Interrupt.BLIT.ordinal()) + Layout.IV_DATA, base);
        g.set16(base + SYSTEM_BPLCON0, COLOR_ON);
        g.set16(base + DISPLAY_FLAGS, pal ? 4 : 1);
        g.set16(base + MAX_DISPLAY_ROW, g.chips.video().longFrameLines() - 2);
        g.set16(base + MAX_DISPLAY_COLUMN, 455);
        g.set16(base + NORMAL_DISPLAY_ROWS, pal ? 256 : 200);
        g.set16(base + NORMAL_DISPLAY_COLUMNS, 640);
        writeCopperLists(base);
        loadView(base + SYSTEM_VIEW);
        // The program starts sooner than under Kickstart, so a list that wrote BPLCON0 could undo its first writes.
        g.set32(base + LOF_LIST, g.get32(base + BLANK_LIST) + 4);

        g.write(Register.BPLCON0, COLOR_ON);
        g.write(Register.BPLCON2, 0x0024);
        g.write(Register.DIWSTRT, 0x2C81);
        g.write(Register.DIWSTOP, pal ? 0x2CC1 : 0xF4C1);
        g.write(Register.DDFSTRT, 0x0038);
        g.write(Register.DDFSTOP, 0x00D0);
        g.writePointer(Register.COP1LCH, g.get32(base + COPINIT));
        g.writePointer(Register.COP2LCH, g.get32(base + LOF_LIST));
        g.write(Register.COPJMP1, 0);
        g.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.BPLEN, Dma.COPEN, Dma.BLTEN, Dma.DSKEN));
        interrupts.addIntServer(Interrupt.VERTB.ordinal(), interrupts.create(Routine.VERTICAL_BLANK, 10));
    }

    /** Ends the present call once that many frames have begun. It watches the beam, so it needs no interrupt. */
    void waitFrames(int frames) {
        g.push((int) g.chips.frameCount() + frames);
        g.jump(Routine.AWAIT_FRAME);
    }

    private void awaitFrame() {
        int late = (int) g.chips.frameCount() - g.get32(g.a(7));
        if (late > 0 || (late == 0 && g.chips.line() >= WAKE_LINE)) {
            g.pop();
        } else {
            g.waitAndRepeat();
        }
    }

    /** As in Kickstart, copinit parks the sprites and jumps to the second list, which each vertical blank reloads. */
    private void writeCopperLists(int base) {
        int noSprite = heap.require(96, Heap.CHIP);
        int at = noSprite + 8;
        g.set32(base + COPINIT, at);
        for (int sprite = 0; sprite < 8; sprite++) {
            at = move(at, Register.sprPt(sprite), noSprite >>> 16);
            at = move(at, Register.sprPt(sprite).low(), noSprite);
        }
        g.set32(at, 0x0C01_FFFE); // WAIT for line 12
        at = move(at + 4, Register.COPJMP2, 0);
        g.set32(at, END);
        int blank = at + 4;
        g.set32(move(blank, Register.BPLCON0, COLOR_ON), END);
        g.set32(base + BLANK_LIST, blank);
        g.set32(base + SYSTEM_CPRLIST + CRL_START, blank);
        g.set32(base + SYSTEM_VIEW + V_LOF_CPR_LIST, base + SYSTEM_CPRLIST);
    }

    private int move(int at, Register register, int value) {
        g.set16(at, register.offset());
        g.set16(at + 2, value);
        return at + 4;
    }

    private void loadView(int view) {
        int longFrame = list(view, V_LOF_CPR_LIST, g.get32(base() + BLANK_LIST));
        g.set32(base() + ACTI_VIEW, view);
        g.set32(base() + LOF_LIST, longFrame);
        g.set32(base() + SHF_LIST, list(view, V_SHF_CPR_LIST, longFrame));
    }

    private int list(int view, int field, int otherwise) {
        int cprlist = view == 0 ? 0 : g.get32(view + field);
        return cprlist == 0 ? otherwise : g.get32(cprlist + CRL_START);
    }

    private void verticalBlank() {
        boolean shortFrame = g.chips.frame().isInterlaced() && g.chips.frame().isLong();
        int cop1lc = g.chips.inspect().peek(Register.COP1LCH) << 16
                | g.chips.inspect().peek(Register.COP1LCL);
        // A program that has put in its own first list keeps the second too.
        if (cop1lc == g.get32(base() + COPINIT)) {
            g.writePointer(Register.COP2LCH, g.get32(base() + (shortFrame ? SHF_LIST : LOF_LIST)));
        }
        devices.verticalBlank();
        g.result(0);
    }

    private void initBitMap(int bitMap, int depth, int width, int height) {
        g.set16(bitMap, bytesPerRow(width));
        g.set16(bitMap + 2, height);
        g.set32(bitMap + 4, (depth & 0xFF) << 16);
    }

    private int rasterSize() {
        return bytesPerRow(g.d(0)) * (g.d(1) & 0xFFFF);
    }

    private static int bytesPerRow(int width) {
        return ((width & 0xFFFF) + 15) / 16 * 2;
    }

    private int base() {
        return libraries.base(GRAPHICS);
    }
}
