package io.github.ocs4j.assets;

import io.github.ocs4j.gels.sound.Sample;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Decodes a FORM 8SVX: plain or in Fibonacci deltas, mono or stereo. Of several octaves it takes the first. */
final class SvxReader {
    private static final int STEREO = 6;
    private static final int UNITY = 0x10000;
    private static final int[] FIBONACCI = {-34, -21, -13, -8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21};

    private SvxReader() {}

    static List<Sample> decode(List<Chunks.Chunk> chunks) throws AssetException {
        ByteBuffer header = Chunks.require(chunks, "VHDR", 20);
        ByteBuffer body = Chunks.require(chunks, "BODY", 1);
        ByteBuffer side = Chunks.find(chunks, "CHAN", 4);
        long once = Integer.toUnsignedLong(header.getInt(0));
        long repeated = Integer.toUnsignedLong(header.getInt(4));
        int compression = header.get(15) & 0xFF;
        if (compression > 1) {
            throw new AssetException("8SVX compression " + compression + " is not supported, only Fibonacci deltas");
        }
        // Some programs leave the volume at 0, or count it to 64.
        int volume = header.getInt(16) > 64 ? Math.min(header.getInt(16), UNITY) : UNITY;
        int count = side != null && side.getInt(0) == STEREO ? 2 : 1;
        List<Sample> channels = new ArrayList<>();
        for (int channel = 0; channel < count; channel++) {
            ByteBuffer part = body.slice(channel * (body.limit() / count), body.limit() / count);
            long stored = compression == 0 ? part.limit() : Math.max(0, 2L * (part.limit() - 2));
            long length = header.get(14) > 1 && once + repeated > 0 ? Math.min(stored, once + repeated) : stored;
            byte[] data = new byte[(int) Math.min(length, Sample.MAX_LENGTH + 1)];
            // Deltas start from the second byte; the first is padding.
            int level = part.limit() > 1 ? part.get(1) : 0;
            for (int at = 0; at < data.length; at++) {
                level = compression == 0
                        ? part.get(at)
                        : (byte) (level + FIBONACCI[part.get(2 + at / 2) >> (at % 2 == 0 ? 4 : 0) & 15]);
                data[at] = (byte) (level * volume / UNITY);
            }
            channels.add(Sounds.looped(Sample.of(header.getChar(12), data), once, once + repeated));
        }
        return List.copyOf(channels);
    }
}
