package io.github.ocs4j.chipset.denise;

import org.jspecify.annotations.Nullable;

/**
 * Denise's plain model: one hires pixel at a time. The counter, the comparators and the sprites move with every second
 * pixel, and so do the planes in lores.
 */
final class PixelClock {
    @Nullable
    PixelProbe probe;

    private final Stages stages;
    private final Row row;
    private final PlaneShifters planes;
    private final SpriteShifters sprites;
    private final Window window;
    private final Priorities priorities;
    private final Palette palette;

    PixelClock(Stages stages) {
        this.stages = stages;
        row = stages.row;
        planes = stages.planes;
        sprites = stages.sprites;
        window = stages.window;
        priorities = stages.priorities;
        palette = stages.palette;
    }

    void draw(int from, int to) {
        for (int position = from; position < to; position++) {
            startLoresPixel(position);
            int spriteBits = sprites.shiftOut();
            int left = hiresPixel(position, 0, spriteBits);
            if (planes.shiftsHires) {
                planes.shift();
            }
            int right = hiresPixel(position, 1, spriteBits);
            planes.shift();
            if (row.holds(position)) {
                row.pixels[row.base + position] = left | right << 16;
            }
        }
    }

    private void startLoresPixel(int position) {
        int counter = row.counter(position);
        palette.applyTo(position);
        stages.applyControlsTo(position);
        while (sprites.writes.next() <= position) {
            sprites.apply(sprites.writes.take());
        }
        window.compare(counter);
        if (counter == Collisions.SYNC) {
            stages.collisions.horizontalSync();
        }
        int loadedSprites = sprites.compare(counter);
        int loadedPlanes = planes.compare(counter);
        if (probe != null) {
            probe.loaded(position, loadedPlanes, loadedSprites);
        }
        // What reaches the planes' comparators now is too late for this pixel's load.
        while (planes.controls.next() <= position) {
            planes.takeControl();
        }
        while (planes.arrivals.next() <= position) {
            planes.takeArrival();
            window.planesArrive(counter);
        }
    }

    /** The held colour goes on changing underneath a sprite, and blanking only darkens the pins. */
    private int hiresPixel(int position, int half, int spriteBits) {
        int planeBits = planes.output();
        int entry = 0;
        if (window.isBorder()) {
            palette.hold = palette.colour(0);
        } else {
            stages.collisions.check(planeBits, spriteBits, priorities.isDual());
            entry = priorities.playfieldEntry(planeBits);
            palette.hold = priorities.isHam() ? palette.modify(planeBits, entry & 15) : palette.colour(planeBits);
            int sprite = priorities.spriteEntry(spriteBits, planeBits);
            entry = sprite == Priorities.NO_SPRITE ? entry : sprite;
        }
        boolean showsHold = priorities.isHam() && entry < Palette.SPRITES;
        int colour = window.isBlank ? 0 : showsHold ? palette.hold : palette.colour(entry);
        if (probe != null) {
            probe.drawn(position, half, planeBits, spriteBits, entry, colour);
        }
        return colour;
    }
}
