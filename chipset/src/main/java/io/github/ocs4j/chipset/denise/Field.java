package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;
import java.util.Objects;

/** One field's pixels, two hires pixels to an int. Blanking is never drawn: it is black on the way out. */
final class Field implements Frame, Stateful {
    static final int STRIDE = Row.WIDTH;

    private static final int[] ARGB = new int[0x1000];

    static {
        for (int colour = 0; colour < ARGB.length; colour++) {
            ARGB[colour] = Frame.argb(colour);
        }
    }

    final int[] pixels;
    long number;
    boolean isLong = true;
    boolean isInterlaced;

    private final VideoStandard video;

    Field(VideoStandard video) {
        this.video = video;
        pixels = new int[STRIDE * video.longFrameLines()];
    }

    @Override
    public VideoStandard video() {
        return video;
    }

    @Override
    public long number() {
        return number;
    }

    @Override
    public boolean isLong() {
        return isLong;
    }

    @Override
    public boolean isInterlaced() {
        return isInterlaced;
    }

    @Override
    public int width() {
        return 2 * STRIDE;
    }

    @Override
    public int height() {
        return video.longFrameLines() - (isLong ? 0 : 1);
    }

    @Override
    public int pixel(int x, int y) {
        if (x < 0 || x >= width() || y < 0 || y >= height()) {
            throw new IndexOutOfBoundsException(
                    "x, y of " + x + ", " + y + " is outside the frame of " + width() + " by " + height());
        }
        return x < 2 * Row.FIRST_VISIBLE ? 0 : pixels[y * STRIDE + (x >> 1)] >> (16 * (x & 1)) & 0xFFF;
    }

    @Override
    public void lineToArgb(int x, int y, int count, int[] argb, int offset) {
        Objects.checkFromIndexSize(x, count, width());
        int row = Objects.checkIndex(y, height()) * STRIDE;
        int end = x + count;
        int column = x;
        int at = offset;
        while (column < end && (column < 2 * Row.FIRST_VISIBLE || (column & 1) != 0)) {
            argb[at++] = ARGB[pixel(column++, y)];
        }
        pairsToArgb(pixels, row + (column >> 1), (end - column) >> 1, argb, at);
        if (((end - column) & 1) != 0) {
            argb[offset + count - 1] = ARGB[pixel(end - 1, y)];
        }
    }

    private static void pairsToArgb(int[] pairs, int first, int count, int[] argb, int offset) {
        for (int i = 0; i < count; i++) {
            int pair = pairs[first + i];
            argb[offset + 2 * i] = ARGB[pair & 0xFFF];
            argb[offset + 2 * i + 1] = ARGB[pair >> 16 & 0xFFF];
        }
    }

    @Override
    public void state(StateCodec codec) {
        number = codec.i64(number);
        isLong = codec.bool(isLong);
        isInterlaced = codec.bool(isInterlaced);
        if (codec.carriesFrames()) {
            codec.ints(pixels);
        }
    }
}
