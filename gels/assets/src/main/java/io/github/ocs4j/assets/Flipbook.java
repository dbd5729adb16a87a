package io.github.ocs4j.assets;

import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.colour.ColourCycle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The frames of an animation file, with their times and named parts: IFF ANIM, GIF, or Aseprite's sheet and JSON. */
public final class Flipbook {
    /** The most frames in a file. */
    public static final int MAX_FRAMES = 4096;

    /** The most pixels in all its frames together. */
    public static final int MAX_PIXELS = 1 << 26;

    private final List<IndexedImage> frames;
    private final double[] seconds;
    private final Run whole;
    private final Map<String, Run> tags;
    private final List<ColourCycle> cycles;

    /** Frames in playing order. */
    record Run(List<Integer> frames, boolean loops) {}

    Flipbook(
            List<IndexedImage> frames,
            List<Double> seconds,
            boolean loops,
            Map<String, Run> tags,
            List<ColourCycle> cycles) {
        this.frames = List.copyOf(frames);
        this.seconds = seconds.stream().mapToDouble(time -> time).toArray();
        this.tags = new LinkedHashMap<>(tags);
        this.cycles = List.copyOf(cycles);
        whole = new Run(IntStream.range(0, frames.size()).boxed().toList(), loops);
    }

    /** Returns whether a file that starts with these bytes is an IFF ANIM or a GIF. */
    public static boolean recognises(byte[] start) {
        return GifReader.recognises(start) || (InputFile.has(start, 0, "FORM") && InputFile.has(start, 8, "ANIM"));
    }

    /** Reads a file, gzipped or not, by its content. Aseprite's JSON names its sheet, which must lie beside it. */
    public static Flipbook read(Path file) throws IOException {
        return AssetFiles.parse(file, Pictures.MAX_FILE_SIZE, bytes -> {
            byte[] content = AssetFiles.unpack(bytes, Pictures.MAX_FILE_SIZE);
            return recognises(content) || Ilbm.recognises(content) || Png.recognises(content)
                    ? decode(content)
                    : AsepriteReader.read(content, name -> Pictures.read(AssetFiles.beside(file, name)));
        });
    }

    /** Decodes the bytes of an IFF ANIM or a GIF. */
    public static Flipbook decode(byte[] bytes) throws AssetException {
        byte[] content = AssetFiles.unpack(bytes, Pictures.MAX_FILE_SIZE);
        if (!recognises(content)) {
            throw new AssetException("not an IFF ANIM or a GIF; for a sprite sheet, read its JSON file");
        }
        return GifReader.recognises(content)
                ? GifReader.decode(content, Integer.MAX_VALUE)
                : AnimReader.decode(content);
    }

    /** Returns the frames, which clips number from 0. Each has its own palette and hot spot. */
    public List<IndexedImage> frames() {
        return frames;
    }

    /** Returns how long a frame shows. */
    public double seconds(int frame) {
        return seconds[frame];
    }

    /** Returns the names of the file's tags. */
    public List<String> tags() {
        return List.copyOf(tags.keySet());
    }

    /** Returns an ANIM's ranges of cycling colours. */
    public List<ColourCycle> cycles() {
        return cycles;
    }

    /**
     * Returns a new clip of all frames, whose ticks are the fields of a video standard. Each frame gets at least one.
     */
    public Clip clip(VideoStandard video) {
        return clip(whole, video);
    }

    /** Returns a new clip of a tag, in its direction. */
    public Clip clip(String tag, VideoStandard video) {
        Run run = tags.get(tag);
        if (run == null) {
            throw new IllegalArgumentException("unknown tag \"" + tag + "\"; there are " + tags.keySet());
        }
        return clip(run, video);
    }

    static void checkSize(int frames, long pixels) throws AssetException {
        if (frames > MAX_FRAMES || pixels > MAX_PIXELS) {
            throw new AssetException("the animation is over the limit of " + MAX_FRAMES + " frames and " + MAX_PIXELS
                    + " pixels in all");
        }
    }

    /** Rounding errors are carried on, so that the whole keeps its length. */
    private Clip clip(Run run, VideoStandard video) {
        int[] order = run.frames.stream().mapToInt(frame -> frame).toArray();
        int[] ticks = new int[order.length];
        double owed = 0;
        for (int i = 0; i < order.length; i++) {
            owed += seconds[order[i]] * (video == VideoStandard.PAL ? 50 : 60);
            ticks[i] = (int) Math.max(1, Math.min(Math.round(owed), Integer.MAX_VALUE));
            owed = Math.max(-0.5, owed - ticks[i]);
        }
        return run.loops ? Clip.loop(ticks, order) : Clip.once(ticks, order);
    }
}
