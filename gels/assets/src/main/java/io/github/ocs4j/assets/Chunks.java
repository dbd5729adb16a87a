package io.github.ocs4j.assets;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks the chunks of an IFF form, or those of a RIFF file, whose numbers are little-endian. */
final class Chunks {
    private Chunks() {}

    /** One chunk. Its data is short if the file ends inside it. */
    record Chunk(String id, ByteBuffer data, boolean whole) {}

    /**
     * Returns the chunks after a form's first twelve bytes. Programs often get its length wrong, so that is ignored.
     */
    static List<Chunk> of(ByteBuffer form) throws AssetException {
        List<Chunk> chunks = new ArrayList<>();
        for (int at = 12; form.limit() - at >= 8; ) {
            long size = Integer.toUnsignedLong(form.getInt(at + 4));
            int present = (int) Math.min(size, form.limit() - at - 8);
            // Padding at the end of a file would read as any number of empty chunks.
            if (form.getInt(at) == 0 && size == 0) {
                break;
            } else if (chunks.size() == 1 << 16) {
                throw new AssetException("has more than " + chunks.size() + " chunks");
            }
            String id = id(form, at);
            ByteBuffer data = id.equals("FORM") ? form.slice(at, present + 8) : form.slice(at + 8, present);
            chunks.add(new Chunk(id, data.order(form.order()), present == size));
            at += 8 + present + (present & 1);
        }
        return chunks;
    }

    /** Returns the first chunk of a kind, or null. */
    static @Nullable ByteBuffer find(List<Chunk> chunks, String id, int leastBytes) throws AssetException {
        for (Chunk chunk : chunks) {
            if (chunk.id.equals(id)) {
                if (chunk.data.limit() < leastBytes) {
                    throw new AssetException(
                            "the " + id + " chunk has " + chunk.data.limit() + " bytes, not " + leastBytes);
                }
                return chunk.data;
            }
        }
        return null;
    }

    static ByteBuffer require(List<Chunk> chunks, String id, int leastBytes) throws AssetException {
        ByteBuffer data = find(chunks, id, leastBytes);
        if (data == null) {
            throw new AssetException("truncated or incomplete: there is no " + id + " chunk");
        }
        return data;
    }

    static String id(ByteBuffer bytes, int at) {
        return bytes.limit() - at < 4
                ? ""
                : StandardCharsets.ISO_8859_1.decode(bytes.slice(at, 4)).toString();
    }
}
