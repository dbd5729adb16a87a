package io.github.ocs4j.machine.floppy;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.DiskDrive;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.Arrays;

/** One to four drives on a chipset's disk lines. Everything here acts at the chipset's present clock. */
public final class FloppyCable implements Stateful {
    /** There are four select lines. */
    public static final int MAX_DRIVES = 4;

    private final Chipset chips;
    private final FloppyDrive[] drives;

    /** Makes empty drives from DF0 up, and connects them. */
    public FloppyCable(Chipset chips, int drives) {
        if (drives < 1 || drives > MAX_DRIVES) {
            throw new IllegalArgumentException("drives must be from 1 to 4, not " + drives);
        }
        this.chips = chips;
        this.drives = new FloppyDrive[drives];
        Arrays.setAll(this.drives, unit -> new FloppyDrive(unit, chips.ports()::diskWillChange));
        chips.ports().connectDisk(new DataLines());
    }

    /** Returns how many drives there are. */
    public int drives() {
        return drives.length;
    }

    /** Returns a drive, for its disk. */
    public FloppyDrive drive(int unit) {
        if (unit < 0 || unit >= drives.length) {
            throw new IllegalArgumentException(
                    "there is no drive DF" + unit + ": the last is DF" + (drives.length - 1));
        }
        return drives[unit];
    }

    /** Takes the levels of CIA-B's port B. */
    public void control(int lines) {
        for (FloppyDrive drive : drives) {
            drive.control(chips.clock(), lines);
        }
    }

    /** Returns the bits of CIA-A's port A that the drives pull low. */
    public int status() {
        int low = 0;
        for (FloppyDrive drive : drives) {
            low |= drive.status(chips.clock());
        }
        return low;
    }

    /** Returns the next clock at which {@link #status} can change by itself, or {@link Long#MAX_VALUE}. */
    public long statusHoldsUntil() {
        long until = Long.MAX_VALUE;
        for (FloppyDrive drive : drives) {
            until = Math.min(until, drive.statusHoldsUntil(chips.clock()));
        }
        return until;
    }

    /** Returns the next clock at which CIA-B's FLAG pin gets an index pulse, or {@link Long#MAX_VALUE}. */
    public long nextIndex() {
        return reading().nextIndex(chips.clock());
    }

    /** Pulls the reset line. */
    public void reset() {
        for (FloppyDrive drive : drives) {
            drive.reset();
        }
    }

    /** Makes motors start at once and {@link io.github.ocs4j.chipset.Ports#setFastDiskReads reads fast}, or not. */
    public void setFast(boolean fast) {
        chips.ports().setFastDiskReads(fast);
        for (FloppyDrive drive : drives) {
            drive.setSpinsUpAtOnce(fast);
        }
    }

    /** Of several drives that are selected at once, the first is read. */
    private FloppyDrive reading() {
        if (drives.length > 1) {
            for (FloppyDrive drive : drives) {
                if (drive.isOnTheLines()) {
                    return drive;
                }
            }
        }
        return drives[0];
    }

    /** Carries the drives and their disks. List it before the chipset, which may look at the disk as it is restored. */
    @Override
    public void state(StateCodec codec) {
        for (FloppyDrive drive : drives) {
            drive.state(codec);
        }
    }

    private final class DataLines implements DiskDrive {
        @Override
        public int read(long firstCell) {
            return reading().read(firstCell);
        }

        @Override
        public void write(long firstCell, int cells) {
            for (FloppyDrive drive : drives) {
                drive.write(firstCell, cells);
            }
        }

        @Override
        public long cellAt(long clock) {
            return reading().cellAt(clock);
        }

        @Override
        public long clockOf(long cell) {
            return reading().clockOf(cell);
        }
    }
}
