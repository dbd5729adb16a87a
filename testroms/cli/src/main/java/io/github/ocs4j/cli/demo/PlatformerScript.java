package io.github.ocs4j.cli.demo;

import java.util.stream.Stream;

/** Plays the platformer while nobody else does: it runs right, and presses fire at set places. */
final class PlatformerScript {
    /** Where each jump starts, in pixels, and for how many pixels fire is held. */
    private static final int[][] JUMPS = {
        {132, 40},
        {335, 36},
        {505, 36},
        {655, 36},
        {765, 40},
        {858, 6},
        {990, 36},
        {1062, 40},
        {1220, 10},
        {1372, 40},
        {1488, 40}
    };

    private PlatformerScript() {}

    static boolean fires(double x) {
        return Stream.of(JUMPS).anyMatch(jump -> x >= jump[0] && x < jump[0] + jump[1]);
    }
}
