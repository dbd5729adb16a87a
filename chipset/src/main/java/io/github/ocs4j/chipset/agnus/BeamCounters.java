package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;

/** Agnus's beam counters, and with them the time. */
public final class BeamCounters implements Stateful {
    static final int SHORT_LINE = 227;

    /** VHPOSR reads this many colour clocks ahead of the slot. */
    private static final int READ_LEAD = 5;

    /** A monitor starts a new field by itself if software keeps the counters from ever ending one. */
    private static final int MAX_FIELD_LINES = 1024;

    private static final int LACE = 0x04;
    private static final int ERSY = 0x02;
    private static final int NTSC_ID = 0x1000;

    /** The clock of this line's slot 0. */
    public long lineStart;

    /** The next slot to run. */
    public int slot;

    public int line;
    public boolean longFrame = true;

    final VideoStandard video;
    int lineLength = SHORT_LINE;
    private int bplcon0;
    private int linesInField;

    /** With ERSY set and no genlock, the counters wait for a sync pulse. Only reads show that here. */
    private int frozenLine = -1;

    BeamCounters(VideoStandard video) {
        this.video = video;
    }

    public long clock() {
        return lineStart + slot;
    }

    int lastLine() {
        return video.longFrameLines() - (longFrame ? 1 : 2);
    }

    boolean isLongLine() {
        return lineLength > SHORT_LINE;
    }

    boolean isInterlaced() {
        return (bplcon0 & LACE) != 0;
    }

    void setBplcon0(int value) {
        bplcon0 = value;
        if ((value & ERSY) == 0) {
            frozenLine = -1;
        }
    }

    /** Moves to the next line, and returns whether a field ended. */
    boolean nextLine() {
        lineStart += lineLength;
        slot = 0;
        lineLength = video == VideoStandard.NTSC && !isLongLine() ? SHORT_LINE + 1 : SHORT_LINE;
        line = followingLine();
        if ((bplcon0 & ERSY) != 0 && frozenLine < 0) {
            frozenLine = line;
        }
        if (line == 0 && isInterlaced()) {
            longFrame = !longFrame;
        }
        linesInField = line == 0 ? 0 : (linesInField + 1) % MAX_FIELD_LINES;
        return linesInField == 0;
    }

    /** A counter that was set past the last line runs on until its nine bits wrap. */
    private int followingLine() {
        return line == lastLine() ? 0 : (line + 1) & 0x1FF;
    }

    int vposr() {
        return (longFrame ? 0x8000 : 0) | (video == VideoStandard.NTSC ? NTSC_ID : 0) | position() >> 16;
    }

    int vhposr() {
        return position() & 0xFFFF;
    }

    /** The line number moves on two colour clocks after the horizontal counter wraps. */
    private int position() {
        if (frozenLine >= 0) {
            return frozenLine << 8;
        }
        int column = slot + READ_LEAD;
        if (column < lineLength) {
            return line << 8 | column;
        }
        column -= lineLength;
        return (column < 2 ? line : followingLine()) << 8 | column;
    }

    void vposw(int value) {
        longFrame = (value & 0x8000) != 0;
        line = (value & 1) << 8 | (line & 0xFF);
    }

    /** The horizontal half of VHPOSW is not modelled. */
    void vhposw(int value) {
        line = (line & 0x100) | value >> 8;
    }

    @Override
    public void state(StateCodec codec) {
        lineStart = codec.i64(lineStart);
        codec.require(lineStart >= 0 && lineStart < 1L << 55, "the clock is out of range");
        lineLength = codec.range(lineLength, SHORT_LINE, SHORT_LINE + 1);
        slot = codec.range(slot, 0, lineLength - 1);
        line = codec.range(line, 0, 0x1FF);
        longFrame = codec.bool(longFrame);
        bplcon0 = codec.u16(bplcon0);
        linesInField = codec.range(linesInField, 0, MAX_FIELD_LINES - 1);
        frozenLine = codec.range(frozenLine, -1, 0x1FF);
    }
}
