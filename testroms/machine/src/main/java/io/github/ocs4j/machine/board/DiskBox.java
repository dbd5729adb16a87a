package io.github.ocs4j.machine.board;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.floppy.FloppyDrive;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The disks of a set, which take turns in one drive. */
public final class DiskBox implements Stateful {
    /** That many full disks still fit in a snapshot. */
    public static final int CAPACITY = 12;

    /** The place of the disk that is in the drive is empty. */
    private @Nullable Disk[] places = {};

    private int current;

    /** Takes the disks that follow the one in the drive. */
    public void fill(List<Disk> disks) {
        places = new Disk[disks.isEmpty() ? 0 : disks.size() + 1];
        for (int i = 0; i < disks.size(); i++) {
            places[i + 1] = disks.get(i);
        }
        current = 0;
    }

    /** Returns the number in the set of the disk whose turn it is, from 1. */
    public int number() {
        return current + 1;
    }

    /** Keeps the drive's disk, if that is the set's, as it is about to be taken out. */
    void putBack(FloppyDrive drive) {
        if (places.length > 0 && places[current] == null) {
            places[current] = drive.disk().orElseGet(Disk::new);
        }
    }

    void swap(FloppyDrive drive, long clock) {
        if (places.length > 0) {
            putBack(drive);
            current = (current + 1) % places.length;
            Disk next = places[current];
            places[current] = null;
            drive.swap(clock, next == null ? new Disk() : next);
        }
    }

    @Override
    public void state(StateCodec codec) {
        int count = codec.range(places.length, 0, CAPACITY);
        current = codec.range(current, 0, Math.max(0, count - 1));
        places = count == places.length ? places : Arrays.copyOf(places, count);
        for (int i = 0; i < count; i++) {
            Disk disk = places[i];
            if (codec.isCheckpoint()) {
                disk = codec.nullableReference(disk);
            } else if (!codec.bool(disk != null)) {
                disk = null;
            } else if (codec.isRestoring()) {
                disk = new Disk();
            }
            if (disk != null) {
                disk.state(codec);
            }
            places[i] = disk;
        }
    }
}
