package io.github.ocs4j.gels;

import io.github.ocs4j.gels.internal.chip.Check;
import io.github.ocs4j.gels.internal.structure.StandardGlyphs;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable bitmap font, with the tables of the C structure. A character that it lacks shows its default glyph. */
public final class TextFont {
    /** Style: a line runs below the baseline. */
    public static final int UNDERLINED = 1;

    /** Style: each glyph is drawn again, a little to the right. */
    public static final int BOLD = 2;

    /** Style: glyphs lean to the right. */
    public static final int ITALIC = 4;

    private static final int MAX_SIDE = 1024;
    private static final int HEADER_BYTES = 52;

    /** The offsets of the structure's fields, after its Message. */
    private static final int Y_SIZE = 20;

    private static final int STYLE = 22;
    private static final int X_SIZE = 24;
    private static final int BASELINE = 26;
    private static final int BOLD_SMEAR = 28;
    private static final int LO_CHAR = 32;
    private static final int HI_CHAR = 33;
    private static final int CHAR_DATA = 34;
    private static final int MODULO = 38;
    private static final int CHAR_LOC = 40;
    private static final int CHAR_SPACE = 44;
    private static final int CHAR_KERN = 48;

    /** The structure and then its tables, as they would lie at address 0. */
    private final ByteBuffer image;

    private TextFont(ByteBuffer image) {
        this.image = image;
    }

    /** Returns this library's font of 8 by 8 pixels, which a RastPort with no font uses. */
    public static TextFont standard() {
        return Standard.FONT;
    }

    /**
     * Makes a font of one width from a sheet of cells, left to right and then down. A pixel is set if it is opaque and
     * not index 0. The default glyph is blank.
     */
    public static TextFont of(IndexedImage sheet, int cellWidth, int cellHeight, int baseline, char first) {
        List<IndexedImage> cells = sheet.slice(cellWidth, cellHeight);
        return of(
                cells.subList(0, Math.min(cells.size(), 256 - Check.range("first", first, 0, 255))),
                baseline,
                first,
                null);
    }

    /**
     * Copies a TextFont structure and its tables out of some memory.
     *
     * @param byteAt returns the byte at an address, or throws if there is none
     * @throws IllegalArgumentException if the structure makes no sense
     */
    public static TextFont read(IntUnaryOperator byteAt, int address) {
        ByteBuffer header = ByteBuffer.wrap(bytes(byteAt, address, HEADER_BYTES));
        int rows = Check.range("the font's height", header.getShort(Y_SIZE), 1, MAX_SIDE);
        int modulo = Check.range("the font's modulo", header.getShort(MODULO), 1, 8192);
        int glyphs = (header.get(HI_CHAR) & 0xFF) - (header.get(LO_CHAR) & 0xFF) + 2;
        Check.range("the font's number of glyphs", glyphs, 2, 257);
        Check.range("the font's bold smear", header.getShort(BOLD_SMEAR), 0, MAX_SIDE);
        int[] fields = {CHAR_LOC, CHAR_SPACE, CHAR_KERN, CHAR_DATA};
        int[] sizes = {4 * glyphs, 2 * glyphs, 2 * glyphs, rows * modulo};
        Arrays.setAll(sizes, i -> header.getInt(fields[i]) == 0 ? 0 : sizes[i]);
        ByteBuffer image =
                ByteBuffer.allocate((HEADER_BYTES + Arrays.stream(sizes).sum() + 1) & ~1);
        image.position(Y_SIZE).put(header.position(Y_SIZE));
        for (int i = 0; i < fields.length; i++) {
            int table = header.getInt(fields[i]);
            if (table != 0) {
                image.putInt(fields[i], image.position()).put(bytes(byteAt, table, sizes[i]));
            } else if (fields[i] == CHAR_LOC || fields[i] == CHAR_DATA) {
                throw new IllegalArgumentException("the font has no glyphs");
            }
        }
        return new TextFont(image);
    }

    /** Returns the TextFont structure, followed by its tables, for this address. Its Message is zeros. */
    public byte[] toBytes(int address) {
        byte[] bytes = new byte[image.capacity()];
        image.get(0, bytes);
        ByteBuffer moved = ByteBuffer.wrap(bytes);
        for (int field : new int[] {CHAR_DATA, CHAR_LOC, CHAR_SPACE, CHAR_KERN}) {
            moved.putInt(field, image.getInt(field) == 0 ? 0 : address + image.getInt(field));
        }
        return bytes;
    }

    /** Returns the rows of every glyph. */
    public int ySize() {
        return image.getShort(Y_SIZE);
    }

    /** Returns the nominal width. */
    public int xSize() {
        return image.getShort(X_SIZE);
    }

    /** Returns the row that letters stand on. */
    public int baseline() {
        return image.getShort(BASELINE);
    }

    /** Returns the styles that the font was drawn in. */
    public int style() {
        return image.get(STYLE) & 0xFF;
    }

    /** Returns how far {@link #BOLD} moves its second copy. */
    public int boldSmear() {
        return image.getShort(BOLD_SMEAR);
    }

    /** Returns how far the pen moves before a character's glyph. */
    public int kern(int character) {
        return entry(CHAR_KERN, glyph(character), 0);
    }

    /** Returns how far the pen moves from the glyph's left edge. */
    public int space(int character) {
        return entry(CHAR_SPACE, glyph(character), xSize());
    }

    /** Returns the columns of a character's glyph. */
    public int width(int character) {
        return Math.max(0, Math.min(entry(CHAR_LOC, 2 * glyph(character) + 1, 0), MAX_SIDE));
    }

    /** Returns whether a character's glyph has a pixel. */
    public boolean isSet(int character, int x, int y) {
        int bit = (entry(CHAR_LOC, 2 * glyph(character), 0) & 0xFFFF) + x;
        int modulo = image.getShort(MODULO);
        return x >= 0
                && x < width(character)
                && y >= 0
                && y < ySize()
                && bit < 8 * modulo
                && (image.get(image.getInt(CHAR_DATA) + y * modulo + bit / 8) >> (~bit & 7) & 1) != 0;
    }

    @Override
    public String toString() {
        return "TextFont of " + xSize() + " by " + ySize();
    }

    private int glyph(int character) {
        int low = image.get(LO_CHAR) & 0xFF;
        int high = image.get(HI_CHAR) & 0xFF;
        return (character >= low && character <= high ? character : high + 1) - low;
    }

    private int entry(int field, int index, int absent) {
        return image.getInt(field) == 0 ? absent : image.getShort(image.getInt(field) + 2 * index);
    }

    private static byte[] bytes(IntUnaryOperator byteAt, int address, int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) byteAt.applyAsInt(address + i);
        }
        return bytes;
    }

    private static TextFont of(List<IndexedImage> cells, int baseline, int first, @Nullable IndexedImage fallback) {
        int width = Check.range("cellWidth", cells.get(0).width(), 1, 255);
        int height = Check.range("cellHeight", cells.get(0).height(), 1, MAX_SIDE);
        int glyphs = cells.size() + 1;
        int modulo = (glyphs * width + 15) / 16 * 2;
        int data = HEADER_BYTES + 4 * glyphs;
        ByteBuffer image = ByteBuffer.allocate(data + height * modulo)
                .putShort(Y_SIZE, (short) height)
                .putShort(X_SIZE, (short) width)
                .putShort(BASELINE, (short) Check.range("baseline", baseline, 0, height - 1))
                .putShort(BOLD_SMEAR, (short) 1)
                .put(LO_CHAR, (byte) first)
                .put(HI_CHAR, (byte) (first + cells.size() - 1))
                .putInt(CHAR_DATA, data)
                .putShort(MODULO, (short) modulo)
                .putInt(CHAR_LOC, HEADER_BYTES);
        for (int i = 0; i < glyphs; i++) {
            image.putInt(HEADER_BYTES + 4 * i, (i * width) << 16 | width);
            IndexedImage cell = i < cells.size() ? cells.get(i) : fallback;
            for (int at = 0; cell != null && at < width * height; at++) {
                if (cell.isOpaque(at % width, at / width) && cell.index(at % width, at / width) != 0) {
                    int bit = i * width + at % width;
                    int place = data + at / width * modulo + bit / 8;
                    image.put(place, (byte) (image.get(place) | 0x80 >> (bit % 8)));
                }
            }
        }
        return new TextFont(image);
    }

    /** Made when it is first needed. */
    private static final class Standard {
        static final TextFont FONT = of(
                IntStream.range(' ', 256).mapToObj(StandardGlyphs::of).toList(),
                StandardGlyphs.BASELINE,
                ' ',
                StandardGlyphs.of(0));
    }
}
