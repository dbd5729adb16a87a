package io.github.ocs4j.gels.colour;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.ViewPort;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the HAM picture behind some pixels: one that its neighbour cannot be modified to must be in the palette. */
final class Ham {
    /** The shift of the gun that each control code from 1 modifies. */
    private static final int[] GUNS = {0, 16, 8};

    private Ham() {}

    /** Returns the picture with so many data bits, or null. */
    static @Nullable IndexedImage recover(int width, int height, int[] argb, int bits) {
        Set<Integer> needed = new LinkedHashSet<>();
        // These follow the border or a hole, which have colour 0.
        Set<Integer> starts = new LinkedHashSet<>();
        for (int at = 0; at < argb.length && needed.size() <= 1 << bits && starts.size() <= 4 << bits; at++) {
            if (argb[at] != 0 && (at % width == 0 || argb[at - 1] == 0)) {
                starts.add(argb[at]);
            } else if (argb[at] != 0 && modify(argb[at - 1], argb[at], bits) < 0) {
                needed.add(argb[at]);
            }
        }
        if (needed.size() > 1 << bits || starts.size() > 4 << bits) {
            return null;
        }
        for (int border : borders(starts, needed, bits)) {
            Set<Integer> palette = new LinkedHashSet<>(List.of(border));
            palette.addAll(needed);
            starts.stream().filter(start -> modify(border, start, bits) < 0).forEach(palette::add);
            if (palette.size() <= 1 << bits) {
                return encode(width, height, argb, List.copyOf(palette), bits);
            }
        }
        return null;
    }

    /** Colour 0 is a known colour, or one gun away from a pixel that follows it. */
    private static int[] borders(Set<Integer> starts, Set<Integer> needed, int bits) {
        IntStream near = starts.stream()
                .limit(1 + (1 << bits))
                .flatMapToInt(start -> IntStream.of(GUNS)
                        .flatMap(gun -> IntStream.range(0, 1 << bits)
                                .map(value -> (start & ~(0xFF << gun)) | widen(value, bits) << gun)));
        return IntStream.concat(Stream.concat(starts.stream(), needed.stream()).mapToInt(colour -> colour), near)
                .distinct()
                .toArray();
    }

    private static IndexedImage encode(int width, int height, int[] argb, List<Integer> palette, int bits) {
        int[] indices = new int[argb.length];
        for (int at = 0; at < argb.length; at++) {
            int held = at % width == 0 || argb[at - 1] == 0 ? palette.get(0) : argb[at - 1];
            int entry = palette.indexOf(argb[at]);
            indices[at] = argb[at] == 0 || entry >= 0 ? entry : modify(held, argb[at], bits);
        }
        return IndexedImage.of(width, height, new int[0], (x, y) -> indices[y * width + x])
                .withDepth(bits + 2)
                .withPalette(palette.stream().mapToInt(colour -> colour).toArray())
                .withModes(ViewPort.HAM);
    }

    /** Returns the index that turns one colour into another, or -1. */
    private static int modify(int held, int wanted, int bits) {
        for (int code = 0; code < GUNS.length; code++) {
            int level = wanted >> GUNS[code] & 0xFF;
            if (((held ^ wanted) & ~(0xFF << GUNS[code])) == 0 && widen(level >> (8 - bits), bits) == level) {
                return (code + 1) << bits | level >> (8 - bits);
            }
        }
        return -1;
    }

    private static int widen(int value, int bits) {
        return value << (8 - bits) | value >> (2 * bits - 8);
    }
}
