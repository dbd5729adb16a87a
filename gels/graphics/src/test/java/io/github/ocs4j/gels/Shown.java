package io.github.ocs4j.gels;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Reads the standard lores window of frames, for the tests of the animation packages. */
public final class Shown {
    private Shown() {}

    public static int pixel(Frame frame, int x, int y) {
        return frame.pixel(258 + 2 * x, 44 + y);
    }

    public static int[] pixels(Frame frame, int width, int height) {
        return IntStream.range(0, width * height)
                .map(at -> pixel(frame, at % width, at / width))
                .toArray();
    }

    /** Returns a rectangle as text: a colour's place in the palette, or a dot for the first. */
    public static String text(Frame frame, int[] palette, int x, int y, int width, int height) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < width * height; at++) {
            int colour = pixel(frame, x + at % width, y + at / width);
            int pen = IntStream.of(palette).boxed().toList().indexOf(colour);
            text.append(at > 0 && at % width == 0 ? "/" : "").append(pen == 0 ? "." : Integer.toString(pen, 36));
        }
        return text.toString();
    }

    public static int count(Frame frame, int colour) {
        return (int)
                IntStream.of(pixels(frame, 320, 200)).filter(c -> c == colour).count();
    }

    public static Set<Integer> colours(Chipset chips, int width, int height) {
        Set<Integer> colours = new TreeSet<>();
        IntStream.of(pixels(chips.frame(), width, height)).distinct().forEach(colours::add);
        return colours;
    }

    public static void onEachFrame(Chipset chips, Runnable check) {
        chips.addBeamListener(new BeamListener() {
            @Override
            public void onFrame(Frame frame) {
                check.run();
            }
        });
    }
}
