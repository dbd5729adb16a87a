package io.github.ocs4j.viewer;

import io.github.ocs4j.chipset.SoundListener;
import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Plays Paula's samples on the default sound device. It never blocks, since the {@link Pacer} keeps time. */
final class Speaker implements SoundListener {
    static final int SAMPLE_RATE = 48_000;

    private static final int FRAME_BYTES = 4;
    private static final int BUFFER_BYTES = SAMPLE_RATE / 5 * FRAME_BYTES;

    /** 60 ms, put in front whenever the device has run dry, so that one late frame makes no gap. */
    private static final int CUSHION_FRAMES = SAMPLE_RATE * 60 / 1000;

    /** The pole of a high-pass near 5 Hz, as the Amiga's coupling capacitors make: an idle channel holds its level. */
    private static final float POLE = 0.9993f;

    /** A quarter of each side goes to the other, since Paula's full separation tires the ear in headphones. */
    private static final float CROSSFEED = 0.25f;

    /** The most that the rate is trimmed by, which nobody hears. */
    private static final double MAX_TRIM = 0.003;

    private final @Nullable SourceDataLine line;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_BYTES);
    private float leftOffset;
    private float rightOffset;

    Speaker(@Nullable SourceDataLine line) {
        this.line = line;
    }

    static Speaker open() {
        AudioFormat format = new AudioFormat(SAMPLE_RATE, 16, 2, true, true);
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(format);
            line.open(format, BUFFER_BYTES);
            line.start();
            return new Speaker(line);
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException | LinkageError e) {
            LoggerFactory.getLogger(Viewer.class).debug("No sound device; playing silently: {}", e.toString());
            return new Speaker(null);
        }
    }

    boolean isConnected() {
        return line != null;
    }

    /** Returns the rate that leads the device's buffer back to its cushion, since its clock is not the pacer's. */
    double wantedRate() {
        if (line == null) {
            return SAMPLE_RATE;
        }
        double waiting = (double) (line.getBufferSize() - line.available()) / FRAME_BYTES;
        return SAMPLE_RATE * (1 + MAX_TRIM * Math.max(-1, 1 - waiting / CUSHION_FRAMES));
    }

    @Override
    public void onSamples(short[] samples, int frames) {
        if (line == null) {
            return;
        }
        int room = line.available();
        bytes.clear();
        if (room >= line.getBufferSize()) {
            for (int i = Math.min(CUSHION_FRAMES, room / FRAME_BYTES / 2); i > 0; i--) {
                bytes.putInt(0);
            }
        }
        for (int i = 0; i < frames && bytes.remaining() >= FRAME_BYTES; i++) {
            float left = samples[2 * i] - leftOffset;
            float right = samples[2 * i + 1] - rightOffset;
            leftOffset += left * (1 - POLE);
            rightOffset += right * (1 - POLE);
            bytes.putShort(mix(left, right)).putShort(mix(right, left));
        }
        line.write(bytes.array(), 0, Math.min(bytes.position(), room / FRAME_BYTES * FRAME_BYTES));
    }

    void close() {
        if (line != null) {
            line.close();
        }
    }

    private static short mix(float near, float far) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, near + (far - near) * CROSSFEED));
    }
}
