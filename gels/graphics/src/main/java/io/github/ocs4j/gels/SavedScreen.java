package io.github.ocs4j.gels;

import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.gels.internal.Engine;
import io.github.ocs4j.gels.internal.Memento;
import io.github.ocs4j.gels.internal.chip.Lifetime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A moment of a screen, in memory: its chips, library and GELs, the tables, stages, world and audio on it,
 * and any other objects of this library that were named.
 * The program's own variables and user data are not in it.
 */
public final class SavedScreen {
    private static final String KIND = "GELS";

    private final @Nullable Stateful chips;
    private final byte[] snapshot;
    private final Memento objects;
    private final Engine engine;

    SavedScreen(Screen screen, Object... others) {
        for (Object other : others) {
            if (!Memento.isOwn(other)) {
                throw new IllegalArgumentException("only this library's objects can be saved, not a "
                        + other.getClass().getName());
            }
        }
        chips = screen.gfx().bus() instanceof Stateful stateful ? stateful : null;
        snapshot = chips == null ? new byte[0] : Snapshot.save(KIND, chips);
        engine = screen.gfx().engine;
        objects = new Memento(List.of(screen, List.of(others)));
    }

    /**
     * Goes back to the moment, any number of times, between two steps. GELs that were closed since are open again, and
     * GELs, images, bindings, offscreens and sounds that were made since are closed. Chips that are not {@link
     * Stateful} are the caller's to restore.
     */
    public void restore() {
        if (chips != null) {
            Snapshot.restore(snapshot, KIND, chips);
        }
        Lifetime.endAll(engine.memory);
        objects.restore();
    }
}
