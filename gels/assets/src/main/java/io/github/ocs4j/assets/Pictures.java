package io.github.ocs4j.assets;

import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.colour.LinePalettes;
import io.github.ocs4j.gels.colour.TrueColour;
import java.io.IOException;
import java.nio.file.Path;

/** Reads IFF ILBM, PNG and GIF pictures, gzipped or not, and tells them apart by content. */
public final class Pictures {
    /** The most bytes in a picture file, before and after gunzipping. */
    public static final int MAX_FILE_SIZE = 32 << 20;

    private Pictures() {}

    /**
     * Reads a picture, a brush, or an animation's first frame. One of more than 256 colours comes as the HAM picture
     * that looks the same, or if there is none is reduced to 256; {@link #readTrueColour} leaves that to the caller.
     */
    public static IndexedImage read(Path file) throws IOException {
        return AssetFiles.parse(file, MAX_FILE_SIZE, Pictures::decode);
    }

    /** Decodes a picture or brush from a file's bytes. */
    public static IndexedImage decode(byte[] bytes) throws AssetException {
        byte[] content = AssetFiles.unpack(bytes, MAX_FILE_SIZE);
        if (Png.recognises(content)) {
            return PngReader.decode(content);
        } else if (Ilbm.recognises(content)) {
            Artwork artwork = new IlbmReader(content).artwork();
            IndexedImage image = artwork.image();
            return artwork.linePalettes()
                    .map(lines -> index(lines.flatten(), image))
                    .orElse(image);
        } else if (GifReader.recognises(content)) {
            return GifReader.decode(content, 1).frames().get(0);
        }
        throw new AssetException("not an IFF ILBM or PNG picture, nor a GIF");
    }

    /** Reads a picture as it looks, to be reduced or remapped. */
    public static TrueColour readTrueColour(Path file) throws IOException {
        return AssetFiles.parse(file, MAX_FILE_SIZE, Pictures::decodeTrueColour);
    }

    /** Decodes a picture as it looks from a file's bytes. */
    public static TrueColour decodeTrueColour(byte[] bytes) throws AssetException {
        byte[] content = AssetFiles.unpack(bytes, MAX_FILE_SIZE);
        if (Png.recognises(content)) {
            return PngReader.decodeTrueColour(content);
        }
        Artwork artwork = Artwork.decode(content);
        return artwork.linePalettes().map(LinePalettes::flatten).orElseGet(() -> TrueColour.of(artwork.image()));
    }

    /** Gives a picture indices, losing as little as can be. */
    static IndexedImage index(TrueColour picture) {
        try {
            return IndexedImage.fromArgb(picture.width(), picture.height(), picture.toArgb());
        } catch (IllegalArgumentException tooMany) {
            return picture.asHam().orElseGet(() -> picture.reduce(256, false));
        }
    }

    private static IndexedImage index(TrueColour picture, IndexedImage source) {
        IndexedImage image = index(picture);
        int resolution = source.modes() & (IlbmReader.HIRES | IlbmReader.LACE);
        return image.withModes(image.modes() | resolution).withHotSpot(source.hotX(), source.hotY());
    }

    static void checkSize(int width, int height) throws AssetException {
        try {
            IndexedImage.checkSize(width, height);
        } catch (IllegalArgumentException e) {
            throw new AssetException(String.valueOf(e.getMessage()));
        }
    }

    /** Returns the index that every transparent pixel has and no other has, or -1. */
    static int transparentIndex(IndexedImage image) {
        boolean[] opaque = new boolean[256];
        int found = -1;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                int index = image.index(x, y);
                if (image.isOpaque(x, y)) {
                    opaque[index] = true;
                } else if (found >= 0 && found != index) {
                    return -1;
                } else {
                    found = index;
                }
            }
        }
        return found >= 0 && opaque[found] ? -1 : found;
    }
}
