package io.github.ocs4j.machine.cia;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;

/** The A500's wires from Agnus to the TOD pins: CIA-B counts the end of horizontal sync, and CIA-A that of vertical. */
public final class SyncWires {
    /** The slots are fitted to WinUAE 6. */
    private static final int HSYNC_END = 35;

    /** Vertical sync ends with a line's sync in one field, and half a line later in the other. */
    private static final int VSYNC_END_EARLY = 18;

    private static final int VSYNC_END_LATE = 132;

    private static final int LOF = 0x8000;

    private SyncWires() {}

    /** Lays the wires. They have no state of their own. */
    public static void connect(Chipset chips, Cia ciaA, Cia ciaB) {
        boolean pal = chips.video() == VideoStandard.PAL;
        int vsyncEndLine = pal ? 5 : 6;
        chips.connectSync(new BeamListener() {
            @Override
            public void onLine(long clock, int line) {
                ciaB.pulseTimeOfDay(Cia.tickAt(clock + HSYNC_END));
                if (line == vsyncEndLine) {
                    boolean isLong = (chips.read(Register.VPOSR) & LOF) != 0;
                    ciaA.pulseTimeOfDay(Cia.tickAt(clock + (isLong ? VSYNC_END_LATE : VSYNC_END_EARLY)));
                }
            }
        });
    }
}
