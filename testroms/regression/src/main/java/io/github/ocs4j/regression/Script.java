package io.github.ocs4j.regression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scenario's inputs. Each links to those before it, so that adding one copies nothing. */
final class Script {
    static final Script EMPTY = new Script(null, null);

    record Event(long frame, Input input) implements Comparable<Event> {
        @Override
        public int compareTo(Event other) {
            return Long.compare(frame, other.frame);
        }
    }

    private final @Nullable Script earlier;
    private final @Nullable Event event;

    private Script(@Nullable Script earlier, @Nullable Event event) {
        this.earlier = earlier;
        this.event = event;
    }

    Script with(long frame, Input input) {
        return new Script(this, new Event(frame, input));
    }

    /** Returns the events by frame, and within a frame as they were added. */
    Deque<Event> inOrder() {
        List<Event> events = new ArrayList<>();
        for (Script link = this; link != null && link.event != null; link = link.earlier) {
            events.add(link.event);
        }
        Collections.reverse(events);
        Collections.sort(events);
        return new ArrayDeque<>(events);
    }
}
