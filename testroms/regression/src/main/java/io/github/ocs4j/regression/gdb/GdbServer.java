package io.github.ocs4j.regression.gdb;

import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.Symbols;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.host.Timeline;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Serves a machine to one GDB, on the loopback interface only. */
public final class GdbServer implements Closeable {
    private static final int MOST_FRAMES_TO_LOAD = 3000;

    private final ServerSocket listener;

    /** Starts to listen; port 0 takes any free one. */
    public GdbServer(int port) throws IOException {
        listener = new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    }

    /** Returns what follows {@code target remote}. */
    public String address() {
        String host = listener.getInetAddress().getHostAddress();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + listener.getLocalPort();
    }

    /** Waits for GDB, and serves a debuggable run to it until it leaves or that many frames are complete. */
    public void serve(Run run, long frames) throws IOException {
        CpuMonitor monitor = run.timeline().host().monitor();
        if (monitor == null) {
            throw new IllegalArgumentException("GDB needs a CPU, and this runs on the chips alone");
        }
        runToProgram(run.timeline(), monitor, frames);
        Debuggee debuggee = new Debuggee(run.timeline(), monitor, frames);
        try (Socket socket = listener.accept()) {
            listener.close();
            socket.setTcpNoDelay(true);
            new Session(debuggee, socket).serve();
        } finally {
            debuggee.detach();
        }
    }

    /** GDB asks where the program is as it connects, so it has to be loaded by then. */
    private static void runToProgram(Timeline timeline, CpuMonitor monitor, long frames) {
        Symbols symbols = monitor.symbols();
        long limit = Math.min(frames, symbols.hasFile() ? MOST_FRAMES_TO_LOAD : 0);
        Timeline.Mark start = timeline.mark();
        try {
            while (timeline.completed() < limit && symbols.sectionAt(monitor.nextPc()) == null) {
                timeline.step();
            }
        } catch (MachineException e) {
            // GDB will see the same end.
        }
        if (symbols.sectionAt(monitor.nextPc()) == null) {
            timeline.restore(start);
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
