package io.github.ocs4j.regression;

import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.regression.files.DumpGeometry;
import io.github.ocs4j.regression.files.Text;
import java.util.BitSet;
import java.util.Optional;

/** How a picture differs from its reference. Pictures of different sizes never match, and have no wrong pixels. */
public final class Difference {
    private static final int MARK = 0xF0F;

    private final Picture reference;
    private final Picture actual;
    private final BitSet wrong;
    private final int allowed;

    Difference(Picture reference, Picture actual, BitSet wrong, int allowed) {
        this.reference = reference;
        this.actual = actual;
        this.wrong = wrong;
        this.allowed = allowed;
    }

    /** Returns whether the pictures match under the comparison's rule. */
    public boolean matches() {
        return reference.hasSizeOf(actual) && count() <= allowed;
    }

    /** Returns the reference. */
    public Picture reference() {
        return reference;
    }

    /** Returns the picture that was compared with it. */
    public Picture actual() {
        return actual;
    }

    /** Returns the number of wrong pixels. */
    public int count() {
        return wrong.cardinality();
    }

    /** Returns each wrong pixel as {@code y * width + x}, in order. */
    public int[] wrongPixels() {
        return wrong.stream().toArray();
    }

    /** Returns the smallest rectangle around the wrong pixels, if there are any. */
    public Optional<Crop> bounds() {
        if (wrong.isEmpty()) {
            return Optional.empty();
        }
        int width = actual.width();
        int left = width;
        int right = 0;
        for (int pixel : wrongPixels()) {
            left = Math.min(left, pixel % width);
            right = Math.max(right, pixel % width);
        }
        int top = wrong.nextSetBit(0) / width;
        return Optional.of(new Crop(left, top, right - left + 1, (wrong.length() - 1) / width - top + 1));
    }

    /** Returns the actual picture in dark grey, with the wrong pixels in magenta. */
    public Picture picture() {
        int width = actual.width();
        int[] argb = new int[width * actual.height()];
        for (int i = 0; i < argb.length; i++) {
            int colour = actual.pixel(i % width, i / width);
            int grey = ((colour >> 8) + (colour >> 4 & 0xF) + (colour & 0xF)) / 8;
            argb[i] = Frame.argb(wrong.get(i) ? MARK : grey * 0x111);
        }
        return Picture.ofArgb(width, actual.height(), argb);
    }

    /** Returns one line with the count, the bounding box and the first wrong pixel. */
    @Override
    public String toString() {
        if (!reference.hasSizeOf(actual)) {
            return "the picture is " + actual + ", but the reference is " + reference;
        }
        if (wrong.isEmpty()) {
            return "no pixel differs";
        }
        Crop box = bounds().orElseThrow();
        int x = wrong.nextSetBit(0) % actual.width();
        int y = box.y();
        DumpGeometry geometry = DumpGeometry.ofSize(actual.width(), actual.height());
        return (count() == 1 ? "1 pixel differs" : count() + " pixels differ")
                + " in x " + box.x() + ".." + (box.x() + box.width() - 1)
                + ", y " + y + ".." + (y + box.height() - 1)
                + "; the first, at " + x + "," + y + (geometry == null ? "" : " (" + geometry.beam(x, y) + ")")
                + ", is " + Text.colour(actual.pixel(x, y))
                + " but should be " + Text.colour(reference.pixel(x, y));
    }
}
