package io.github.ocs4j.regression;

import io.github.ocs4j.regression.host.Timeline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scenario's inputs. Each links to those before it, so that adding one copies nothing. */
final class Script {
    static final Script EMPTY = new Script(null, null);

    /** An input, whose frame counts from a checkpoint of that name, or from the start if that is empty. */
    record Event(String after, long frame, Input input) {}

    private final @Nullable Script earlier;
    private final @Nullable Event event;

    private Script(@Nullable Script earlier, @Nullable Event event) {
        this.earlier = earlier;
        this.event = event;
    }

    Script with(Event added) {
        return new Script(this, added);
    }

    /** Returns the events as they were added. */
    List<Event> events() {
        List<Event> events = new ArrayList<>();
        for (Script link = this; link != null && link.event != null; link = link.earlier) {
            events.add(link.event);
        }
        Collections.reverse(events);
        return events;
    }

    /** Returns the events that count from the start, by frame, and within a frame as they were added. */
    List<Timeline.Event> inOrder() {
        List<Timeline.Event> timed = new ArrayList<>();
        for (Event each : events()) {
            if (each.after().isEmpty()) {
                timed.add(new Timeline.Event(each.frame(), each.input()::applyTo));
            }
        }
        if (timed.size() > 1) {
            timed.sort(Comparator.comparingLong(Timeline.Event::frame));
        }
        return timed;
    }

    /** Gives the events that count from a checkpoint their frames, now that it has been reached. */
    Script resolve(String checkpoint, long frame, Timeline timeline) {
        Script resolved = EMPTY;
        List<Event> due = new ArrayList<>();
        for (Event each : events()) {
            if (each.after().equalsIgnoreCase(checkpoint)) {
                due.add(new Event("", frame + each.frame(), each.input()));
            } else {
                resolved = resolved.with(each);
            }
        }
        for (Event each : due) {
            resolved = resolved.with(each);
            timeline.schedule(new Timeline.Event(each.frame(), each.input()::applyTo));
        }
        return resolved;
    }
}
