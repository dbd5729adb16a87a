package io.github.ocs4j.machine.floppy;

import io.github.ocs4j.chipset.DiskDrive;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import org.jspecify.annotations.Nullable;

/** DF0. CIA-B's port B controls it and CIA-A's port A reads its status; all those lines are active low. */
public final class FloppyDrive implements DiskDrive, Stateful {
    private static final int STEP = 0x01;
    private static final int OUTWARDS = 0x02;
    private static final int LOWER_SIDE = 0x04;
    private static final int SELECT = 0x08;
    private static final int MOTOR = 0x80;

    private static final int CHANGE = 0x04;
    private static final int WRITE_PROTECT = 0x08;
    private static final int TRACK_0 = 0x10;
    private static final int READY = 0x20;

    private static final long TURN_CLOCKS = (long) Mfm.TRACK_CELLS * CELL_CLOCKS;

    /** About 380 ms, within the manual's limit of 500. */
    private static final int SPIN_UP_CLOCKS = 1_350_000;

    private @Nullable Disk disk;
    private int control = 0xFF;
    private int cylinder;
    private boolean motor;
    private long readyAt;
    private boolean changed = true;

    public @Nullable Disk disk() {
        return disk;
    }

    /** Swaps or removes the disk. The drive reports a change until it is stepped with a disk in it. */
    public void insert(@Nullable Disk disk) {
        this.disk = disk;
        changed = true;
    }

    /** The reset line stops the motor. */
    public void reset() {
        control = 0xFF;
        motor = false;
    }

    /** Takes the levels of CIA-B's port B. */
    public void control(long clock, int lines) {
        int fallen = control & ~lines;
        int risen = ~control & lines;
        if ((fallen & SELECT) != 0) {
            // The motor line is latched as the drive is selected.
            boolean on = (control & lines & MOTOR) == 0;
            readyAt = on && !motor ? clock + SPIN_UP_CLOCKS : readyAt;
            motor = on;
        }
        if ((risen & STEP) != 0 && selected()) {
            cylinder = Math.max(0, Math.min(Disk.CYLINDERS - 1, cylinder + ((lines & OUTWARDS) != 0 ? -1 : 1)));
            changed = disk == null;
        }
        control = lines;
    }

    /** Returns the bits of CIA-A's port A that the drive pulls low. */
    public int status(long clock) {
        if (!selected()) {
            return 0;
        }
        return (changed ? CHANGE : 0)
                | (disk == null ? WRITE_PROTECT : 0)
                | (cylinder == 0 ? TRACK_0 : 0)
                | (turning() != null && clock >= readyAt ? READY : 0);
    }

    /** Returns the first clock after that one at which the index hole passes, or {@link Long#MAX_VALUE}. */
    public long nextIndex(long clock) {
        return turning() != null ? (clock / TURN_CLOCKS + 1) * TURN_CLOCKS : Long.MAX_VALUE;
    }

    private boolean selected() {
        return (control & SELECT) == 0;
    }

    private @Nullable Disk turning() {
        return selected() && motor ? disk : null;
    }

    private int track() {
        return 2 * cylinder + ((control & LOWER_SIDE) != 0 ? 0 : 1);
    }

    @Override
    public int read(long firstCell) {
        Disk turning = turning();
        return turning == null ? NO_DISK : turning.read(track(), firstCell);
    }

    @Override
    public void write(long firstCell, int cells) {
        Disk turning = turning();
        if (turning != null) {
            turning.write(track(), firstCell, cells);
        }
    }

    @Override
    public void state(StateCodec codec) {
        control = codec.u8(control);
        cylinder = codec.range(cylinder, 0, Disk.CYLINDERS - 1);
        motor = codec.bool(motor);
        readyAt = codec.i64(readyAt);
        changed = codec.bool(changed);
        if (codec.bool(disk != null)) {
            disk = disk == null ? new Disk() : disk;
            disk.state(codec);
        } else {
            disk = null;
        }
    }
}
