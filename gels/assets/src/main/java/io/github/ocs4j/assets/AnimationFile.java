package io.github.ocs4j.assets;

import io.github.ocs4j.gels.clip.Clip;
import io.github.ocs4j.gels.figure.Figure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A figure, named clips or both, as a versioned JSON file holds them. Limb images are PNG or ILBM files beside it. */
public final class AnimationFile {
    /** The newest version of the format that can be read, and the one that is written. */
    public static final int VERSION = 1;

    /** The most bytes in the JSON file. */
    public static final int MAX_FILE_SIZE = 2 << 20;

    static final String FORMAT = "ocs4j-animation";

    private final @Nullable Figure figure;
    private final Map<String, Clip> clips;

    /** How limb images are saved. */
    public enum ImageFormat {
        /** Keeps how each image looks, and its hot spot. One with no palette is saved as ILBM, which keeps its pens. */
        PNG,
        /** Also keeps its depth, modes and every index. */
        ILBM
    }

    AnimationFile(@Nullable Figure figure, Map<String, Clip> clips) {
        this.figure = figure;
        this.clips = Collections.unmodifiableMap(new LinkedHashMap<>(clips));
    }

    /** Holds a figure alone. */
    public static AnimationFile of(Figure figure) {
        return of(figure, Map.of());
    }

    /** Holds clips alone. */
    public static AnimationFile of(Map<String, Clip> clips) {
        return new AnimationFile(null, clips);
    }

    /** Holds a figure and clips. */
    public static AnimationFile of(Figure figure, Map<String, Clip> clips) {
        return new AnimationFile(figure, clips);
    }

    /** Reads a file and its images. An {@link AssetException} gives the file, the line, the field and the cause. */
    public static AnimationFile read(Path file) throws IOException {
        return AssetFiles.parse(
                file,
                MAX_FILE_SIZE,
                bytes -> AnimationReader.read(bytes, name -> Pictures.read(AssetFiles.beside(file, name))));
    }

    /** Writes the file with PNG limbs. */
    public void write(Path file) throws IOException {
        write(file, ImageFormat.PNG);
    }

    /**
     * Writes NAME.json and the folder NAME.images. Images go first, under names made from their content, and the JSON
     * is replaced last, so an interrupted write leaves the earlier version whole.
     */
    public void write(Path file, ImageFormat format) throws IOException {
        new AnimationWriter(file, format).write(figure, clips);
    }

    /** Returns whether there is a figure. */
    public boolean hasFigure() {
        return figure != null;
    }

    /** Returns the figure, or throws if there are only clips. */
    public Figure figure() {
        if (figure == null) {
            throw new IllegalStateException("the file has no limbs, so no figure");
        }
        return figure;
    }

    /** Returns the clips by name. */
    public Map<String, Clip> clips() {
        return clips;
    }

    /** Returns a clip, or throws if there is none of that name. */
    public Clip clip(String name) {
        Clip clip = clips.get(name);
        if (clip == null) {
            throw new IllegalArgumentException("unknown clip \"" + name + "\"; there are " + clips.keySet());
        }
        return clip;
    }
}
