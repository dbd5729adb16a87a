package io.github.ocs4j.gels.colour;

import io.github.ocs4j.gels.internal.chip.Check;
import java.util.List;

/**
 * A range of palette entries whose colours go round, as in Deluxe Paint.
 *
 * @param low the first entry
 * @param high the last entry
 * @param stepsPerSecond how fast each colour moves to the entry above; below 0, to the entry below
 */
public record ColourCycle(int low, int high, double stepsPerSecond) {
    /** Refuses a range outside 0 to 255, and a speed that is no number. */
    public ColourCycle {
        Check.range("high", high, Check.range("low", low, 0, 255), 255);
        if (!Double.isFinite(stepsPerSecond)) {
            throw new IllegalArgumentException("stepsPerSecond must be a finite number, not " + stepsPerSecond);
        }
    }

    /** Returns colours as some cycles have moved them after a time. A range stops at the last colour. */
    public static int[] apply(List<ColourCycle> cycles, int[] colours, double seconds) {
        int[] moved = colours.clone();
        for (ColourCycle cycle : cycles) {
            int[] before = moved.clone();
            int count = Math.min(cycle.high + 1, colours.length) - cycle.low;
            long steps = (long) (seconds * cycle.stepsPerSecond);
            for (int i = 0; i < count; i++) {
                moved[cycle.low + Math.floorMod(i + steps, count)] = before[cycle.low + i];
            }
        }
        return moved;
    }
}
