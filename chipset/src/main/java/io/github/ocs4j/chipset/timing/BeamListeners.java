package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import java.util.Arrays;

/** Passes lines and frames to the parts of the host's machine, and then to those who only watch. */
public final class BeamListeners {
    private BeamListener[] parts = {};
    private BeamListener[] watchers = {};

    /** Most watchers want only frames, and cost nothing in between. */
    private BeamListener[] lineWatchers = {};

    public boolean quiet;

    public void addPart(BeamListener part) {
        parts = with(parts, part);
    }

    public void addWatcher(BeamListener watcher) {
        watchers = with(watchers, watcher);
        lineWatchers = takesLines(watcher) ? with(lineWatchers, watcher) : lineWatchers;
    }

    private static boolean takesLines(BeamListener watcher) {
        try {
            return watcher.getClass().getMethod("onLine", long.class, int.class).getDeclaringClass()
                    != BeamListener.class;
        } catch (NoSuchMethodException | LinkageError hidden) {
            return true;
        }
    }

    public void remove(BeamListener listener) {
        parts = without(parts, listener);
        watchers = without(watchers, listener);
        lineWatchers = without(lineWatchers, listener);
    }

    private static BeamListener[] with(BeamListener[] listeners, BeamListener added) {
        BeamListener[] longer = Arrays.copyOf(listeners, listeners.length + 1);
        longer[listeners.length] = added;
        return longer;
    }

    private static BeamListener[] without(BeamListener[] listeners, BeamListener removed) {
        return Arrays.stream(listeners).filter(other -> !other.equals(removed)).toArray(BeamListener[]::new);
    }

    boolean hasParts() {
        return parts.length > 0;
    }

    boolean hasLineWatchers() {
        return !quiet && lineWatchers.length > 0;
    }

    void onLine(long clock, int line) {
        for (BeamListener part : parts) {
            part.onLine(clock, line);
        }
        if (hasLineWatchers()) {
            for (BeamListener watcher : lineWatchers) {
                watcher.onLine(clock, line);
            }
        }
    }

    void onFrame(Frame frame) {
        for (BeamListener part : parts) {
            part.onFrame(frame);
        }
        if (!quiet) {
            for (BeamListener watcher : watchers) {
                watcher.onFrame(frame);
            }
        }
    }
}
