package io.github.ocs4j.assets;

import io.github.ocs4j.gels.IndexedImage;
import java.io.IOException;
import java.nio.file.Path;

/** Reads IFF ILBM and PNG pictures, gzipped or not, and tells them apart by content. */
public final class Pictures {
    /** The most bytes in a picture file, before and after gunzipping. */
    public static final int MAX_FILE_SIZE = 32 << 20;

    private Pictures() {}

    /** Reads a picture or brush. */
    public static IndexedImage read(Path file) throws IOException {
        return AssetFiles.parse(file, MAX_FILE_SIZE, Pictures::decode);
    }

    /** Decodes a picture or brush from a file's bytes. */
    public static IndexedImage decode(byte[] bytes) throws AssetException {
        byte[] content = AssetFiles.unpack(bytes, MAX_FILE_SIZE);
        if (Png.recognises(content)) {
            return PngReader.decode(content);
        } else if (Ilbm.recognises(content)) {
            return new IlbmReader(content).image();
        }
        throw new AssetException("not an IFF ILBM or PNG picture");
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
