package io.github.ocs4j.cli.dump;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.SoundListener;
import io.github.ocs4j.files.AtomicFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A run's sound, as a 16-bit stereo WAV file. */
final class WavRecording implements Recording, SoundListener {
    private static final int RATE = 44_100;
    private static final int FRAME_BYTES = 4;
    private static final int HEADER_BYTES = 44;
    private static final long MAX_DATA = 0xFFFF_FFFFL - HEADER_BYTES;

    private final AtomicFile file;
    private long dataBytes;
    private @Nullable IOException failure;

    private WavRecording(AtomicFile file) {
        this.file = file;
    }

    static Recording attach(Chipset chips, Path path) throws IOException {
        WavRecording recording = new WavRecording(new AtomicFile(path));
        recording.file.channel().position(HEADER_BYTES);
        chips.ports().addSoundListener(RATE, recording);
        return recording;
    }

    @Override
    public void onSamples(short[] samples, int frames) {
        dataBytes += (long) frames * FRAME_BYTES;
        if (dataBytes > MAX_DATA) {
            failure = new IOException("the sound is longer than the 4 GiB that a WAV file holds");
        }
        if (failure == null) {
            ByteBuffer data = ByteBuffer.allocate(frames * FRAME_BYTES).order(ByteOrder.LITTLE_ENDIAN);
            data.asShortBuffer().put(samples, 0, 2 * frames);
            try {
                file.append(data);
            } catch (IOException e) {
                failure = e;
            }
        }
    }

    @Override
    public boolean finish() throws IOException {
        if (failure != null) {
            throw failure;
        }
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put(ascii("RIFF")).putInt((int) (HEADER_BYTES - 8 + dataBytes)).put(ascii("WAVEfmt "));
        header.putInt(16).putShort((short) 1).putShort((short) 2); // PCM, two channels
        header.putInt(RATE).putInt(RATE * FRAME_BYTES);
        header.putShort((short) FRAME_BYTES).putShort((short) Short.SIZE);
        header.put(ascii("data")).putInt((int) dataBytes);
        file.channel().position(0);
        file.append(header.flip());
        file.commit();
        return true;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static byte[] ascii(String tag) {
        return tag.getBytes(StandardCharsets.US_ASCII);
    }
}
