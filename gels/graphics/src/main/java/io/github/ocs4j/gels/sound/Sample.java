package io.github.ocs4j.gels.sound;

import io.github.ocs4j.gels.internal.chip.Check;
import java.util.function.DoubleUnaryOperator;

/** An immutable sound in Java's memory: signed bytes of one channel, their rate, and the part that repeats. */
public final class Sample {
    /** The most bytes in a sample. */
    public static final int MAX_LENGTH = 1 << 25;

    /** The highest rate that a sample may state. */
    public static final int MAX_RATE = 768_000;

    private final byte[] data;
    private final int rate;
    private final int loopStart;
    private final int loopEnd;

    private Sample(byte[] data, int rate, int loopStart, int loopEnd) {
        Check.range("the sample's length", data.length, 1, MAX_LENGTH);
        this.data = data;
        this.rate = Check.range("the sample's rate", rate, 100, MAX_RATE);
        this.loopStart = Check.range("the loop's start", loopStart, 0, data.length - 1);
        this.loopEnd = Check.range("the loop's end", loopEnd, loopStart + 1, data.length);
    }

    /** Makes a sample from signed bytes, so many a second. */
    public static Sample of(int rate, byte[] data) {
        return new Sample(data.clone(), rate, 0, data.length);
    }

    /** Makes a sample from a function of the time in seconds, which gives -1 to 1. */
    public static Sample of(int rate, double seconds, DoubleUnaryOperator wave) {
        byte[] data = new byte[Check.range("the sample's length", (int) (seconds * rate), 1, MAX_LENGTH)];
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) Math.round(127 * Math.max(-1, Math.min(1, wave.applyAsDouble((double) i / rate))));
        }
        return new Sample(data, rate, 0, data.length);
    }

    /** Returns the bytes in a second. */
    public int rate() {
        return rate;
    }

    /** Returns the number of bytes. */
    public int length() {
        return data.length;
    }

    /** Returns one byte, from -128 to 127. */
    public int get(int index) {
        return data[index];
    }

    /** Returns where a loop goes back to. */
    public int loopStart() {
        return loopStart;
    }

    /** Returns where a loop goes back from. */
    public int loopEnd() {
        return loopEnd;
    }

    /** Returns this sample with another part that repeats. At first that is all of it. */
    public Sample withLoop(int start, int end) {
        return new Sample(data, rate, start, end);
    }

    /** Returns the same sound at another rate. Each new byte is the mean of the time that it covers. */
    public Sample resample(int newRate) {
        double step = (double) rate / Check.range("the sample's rate", newRate, 100, MAX_RATE);
        byte[] bytes =
                new byte[Check.range("the sample's length", (int) Math.max(1, data.length / step), 1, MAX_LENGTH)];
        for (int i = 0; i < bytes.length; i++) {
            double from = i * step;
            double to = Math.min(from + step, data.length);
            double sum = 0;
            for (int at = (int) from; at < to; at++) {
                sum += data[at] * (Math.min(at + 1, to) - Math.max(at, from));
            }
            bytes[i] = (byte) Math.round(sum / (to - from));
        }
        int start = Math.min((int) (loopStart / step), bytes.length - 1);
        return new Sample(bytes, newRate, start, Math.max(start + 1, Math.min((int) (loopEnd / step), bytes.length)));
    }

    @Override
    public String toString() {
        return "sample of " + data.length + " bytes at " + rate + " Hz";
    }
}
