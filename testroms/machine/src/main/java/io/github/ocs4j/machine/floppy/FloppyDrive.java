package io.github.ocs4j.machine.floppy;

import io.github.ocs4j.chipset.DiskDrive;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A double-density drive. CIA-B's port B controls it and CIA-A's port A reads its status; all those lines are active
 * low. Clocks are colour clocks. A {@link FloppyCable} connects up to four to a chipset, and tells Paula of each
 * change.
 */
public final class FloppyDrive implements DiskDrive, Stateful {
    private static final int STEP = 0x01;
    private static final int OUTWARDS = 0x02;
    private static final int LOWER_SIDE = 0x04;
    private static final int SELECT_0 = 0x08;
    private static final int MOTOR = 0x80;

    private static final int CHANGE = 0x04;
    private static final int WRITE_PROTECT = 0x08;
    private static final int TRACK_0 = 0x10;
    private static final int READY = 0x20;

    private static final long TURN_CLOCKS = (long) Track.USUAL_CELLS * CELL_CLOCKS;

    /** About 380 ms, within the manual's limit of 500. */
    private static final int SPIN_UP_CLOCKS = 1_350_000;

    /** Three seconds, in which a system looks at the drive at least once. */
    private static final int SWAP_CLOCKS = 10_700_000;

    private final int unit;
    private final String tag;
    private final Runnable willChange;
    private @Nullable Disk disk;
    private int control = 0xFF;
    private int cylinder;
    private boolean motor;
    private long readyAt;
    private boolean changed = true;
    private long swapEndsAt;
    private int changes;
    private boolean spinsUpAtOnce;

    /** Makes an empty DF0 to DF3. The host must call {@code diskWillChange} before it controls it or changes disks. */
    public FloppyDrive(int unit) {
        this(unit, () -> {});
    }

    FloppyDrive(int unit, Runnable willChange) {
        if (unit < 0 || unit >= FloppyCable.MAX_DRIVES) {
            throw new IllegalArgumentException("unit must be from 0 to 3, not " + unit);
        }
        this.unit = unit;
        this.willChange = willChange;
        tag = "DF" + unit + ":";
    }

    /** Returns the disk that is in it. */
    public Optional<Disk> disk() {
        return Optional.ofNullable(disk);
    }

    /** Puts a disk in, or with null takes it out. The drive reports a change until it is stepped with a disk in it. */
    public void insert(@Nullable Disk disk) {
        willChange.run();
        this.disk = disk;
        changed = true;
        swapEndsAt = 0;
        changes++;
    }

    /** Puts a disk in as a hand would: the drive reports no disk for three seconds, so that a system notices. */
    public void swap(long clock, Disk disk) {
        insert(disk);
        swapEndsAt = clock + SWAP_CLOCKS;
    }

    /** Returns how often a disk has been put in or taken out. */
    public int changes() {
        return changes;
    }

    void setSpinsUpAtOnce(boolean atOnce) {
        spinsUpAtOnce = atOnce;
    }

    /** Pulls the reset line, which stops the motor. */
    public void reset() {
        willChange.run();
        control = 0xFF;
        motor = false;
    }

    /** Takes the levels of CIA-B's port B. */
    public void control(long clock, int lines) {
        if (lines == control) {
            return;
        }
        willChange.run();
        int fallen = control & ~lines;
        int risen = ~control & lines;
        if ((fallen & SELECT_0 << unit) != 0) {
            // The motor line is latched as the drive is selected.
            boolean on = (control & lines & MOTOR) == 0;
            readyAt = on && !motor ? clock + (spinsUpAtOnce ? 0 : SPIN_UP_CLOCKS) : readyAt;
            motor = on;
        }
        if ((risen & STEP) != 0 && selected()) {
            cylinder = Math.max(0, Math.min(Disk.CYLINDERS - 1, cylinder + ((lines & OUTWARDS) != 0 ? -1 : 1)));
            changed = disk == null || clock < swapEndsAt;
        }
        control = lines;
    }

    /** Returns the bits of CIA-A's port A that the drive pulls low. */
    public int status(long clock) {
        if (!selected()) {
            return 0;
        }
        // With its motor off, an external drive gives its identity on the ready line: all ones for this kind.
        boolean ready = motor ? disk != null && clock >= readyAt : unit > 0;
        return (changed ? CHANGE : 0)
                | (disk == null || disk.isWriteProtected() ? WRITE_PROTECT : 0)
                | (cylinder == 0 ? TRACK_0 : 0)
                | (ready ? READY : 0);
    }

    long statusHoldsUntil(long clock) {
        return selected() && motor && clock < readyAt ? readyAt : Long.MAX_VALUE;
    }

    /** Returns the first clock after that one at which the index hole passes, or {@link Long#MAX_VALUE}. */
    public long nextIndex(long clock) {
        return isOnTheLines() ? (clock / TURN_CLOCKS + 1) * TURN_CLOCKS : Long.MAX_VALUE;
    }

    /** Tells whether the motor is on, which lights the drive's LED. */
    public boolean isMotorOn() {
        return motor;
    }

    /** Returns the cylinder that the heads are over. */
    public int cylinder() {
        return cylinder;
    }

    private boolean selected() {
        return (control & SELECT_0 << unit) == 0;
    }

    boolean isOnTheLines() {
        return turning() != null;
    }

    private @Nullable Disk turning() {
        return selected() && motor ? disk : null;
    }

    private int track() {
        return 2 * cylinder + ((control & LOWER_SIDE) != 0 ? 0 : 1);
    }

    private int trackLength() {
        Disk turning = turning();
        return turning == null ? Track.USUAL_CELLS : turning.length(track());
    }

    @Override
    public long cellAt(long clock) {
        int length = trackLength();
        if (length == Track.USUAL_CELLS) {
            return clock / CELL_CLOCKS;
        }
        return clock / TURN_CLOCKS * length + clock % TURN_CLOCKS * length / TURN_CLOCKS;
    }

    @Override
    public long clockOf(long cell) {
        int length = trackLength();
        if (length == Track.USUAL_CELLS) {
            return cell * CELL_CLOCKS;
        }
        return cell / length * TURN_CLOCKS + (cell % length * TURN_CLOCKS + length - 1) / length;
    }

    @Override
    public int read(long firstCell) {
        Disk turning = turning();
        return turning == null ? NO_DISK : turning.read(track(), firstCell);
    }

    @Override
    public void write(long firstCell, int cells) {
        Disk turning = turning();
        if (turning != null && !turning.isWriteProtected()) {
            turning.write(track(), firstCell, cells);
        }
    }

    /** Carries the drive and its disk. A checkpoint brings back the same {@link Disk}, and a snapshot a new one. */
    @Override
    public void state(StateCodec codec) {
        codec.begin(tag, 2);
        boolean version1 = codec.version() < 2;
        control = codec.u8(control);
        cylinder = codec.range(cylinder, 0, Disk.CYLINDERS - 1);
        motor = codec.bool(motor);
        readyAt = codec.i64(readyAt);
        changed = codec.bool(changed);
        swapEndsAt = version1 ? 0 : codec.i64(swapEndsAt);
        changes = version1 ? 0 : codec.i32(changes);
        if (codec.isCheckpoint()) {
            disk = codec.nullableReference(disk);
        } else if (!codec.bool(disk != null)) {
            disk = null;
        } else if (codec.isRestoring()) {
            disk = new Disk();
        }
        if (disk != null && version1) {
            disk.contents(codec, false);
        } else if (disk != null) {
            disk.state(codec);
        }
        codec.end();
    }
}
