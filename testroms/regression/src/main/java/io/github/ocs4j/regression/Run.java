package io.github.ocs4j.regression;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.files.AtomicFile;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.regression.check.Checker;
import io.github.ocs4j.regression.check.Finding;
import io.github.ocs4j.regression.explain.Explanation;
import io.github.ocs4j.regression.files.DumpGeometry;
import io.github.ocs4j.regression.files.Text;
import io.github.ocs4j.regression.host.Host;
import io.github.ocs4j.regression.host.Timeline;
import io.github.ocs4j.regression.profile.Breakpoint;
import io.github.ocs4j.regression.profile.Budget;
import io.github.ocs4j.regression.profile.FrameProfile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A scenario that has been started. Unless it is checked it observes nothing: to explain or profile its last frame, it
 * runs the scenario again. Any method that lets time pass throws a {@link RunException} if the program crashes or ends.
 */
public final class Run {
    private static final int SERIAL_KEPT = 1 << 20;

    private final Host host;
    private final Chipset chips;
    private final Timeline timeline;
    private final long firstFrame;
    private final long firstClock;
    private final @Nullable Checker checker;
    private final Fields fields = new Fields();
    private final StringBuilder serial = new StringBuilder();
    private final NavigableMap<Long, Timeline.Mark> marks = new TreeMap<>();
    private final Map<String, Long> checkpoints = new HashMap<>();
    private Scenario scenario;
    private @Nullable MachineException ending;
    private int serialTaken;
    private long frames;

    Run(Scenario scenario, Host host, @Nullable Checker checker) {
        this.scenario = scenario;
        this.host = host;
        this.checker = checker;
        chips = host.chipset();
        chips.ports().addSerialListener(this::onSerial);
        host.powerOn();
        timeline = new Timeline(host, scenario.script().inOrder());
        firstFrame = chips.frameCount();
        firstClock = chips.clock();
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
        // A machine with a history may have gone back.
        frames = Math.min(frames, completed());
        return runTo(frames + count);
    }

    /** Runs until that many frames are complete. */
    public Run runTo(long frame) {
        if (frame < frames) {
            throw new IllegalArgumentException("frame " + frame + " has passed: the run is at frame " + frames);
        }
        want(frame);
        try {
            timeline.runTo(frame);
        } catch (MachineException e) {
            throw ended(e, machine().orElseThrow().cpu().isHalted() ? Math.max(1, completed()) : completed() + 1);
        } finally {
            frames = Math.min(frame, completed());
        }
        return this;
    }

    /** Runs to a checkpoint. */
    public Run runUntil(Checkpoint checkpoint) {
        checkpoint.reach(this);
        if (!checkpoint.name().isEmpty()) {
            checkpoints.put(checkpoint.name().toLowerCase(Locale.ROOT), frames);
            scenario = scenario.with(scenario.script().resolve(checkpoint.name(), frames, timeline));
        }
        return this;
    }

    /**
     * Runs until a breakpoint is hit. The chips alone stop at once, a machine after the instruction (or before it, for
     * a PC), and a Java program after its frame; the hit has the exact clock in each case.
     *
     * @throws RunException if that many more frames complete first
     */
    public Breakpoint.Hit runUntil(Breakpoint breakpoint, int frameLimit) {
        long limit = frames + frameLimit;
        runTo(Math.max(frames, Math.min(limit, breakpoint.firstFrame() - 1 - firstFrame)));
        CpuMonitor monitor = host.monitor();
        try (Breakpoint.Watch watch =
                monitor == null ? breakpoint.attach(chips) : breakpoint.attach(monitor, chips.clock() == firstClock)) {
            while (watch.hit().isEmpty()) {
                if (frames >= limit) {
                    throw overLimit("the breakpoint on " + breakpoint + " was not hit", frameLimit);
                }
                timeline.step();
                if (completed() != frames) {
                    frames = completed();
                    fields.want(firstFrame + frames - 1);
                }
            }
            return watch.hit().orElseThrow();
        } catch (MachineException e) {
            throw ended(e, completed() + 1);
        }
    }

    /** Gives an input now. */
    public Run input(Input input) {
        timeline.applyDueEvents();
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

    /**
     * Saves a snapshot now and then from here on, so that a question about a long run need not repeat all of it.
     * Returns this run.
     */
    public Run keepSnapshots() {
        timeline.keepMarks(marks);
        return this;
    }

    /** Returns an address's symbol and source line, such as {@code main+$1C, game.s:107}, or an empty string. */
    public String describe(int address) {
        CpuMonitor monitor = host.monitor();
        return monitor == null ? "" : monitor.symbols().describe(address);
    }

    /**
     * Tells what a machine's CPU was doing where the run stopped or crashed: its registers, last instructions and call
     * stack, and where it spins. With no machine it is empty.
     */
    public String report() {
        return machine().isEmpty() ? "" : replays().report(ending);
    }

    /** Returns the program's mistakes so far. Unless the scenario is checked, that takes a second run. */
    public List<Finding> findings() {
        if (checker != null) {
            return checker.findings();
        }
        Run again = scenario.checked().start();
        try {
            again.runTo(completed() + (ending == null ? 0 : 1));
        } catch (RunException e) {
            // It has ended as this one did.
        }
        return again.findings();
    }

    /** Returns false if a checked machine has so far run only its ROM, so that nothing could have been found. */
    public boolean hasReachedProgram() {
        return checker == null || checker.sawProgram();
    }

    /** Profiles the last frame. */
    public FrameProfile profile() {
        List<FrameProfile> profiles = new ArrayList<>();
        replays().profile(1, profiles::add);
        return profiles.get(0);
    }

    /** Returns how the last so many frames break each budget that they do, with the worst frame. */
    public List<String> overBudget(long lastFrames, List<Budget> budgets) {
        if (lastFrames < 1 || lastFrames > frames) {
            throw new IllegalArgumentException(
                    "a budget cannot cover " + Text.count(lastFrames, "frame") + " of a run of " + frames);
        }
        List<Tally> tallies = budgets.stream().map(Tally::new).toList();
        replays().profile(lastFrames, profile -> tallies.forEach(tally -> tally.add(profile)));
        return tallies.stream().flatMap(tally -> tally.complaint().stream()).toList();
    }

    /** Runs at least the last so many frames again, after showing the chipset to code that attaches observers. */
    public void repeat(long lastFrames, Consumer<Chipset> attach) {
        replays().repeat(lastFrames, attach);
    }

    /** Explains a pixel of {@link #picture()}. */
    public Explanation explain(int x, int y) {
        DumpGeometry.checkPixel(x, y, picture().width(), picture().height());
        return replays().explain(recorder -> recorder.explain(x, y));
    }

    /** Explains the first wrong pixel of {@link #picture()}, and names the writers behind a sample of the others. */
    public Explanation explain(Difference difference) {
        return replays().explain(recorder -> recorder.explain(difference));
    }

    /** Returns the run's way through time. It is for the kit's own use. */
    @SuppressWarnings("exports")
    public Timeline timeline() {
        return timeline;
    }

    private Replays replays() {
        return new Replays(this, marks);
    }

    /** Names the frame whose picture will be asked for next. */
    void want(long frame) {
        fields.want(firstFrame + frame - 1);
    }

    long frameOf(String checkpoint) {
        Long frame = checkpoints.get(checkpoint.toLowerCase(Locale.ROOT));
        if (frame == null) {
            throw new IllegalStateException("the run has not reached a checkpoint \"" + checkpoint + "\"");
        }
        return frame;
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

    private RunException ended(MachineException e, long frame) {
        String what = String.valueOf(e.getMessage());
        ending = e;
        String symbol = describe(e.pc());
        if (!what.contains(Text.address(e.pc()).substring(1))) {
            what += " at " + Text.address(e.pc());
        }
        // The stand-in's own name for the place has no source line.
        String place = Text.address(e.pc(), this::describe);
        what = what.replaceFirst(
                Pattern.quote(Text.address(e.pc())) + "( \\([^)]*\\))?",
                symbol.isEmpty() ? "$0" : Matcher.quoteReplacement(place));
        RunException.Reason reason = RunException.Reason.valueOf(e.kind().name());
        RunException ended = new RunException(reason, frame, what);
        ended.initCause(e);
        return ended;
    }

    long lastFrameNumber() {
        if (frames == 0) {
            throw new IllegalStateException("no frame has been run yet");
        }
        return firstFrame + frames - 1;
    }

    private long completed() {
        return timeline.completed();
    }

    private void onSerial(int word) {
        if (serial.length() == 2 * SERIAL_KEPT) {
            serial.delete(0, SERIAL_KEPT);
            serialTaken = Math.max(0, serialTaken - SERIAL_KEPT);
        }
        serial.append((char) (word & 0xFF));
    }
}
