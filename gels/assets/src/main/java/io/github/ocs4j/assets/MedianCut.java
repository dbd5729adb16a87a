package io.github.ocs4j.assets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Reduces 0xRGB colours to a palette by splitting the widest box of colours until there are enough. */
final class MedianCut {
    private MedianCut() {}

    /** Returns at most {@code size} groups of the counted colours, each with its commonest first. */
    static List<int[]> groups(int[] counts, int size) {
        PriorityQueue<Box> boxes = new PriorityQueue<>(
                Comparator.comparingInt((Box box) -> box.extent).reversed());
        boxes.add(new Box(IntStream.range(0, 4096).filter(c -> counts[c] > 0).toArray()));
        while (boxes.size() < size && boxes.element().extent > 0) {
            Box box = boxes.remove();
            boxes.add(box.half(true));
            boxes.add(box.half(false));
        }
        List<int[]> groups = new ArrayList<>();
        for (Box box : boxes) {
            groups.add(Arrays.stream(box.colours)
                    .boxed()
                    .sorted(Comparator.comparingInt(c -> -counts[c]))
                    .mapToInt(c -> c)
                    .toArray());
        }
        return groups;
    }

    private static final class Box {
        final int[] colours;
        int extent;
        int shift;
        int middle;

        Box(int[] colours) {
            this.colours = colours;
            for (int gun : new int[] {4, 8, 0}) {
                var range = Arrays.stream(colours).map(c -> c >> gun & 15).summaryStatistics();
                if (colours.length > 1 && range.getMax() - range.getMin() > extent) {
                    extent = range.getMax() - range.getMin();
                    shift = gun;
                    middle = range.getMin() + extent / 2;
                }
            }
        }

        Box half(boolean upper) {
            return new Box(Arrays.stream(colours)
                    .filter(c -> (c >> shift & 15) > middle == upper)
                    .toArray());
        }
    }
}
