package io.github.ocs4j.assets;

import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.VideoStandard;
import java.util.function.IntBinaryOperator;

/** A frame whose pixels come from a function. */
record PaintedFrame(VideoStandard video, boolean isLong, boolean isInterlaced, IntBinaryOperator paint)
        implements Frame {
    static Frame pal(IntBinaryOperator paint) {
        return new PaintedFrame(VideoStandard.PAL, true, false, paint);
    }

    @Override
    public long number() {
        return 0;
    }

    @Override
    public int width() {
        return 912;
    }

    @Override
    public int height() {
        return video.longFrameLines();
    }

    @Override
    public int pixel(int x, int y) {
        return paint.applyAsInt(x, y);
    }
}
