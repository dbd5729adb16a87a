package io.github.ocs4j.chipset;

import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import java.util.Arrays;

/** Passes lines and frames to the parts of the host's machine, and then to those who only watch. */
final class BeamListeners implements BeamListener {
    private BeamListener[] parts = {};
    private BeamListener[] watchers = {};

    /** Most watchers want only frames, and cost nothing in between. */
    private BeamListener[] lineWatchers = {};

    boolean quiet;

    /** Lets a blit that lags catch up, since a watcher may look at RAM. */
    Runnable beforeWatchers = () -> {};

    void addPart(BeamListener part) {
        parts = with(parts, part);
    }

    void addWatcher(BeamListener watcher) {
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

    void remove(BeamListener listener) {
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

    @Override
    public void onLine(long clock, int line) {
        for (BeamListener part : parts) {
            part.onLine(clock, line);
        }
        if (!quiet && lineWatchers.length > 0) {
            beforeWatchers.run();
            for (BeamListener watcher : lineWatchers) {
                watcher.onLine(clock, line);
            }
        }
    }

    @Override
    public void onFrame(Frame frame) {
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
