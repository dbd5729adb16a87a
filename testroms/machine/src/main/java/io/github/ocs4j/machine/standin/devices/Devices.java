package io.github.ocs4j.machine.standin.devices;

import static io.github.ocs4j.machine.standin.exec.Layout.IO_COMMAND;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_DEVICE;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_ERROR;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_FLAGS;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_LENGTH;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Layout.MN_LENGTH;
import static io.github.ocs4j.machine.standin.exec.Layout.MN_REPLY_PORT;
import static io.github.ocs4j.machine.standin.exec.Layout.MP_MSG_LIST;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_MESSAGE;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_REPLYMSG;
import static io.github.ocs4j.machine.standin.exec.Layout.PR_MSG_PORT;
import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Libraries;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.Lists;
import io.github.ocs4j.machine.standin.exec.Signals;
import io.github.ocs4j.machine.standin.exec.SystemRom;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Exec's I/O calls, and the devices behind them. */
public final class Devices implements Stateful {
    /** The bytes of trackdisk's request, which is the largest. */
    private static final int REQUEST_SIZE = 56;

    private static final int IOF_QUICK = 1;

    public final Input input;

    private final Guest g;
    private final Lists lists;
    private final Heap heap;
    private final Libraries libraries;
    private final Signals signals;
    private final List<CiaResource> cias;
    private final Timer timer;
    private final Audio audio;
    private final Trackdisk trackdisk;
    private final GamePort gamePort;
    private final Map<Library, Device> devices;

    public Devices(Exec exec) {
        g = exec.guest;
        lists = exec.lists;
        heap = exec.heap;
        libraries = exec.libraries;
        signals = exec.signals;
        input = new Input(exec);
        cias = List.of(new CiaResource(exec, Library.CIAA, input), new CiaResource(exec, Library.CIAB, input));
        timer = new Timer(exec, cias.get(0));
        audio = new Audio(exec);
        trackdisk = new Trackdisk(g);
        gamePort = new GamePort(exec);
        devices = Map.of(
                Library.TRACKDISK, trackdisk,
                Library.AUDIO, audio,
                Library.TIMER, timer,
                Library.INPUT, input,
                Library.KEYBOARD, input::keyboardCommand,
                Library.GAMEPORT, gamePort,
                Library.CONSOLE, (request, command) -> Device.standard(command, Device.UNSUPPORTED));
        Calls calls = exec.calls;
        calls.function(EXEC, -444, () -> openDevice(libraries.find(g.a(0), Library::isDevice), g.d(0), g.a(1)));
        calls.procedure(EXEC, -450, () -> deviceOf(g.a(1)).ifPresent(device -> device.close(g.a(1)))); // CloseDevice
        calls.procedure(EXEC, -456, () -> doIo(g.a(1)));
        calls.procedure(EXEC, -462, () -> send(g.a(1), 0)); // SendIO
        calls.function(EXEC, -468, () -> isDone(g.a(1)) ? g.a(1) : 0); // CheckIO
        calls.procedure(EXEC, -474, () -> waitIo(g.a(1)));
        calls.function(EXEC, -480, () -> abortIo(g.a(1)));
        calls.function(EXEC, -654, () -> createIoRequest(g.a(0), g.d(0)));
        calls.procedure(EXEC, -660, () -> heap.freeVec(g.a(0))); // DeleteIORequest
        for (Library device : devices.keySet()) {
            calls.procedure(device, -30, () -> send(g.a(1), g.get8(g.a(1) + IO_FLAGS))); // BeginIO
            calls.function(device, -36, () -> abortIo(g.a(1)));
        }
    }

    /** Forgets every request. */
    public void reset() {
        timer.reset();
        audio.reset();
        trackdisk.reset();
        gamePort.reset();
        input.reset();
    }

    public void bootTimer() {
        timer.boot();
    }

    public void bootCias() {
        cias.forEach(CiaResource::boot);
    }

    /** Returns the open request that a bootblock gets, which still holds the read that loaded it. */
    public int bootRequest(int bootblock, int length) {
        int request = createIoRequest(g.task() + PR_MSG_PORT, REQUEST_SIZE);
        openDevice(Optional.of(Library.TRACKDISK), 0, request);
        g.set16(request + IO_COMMAND, Device.CMD_READ);
        g.set32(request + IO_LENGTH, length);
        g.set32(request + IO_DATA, bootblock);
        send(request, IOF_QUICK);
        return request;
    }

    /** Replies to the requests whose time has come. It may go on to the program's input handlers. */
    public void verticalBlank() {
        timer.replyToDue();
        gamePort.poll();
        input.verticalBlank();
    }

    private int createIoRequest(int port, int size) {
        int request = port == 0 ? 0 : heap.allocVec(size, Heap.CLEAR);
        if (request != 0) {
            g.set8(request + LN_TYPE, NT_REPLYMSG);
            g.set32(request + MN_REPLY_PORT, port);
            g.set16(request + MN_LENGTH, size);
        }
        return request;
    }

    private int openDevice(Optional<Library> found, int unit, int request) {
        int error = found.map(devices::get)
                .map(device -> device.open(unit, request))
                .orElse(Device.IOERR_OPENFAIL);
        g.set8(request + IO_ERROR, error);
        if (error == 0) {
            g.set32(request + IO_DEVICE, libraries.base(found.orElseThrow()));
        }
        return error;
    }

    private void doIo(int request) {
        send(request, IOF_QUICK);
        g.cpu.setPc(SystemRom.stub(EXEC, 474));
    }

    private void waitIo(int request) {
        int port = g.get32(request + MN_REPLY_PORT);
        if (signals.awaitAt(port, () -> isDone(request) ? 1 : 0)) {
            if ((g.get8(request + IO_FLAGS) & IOF_QUICK) == 0 && port != 0) {
                lists.removeFrom(port + MP_MSG_LIST, request);
            }
            g.result((byte) g.get8(request + IO_ERROR));
        }
    }

    private boolean isDone(int request) {
        return (g.get8(request + IO_FLAGS) & IOF_QUICK) != 0 || g.get8(request + LN_TYPE) != NT_MESSAGE;
    }

    private int abortIo(int request) {
        if (!isDone(request)) {
            deviceOf(request).ifPresent(device -> device.abort(request));
            input.abort(request);
            g.set8(request + IO_ERROR, Device.IOERR_ABORTED);
            signals.replyMsg(request);
        }
        return 0;
    }

    private void send(int request, int flags) {
        Device device =
                deviceOf(request).orElseThrow(() -> g.crash("the program sent an I/O request that is not open"));
        int command = g.get16(request + IO_COMMAND);
        int port = g.get32(request + MN_REPLY_PORT);
        if (port != 0 && g.get32(port + MP_MSG_LIST) != 0) {
            lists.removeFrom(port + MP_MSG_LIST, request);
        }
        g.set8(request + IO_FLAGS, flags);
        g.set8(request + LN_TYPE, NT_MESSAGE);
        int outcome = device.begin(request, command);
        g.set8(request + IO_ERROR, outcome == Device.PENDING ? 0 : outcome);
        if (outcome == Device.UNSUPPORTED) {
            throw g.unsupported(libraries.at(g.get32(request + IO_DEVICE)).orElseThrow().title + " command " + command);
        } else if (outcome == Device.PENDING) {
            g.set8(request + IO_FLAGS, flags & ~IOF_QUICK);
        } else if ((flags & IOF_QUICK) == 0) {
            signals.replyMsg(request);
        }
    }

    private Optional<Device> deviceOf(int request) {
        return libraries.at(g.get32(request + IO_DEVICE)).map(devices::get);
    }

    @Override
    public void state(StateCodec codec) {
        timer.state(codec);
        audio.state(codec);
        trackdisk.state(codec);
        gamePort.state(codec);
        input.state(codec);
    }
}
