package io.github.ocs4j.cli.logging;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.inspect.Inspector;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.files.Text;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs each burst of disk DMA at the debug level. It looks once a frame, so it does not slow the chips. */
public final class DiskLog implements BeamListener {
    private static final Logger LOG = LoggerFactory.getLogger(DiskLog.class);
    private static final int WRITE = 0x4000;
    /** More than a frame's worth of bytes: a pointer that moves further has been set. */
    private static final int MOST_MOVED = 0x4000;

    private final Inspector chips;
    private int pointer;
    private long since;
    private boolean writing;

    private DiskLog(Chipset chipset) {
        chips = chipset.inspect();
        pointer = pointer();
    }

    public static void attachIfWanted(Chipset chips) {
        if (LOG.isDebugEnabled()) {
            chips.addBeamListener(new DiskLog(chips));
        }
    }

    private int pointer() {
        return chips.peek(Register.DSKPTH) << 16 | chips.peek(Register.DSKPTL);
    }

    @Override
    public void onFrame(Frame frame) {
        int now = pointer();
        boolean moving = now > pointer && now - pointer <= MOST_MOVED;
        if (moving && since == 0) {
            since = frame.number() + 1;
            writing = (chips.peek(Register.DSKLEN) & WRITE) != 0;
        } else if (!moving && since != 0) {
            LOG.debug(
                    "frames {} to {}: disk DMA {}, up to {}",
                    since,
                    frame.number(),
                    writing ? "wrote from RAM" : "read into RAM",
                    Text.address(pointer));
            since = 0;
        }
        pointer = now;
    }
}
