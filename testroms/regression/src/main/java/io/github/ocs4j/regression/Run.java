package io.github.ocs4j.regression;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.files.AtomicFile;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.regression.explain.Explanation;
import io.github.ocs4j.regression.explain.Recorder;
import io.github.ocs4j.regression.files.DumpGeometry;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.host.Host;
import io.github.ocs4j.regression.profile.Breakpoint;
import io.github.ocs4j.regression.profile.FrameProfile;
import io.github.ocs4j.regression.profile.Profiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * A scenario that has been started. It observes nothing: to explain or profile its last frame, it runs the scenario
 * again. Any method that lets time pass throws a {@link RunException} if the program crashes or ends.
 */
public final class Run {
    private static final int SERIAL_KEPT = 1 << 20;

    private final Host host;
    private final Chipset chips;
    private final long firstFrame;
    private final Fields fields = new Fields();
    private final Deque<Script.Event> pending;
    private final StringBuilder serial = new StringBuilder();
    private Scenario scenario;
    private int serialTaken;
    private long frames;

    Run(Scenario scenario, Host host) {
        this.scenario = scenario;
        this.host = host;
        chips = host.chipset();
        pending = scenario.script().inOrder();
        chips.ports().addSerialListener(this::onSerial);
        host.powerOn();
        firstFrame = chips.frameCount();
        if (firstFrame > 0) {
            fields.keep(firstFrame - 1, chips.frame());
        }
        chips.addBeamListener(fields);
    }

    /** Returns the scenario, with the inputs that were given to this run added. */
    public Scenario scenario() {
        return scenario;
    }

    /** Returns the chips. Writing to them makes this run differ from its scenario, so it cannot be explained. */
    public Chipset chipset() {
        return chips;
    }

    /** Returns the machine, if this runs a ROM, a disk, an executable or a machine's snapshot. */
    public Optional<Machine> machine() {
        return host.machine();
    }

    /** Returns how many frames have been run, since power-on, the snapshot or the end of a Java program's set-up. */
    public long frames() {
        return frames;
    }

    /** Runs that many more frames. */
    public Run runFrames(long count) {
        return runTo(frames + count);
    }

    /** Runs until that many frames are complete. */
    public Run runTo(long frame) {
        if (frame < frames) {
            throw new IllegalArgumentException("frame " + frame + " has passed: the run is at frame " + frames);
        }
        fields.want(firstFrame + frame - 1);
        try {
            while (completed() < frame) {
                applyInputs();
                host.runFrame();
            }
        } catch (MachineException e) {
            throw ended(e);
        } finally {
            frames = Math.min(frame, completed());
        }
        return this;
    }

    /** Runs to a checkpoint. */
    public Run runUntil(Checkpoint checkpoint) {
        checkpoint.reach(this);
        return this;
    }

    /**
     * Runs until a breakpoint is hit. The chips alone stop at once, a machine after the instruction, and a Java program
     * after its frame; the hit has the exact clock in each case.
     *
     * @throws RunException if that many more frames complete first
     */
    public Breakpoint.Hit runUntil(Breakpoint breakpoint, int frameLimit) {
        long limit = frames + frameLimit;
        try (Breakpoint.Watch watch = breakpoint.attach(chips)) {
            while (watch.hit().isEmpty()) {
                if (frames >= limit) {
                    throw overLimit("the breakpoint on " + breakpoint + " was not hit", frameLimit);
                }
                applyInputs();
                host.step();
                if (completed() != frames) {
                    frames = completed();
                    fields.want(firstFrame + frames - 1);
                }
            }
            return watch.hit().orElseThrow();
        } catch (MachineException e) {
            throw ended(e);
        }
    }

    /** Gives an input now. */
    public Run input(Input input) {
        applyInputs();
        input.applyTo(host);
        scenario = scenario.at(completed(), input);
        return this;
    }

    /** Returns the dump of the last frame; in interlace, that of the last two fields woven together. */
    public Picture picture() {
        long number = firstFrame + frames - 1;
        if (!fields.has(number)) {
            fields.keep(number, chips.frame());
        }
        return fields.picture(number);
    }

    /** Returns what the UART has sent, as ISO 8859-1. Beyond a million characters, the oldest are dropped. */
    public String serial() {
        return serial.toString();
    }

    /** Returns a snapshot of the machine, or of the chips if there is none. It holds nothing of a Java program. */
    public byte[] save() {
        return host.save();
    }

    /** Writes a snapshot, which {@link Scenario#of(Path)} goes on from. An existing file is replaced atomically. */
    public void save(Path file) {
        try {
            AtomicFile.writeDurably(file, save());
        } catch (IOException e) {
            throw new BadInputException(file, e);
        }
    }

    /** Profiles the last frame. */
    public FrameProfile profile() {
        List<Profiler> profiler = new ArrayList<>();
        repeat(scenario.start(fresh -> profiler.add(Profiler.attach(fresh, lastFrameNumber()))));
        return profiler.get(0).profile();
    }

    /** Explains a pixel of {@link #picture()}. */
    public Explanation explain(int x, int y) {
        DumpGeometry.checkPixel(x, y, picture().width(), picture().height());
        return recordAgain().explain(x, y);
    }

    /** Explains the first wrong pixel of {@link #picture()}, and names the writers behind a sample of the others. */
    public Explanation explain(Difference difference) {
        return recordAgain().explain(difference);
    }

    private Recorder recordAgain() {
        List<Recorder> recorder = new ArrayList<>();
        repeat(scenario.start(fresh -> recorder.add(Recorder.attach(fresh, lastFrameNumber()))));
        return recorder.get(0).symbols(host::symbolAt);
    }

    /** Consumes the serial output up to the end of a marker, and returns whether it was there. */
    boolean takeSerial(String marker) {
        int at = serial.indexOf(marker, serialTaken);
        if (at >= 0) {
            serialTaken = at + marker.length();
        }
        return at >= 0;
    }

    RunException overLimit(String what, int limit) {
        return new RunException(RunException.Reason.LIMIT, frames, what + " within " + Text.count(limit, "frame"));
    }

    private RunException ended(MachineException e) {
        String what = String.valueOf(e.getMessage());
        String symbol = host.symbolAt(e.pc());
        if (!what.contains(Text.address(e.pc()).substring(1))) {
            what += " at " + Text.address(e.pc());
        }
        RunException.Reason reason = RunException.Reason.valueOf(e.kind().name());
        RunException ended =
                new RunException(reason, completed() + 1, what.contains(symbol) ? what : what + " (" + symbol + ")");
        ended.initCause(e);
        return ended;
    }

    private long lastFrameNumber() {
        if (frames == 0) {
            throw new IllegalStateException("no frame has been run yet");
        }
        return firstFrame + frames - 1;
    }

    private void repeat(Run again) {
        if (!again.runTo(frames).picture().equals(picture())) {
            throw new IllegalStateException("running " + scenario.name()
                    + " again gave another picture: attach a Recorder or a Profiler to the first run instead");
        }
    }

    private long completed() {
        return chips.frameCount() - firstFrame;
    }

    private void applyInputs() {
        while (!pending.isEmpty() && pending.getFirst().frame() <= completed()) {
            pending.removeFirst().input().applyTo(host);
        }
    }

    private void onSerial(int word) {
        if (serial.length() == 2 * SERIAL_KEPT) {
            serial.delete(0, SERIAL_KEPT);
            serialTaken = Math.max(0, serialTaken - SERIAL_KEPT);
        }
        serial.append((char) (word & 0xFF));
    }
}
