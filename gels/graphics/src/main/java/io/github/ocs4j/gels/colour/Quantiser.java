package io.github.ocs4j.gels.colour;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Picks 0xRGB colours for a histogram: each new one where the error is greatest, and then all to their means. */
final class Quantiser {
    private static final int ROUNDS = 8;

    private Quantiser() {}

    /** Takes the top four bits of each gun, as {@code IndexedImage.colours} does. */
    static int narrow(int rgb) {
        return (rgb >> 12 & 0xF00) | (rgb >> 8 & 0xF0) | (rgb >> 4 & 0xF);
    }

    /** Returns at most so many colours, darkest first. */
    static int[] choose(long[] histogram, int count) {
        int[] used =
                IntStream.range(0, 4096).filter(colour -> histogram[colour] > 0).toArray();
        int[] chosen = used.length <= count ? used : seed(used, histogram, count);
        for (int round = 0; round < ROUNDS && used.length > count; round++) {
            long[][] sums = new long[count][4];
            for (int colour : used) {
                long[] sum = sums[nearest(colour, chosen, 0)];
                for (int gun = 0; gun < 4; gun++) {
                    sum[gun] += histogram[colour] * (gun == 3 ? 1 : colour >> (4 * gun) & 15);
                }
            }
            for (int i = 0; i < count; i++) {
                long[] sum = sums[i];
                if (sum[3] > 0) {
                    chosen[i] = IntStream.range(0, 3)
                            .map(gun -> (int) ((sum[gun] + sum[3] / 2) / sum[3]) << (4 * gun))
                            .sum();
                }
            }
        }
        return IntStream.of(chosen)
                .distinct()
                .boxed()
                .sorted(Comparator.comparingInt(colour -> distance(colour, 0)))
                .mapToInt(colour -> colour)
                .toArray();
    }

    static int nearest(int colour, int[] colours, int first) {
        int best = first;
        for (int i = first + 1; i < colours.length; i++) {
            best = distance(colour, colours[i]) < distance(colour, colours[best]) ? i : best;
        }
        return best;
    }

    private static int[] seed(int[] used, long[] histogram, int count) {
        int[] chosen = new int[count];
        int[] away = new int[4096];
        Arrays.fill(away, distance(0, 0xFFF));
        for (int i = 0; i < count; i++) {
            double worst = -1;
            for (int colour : used) {
                // The root keeps small patches of a colour of their own from being lost.
                double error = away[colour] * Math.sqrt((double) histogram[colour]);
                chosen[i] = error > worst ? colour : chosen[i];
                worst = Math.max(worst, error);
            }
            for (int colour : used) {
                away[colour] = Math.min(away[colour], distance(colour, chosen[i]));
            }
        }
        return chosen;
    }

    /** The eye weighs green most and blue least. */
    private static int distance(int a, int b) {
        int red = (a >> 8 & 15) - (b >> 8 & 15);
        int green = (a >> 4 & 15) - (b >> 4 & 15);
        int blue = (a & 15) - (b & 15);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }
}
