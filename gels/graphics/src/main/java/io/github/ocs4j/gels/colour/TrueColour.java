package io.github.ocs4j.gels.colour;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.internal.chip.Check;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An immutable picture of ARGB pixels, and the ways to bring it down to a palette. Alpha below half is transparent. */
public final class TrueColour {
    private final int width;
    private final int height;
    private final int[] argb;

    private TrueColour(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** Makes a picture from its pixels, row by row. */
    public static TrueColour of(int width, int height, int[] argb) {
        IndexedImage.checkSize(width, height);
        if (argb.length != width * height) {
            throw new IllegalArgumentException("argb holds " + argb.length + " pixels, not " + width + " by " + height);
        }
        return new TrueColour(
                width,
                height,
                IntStream.of(argb)
                        .map(pixel -> pixel < 0 ? pixel | 0xFF000000 : 0)
                        .toArray());
    }

    /** Returns how an indexed picture looks. */
    public static TrueColour of(IndexedImage picture) {
        return new TrueColour(picture.width(), picture.height(), picture.toArgb());
    }

    /** Returns the 0xRGB colours, so many at most, that best stand for some pictures together. */
    public static int[] palette(List<TrueColour> pictures, int count) {
        long[] histogram = new long[4096];
        for (TrueColour picture : pictures) {
            for (int pixel : picture.argb) {
                histogram[Quantiser.narrow(pixel)] += pixel < 0 ? 1 : 0;
            }
        }
        return Quantiser.choose(histogram, Check.range("the number of colours", count, 1, 4096));
    }

    /** Returns the width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return height;
    }

    /** Returns a copy of the pixels. Transparent ones are 0. */
    public int[] toArgb() {
        return argb.clone();
    }

    /** Returns how many of the 4,096 colours of OCS it has. */
    public int colourCount() {
        return (int) IntStream.of(argb)
                .filter(pixel -> pixel < 0)
                .map(Quantiser::narrow)
                .distinct()
                .count();
    }

    /** Returns it in a palette of its own, of 2 to 256 entries at most. If it has holes, index 0 is kept for them. */
    public IndexedImage reduce(int count, boolean dither) {
        int first = IntStream.of(argb).anyMatch(pixel -> pixel == 0) ? 1 : 0;
        int[] chosen = palette(List.of(this), Check.range("the number of colours", count, 2, 256) - first);
        int[] colours = new int[first + chosen.length];
        System.arraycopy(chosen, 0, colours, first, chosen.length);
        return remap(colours, first, dither);
    }

    /**
     * Returns it in the nearest of some 0xRGB colours.
     *
     * @param dither whether each pixel's error is spread over its neighbours, by Floyd and Steinberg's weights
     */
    public IndexedImage remap(int[] colours, boolean dither) {
        return remap(colours, 0, dither);
    }

    /** Returns the HAM picture of six or eight planes that looks exactly like this, if there is one. */
    public Optional<IndexedImage> asHam() {
        return Optional.ofNullable(Ham.recover(width, height, argb, 4))
                .or(() -> Optional.ofNullable(Ham.recover(width, height, argb, 6)));
    }

    private IndexedImage remap(int[] colours, int first, boolean dither) {
        Check.range("the number of colours", colours.length, 1, 256);
        int[] nearest = new int[4096];
        Arrays.fill(nearest, -1);
        // In sixteenths, for this row and the next, with a spare pixel at each end.
        int[][] errors = new int[2][3 * (width + 2)];
        int[] indices = new int[argb.length];
        for (int at = 0; at < argb.length; at++) {
            int[] row = errors[at / width % 2];
            int[] below = errors[(at / width + 1) % 2];
            int x = 3 * (at % width + 1);
            if (x == 3) {
                Arrays.fill(below, 0);
            }
            int wanted = 0;
            for (int gun = 0; gun < 3; gun++) {
                int level = (argb[at] >> (8 * gun) & 0xFF) + row[x + gun] / 16;
                wanted |= Math.max(0, Math.min(level, 255)) << (8 * gun);
            }
            int colour = Quantiser.narrow(wanted);
            if (nearest[colour] < 0) {
                nearest[colour] = Quantiser.nearest(colour, colours, Math.min(first, colours.length - 1));
            }
            indices[at] = argb[at] == 0 ? -1 : nearest[colour];
            for (int gun = 0; dither && argb[at] != 0 && gun < 3; gun++) {
                int error = (wanted >> (8 * gun) & 0xFF) - 17 * (colours[indices[at]] >> (4 * gun) & 15);
                row[x + 3 + gun] += 7 * error;
                below[x - 3 + gun] += 3 * error;
                below[x + gun] += 5 * error;
                below[x + 3 + gun] += error;
            }
        }
        return IndexedImage.of(width, height, colours, (x, y) -> indices[y * width + x]);
    }
}
