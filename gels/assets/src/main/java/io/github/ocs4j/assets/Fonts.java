package io.github.ocs4j.assets;

import io.github.ocs4j.gels.TextFont;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the Amiga's bitmap fonts: {@code name.font} lists the sizes, and each is a file such as {@code name/8}. */
public final class Fonts {
    /** The most bytes in a font file, before and after gunzipping. */
    public static final int MAX_FILE_SIZE = 4 << 20;

    private static final int HUNK_HEADER = 0x3F3;
    private static final int HUNK_CODE = 0x3E9;
    private static final int HUNK_DATA = 0x3EA;
    private static final int DFH_ID = 0x0F80;

    /**
     * In the hunk, two instructions and a Node come before the DiskFontHeader's ID, and its name before the TextFont.
     */
    private static final int ID_AT = 18;

    private static final int FONT_AT = 58;
    private static final int ENTRY_BYTES = 260;
    private static final int OUTLINE = 0x0F03;

    private Fonts() {}

    /** Reads the file of one size, or the first size that a {@code .font} file lists. */
    public static TextFont read(Path file) throws IOException {
        return read(file, 0);
    }

    /** Reads the size of a {@code .font} file that is nearest to a height. */
    public static TextFont read(Path file, int ySize) throws IOException {
        return AssetFiles.parse(file, MAX_FILE_SIZE, bytes -> {
            ByteBuffer content = ByteBuffer.wrap(AssetFiles.unpack(bytes, MAX_FILE_SIZE));
            return content.get(0) == 0x0F
                    ? AssetFiles.parse(find(file, choose(content, ySize)), MAX_FILE_SIZE, Fonts::decode)
                    : decode(content.array());
        });
    }

    /** Decodes the file of one size. It is a program of one hunk, whose pointers count from that hunk's start. */
    public static TextFont decode(byte[] bytes) throws AssetException {
        ByteBuffer file = ByteBuffer.wrap(AssetFiles.unpack(bytes, MAX_FILE_SIZE));
        try {
            if (file.getInt(0) != HUNK_HEADER || file.getInt(4) != 0) {
                throw new AssetException("not an Amiga font");
            }
            int at = 20 + 4 * (file.getInt(16) - file.getInt(12) + 1);
            int type = file.getInt(at) & 0x3FFFFFFF;
            ByteBuffer hunk = file.slice(at + 8, 4 * file.getInt(at + 4));
            if ((type != HUNK_CODE && type != HUNK_DATA) || hunk.getChar(ID_AT) != DFH_ID) {
                throw new AssetException("a program, not an Amiga font");
            }
            return TextFont.read(hunk::get, FONT_AT);
        } catch (IndexOutOfBoundsException e) {
            throw new AssetException("truncated or damaged: the font's tables lie outside the file");
        } catch (IllegalArgumentException e) {
            throw new AssetException("damaged: " + e.getMessage());
        }
    }

    static String choose(ByteBuffer contents, int ySize) throws AssetException {
        int count = contents.limit() < 4 ? 0 : Math.min(contents.getChar(2), (contents.limit() - 4) / ENTRY_BYTES);
        if (count == 0) {
            throw new AssetException(
                    contents.limit() > 1 && contents.getChar(0) == OUTLINE
                            ? "an outline font with no bitmap sizes"
                            : "the font lists no sizes");
        }
        int best = IntStream.range(0, count)
                .boxed()
                .min(Comparator.comparingInt(
                        i -> ySize <= 0 ? 0 : Math.abs(contents.getChar(4 + ENTRY_BYTES * i + 256) - ySize)))
                .orElseThrow();
        return StandardCharsets.ISO_8859_1
                .decode(contents.slice(4 + ENTRY_BYTES * best, 256))
                .toString()
                .split("\0", 2)[0];
    }

    /** The Amiga's names ignore case. Only names that a folder lists can match, so none leads outside it. */
    private static Path find(Path contents, String name) throws AssetException {
        Path found = contents.toAbsolutePath().resolveSibling("");
        for (String step : name.split("/", -1)) {
            try (Stream<Path> entries = Files.list(found)) {
                found = entries.filter(
                                entry -> String.valueOf(entry.getFileName()).equalsIgnoreCase(step))
                        .sorted()
                        .findFirst()
                        .orElseThrow(IOException::new);
            } catch (IOException e) {
                throw new AssetException("missing size: there is no file \"" + name + "\" beside it");
            }
        }
        return found;
    }
}
