package io.github.ocs4j.machine.board;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.floppy.FloppyDrive;
import java.util.List;

/** The disks of a set that wait for their turn in a drive, the next one first. */
public final class DiskBox implements Stateful {
    /** That many full disks still fit in a snapshot. */
    public static final int CAPACITY = 12;

    private Disk[] waiting = {};
    private int number = 1;

    public void fill(List<Disk> disks) {
        waiting = disks.toArray(Disk[]::new);
        number = 1;
    }

    /** Returns the number in the set of the disk that is not in the box. */
    public int number() {
        return number;
    }

    /** Swaps the drive's disk for the next. The old one goes to the back. */
    void swap(FloppyDrive drive, long clock) {
        if (waiting.length > 0) {
            Disk next = waiting[0];
            Disk[] after = new Disk[waiting.length];
            System.arraycopy(waiting, 1, after, 0, after.length - 1);
            after[after.length - 1] = drive.disk().orElseGet(Disk::new);
            waiting = after;
            number = number % (waiting.length + 1) + 1;
            drive.swap(clock, next);
        }
    }

    @Override
    public void state(StateCodec codec) {
        int count = codec.range(waiting.length, 0, CAPACITY);
        number = codec.range(number, 1, count + 1);
        if (codec.isCheckpoint()) {
            waiting = codec.reference(waiting);
        } else if (codec.isRestoring()) {
            waiting = new Disk[count];
            for (int i = 0; i < count; i++) {
                waiting[i] = new Disk();
            }
        }
        for (Disk disk : waiting) {
            disk.state(codec);
        }
    }
}
