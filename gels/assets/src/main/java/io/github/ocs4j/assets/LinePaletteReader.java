package io.github.ocs4j.assets;

import io.github.ocs4j.core.Frame;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.colour.LinePalettes;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the palette of each line from a PCHG, SHAM or CTBL chunk. */
final class LinePaletteReader {
    private static final int HEADER_BYTES = 20;
    private static final int HUFFMAN = 1;
    private static final int TWELVE_BITS = 1;
    private static final int THIRTY_TWO_BITS = 2;
    private static final int MAX_UNPACKED = 8 << 20;

    private LinePaletteReader() {}

    static @Nullable LinePalettes read(List<Chunks.Chunk> chunks, IndexedImage image) throws AssetException {
        ByteBuffer changes = Chunks.find(chunks, "PCHG", HEADER_BYTES);
        ByteBuffer sliced = Chunks.find(chunks, "SHAM", 34);
        ByteBuffer table = sliced != null ? sliced.slice(2, sliced.limit() - 2) : Chunks.find(chunks, "CTBL", 32);
        if (changes == null) {
            return table == null ? null : tables(table, image);
        }
        try {
            return changes(changes, image);
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw new AssetException("truncated or damaged: the PCHG chunk ends before its changes do");
        }
    }

    /** Each line has sixteen colours, which in interlace may serve two rows. */
    private static LinePalettes tables(ByteBuffer table, IndexedImage image) {
        int lines = table.limit() / 32;
        int rowsEach =
                lines < image.height() && 2 * lines >= image.height() - 1 && (image.modes() & IlbmReader.LACE) != 0
                        ? 2
                        : 1;
        return new LinePalettes(image, row -> {
            int[] palette = Arrays.copyOf(image.palette(), Math.max(16, image.palette().length));
            for (int i = 0; i < 16; i++) {
                palette[i] = Frame.argb(table.getChar(32 * Math.min(row / rowsEach, lines - 1) + 2 * i) & 0xFFF);
            }
            return palette;
        });
    }

    private static LinePalettes changes(ByteBuffer chunk, IndexedImage image) throws AssetException {
        int compression = chunk.getChar(0);
        int flags = chunk.getChar(2);
        int lines = chunk.getChar(6);
        if (compression > HUFFMAN || (flags & (TWELVE_BITS | THIRTY_TWO_BITS)) == 0) {
            throw new AssetException(
                    "the PCHG chunk has compression " + compression + " and flags " + flags + ", which are unknown");
        }
        ByteBuffer packed = chunk.slice(HEADER_BYTES, chunk.limit() - HEADER_BYTES);
        ByteBuffer data = compression == HUFFMAN ? unpack(packed) : packed;
        byte[] mask = new byte[(lines + 31) / 32 * 4];
        data.get(mask);
        int[] palette = Arrays.copyOf(image.palette(), Math.max(1 << image.depth(), image.palette().length));
        List<int[]> palettes = new ArrayList<>();
        for (int row = Math.min(0, chunk.getShort(4)); row < image.height(); row++) {
            int line = row - chunk.getShort(4);
            if (line >= 0 && line < lines && (mask[line / 8] >> (~line & 7) & 1) != 0) {
                change(data, (flags & TWELVE_BITS) != 0, palette);
            }
            if (row >= 0) {
                palettes.add(palette.clone());
            }
        }
        return new LinePalettes(image, palettes::get);
    }

    private static void change(ByteBuffer data, boolean small, int[] palette) {
        int counts = data.getChar();
        for (int i = 0; i < (small ? (counts >> 8) + (counts & 0xFF) : counts); i++) {
            int word = data.getChar();
            int register = small ? (i < counts >> 8 ? 0 : 16) + (word >> 12) : word;
            // A large change holds alpha, red, blue and green, in that order.
            int arbg = small ? 0 : data.getInt();
            if (register < palette.length) {
                palette[register] =
                        small ? Frame.argb(word & 0xFFF) : (arbg & 0xFF0000) | (arbg & 0xFF) << 8 | (arbg >> 8 & 0xFF);
            }
        }
    }

    /**
     * The tree's root is its last word. A node's word says where a 1 leads: to a byte, or back by so many bytes. A 0
     * leads to the word before, which is a byte if it has bit 8 and otherwise a node.
     */
    private static ByteBuffer unpack(ByteBuffer packed) throws AssetException {
        int treeBytes = packed.getInt();
        int size = packed.getInt();
        if (size < 0 || size > MAX_UNPACKED || size / 8 > packed.remaining()) {
            throw new AssetException(
                    "damaged: the PCHG chunk cannot unpack to " + Integer.toUnsignedString(size) + " bytes");
        }
        ByteBuffer tree = packed.slice(8, treeBytes);
        ByteBuffer out = ByteBuffer.allocate(size);
        int node = treeBytes - 2;
        for (int bit = 0; out.hasRemaining(); bit++) {
            boolean one = (packed.get(8 + treeBytes + bit / 8) >> (~bit & 7) & 1) != 0;
            int word = tree.getShort(one ? node : node - 2);
            if (word >= 0 && (one || (word & 0x100) != 0)) {
                out.put((byte) word);
                node = treeBytes - 2;
            } else {
                node += one ? word : -2;
            }
        }
        return out.flip();
    }
}
