package io.github.ocs4j.regression;

import io.github.ocs4j.core.Crop;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The immutable rule by which a picture matches its reference. */
public final class Comparison {
    private static final Comparison EXACT = new Comparison(List.of(), 0);

    private final List<Crop> ignored;
    private final int allowed;

    private Comparison(List<Crop> ignored, int allowed) {
        this.ignored = ignored;
        this.allowed = allowed;
    }

    /** Demands the same size and the same 12-bit colour in every pixel. */
    public static Comparison exact() {
        return EXACT;
    }

    /** Returns this rule without a rectangle, in the picture's own coordinates. */
    public Comparison ignoring(int x, int y, int width, int height) {
        List<Crop> more = new ArrayList<>(ignored);
        more.add(new Crop(x, y, width, height));
        return new Comparison(more, allowed);
    }

    /** Returns this rule with up to that many wrong pixels allowed. */
    public Comparison allowing(int wrongPixels) {
        if (wrongPixels < 0) {
            throw new IllegalArgumentException("wrongPixels must not be negative, as " + wrongPixels + " is");
        }
        return new Comparison(ignored, wrongPixels);
    }

    /** Compares two pictures. A reference may have each row twice, as a picture for a monitor does. */
    public Difference compare(Picture reference, Picture actual) {
        return compareRows(reference.withRowsOf(actual), actual);
    }

    private Difference compareRows(Picture reference, Picture actual) {
        BitSet wrong = new BitSet();
        if (reference.hasSizeOf(actual) && !reference.equals(actual)) {
            int width = actual.width();
            for (int y = 0; y < actual.height(); y++) {
                for (int x = 0; x < width; x++) {
                    if (reference.pixel(x, y) != actual.pixel(x, y)) {
                        wrong.set(y * width + x);
                    }
                }
            }
            for (Crop region : ignored) {
                int columns = Math.min(region.width(), width - region.x());
                for (int y = region.y(); columns > 0 && y < actual.height() && y - region.y() < region.height(); y++) {
                    wrong.clear(y * width + region.x(), y * width + region.x() + columns);
                }
            }
        }
        return new Difference(reference, actual, wrong, allowed);
    }
}
