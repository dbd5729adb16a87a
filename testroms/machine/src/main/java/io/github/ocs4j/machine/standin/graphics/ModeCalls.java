package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;
import static io.github.ocs4j.machine.standin.graphics.Structs.VP_MODES;

import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;

/**
 * Version 36's names for display modes. An ID is a ViewPort's modes, with or without the PAL or NTSC monitor's number.
 */
public final class ModeCalls {
    /** The bits of an ID that are a ViewPort's modes. */
    public static final int MODES =
            ViewPort.HIRES | ViewPort.HAM | ViewPort.DUALPF | ViewPort.EXTRA_HALFBRITE | ViewPort.PFBA | ViewPort.LACE;

    private static final int NTSC_MONITOR = 0x11000;
    private static final int PAL_MONITOR = 0x21000;
    private static final int DI_AVAIL_NOCHIPS = 1;

    /** The largest of the extended nodes that GfxNew makes. */
    private static final int NODE_SIZE = 160;

    private final Guest g;

    ModeCalls(Exec exec) {
        g = exec.guest;
        Calls calls = exec.calls;
        calls.function(GRAPHICS, -660, () -> exec.heap.allocVec(NODE_SIZE, Heap.CLEAR)); // GfxNew
        calls.procedure(GRAPHICS, -666, () -> exec.heap.freeVec(g.a(0))); // GfxFree
        // What these attach to a View or a ColorMap has no effect on the original chips.
        calls.ignored(GRAPHICS, -672); // GfxAssociate
        calls.constant(GRAPHICS, 0, -708, -720); // VideoControl, CloseMonitor
        calls.function(
                GRAPHICS, -714, () -> exec.libraries.base(GRAPHICS)); // OpenMonitor, whose result is only passed on
        calls.function(GRAPHICS, -726, () -> exists(g.d(0)) ? g.d(0) | 1 : 0); // FindDisplayInfo
        calls.function(GRAPHICS, -792, () -> ownMonitor() | (g.get16(g.a(0) + VP_MODES) & MODES)); // GetVPModeID
        calls.function(GRAPHICS, -798, () -> exists(g.d(0)) ? 0 : DI_AVAIL_NOCHIPS); // ModeNotAvailable
    }

    private boolean exists(int id) {
        int monitor = id & ~MODES;
        return monitor == 0 || monitor == ownMonitor();
    }

    private int ownMonitor() {
        return g.chips.video() == VideoStandard.PAL ? PAL_MONITOR : NTSC_MONITOR;
    }
}
