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
        demos.add(new Entry("vsprites", "32 VSprite fish on eight sprite channels", 250, VSprites::new));
        demos.add(new Entry("walker", "a robot of five components that walks by ring motion", 256, Walker::new));
        demos.add(new Entry("tanks", "tanks and missiles with hit masks", 300, Tanks::new));
        demos.add(new Entry("doublebuffer", "a chain of Bobs drawn in two bitmaps in turn", 250, DoubleBuffer::new));

        // Clips, the mixer and figures
        demos.add(new Entry("clips", "clips on a Bob, VSprites and a metasprite", 330, Clips::new));
        demos.add(new Entry("mixer", "a hand mixed over a pattern; it follows the mouse", 250, MixerHand::new));
        demos.add(new Entry("bugs", "jointed beetles that crawl, turn and wrap", 300, Bugs::new));

        // A whole game
        demos.add(new Entry(
                "platformer", "a side-scroller for the joystick; it plays itself until you do", 950, Platformer::new));
        return demos;
    }
}
