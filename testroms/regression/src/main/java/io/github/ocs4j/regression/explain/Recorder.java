package io.github.ocs4j.regression.explain;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.regression.Difference;
import io.github.ocs4j.regression.Picture;
import io.github.ocs4j.regression.files.DumpGeometry;
import io.github.ocs4j.regression.files.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * Watches any host's chipset, so that every pixel of its last frame can be explained afterwards. Attach it before the
 * first write that matters. The host's tags, such as PCs or GELs, appear in the explanations.
 */
public final class Recorder implements AutoCloseable {
    private static final int SAMPLES = 24;
    private static final int MOST_DATA_WRITERS = 8;
    private static final int MOST_COLOUR_WRITERS = 3;

    private final Chipset chips;
    private final BusLog log;
    private final Set<Integer> untraced = new TreeSet<>();
    private IntFunction<String> symbols = address -> "";
    private IntPredicate isSystem = address -> false;
    private final Narrator narrator = new Narrator(address -> symbols.apply(address), pc -> isSystem.test(pc));
    private boolean paused;

    private Recorder(Chipset chips, long lastFrameNumber) {
        this.chips = chips;
        log = new BusLog(chips, lastFrameNumber);
    }

    /** Starts to record. */
    public static Recorder attach(Chipset chips) {
        return attach(chips, Long.MAX_VALUE);
    }

    /** Starts to record, and stays with the frame of that number however far the chips run beyond it. */
    public static Recorder attach(Chipset chips, long lastFrameNumber) {
        Recorder recorder = new Recorder(chips, lastFrameNumber);
        chips.addBeamListener(recorder.log);
        chips.inspect().addObserver(recorder.log);
        return recorder;
    }

    /** Sets what names an address; it returns an empty string for one with no name. Returns this recorder. */
    public Recorder symbols(IntFunction<String> symbols) {
        this.symbols = symbols;
        return this;
    }

    /** Sets which PCs are a ROM's, whose writes do not count as the program's. Returns this recorder. */
    public Recorder systemCode(IntPredicate isSystem) {
        this.isSystem = isSystem;
        return this;
    }

    /** Stops recording for a while, so that the chips run at full speed. */
    public void pause() {
        close();
        paused = true;
    }

    /** Goes on after a pause. Of what has changed in it, the writers are not known. */
    public void resume() {
        if (paused) {
            paused = false;
            log.resume();
            chips.addBeamListener(log);
            chips.inspect().addObserver(log);
        }
    }

    /**
     * Returns the addresses behind the explanations so far whose last write may have come in a pause: those of words in
     * chip RAM, and of registers from {@link Register#BASE}.
     */
    public Set<Integer> untraced() {
        return Collections.unmodifiableSet(untraced);
    }

    /** Returns the dump of the last frame; in interlace, that of the last two fields woven together. */
    public Picture picture() {
        BusLog.Field last = log.last();
        return last.isInterlaced() ? Picture.weave(field(0).picture(), field(1).picture()) : last.picture();
    }

    /** Explains a pixel of {@link #picture()}. */
    public Explanation explain(int x, int y) {
        Evidence evidence = evidence(x, y);
        return new Explanation(picture().pixel(x, y), evidence, account(x, y, evidence));
    }

    /** Explains the first wrong pixel of {@link #picture()}, and names the writers behind a sample of the others. */
    public Explanation explain(Difference difference) {
        int[] wrong = difference.wrongPixels();
        if (wrong.length == 0 || !difference.actual().equals(picture())) {
            throw new IllegalArgumentException("the difference must have wrong pixels in this recorder's picture");
        }
        int width = difference.actual().width();
        int x = wrong[0] % width;
        int y = wrong[0] / width;
        Evidence first = evidence(x, y);
        List<String> lines = account(x, y, first);
        WantedColour wanted = first.wanting(difference.reference().pixel(x, y));
        Shift.of(difference, wrong).or(wanted::planes).ifPresent(hint -> lines.add(1, hint));
        lines.addAll(wanted.sprites(narrator));

        lines.addAll(others(wrong, width, first));
        return new Explanation(difference.actual().pixel(x, y), first, lines);
    }

    /** Where something has moved, the first wrong pixel is often only the background that it left. */
    private List<String> others(int[] wrong, int width, Evidence first) {
        int samples = Math.min(SAMPLES, wrong.length - 1);
        Map<String, String> data = new LinkedHashMap<>();
        Map<String, String> colours = new LinkedHashMap<>();
        for (int i = 1; i <= samples; i++) {
            // Even steps would stay in one column of a rectangle; the golden ratio spreads them over it.
            int pixel = wrong[i == 1 ? wrong.length - 1 : (int) (i * 0.6180339887 % 1 * wrong.length)];
            Evidence sample = evidence(pixel % width, pixel / width);
            String place = "  at " + pixel % width + "," + pixel / width + ": ";
            sample.dataWriters().forEach(writer -> data.putIfAbsent(writer, place + writer));
            sample.colourWriters().forEach(writer -> colours.putIfAbsent(writer, place + writer));
        }
        data.keySet().removeAll(first.dataWriters());
        colours.keySet().removeAll(first.colourWriters());
        List<String> lines = new ArrayList<>();
        if (!data.isEmpty() || !colours.isEmpty()) {
            lines.add("Also behind a sample of " + Text.count(samples, "other wrong pixel") + ":");
        }
        addFirst(MOST_DATA_WRITERS, data.values(), lines);
        addFirst(MOST_COLOUR_WRITERS, colours.values(), lines);
        return lines;
    }

    private static void addFirst(int most, Collection<String> all, List<String> lines) {
        all.stream().limit(most).forEach(lines::add);
        if (all.size() > most) {
            lines.add("  and " + (all.size() - most) + " more of those");
        }
    }

    /** Stops recording. What was recorded can still be explained. */
    @Override
    public void close() {
        chips.inspect().removeObserver(log);
        chips.removeBeamListener(log);
    }

    private DumpGeometry geometry() {
        return new DumpGeometry(chips.video().dump(), log.last().isInterlaced());
    }

    private BusLog.Field field(int y) {
        BusLog.Field last = log.last();
        return !last.isInterlaced() || last.isLong() == (y % 2 == 0) ? last : log.beforeLast();
    }

    private Evidence evidence(int x, int y) {
        DumpGeometry geometry = geometry();
        DumpGeometry.checkPixel(x, y, geometry.crop().width(), geometry.height());
        return new Evidence(
                new Replay(chips.video(), field(y).log(), geometry.column(x), geometry.line(y)), log, narrator);
    }

    private List<String> account(int x, int y, Evidence evidence) {
        int colour = picture().pixel(x, y);
        List<String> lines = new ArrayList<>();
        lines.add("Pixel " + x + "," + y + " of frame " + (field(y).log().number + 1) + " ("
                + geometry().beam(x, y) + ") is " + Text.colour(colour));
        if (evidence.trace.colour() != colour) {
            lines.add("Warning: the recorded writes give " + Text.colour(evidence.trace.colour())
                    + ", so the pixel depends on a moved beam, a reset or something from before the recording");
        }
        lines.addAll(evidence.lines());
        if (log.resumedAt >= 0) {
            untraced.addAll(evidence.untraced());
            lines.add("Only some frames were watched, so a write in another that changed nothing is not named");
        }
        return lines;
    }
}
