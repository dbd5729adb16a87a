package io.github.ocs4j.assets;

import io.github.ocs4j.gels.sound.Sample;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Decodes a WAV of whole or floating-point numbers, with the first loop of its smpl chunk. */
final class WavReader {
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int MAX_CHANNELS = 8;

    private WavReader() {}

    static List<Sample> decode(List<Chunks.Chunk> chunks) throws AssetException {
        ByteBuffer format = Chunks.require(chunks, "fmt ", 16);
        int coding = format.getChar(0) == EXTENSIBLE && format.limit() >= 26 ? format.getChar(24) : format.getChar(0);
        int count = format.getChar(2);
        int bytes = (format.getChar(14) + 7) / 8;
        if (!(coding == PCM && bytes >= 1 && bytes <= 4) && !(coding == FLOAT && (bytes == 4 || bytes == 8))) {
            throw new AssetException("WAV format " + coding + " of " + (int) format.getChar(14)
                    + " bits is not supported; save it as PCM");
        } else if (count < 1 || count > MAX_CHANNELS) {
            throw new AssetException("has " + count + " channels; 1 to " + MAX_CHANNELS + " are supported");
        }
        ByteBuffer body = Chunks.require(chunks, "data", count * bytes);
        ByteBuffer loops = Chunks.find(chunks, "smpl", 0);
        List<Sample> channels = new ArrayList<>();
        for (int channel = 0; channel < count; channel++) {
            byte[] data = new byte[body.limit() / (count * bytes)];
            for (int i = 0; i < data.length; i++) {
                long level = Math.round(level(body, (i * count + channel) * bytes, coding, bytes));
                data[i] = (byte) Math.max(-128, Math.min(level, 127));
            }
            Sample sample = Sample.of(format.getInt(4), data);
            boolean looped = loops != null && loops.limit() >= 52 && loops.getInt(28) > 0;
            channels.add(
                    loops == null || !looped
                            ? sample
                            : Sounds.looped(sample, Integer.toUnsignedLong(loops.getInt(44)), loops.getInt(48) + 1L));
        }
        return List.copyOf(channels);
    }

    private static double level(ByteBuffer body, int at, int coding, int bytes) {
        if (coding == FLOAT) {
            return 128 * (bytes == 4 ? body.getFloat(at) : body.getDouble(at));
        }
        return bytes == 1 ? (body.get(at) & 0xFF) - 128 : body.getShort(at + bytes - 2) / 256.0;
    }
}
