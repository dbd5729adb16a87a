package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.StateCodec;

/** All the state between Denise's registers and its pins. The {@link PixelClock} and the {@link Spans} both run it. */
final class Stages {
    final Row row;
    final PlaneShifters planes;
    final SpriteShifters sprites;
    final Window window = new Window();
    final Priorities priorities = new Priorities();
    final Collisions collisions = new Collisions();
    final Palette palette;

    /** Writes on their way to the window, the priorities and the collisions, and changes of an ATTACH bit. */
    final WriteQueue controls;

    Stages(Row row) {
        this.row = row;
        planes = new PlaneShifters(row);
        sprites = new SpriteShifters(row);
        palette = new Palette(row);
        controls = new WriteQueue(row);
    }

    /** Applies the controls up to and including a position, and returns the position of the next. */
    int applyControlsTo(int position) {
        int next;
        while ((next = controls.next()) <= position) {
            int write = controls.take();
            int value = write & 0xFFFF;
            switch (write >> 16) {
                case Offsets.BPLCON0 -> priorities.con0 = value;
                case Offsets.BPLCON2 -> priorities.con2 = value;
                case Offsets.CLXCON -> collisions.control = value;
                case Offsets.DIWSTRT -> window.start = value & 0xFF;
                case Offsets.DIWSTOP -> window.stop = 0x100 | (value & 0xFF);
                default -> priorities.setAttached(write >> 20 & 3, value != 0);
            }
        }
        return next;
    }

    int waitingWrites() {
        return controls.size()
                + planes.controls.size()
                + planes.arrivals.size()
                + sprites.writes.size()
                + palette.writes.size();
    }

    void state(StateCodec codec, int now) {
        window.state(codec);
        planes.state(codec, now);
        sprites.state(codec, now);
        collisions.state(codec);
        priorities.state(codec);
        palette.state(codec);
        palette.writes.state(codec, now);
        controls.state(codec, now);
    }
}
