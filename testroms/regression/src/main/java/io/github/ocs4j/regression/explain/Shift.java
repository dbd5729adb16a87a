package io.github.ocs4j.regression.explain;

import io.github.ocs4j.regression.Difference;
import io.github.ocs4j.regression.Picture;
import java.util.Arrays;
import java.util.Optional;

/** Notices that something has only moved, which points at a position, a pointer or a scroll value. */
final class Shift {
    private static final int MOST_COLUMNS = 64;
    private static final int MOST_ROWS = 32;
    private static final int SAMPLES = 400;
    /** One in this many pixels need not fit: what scrolls in at an edge was not in the reference. */
    private static final int SLACK = 8;

    private Shift() {}

    static Optional<String> of(Difference difference, int[] wrong) {
        if (!keepsColours(difference, wrong)) {
            return Optional.empty();
        }
        int[] samples = new int[Math.min(SAMPLES, wrong.length)];
        Arrays.setAll(samples, i -> wrong[(int) ((long) i * wrong.length / samples.length)]);
        String best = null;
        int fewest = samples.length / SLACK + 1;
        int shortest = 0;
        for (int dy = -MOST_ROWS; dy <= MOST_ROWS; dy++) {
            for (int dx = -MOST_COLUMNS; dx <= MOST_COLUMNS; dx++) {
                int misfits = misfits(difference, samples, dx, dy, fewest);
                int length = dx * dx + 4 * dy * dy;
                if (misfits < fewest || (misfits == fewest && length < shortest)) {
                    best = steps(dx, "left", "right") + (dx != 0 && dy != 0 ? " and " : "") + steps(dy, "up", "down");
                    fewest = misfits;
                    shortest = length;
                }
            }
        }
        return Optional.ofNullable(best).map(move -> "The wrong pixels look like the reference's, moved " + move);
    }

    /** What moves takes its colours along; what grows or changes colour does not. */
    private static boolean keepsColours(Difference difference, int[] wrong) {
        int width = difference.actual().width();
        int[] gained = new int[1 << 12];
        for (int pixel : wrong) {
            gained[difference.actual().pixel(pixel % width, pixel / width)]++;
            gained[difference.reference().pixel(pixel % width, pixel / width)]--;
        }
        return Arrays.stream(gained).filter(count -> count > 0).sum() <= wrong.length / SLACK;
    }

    private static int misfits(Difference difference, int[] samples, int dx, int dy, int enough) {
        Picture actual = difference.actual();
        int misfits = 0;
        for (int i = 0; i < samples.length && misfits <= enough; i++) {
            int x = samples[i] % actual.width();
            int y = samples[i] / actual.width();
            boolean inside = x >= dx && x - dx < actual.width() && y >= dy && y - dy < actual.height();
            misfits += inside && actual.pixel(x, y) == difference.reference().pixel(x - dx, y - dy) ? 0 : 1;
        }
        return misfits;
    }

    private static String steps(int count, String negative, String positive) {
        return count == 0 ? "" : Math.abs(count) + " " + (count < 0 ? negative : positive);
    }
}
