package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes a host through its frames with its scripted input, and back to snapshots of earlier ones. */
public final class Timeline {
    private static final int SHORTEST_GAP = 32;
    private static final int USUAL_GAP = 1000;
    /** Running up to here again costs no more than a snapshot or two. */
    private static final int FIRST_MARK = 200;

    private static final int MOST_MARKS = 48;

    /** An input, which happens once that many frames are complete. */
    public record Event(long frame, Consumer<Host> action) {}

    /** A snapshot, and how far the script had got. Any host of the same scenario can go on from it. */
    public static final class Mark {
        private final byte[] snapshot;
        private final long scriptedUpTo;

        private Mark(byte[] snapshot, long scriptedUpTo) {
            this.snapshot = snapshot;
            this.scriptedUpTo = scriptedUpTo;
        }
    }

    private final Host host;
    private final Chipset chips;
    private final long firstFrame;
    private final List<Event> events;
    private int nextEvent;
    private long scriptedUpTo = -1;
    private @Nullable NavigableMap<Long, Mark> marks;

    /** Takes a host that has been powered on, and its events in order. */
    public Timeline(Host host, List<Event> events) {
        this.host = host;
        this.events = new ArrayList<>(events);
        chips = host.chipset();
        firstFrame = chips.frameCount();
    }

    public Host host() {
        return host;
    }

    /** Returns the chips' count of frames at the start. */
    public long firstFrame() {
        return firstFrame;
    }

    /** Returns how many frames are complete since the start. */
    public long completed() {
        return chips.frameCount() - firstFrame;
    }

    /** Adds an event that is not yet due. */
    public void schedule(Event event) {
        int at = events.size();
        while (at > nextEvent && events.get(at - 1).frame() > event.frame()) {
            at--;
        }
        events.add(at, event);
    }

    public void applyDueEvents() {
        scriptedUpTo = completed();
        while (nextEvent < events.size() && events.get(nextEvent).frame() <= scriptedUpTo) {
            events.get(nextEvent++).action().accept(host);
        }
    }

    public void step() {
        applyDueEvents();
        host.step();
    }

    /** Completes at least one field. */
    public void runFrame() {
        applyDueEvents();
        host.runFrame();
    }

    public void runTo(long frame) {
        while (completed() < frame) {
            runFrame();
            if (marks != null) {
                markOnTheWayTo(frame, marks);
            }
        }
    }

    /** From now on, leaves snapshots by their frames in a map, and uses those that are there. */
    public void keepMarks(NavigableMap<Long, Mark> shared) {
        marks = host.canRestore() ? shared : null;
    }

    /** Marks lie evenly along the way, and closer together towards its end, where most questions are about. */
    private void markOnTheWayTo(long target, NavigableMap<Long, Mark> kept) {
        long now = completed();
        Long before = kept.floorKey(now);
        long even = Math.max(USUAL_GAP, target / 16);
        long gap = target - now < SHORTEST_GAP / 4 ? even : Math.min(even, Math.max(SHORTEST_GAP, 3 * (target - now)));
        if (now >= FIRST_MARK && now - (before == null ? 0 : before) >= gap) {
            kept.put(now, mark());
        }
        if (kept.size() > MOST_MARKS) {
            List<Long> frames = List.copyOf(kept.keySet());
            for (int i = 1; i < frames.size() - 1; i += 2) {
                kept.remove(frames.get(i));
            }
        }
    }

    /** Goes forward to a frame, by way of the nearest snapshot. */
    public void seek(long frame) {
        Map.Entry<Long, Mark> nearest = marks == null ? null : marks.floorEntry(frame);
        if (nearest != null && nearest.getKey() > completed()) {
            restore(nearest.getValue());
        }
        runTo(frame);
    }

    public Mark mark() {
        return new Mark(host.save(), scriptedUpTo);
    }

    public void restore(Mark mark) {
        host.restore(mark.snapshot);
        scriptedUpTo = mark.scriptedUpTo;
        nextEvent = 0;
        while (nextEvent < events.size() && events.get(nextEvent).frame() <= scriptedUpTo) {
            nextEvent++;
        }
    }
}
