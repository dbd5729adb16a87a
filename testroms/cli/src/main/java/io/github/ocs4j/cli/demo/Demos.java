package io.github.ocs4j.cli.demo;

import io.github.ocs4j.chipset.Chipset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The demos that {@code ocs4j demo} offers. */
public final class Demos {
    private Demos() {}

    /**
     * One demo.
     *
     * @param frames how long it runs without {@code --frames}
     * @param start sets the demo up on a chipset
     */
    public record Entry(String name, String description, int frames, Function<Chipset, Demo> start) {}

    public static List<Entry> all() {
        List<Entry> demos = new ArrayList<>();
        // The GEL system
        demos.add(new Entry("bobs", "balls that collide and bounce over a Copper sunset", 250, Bobs::new));

        // Clips, the mixer and figures

        return demos;
    }
}
