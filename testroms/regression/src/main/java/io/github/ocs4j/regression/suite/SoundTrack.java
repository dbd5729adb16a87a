package io.github.ocs4j.regression.suite;

import io.github.ocs4j.chipset.SoundListener;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.files.InputFile;
import io.github.ocs4j.regression.BadInputException;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.files.Wav;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The sound of a run from one checkpoint to the next, of which the last minute is kept. */
final class SoundTrack implements SoundListener {
    private static final int MOST_SAMPLES = 2 * 60 * Wav.RATE;

    private short[] samples = new short[1 << 16];
    private int length;

    @Override
    public void onSamples(short[] more, int frames) {
        if (length > MOST_SAMPLES + MOST_SAMPLES / 4) {
            System.arraycopy(samples, length - MOST_SAMPLES, samples, 0, MOST_SAMPLES);
            length = MOST_SAMPLES;
        }
        if (length + 2 * frames > samples.length) {
            samples = Arrays.copyOf(samples, (length + 2 * frames) * 5 / 4);
        }
        System.arraycopy(more, 0, samples, length, 2 * frames);
        length += 2 * frames;
    }

    /** Returns a WAV file of what has come since the last call. */
    byte[] take() {
        int count = Math.min(length, MOST_SAMPLES);
        ByteBuffer file = ByteBuffer.allocate(Wav.HEADER_BYTES + 2 * count).order(ByteOrder.LITTLE_ENDIAN);
        file.put(Wav.header(2L * count)).asShortBuffer().put(samples, length - count, count);
        length = 0;
        return file.array();
    }

    /** Returns how a sound differs from the reference in a file, if it does. */
    static Optional<String> compare(Path reference, byte[] actualFile, Run run) {
        try {
            ShortBuffer wanted = Wav.samples(InputFile.read(reference));
            ShortBuffer actual = Wav.samples(actualFile);
            int at = wanted.mismatch(actual);
            if (at < 0) {
                return Optional.empty();
            }
            if (at >= Math.min(wanted.limit(), actual.limit())) {
                return Optional.of(String.format(
                        Locale.ROOT,
                        "the sound lasts %.3f s, but its reference %.3f s",
                        seconds(actual.limit()),
                        seconds(wanted.limit())));
            }
            VideoStandard video = run.chipset().video();
            double framesASecond = video.colourClockHz() / (227.0 * video.longFrameLines());
            long frame = Math.max(1, run.frames() - (long) (seconds(actual.limit() - at) * framesASecond));
            return Optional.of(String.format(
                    Locale.ROOT,
                    "the sound differs on the %s from %.3f s, in about frame %d; from there its peak is %d, and the reference's %d",
                    at % 2 == 0 ? "left (channels 0 and 3)" : "right (channels 1 and 2)",
                    seconds(at),
                    frame,
                    peak(actual, at),
                    peak(wanted, at)));
        } catch (IOException e) {
            throw new BadInputException(reference, e);
        }
    }

    private static double seconds(int samples) {
        return samples / (2.0 * Wav.RATE);
    }

    private static int peak(ShortBuffer samples, int from) {
        int peak = 0;
        for (int at = from; at < samples.limit(); at += 2) {
            peak = Math.max(peak, Math.abs(samples.get(at)));
        }
        return peak;
    }
}
