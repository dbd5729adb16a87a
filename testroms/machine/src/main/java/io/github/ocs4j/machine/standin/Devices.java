package io.github.ocs4j.machine.standin;

import static io.github.ocs4j.machine.standin.Layout.IO_ACTUAL;
import static io.github.ocs4j.machine.standin.Layout.IO_COMMAND;
import static io.github.ocs4j.machine.standin.Layout.IO_DATA;
import static io.github.ocs4j.machine.standin.Layout.IO_DEVICE;
import static io.github.ocs4j.machine.standin.Layout.IO_ERROR;
import static io.github.ocs4j.machine.standin.Layout.IO_FLAGS;
import static io.github.ocs4j.machine.standin.Layout.IO_LENGTH;
import static io.github.ocs4j.machine.standin.Layout.IO_UNIT;
import static io.github.ocs4j.machine.standin.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.Layout.MN_REPLY_PORT;
import static io.github.ocs4j.machine.standin.Library.EXEC;

import io.github.ocs4j.machine.floppy.Disk;
import java.util.Optional;

/** Exec's I/O calls, and the commands that takeover programs send. All but a timer's finish at once. */
final class Devices {
    /** The bytes of trackdisk's request, which is the largest. */
    static final int REQUEST_SIZE = 56;

    private static final int IOF_QUICK = 1;
    private static final int IOERR_OPENFAIL = -1;
    private static final int IOERR_ABORTED = -2;
    private static final int IOERR_BADLENGTH = -4;
    private static final int TDERR_DISK_CHANGED = 29;
    private static final int TDERR_BAD_UNIT_NUM = 32;

    private static final int CMD_RESET = 1;
    private static final int CMD_READ = 2;
    private static final int CMD_WRITE = 3;
    private static final int CMD_UPDATE = 4;
    private static final int CMD_FLUSH = 8;
    private static final int TD_MOTOR = 9;
    private static final int TD_SEEK = 10;
    private static final int TD_FORMAT = 11;
    private static final int TD_REMOVE = 12;
    private static final int TD_CHANGENUM = 13;
    private static final int TD_CHANGESTATE = 14;
    private static final int TD_PROTSTATUS = 15;
    private static final int TD_GETDRIVETYPE = 18;
    private static final int TD_GETNUMTRACKS = 19;
    private static final int TDF_EXTCOM = 0x8000;
    private static final int ADCMD_FREE = 9;
    private static final int ADCMD_SETPREC = 10;
    private static final int ADCMD_FINISH = 11;
    private static final int ADCMD_LOCK = 13;
    private static final int ADCMD_ALLOCATE = 32;
    private static final int IND_ADDHANDLER = 9;
    private static final int IND_REMHANDLER = 10;
    private static final int TR_ADDREQUEST = 9;
    private static final int TR_GETSYSTIME = 10;

    private static final int IOA_ALLOC_KEY = 32;
    private static final int IOA_DATA = 34;
    private static final int IOA_LENGTH = 38;
    private static final int TV_SECS = 32;
    private static final int TV_MICRO = 36;
    private static final long MICROS = 1_000_000;

    /** The list of waiting requests in timer.device's base. Each has the frame that ends it in place of its time. */
    private static final int TIMERS = 40;

    private final Guest g;
    private final Lists lists;
    private final Heap heap;
    private final Libraries libraries;
    private final TaskCalls tasks;

    Devices(Guest guest, Calls calls, Lists lists, Heap heap, Libraries libraries, TaskCalls tasks) {
        g = guest;
        this.lists = lists;
        this.heap = heap;
        this.libraries = libraries;
        this.tasks = tasks;
        calls.function(EXEC, -444, () -> openDevice(libraries.find(g.a(0), Library::isDevice), g.d(0), g.a(1)));
        calls.ignored(EXEC, -450); // CloseDevice
        calls.procedure(EXEC, -456, () -> doIo(g.a(1)));
        calls.procedure(EXEC, -462, () -> send(g.a(1), 0)); // SendIO
        calls.function(EXEC, -468, () -> isDone(g.a(1)) ? g.a(1) : 0); // CheckIO
        calls.procedure(EXEC, -474, () -> waitIo(g.a(1)));
        calls.function(EXEC, -480, () -> abortIo(g.a(1)));
        calls.function(EXEC, -654, () -> createIoRequest(g.a(0), g.d(0)));
        calls.procedure(EXEC, -660, () -> heap.freeVec(g.a(0))); // DeleteIORequest
        for (Library device : Library.values()) {
            if (device.isDevice()) {
                calls.procedure(device, -30, () -> send(g.a(1), g.get8(g.a(1) + IO_FLAGS))); // BeginIO
                calls.function(device, -36, () -> abortIo(g.a(1)));
            }
        }
        calls.function(Library.TIMER, -60, () -> readEClock(g.a(0)));
        calls.procedure(Library.TIMER, -66, () -> getSysTime(g.a(0)));
    }

    void boot() {
        lists.init(timers());
    }

    /** Returns the open request that a bootblock gets, which still holds the read that loaded it. */
    int bootRequest(int bootblock, int length) {
        int request = createIoRequest(g.task() + Layout.PR_MSG_PORT, REQUEST_SIZE);
        openDevice(Optional.of(Library.TRACKDISK), 0, request);
        g.set16(request + IO_COMMAND, CMD_READ);
        g.set32(request + IO_LENGTH, length);
        g.set32(request + IO_DATA, bootblock);
        send(request, IOF_QUICK);
        return request;
    }

    /** Replies to the timer requests whose time has come. */
    void verticalBlank() {
        if (lists.head(timers()) == 0) {
            return;
        }
        for (int request : lists.nodes(timers())) {
            if ((int) g.chips.frameCount() - g.get32(request + TV_SECS) >= 0) {
                endTimer(request, 0);
            }
        }
    }

    private int createIoRequest(int port, int size) {
        int request = port == 0 ? 0 : heap.allocVec(size, Heap.CLEAR);
        if (request != 0) {
            g.set8(request + LN_TYPE, Layout.NT_REPLYMSG);
            g.set32(request + MN_REPLY_PORT, port);
            g.set16(request + Layout.MN_LENGTH, size);
        }
        return request;
    }

    private int openDevice(Optional<Library> found, int unit, int request) {
        Library device = found.orElse(null);
        int error = device == null ? IOERR_OPENFAIL : device == Library.TRACKDISK && unit != 0 ? TDERR_BAD_UNIT_NUM : 0;
        g.set8(request + IO_ERROR, error);
        if (device != null && error == 0) {
            g.set32(request + IO_DEVICE, libraries.base(device));
            if (device == Library.AUDIO) {
                allocateChannels(request);
            }
        }
        return error;
    }

    private void doIo(int request) {
        send(request, IOF_QUICK);
        g.cpu.setPc(SystemRom.stub(EXEC, 474));
    }

    private void waitIo(int request) {
        if (tasks.await(() -> isDone(request) ? 1 : 0)) {
            int port = g.get32(request + MN_REPLY_PORT);
            if ((g.get8(request + IO_FLAGS) & IOF_QUICK) == 0 && port != 0) {
                lists.removeFrom(port + Layout.MP_MSG_LIST, request);
            }
            g.result((byte) g.get8(request + IO_ERROR));
        }
    }

    private boolean isDone(int request) {
        return (g.get8(request + IO_FLAGS) & IOF_QUICK) != 0 || g.get8(request + LN_TYPE) != Layout.NT_MESSAGE;
    }

    private int abortIo(int request) {
        if (lists.nodes(timers()).contains(request)) {
            endTimer(request, IOERR_ABORTED);
        } else if (!isDone(request)) {
            g.set8(request + IO_ERROR, IOERR_ABORTED);
            tasks.replyMsg(request);
        }
        return 0;
    }

    private void send(int request, int flags) {
        Library device = libraries
                .at(g.get32(request + IO_DEVICE))
                .filter(Library::isDevice)
                .orElseThrow(() -> g.crash("the program sent an I/O request that is not open"));
        int command = g.get16(request + IO_COMMAND);
        int port = g.get32(request + MN_REPLY_PORT);
        if (port != 0 && g.get32(port + Layout.MP_MSG_LIST) != 0) {
            lists.removeFrom(port + Layout.MP_MSG_LIST, request);
        }
        g.set8(request + IO_FLAGS, flags);
        g.set8(request + IO_ERROR, 0);
        g.set8(request + LN_TYPE, Layout.NT_MESSAGE);
        boolean known = switch (device) {
            case TRACKDISK -> trackdisk(request, command & ~TDF_EXTCOM);
            case AUDIO -> audio(request, command);
            case TIMER -> timer(request, command);
            case INPUT -> command == IND_ADDHANDLER || command == IND_REMHANDLER;
            default -> false;
        };
        if (!known && command != CMD_RESET && (command < CMD_UPDATE || command > CMD_FLUSH)) {
            throw g.unsupported(device.title + " command " + command);
        }
        boolean waits = (device == Library.TIMER && command == TR_ADDREQUEST)
                || (device == Library.AUDIO && command == ADCMD_LOCK);
        if (waits) {
            g.set8(request + IO_FLAGS, flags & ~IOF_QUICK);
        } else if ((flags & IOF_QUICK) == 0) {
            tasks.replyMsg(request);
        }
    }

    private boolean trackdisk(int request, int command) {
        Disk disk = g.board.peripherals().disk();
        switch (command) {
            case CMD_READ, CMD_WRITE, TD_FORMAT -> {
                g.set32(request + IO_ACTUAL, 0);
                g.set8(request + IO_ERROR, disk == null ? TDERR_DISK_CHANGED : transfer(request, disk, command));
            }
            case TD_MOTOR, TD_SEEK, TD_REMOVE, TD_CHANGENUM, TD_PROTSTATUS -> g.set32(request + IO_ACTUAL, 0);
            case TD_CHANGESTATE -> g.set32(request + IO_ACTUAL, disk == null ? 1 : 0);
            case TD_GETDRIVETYPE -> g.set32(request + IO_ACTUAL, 1);
            case TD_GETNUMTRACKS -> g.set32(request + IO_ACTUAL, 160);
            default -> {
                return false;
            }
        }
        return true;
    }

    private int transfer(int request, Disk disk, int command) {
        byte[] image = disk.toAdf();
        int offset = g.get32(request + Layout.IO_OFFSET);
        int length = g.get32(request + IO_LENGTH);
        if (offset < 0 || length < 0 || length > image.length - offset) {
            return IOERR_BADLENGTH;
        }
        if (command == CMD_READ) {
            g.put(g.get32(request + IO_DATA), image, offset, length);
        } else if (length > 0) {
            g.chips.ports().diskWillChange();
            disk.overwrite(offset, g.bytes(g.get32(request + IO_DATA), length));
        }
        g.set32(request + IO_ACTUAL, length);
        return 0;
    }

    /** A player only reserves the channels here, and then drives Paula itself. */
    private boolean audio(int request, int command) {
        if (command == ADCMD_ALLOCATE) {
            allocateChannels(request);
        }
        return command == ADCMD_ALLOCATE
                || command == ADCMD_LOCK
                || command == ADCMD_FREE
                || command == ADCMD_SETPREC
                || command == ADCMD_FINISH;
    }

    private void allocateChannels(int request) {
        g.set16(request + IOA_ALLOC_KEY, 1);
        g.set32(request + IO_UNIT, g.get32(request + IOA_LENGTH) == 0 ? 0 : g.get8(g.get32(request + IOA_DATA)));
    }

    private boolean timer(int request, int command) {
        if (command == TR_ADDREQUEST) {
            long micros = Integer.toUnsignedLong(g.get32(request + TV_SECS)) * MICROS
                    + Integer.toUnsignedLong(g.get32(request + TV_MICRO));
            long frames = Math.min((micros * g.framesASecond() + MICROS - 1) / MICROS, Integer.MAX_VALUE);
            g.set32(request + TV_SECS, (int) (g.chips.frameCount() + frames));
            lists.removeFrom(timers(), request);
            lists.addTail(timers(), request);
        } else if (command == TR_GETSYSTIME) {
            getSysTime(request + TV_SECS);
        }
        return command == TR_ADDREQUEST || command == TR_GETSYSTIME;
    }

    private void endTimer(int request, int error) {
        lists.remove(request);
        g.clear(request + TV_SECS, 8);
        g.set8(request + IO_ERROR, error);
        tasks.replyMsg(request);
    }

    /** The time of day starts at power-on, so that every run is the same. */
    private void getSysTime(int timeval) {
        int hz = g.chips.video().colourClockHz();
        g.set32(timeval, (int) (g.chips.clock() / hz));
        g.set32(timeval + 4, (int) (g.chips.clock() % hz * MICROS / hz));
    }

    private int readEClock(int value) {
        long ticks = g.chips.clock() / 5;
        g.set32(value, (int) (ticks >>> 32));
        g.set32(value + 4, (int) ticks);
        return g.chips.video().colourClockHz() / 5;
    }

    private int timers() {
        return libraries.base(Library.TIMER) + TIMERS;
    }
}
