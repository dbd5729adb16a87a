package io.github.ocs4j.assets;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.colour.ColourCycle;
import io.github.ocs4j.gels.colour.LinePalettes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A picture with what else its file says of its colours: ranges that cycle, or a palette for each line. */
public final class Artwork {
    private final IndexedImage image;
    private final List<ColourCycle> cycles;
    private final @Nullable LinePalettes lines;

    Artwork(IndexedImage image, List<ColourCycle> cycles, @Nullable LinePalettes lines) {
        this.image = lines == null ? image : lines.picture();
        this.cycles = List.copyOf(cycles);
        this.lines = lines;
    }

    /** Reads any file that {@link Pictures#read} does. */
    public static Artwork read(Path file) throws IOException {
        return AssetFiles.parse(file, Pictures.MAX_FILE_SIZE, Artwork::decode);
    }

    /** Decodes such a file's bytes. */
    public static Artwork decode(byte[] bytes) throws AssetException {
        byte[] content = AssetFiles.unpack(bytes, Pictures.MAX_FILE_SIZE);
        return Ilbm.recognises(content)
                ? new IlbmReader(content).artwork()
                : new Artwork(Pictures.decode(content), List.of(), null);
    }

    /** Returns the picture. With a palette for each line, it has that of the first. */
    public IndexedImage image() {
        return image;
    }

    /** Returns the active ranges of CRNG and CCRT chunks. */
    public List<ColourCycle> cycles() {
        return cycles;
    }

    /** Returns the palettes of a PCHG, SHAM or CTBL chunk. */
    public Optional<LinePalettes> linePalettes() {
        return Optional.ofNullable(lines);
    }
}
