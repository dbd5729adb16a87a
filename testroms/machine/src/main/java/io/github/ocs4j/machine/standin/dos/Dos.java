package io.github.ocs4j.machine.standin.dos;

import static io.github.ocs4j.machine.standin.exec.Library.EXEC;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.dos.Node;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import java.util.Optional;
import java.util.function.Supplier;

/** The parts of AmigaDOS. */
public final class Dos implements Stateful {
    public final Assigns assigns;
    public final FileCalls files;
    public final Loader loader;
    public final Shell shell;

    private final Locks locks;

    public Dos(Exec exec, Supplier<Optional<Node>> bootVolume) {
        Guest g = exec.guest;
        assigns = new Assigns(g, bootVolume);
        locks = new Locks(g, exec.calls, exec.heap, exec.notes, assigns);
        files = new FileCalls(g, exec.calls, exec.heap, locks, exec.notes);
        loader = new Loader(g, exec.heap, files);
        shell = new Shell(exec, loader, locks, files);
        Packets packets = new Packets(g, exec.signals, files);
        exec.calls.procedure(EXEC, -366, () -> packets.putMsg(g.a(0), g.a(1)));
        new DiskLibraries(exec, loader, files);
    }

    public void reset() {

        loader.reset();
        locks.reset();
        files.reset();
    }

    @Override
    public void state(StateCodec codec) {
        loader.state(codec);
        locks.state(codec);
        files.state(codec);
        shell.state(codec);
    }
}
