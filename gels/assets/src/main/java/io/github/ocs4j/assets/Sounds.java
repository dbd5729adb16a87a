package io.github.ocs4j.assets;

import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.gels.sound.Sample;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;

/** Reads IFF 8SVX and WAV files, gzipped or not, and tells them apart by content. */
public final class Sounds {
    /** The most bytes in a sound file, before and after gunzipping. */
    public static final int MAX_FILE_SIZE = 64 << 20;

    private Sounds() {}

    /** Returns whether a file that starts with these bytes is an 8SVX or a WAV. */
    public static boolean recognises(byte[] start) {
        return (InputFile.has(start, 0, "FORM") && InputFile.has(start, 8, "8SVX"))
                || (InputFile.has(start, 0, "RIFF") && InputFile.has(start, 8, "WAVE"));
    }

    /** Reads a sound, with its channels mixed into one. */
    public static Sample read(Path file) throws IOException {
        List<Sample> channels = AssetFiles.parse(file, MAX_FILE_SIZE, Sounds::decodeChannels);
        Sample first = channels.get(0);
        byte[] mixed = new byte[first.length()];
        for (int at = 0; at < mixed.length; at++) {
            int sum = 0;
            for (Sample channel : channels) {
                sum += channel.get(at);
            }
            mixed[at] = (byte) (sum / channels.size());
        }
        return Sample.of(first.rate(), mixed).withLoop(first.loopStart(), first.loopEnd());
    }

    /** Decodes a file's bytes into a sample for each of its channels, left first. */
    public static List<Sample> decodeChannels(byte[] bytes) throws AssetException {
        byte[] content = AssetFiles.unpack(bytes, MAX_FILE_SIZE);
        if (!recognises(content)) {
            throw new AssetException("not an IFF 8SVX or WAV sound");
        }
        try {
            return content[0] == 'F'
                    ? SvxReader.decode(Chunks.of(ByteBuffer.wrap(content)))
                    : WavReader.decode(Chunks.of(ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN)));
        } catch (IllegalArgumentException e) {
            throw new AssetException(String.valueOf(e.getMessage()));
        }
    }

    /** Gives a sample the loop that its file states, as far as that lies within it. */
    static Sample looped(Sample sample, long start, long end) {
        long last = Math.min(end, sample.length());
        return start < last ? sample.withLoop((int) start, (int) last) : sample;
    }
}
