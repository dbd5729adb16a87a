package io.github.ocs4j.gels.internal.chip;

import io.github.ocs4j.gels.GelException;

/** Refuses a caller's bad arguments. */
public final class Check {
    private Check() {}

    public static int range(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }

    /** Refuses a field of a structure, naming the structure. */
    public static void field(Object owner, String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new GelException(owner + ": " + name + " must be from " + min + " to " + max + ", not " + value);
        }
    }

    public static int colour(int rgb) {
        if ((rgb & ~0xFFF) != 0) {
            throw new IllegalArgumentException(String.format("a colour is 0xRGB, up to 0xFFF, not 0x%X", rgb));
        }
        return rgb;
    }
}
