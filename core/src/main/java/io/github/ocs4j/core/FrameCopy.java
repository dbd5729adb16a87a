package io.github.ocs4j.core;

import java.util.Objects;

/** A frame that owns its pixels. */
final class FrameCopy implements Frame {
    private final VideoStandard video;
    private final long number;
    private final boolean isLong;
    private final boolean isInterlaced;
    private final short[][] rows;

    FrameCopy(Frame source) {
        video = source.video();
        number = source.number();
        isLong = source.isLong();
        isInterlaced = source.isInterlaced();
        rows = new short[source.height()][source.width()];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length; x++) {
                rows[y][x] = (short) source.pixel(x, y);
            }
        }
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
        return rows[0].length;
    }

    @Override
    public int height() {
        return rows.length;
    }

    @Override
    public int pixel(int x, int y) {
        return rows[Objects.checkIndex(y, height())][Objects.checkIndex(x, width())];
    }

    @Override
    public Frame copy() {
        return this;
    }
}
