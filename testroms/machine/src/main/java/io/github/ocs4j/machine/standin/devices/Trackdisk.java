package io.github.ocs4j.machine.standin.devices;

import static io.github.ocs4j.machine.standin.exec.Layout.IO_ACTUAL;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_LENGTH;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_OFFSET;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_UNIT;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.standin.exec.Guest;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** trackdisk.device. It works on the disk's image at once, and leaves the drive as it is. */
final class Trackdisk implements Device, Stateful {
    private static final int TD_MOTOR = 9;
    private static final int TD_SEEK = 10;
    private static final int TD_FORMAT = 11;
    private static final int TD_REMOVE = 12;
    private static final int TD_CHANGENUM = 13;
    private static final int TD_CHANGESTATE = 14;
    private static final int TD_PROTSTATUS = 15;
    private static final int TD_RAWREAD = 16;
    private static final int TD_RAWWRITE = 17;
    private static final int TD_GETDRIVETYPE = 18;
    private static final int TD_GETNUMTRACKS = 19;
    private static final int TD_ADDCHANGEINT = 20;
    private static final int TD_REMCHANGEINT = 21;
    private static final int TDF_EXTCOM = 0x8000;
    private static final int IOTD_COUNT = 48;

    private static final int TDERR_WRITE_PROT = 28;
    private static final int TDERR_DISK_CHANGED = 29;
    private static final int TDERR_BAD_UNIT_NUM = 32;

    private static final int UNITS = 4;
    private static final int SECTOR = 512;
    private static final int TRACK = 11 * SECTOR;
    private static final int TRACKS = 160;

    private static final Logger LOG = LoggerFactory.getLogger(Trackdisk.class);

    private final Guest g;

    /** A bit for each unit whose motor the program has left on. */
    private int motors;

    Trackdisk(Guest guest) {
        g = guest;
    }

    void reset() {
        motors = 0;
    }

    @Override
    public int open(int unit, int request) {
        if (unit < 0 || unit >= g.drives()) {
            return TDERR_BAD_UNIT_NUM;
        }
        g.set32(request + IO_UNIT, unit);
        return 0;
    }

    @Override
    public int begin(int request, int command) {
        int given = g.get32(request + IO_UNIT);
        int unit = given > 0 && given < UNITS ? given : 0;
        Disk disk = g.disk(unit);
        int changes = g.diskChanges(unit);
        if ((command & TDF_EXTCOM) != 0 && Integer.compareUnsigned(g.get32(request + IOTD_COUNT), changes) < 0) {
            return TDERR_DISK_CHANGED;
        }
        int plain = command & ~TDF_EXTCOM;
        return switch (plain) {
            case CMD_READ, CMD_WRITE, TD_FORMAT, TD_SEEK -> {
                g.set32(request + IO_ACTUAL, 0);
                yield disk == null ? TDERR_DISK_CHANGED : transfer(request, unit, disk, plain);
            }
            case TD_MOTOR -> answer(request, motor(unit, g.get32(request + IO_LENGTH) != 0));
            case TD_CHANGENUM -> answer(request, changes);
            case TD_CHANGESTATE -> answer(request, disk == null ? 1 : 0);
            case TD_PROTSTATUS -> disk == null ? TDERR_DISK_CHANGED : answer(request, disk.isWriteProtected() ? 1 : 0);
            case TD_REMOVE -> answer(request, 0);
            case TD_GETDRIVETYPE -> answer(request, 1);
            case TD_GETNUMTRACKS -> answer(request, TRACKS);
            case TD_RAWREAD, TD_RAWWRITE, TD_ADDCHANGEINT, TD_REMCHANGEINT -> UNSUPPORTED;
            default -> Device.standard(plain, IOERR_NOCMD);
        };
    }

    /** Only whole sectors of the first 80 cylinders can be moved, and only whole tracks formatted. */
    private int transfer(int request, int unit, Disk disk, int command) {
        int offset = g.get32(request + IO_OFFSET);
        int length = command == TD_SEEK ? 0 : g.get32(request + IO_LENGTH);
        int grain = command == TD_FORMAT ? TRACK : SECTOR;
        boolean inside = offset >= 0 && offset < TRACKS * TRACK && length >= 0 && length <= TRACKS * TRACK - offset;
        if (!inside || offset % grain != 0 || length % grain != 0) {
            return IOERR_BADLENGTH;
        }
        if (command == CMD_READ) {
            g.put(g.get32(request + IO_DATA), disk.toAdf(), offset, length);
        } else if (length > 0 && disk.isWriteProtected()) {
            return TDERR_WRITE_PROT;
        } else if (length > 0) {
            g.chips.ports().diskWillChange();
            disk.overwrite(offset, g.bytes(g.get32(request + IO_DATA), length));
        }
        if (length > 0 && LOG.isDebugEnabled()) {
            LOG.debug(
                    "frame {}: {} {} bytes at offset {} of DF{}, with the buffer at ${}",
                    g.chips.frameCount(),
                    command == CMD_READ ? "read" : "wrote",
                    length,
                    offset,
                    unit,
                    Integer.toHexString(g.get32(request + IO_DATA)));
        }
        motors |= command == TD_SEEK ? 0 : 1 << unit;
        return answer(request, length);
    }

    /** Returns whether the motor was on. */
    private int motor(int unit, boolean on) {
        int before = motors >> unit & 1;
        motors = on ? motors | 1 << unit : motors & ~(1 << unit);
        return before;
    }

    private int answer(int request, int actual) {
        g.set32(request + IO_ACTUAL, actual);
        return 0;
    }

    @Override
    public void state(StateCodec codec) {
        motors = codec.u8(motors);
    }
}
