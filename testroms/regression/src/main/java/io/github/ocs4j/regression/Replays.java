package io.github.ocs4j.regression;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.debug.CpuMonitor;
import io.github.ocs4j.machine.debug.Postmortem;
import io.github.ocs4j.regression.explain.Explanation;
import io.github.ocs4j.regression.explain.Recorder;
import io.github.ocs4j.regression.host.Timeline;
import io.github.ocs4j.regression.profile.FrameProfile;
import io.github.ocs4j.regression.profile.Profiler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Answers questions about a run by running its scenario again. Observing is several times slower than running, so it
 * runs unobserved, or jumps to a snapshot, up to the frames that matter.
 */
final class Replays {
    /** A run of up to this many frames is watched whole for an explanation. */
    private static final int WATCHED_WHOLE = 200;

    private static final int FIRST_FRAMES = 50;
    private static final int LAST_FRAMES = 50;
    /** This far back, a value is also looked for between snapshots that agree on it. */
    private static final int SEARCHED_CLOSELY = 1000;

    private static final int MOST_ROUNDS = 3;
    /** One blit can hold the CPU up for this many frames, and a wait has to be seen to be known for one. */
    private static final int LEAD_IN = 6;

    /** The CPU crosses 8 MiB of zeros in fewer frames. */
    private static final int STRAY_FRAMES = 128;

    private final Run original;
    private final NavigableMap<Long, Timeline.Mark> marks;

    Replays(Run original, NavigableMap<Long, Timeline.Mark> marks) {
        this.original = original;
        this.marks = marks;
    }

    private Run start(Scenario scenario, Consumer<Chipset> attach) {
        Run again = scenario.start(attach);
        again.timeline().keepMarks(marks);
        again.want(original.frames());
        return again;
    }

    /** Returns a run that stands at a frame, or at the start, with something attached to its chips there. */
    private Run standingAt(long frame, boolean tapped, Consumer<Chipset> attach) {
        Scenario plain = original.scenario().unwatched();
        boolean needsTap = tapped && original.machine().isPresent();
        if (frame <= 0 || !original.timeline().host().canRestore()) {
            return (needsTap ? plain.debuggable() : plain).start(attach);
        }
        Run again = start(plain, chips -> {});
        again.timeline().seek(frame);
        if (needsTap) {
            Timeline.Mark mark = again.timeline().mark();
            again = plain.debuggable().start();
            again.want(original.frames());
            again.timeline().restore(mark);
        }
        attach.accept(again.chipset());
        return again;
    }

    private void finish(Run again) {
        try {
            again.runTo(original.frames());
        } catch (RunException e) {
            // A halt is told only once its frame is complete.
            if (again.frames() < original.frames()) {
                throw e;
            }
        }
        if (!again.picture().equals(original.picture())) {
            throw new IllegalStateException("running " + original.scenario().name()
                    + " again gave another picture: attach a Recorder or a Profiler to the first run instead");
        }
    }

    /** Runs at least the last frames again, with something attached. */
    void repeat(long frames, Consumer<Chipset> attach) {
        finish(standingAt(original.frames() - frames, false, attach));
    }

    void profile(long frames, Consumer<FrameProfile> each) {
        long last = original.lastFrameNumber();
        List<Profiler> attached = new ArrayList<>();
        Run again = standingAt(
                original.frames() - frames - LEAD_IN,
                true,
                chips -> attached.add(Profiler.attach(chips, last + 1 - frames, last, each)));
        Profiler profiler = attached.get(0).symbols(again::describe);
        Timeline timeline = again.timeline();
        CpuMonitor monitor = timeline.host().monitor();
        if (monitor != null) {
            profiler.follow(monitor);
        } else if (!timeline.host().canRestore()) {
            timeline.host().onEachTurn(profiler::beginTurn);
        }
        finish(again);
    }

    /** Tells what the CPU was doing when the run stopped, or ended with a failure. */
    String report(@Nullable MachineException ending) {
        return report(ending, 2);
    }

    private String report(@Nullable MachineException ending, int frames) {
        long clock = original.chipset().clock();
        Run again = standingAt(original.timeline().completed() - frames, true, chips -> {});
        CpuMonitor monitor = Objects.requireNonNull(again.timeline().host().monitor());
        Postmortem history = new Postmortem(monitor);
        monitor.add(history);
        List<String> lines;
        try {
            // The call that ends a run may take no time.
            while (again.chipset().clock() < clock + (ending == null ? 0 : 1)) {
                again.timeline().step();
            }
            lines = history.reportStop();
        } catch (MachineException e) {
            lines = history.reportCrash(e.pc());
        }
        return history.beganTooLate() && frames < STRAY_FRAMES ? report(ending, 4 * frames) : String.join("\n", lines);
    }

    Explanation explain(Function<Recorder, Explanation> question) {
        long frames = original.frames();
        NavigableMap<Long, Long> spans = new TreeMap<>();
        spans.put(0L, frames <= WATCHED_WHOLE ? frames : FIRST_FRAMES);
        spans.merge(Math.max(0, frames - LAST_FRAMES), frames, Math::max);
        Set<Integer> sought = new HashSet<>();
        for (int round = 1; ; round++) {
            Recorder recorder = record(spans);
            Explanation explanation = question.apply(recorder);
            Set<Integer> untraced = new TreeSet<>(recorder.untraced());
            untraced.removeAll(sought);
            sought.addAll(untraced);
            Set<Long> changes =
                    round == MOST_ROUNDS || untraced.isEmpty() ? Set.of() : lastChanges(untraced, frames - LAST_FRAMES);
            if (changes.isEmpty()) {
                return explanation;
            }
            // A blit may have been set up in the frame before.
            changes.forEach(frame -> spans.merge(Math.max(0, frame - 2), frame, Math::max));
        }
    }

    /** Records the frames from each key up to its value. */
    private Recorder record(NavigableMap<Long, Long> spans) {
        List<Recorder> attached = new ArrayList<>();
        Run again = start(
                original.scenario().unwatched(),
                chips -> attached.add(Recorder.attach(chips, original.lastFrameNumber())));
        Recorder recorder = attached.get(0).symbols(original::describe);
        CpuMonitor monitor = again.timeline().host().monitor();
        if (monitor != null) {
            recorder.systemCode(monitor::isSystem);
        }
        LoggerFactory.getLogger(Replays.class)
                .debug(
                        "Recording the frames {} of {}",
                        spans,
                        original.scenario().name());
        spans.forEach((from, to) -> {
            if (from > again.timeline().completed()) {
                recorder.pause();
                again.timeline().seek(from);
                recorder.resume();
            }
            if (to < original.frames()) {
                again.timeline().runTo(to);
            }
        });
        finish(again);
        return recorder;
    }

    /** Returns the frames, counted from 1, in which the values at some addresses last changed before a frame. */
    private Set<Long> lastChanges(Set<Integer> addresses, long before) {
        List<Integer> open = new ArrayList<>(addresses);
        Set<Long> changes = new TreeSet<>();
        Run again = start(original.scenario().unwatched(), chips -> {});
        NavigableMap<Long, Timeline.Mark> starts = new TreeMap<>(marks.headMap(before, false));
        if (starts.isEmpty()) {
            changes.addAll(poll(again, open, before).values());
            return changes;
        }
        starts.put(0L, again.timeline().mark());
        long end = before;
        Map<Integer, Integer> atEnd = Map.of();
        for (Map.Entry<Long, Timeline.Mark> start : starts.descendingMap().entrySet()) {
            again.timeline().restore(start.getValue());
            Map<Integer, Integer> atStart = new HashMap<>();
            open.forEach(address -> atStart.put(address, peek(again.chipset(), address)));
            if (end > before - SEARCHED_CLOSELY || !atEnd.entrySet().containsAll(atStart.entrySet())) {
                Map<Integer, Long> found = poll(again, open, end);
                changes.addAll(found.values());
                open.removeAll(found.keySet());
            }
            if (open.isEmpty()) {
                break;
            }
            atEnd = atStart;
            end = start.getKey();
        }
        return changes;
    }

    private static Map<Integer, Long> poll(Run again, List<Integer> addresses, long end) {
        Map<Integer, Long> changes = new HashMap<>();
        int[] values = addresses.stream()
                .mapToInt(address -> peek(again.chipset(), address))
                .toArray();
        while (again.timeline().completed() < end) {
            again.timeline().runFrame();
            for (int i = 0; i < values.length; i++) {
                int now = peek(again.chipset(), addresses.get(i));
                if (now != values[i]) {
                    values[i] = now;
                    changes.put(addresses.get(i), again.timeline().completed());
                }
            }
        }
        changes.values().removeIf(frame -> frame <= FIRST_FRAMES);
        return changes;
    }

    private static int peek(Chipset chips, int address) {
        Register register = address < Register.BASE ? null : Register.at(address - Register.BASE);
        return register == null
                ? chips.chipRam().readWord(address)
                : chips.inspect().peek(register);
    }
}
