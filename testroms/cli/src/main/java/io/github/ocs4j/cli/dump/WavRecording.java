package io.github.ocs4j.cli.dump;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.SoundListener;
import io.github.ocs4j.files.AtomicFile;
import io.github.ocs4j.regression.files.Wav;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A run's sound, as a 16-bit stereo WAV file. */
final class WavRecording implements Recording, SoundListener {
    private static final long MAX_DATA = 0xFFFF_FFFFL - Wav.HEADER_BYTES;

    private final AtomicFile file;
    private long dataBytes;
    private @Nullable IOException failure;

    private WavRecording(AtomicFile file) {
        this.file = file;
    }

    static Recording attach(Chipset chips, Path path, boolean filters) throws IOException {
        WavRecording recording = new WavRecording(new AtomicFile(path));
        recording.file.channel().position(Wav.HEADER_BYTES);
        chips.ports().openSound(Wav.RATE, recording).setFilters(filters);
        return recording;
    }

    @Override
    public void onSamples(short[] samples, int frames) {
        dataBytes += (long) frames * Wav.FRAME_BYTES;
        if (dataBytes > MAX_DATA) {
            failure = new IOException("the sound is longer than the 4 GiB that a WAV file holds");
        }
        if (failure == null) {
            ByteBuffer data = ByteBuffer.allocate(frames * Wav.FRAME_BYTES).order(ByteOrder.LITTLE_ENDIAN);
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
        file.channel().position(0);
        file.append(ByteBuffer.wrap(Wav.header(dataBytes)));
        file.commit();
        return true;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
