package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.CRL_START;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_ACTI_VIEW;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_COPINIT;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_LOF_LIST;
import static io.github.ocs4j.machine.standin.graphics.Structs.GB_SHF_LIST;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_LOF_CPR_LIST;
import static io.github.ocs4j.machine.standin.graphics.Structs.V_SHF_CPR_LIST;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.InterruptCalls;
import io.github.ocs4j.machine.standin.exec.Layout;
import io.github.ocs4j.machine.standin.exec.Libraries;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.util.stream.IntStream;

/** Owns the Copper: the list that starts each frame, the blank display, and the View that is loaded. */
public final class SystemDisplay {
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

    private static final int NO_SPRITE_BYTES = 8;
    private static final int COLOR_ON = 0x0200;
    private static final int END = 0xFFFF_FFFE;

    private final Guest g;
    private final Heap heap;
    private final Libraries libraries;
    private final InterruptCalls interrupts;

    public SystemDisplay(Exec exec) {
        g = exec.guest;
        heap = exec.heap;
        libraries = exec.libraries;
        interrupts = exec.interrupts;
    }

    /** Sets the display registers once, and starts Copper lists that leave them alone. */
    public void boot() {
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
        loadView(systemView());
        // The program starts sooner than under Kickstart, so a list that wrote BPLCON0 could undo its first writes.
        g.set32(base + GB_LOF_LIST, g.get32(base + BLANK_LIST) + 4);

        g.write(Register.BPLCON0, COLOR_ON);
        g.write(Register.BPLCON2, 0x0024);
        g.write(Register.DIWSTRT, 0x2C81);
        g.write(Register.DIWSTOP, pal ? 0x2CC1 : 0xF4C1);
        g.write(Register.DDFSTRT, 0x0038);
        g.write(Register.DDFSTOP, 0x00D0);
        g.writePointer(Register.COP1LCH, g.get32(base + GB_COPINIT));
        g.writePointer(Register.COP2LCH, g.get32(base + GB_LOF_LIST));
        g.write(Register.COPJMP1, 0);
        g.write(Register.DMACON, Dma.set(Dma.DMAEN, Dma.BPLEN, Dma.COPEN, Dma.BLTEN, Dma.DSKEN));
        interrupts.addIntServer(Interrupt.VERTB.ordinal(), interrupts.create(Routine.VERTICAL_BLANK, 10));
    }

    /** As in Kickstart, copinit parks the sprites and jumps to the second list, which each vertical blank reloads. */
    private void writeCopperLists(int base) {
        int noSprite = heap.require(96, Heap.CHIP);
        int at = noSprite + NO_SPRITE_BYTES;
        g.set32(base + GB_COPINIT, at);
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

    public void loadView(int view) {
        int longFrame = list(view, V_LOF_CPR_LIST, g.get32(base() + BLANK_LIST));
        g.set32(base() + GB_ACTI_VIEW, view);
        g.set32(base() + GB_LOF_LIST, longFrame);
        g.set32(base() + GB_SHF_LIST, list(view, V_SHF_CPR_LIST, longFrame));
    }

    /** Returns the blank View that the system starts with. */
    public int systemView() {
        return base() + SYSTEM_VIEW;
    }

    /** Tells whether a list is loaded. */
    boolean shows(int list) {
        return list != 0 && (list == g.get32(base() + GB_LOF_LIST) || list == g.get32(base() + GB_SHF_LIST));
    }

    /** Tells whether some memory holds a list that is loaded or running. */
    boolean uses(int address, int bytes) {
        return IntStream.of(g.get32(base() + GB_LOF_LIST), pointer(Register.COP2LCH))
                .anyMatch(list -> list >= address && list < address + bytes);
    }

    /**
     * Shows other lists from the next frame on, even if the program has switched the vertical blank's interrupt off.
     */
    void reload(int longFrame, int shortFrame) {
        g.set32(base() + GB_LOF_LIST, longFrame);
        g.set32(base() + GB_SHF_LIST, shortFrame);
        int wanted = Interrupt.INTEN.mask() | Interrupt.VERTB.mask();
        if ((g.chips.read(Register.INTENAR) & wanted) != wanted && ownsCopper()) {
            g.writePointer(Register.COP2LCH, longFrame);
        }
    }

    /** Takes the Copper off the loaded list at once. */
    void blankNow() {
        int blank = g.get32(base() + BLANK_LIST);
        reload(blank, blank);
        if (ownsCopper()) {
            g.writePointer(Register.COP2LCH, blank);
            g.write(Register.COPJMP2, 0);
        }
    }

    /** Points a channel at sprite data, or at none, from the next time that DMA starts it. */
    public void pointSprite(int channel, int data) {
        int copinit = g.get32(base() + GB_COPINIT);
        int address = data == 0 ? copinit - NO_SPRITE_BYTES : data;
        g.set16(copinit + 8 * channel + 2, address >>> 16);
        g.set16(copinit + 8 * channel + 6, address);
        if (g.chips.line() < g.chips.video().firstVisibleLine() - 4 && ownsCopper()) {
            g.writePointer(Register.sprPt(channel), address);
        }
    }

    /** A program that has put in its own first list keeps the second too. */
    private boolean ownsCopper() {
        return pointer(Register.COP1LCH) == g.get32(base() + GB_COPINIT);
    }

    private int pointer(Register high) {
        return g.chips.inspect().peek(high) << 16 | g.chips.inspect().peek(high.low());
    }

    private int list(int view, int field, int otherwise) {
        int cprlist = view == 0 ? 0 : g.get32(view + field);
        return cprlist == 0 ? otherwise : g.get32(cprlist + CRL_START);
    }

    public void verticalBlank() {
        boolean shortFrame = g.chips.frame().isInterlaced() && g.chips.frame().isLong();
        if (ownsCopper()) {
            g.writePointer(Register.COP2LCH, g.get32(base() + (shortFrame ? GB_SHF_LIST : GB_LOF_LIST)));
        }
    }

    private int base() {
        return libraries.base(GRAPHICS);
    }
}
