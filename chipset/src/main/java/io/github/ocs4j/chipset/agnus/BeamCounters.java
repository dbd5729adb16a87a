package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;

/**
 * Agnus's beam counters, and with them the time. Slots are numbered as DDFSTRT counts them, so the horizontal counter
 * is four ahead, and wraps before the line's last four slots:
 *
 * <pre>
 * slot      $DD  $DE  $DF  $E0  $E1  $E2 | $00  $01
 * counter   $E1  $E2  $00  $01  $02  $03 | $04  $05
 * VHPOSR    $E2  $00  $01  $02  $03  $04 | $05  $06     the line number moves on with $02
 * </pre>
 */
public final class BeamCounters implements Stateful {
    public static final int SHORT_LINE = 227;
    public static final int COUNTER_LEAD = 4;

    /** A monitor ends a field by itself after this many lines' time, if software keeps the counters from doing so. */
    public static final int LONGEST_FIELD = 1024 * SHORT_LINE;

    private static final int LPEN = 0x08;
    private static final int LACE = 0x04;
    private static final int ERSY = 0x02;

    /** The bits of BPLCON0 that the counters hear. */
    public static final int MODE_BITS = LPEN | LACE | ERSY;

    private static final int NTSC_ID = 0x1000;
    private static final int NOT_LATCHED = -1;

    /** With no pen, the end of the field latches the counters: line 0, column 2 (WinUAE). */
    private static final int FIELD_END_POSITION = 2;

    public final VideoStandard video;

    /** The clock at which slot 0 would have been, had the counters run evenly up to the current slot. */
    public long lineStart;

    /** The next slot to run. */
    public int slot;

    public int line;
    public int lineLength = SHORT_LINE;
    public boolean longFrame = true;

    private int bplcon0;
    private long fieldStart;
    private int penPosition = NOT_LATCHED;

    /** The colour clocks until a counter that was set beyond the line's end wraps by itself. */
    private int overshoot;

    public BeamCounters(VideoStandard video) {
        this.video = video;
    }

    public long clock() {
        return lineStart + slot;
    }

    public int lastLine() {
        return video.longFrameLines() - (longFrame ? 1 : 2);
    }

    public boolean isLongLine() {
        return lineLength > SHORT_LINE;
    }

    public boolean isInterlaced() {
        return (bplcon0 & LACE) != 0;
    }

    /** Returns the horizontal counter in a slot of this line, or just before it. */
    public int counterAt(int slot) {
        int counter = slot + COUNTER_LEAD;
        return counter < lineLength ? counter : counter - lineLength;
    }

    /** Returns the next slot in which VPOSR and VHPOSR give another line, or the line's length. */
    public int lineNumberHoldsUntil() {
        int change = lineLength - COUNTER_LEAD + 1;
        return slot < change ? change : lineLength;
    }

    public void setBplcon0(int value) {
        bplcon0 = value;
        if ((value & LPEN) == 0) {
            penPosition = NOT_LATCHED;
        }
    }

    /** Returns the slot before which the counters will wait, or one beyond the line. */
    public int holdSlot() {
        return (bplcon0 & ERSY) != 0 || overshoot > 0 ? lineLength - COUNTER_LEAD : Integer.MAX_VALUE;
    }

    /**
     * Returns whether the counters stand still for this colour clock, and if so repeats the last slot. With ERSY they
     * wait at the wrap for a genlock's sync pulse, and there is no genlock.
     */
    public boolean hold() {
        if (slot != holdSlot()) {
            return false;
        }
        overshoot = Math.max(0, overshoot - 1);
        slot--;
        lineStart++;
        return true;
    }

    /** Moves to the next line. */
    public void nextLine() {
        lineStart += lineLength;
        slot = 0;
        lineLength = video == VideoStandard.NTSC && !isLongLine() ? SHORT_LINE + 1 : SHORT_LINE;
        line = followingLine();
        if (line == 0) {
            longFrame ^= isInterlaced();
            if ((bplcon0 & LPEN) != 0 && penPosition == NOT_LATCHED) {
                penPosition = FIELD_END_POSITION;
            }
        } else if (line == video.firstVisibleLine() - 1) {
            penPosition = NOT_LATCHED;
        }
    }

    /**
     * Returns the clock at which a monitor gives up waiting for the field to end: sooner, if the lines have stopped
     * too.
     */
    public long fieldDeadline() {
        return fieldStart
                + (slot == holdSlot() && overshoot == 0 ? video.longFrameLines() * SHORT_LINE : LONGEST_FIELD);
    }

    public void startField() {
        fieldStart = clock();
    }

    /** A counter that was set past the last line runs on until its nine bits wrap. */
    private int followingLine() {
        return line == lastLine() ? 0 : (line + 1) & 0x1FF;
    }

    /** Takes a pulse from the light pen. Only the first since vertical blank counts. */
    public void latchPen() {
        if ((bplcon0 & LPEN) != 0 && penPosition == NOT_LATCHED) {
            penPosition = position(slot);
        }
    }

    public int vposr() {
        return (longFrame ? 0x8000 : 0) | (video == VideoStandard.NTSC ? NTSC_ID : 0) | position(slot) >> 16;
    }

    public int vhposr() {
        return vhposrAt(slot);
    }

    /** Returns VHPOSR in any slot of this line. */
    public int vhposrAt(int slot) {
        return position(slot) & 0xFFFF;
    }

    private int position(int slot) {
        if (penPosition != NOT_LATCHED) {
            return penPosition;
        }
        int column = slot + COUNTER_LEAD + 1;
        if (column < lineLength) {
            return line << 8 | column;
        }
        column -= lineLength;
        if (column < 2) {
            return line << 8 | (slot + 1 >= holdSlot() ? -overshoot & 0xFF : column);
        }
        return followingLine() << 8 | column;
    }

    public void vposw(int value) {
        longFrame = (value & 0x8000) != 0;
        line = (value & 1) << 8 | (line & 0xFF);
    }

    /** Sets both counters. Time goes on evenly, so the line becomes shorter or longer. */
    public void vhposw(int value) {
        long now = clock();
        int counter = value & 0xFF;
        line = (line & 0x100) | value >> 8;
        overshoot = counter < lineLength ? 0 : 0x100 - counter;
        if (overshoot > 0) {
            slot = lineLength - COUNTER_LEAD;
        } else if (counter >= COUNTER_LEAD) {
            slot = counter - COUNTER_LEAD;
        } else {
            slot = lineLength + counter - COUNTER_LEAD;
            // The chip has counted this line already, which the end of the slots is about to do again.
            line = counter == 0 ? line : line == 0 ? lastLine() : line - 1;
        }
        lineStart = now - slot;
    }

    @Override
    public void state(StateCodec codec) {
        lineStart = codec.i64(lineStart);
        lineLength = codec.range(lineLength, SHORT_LINE, SHORT_LINE + 1);
        slot = codec.range(slot, 0, lineLength - 1);
        codec.require(clock() >= 0 && lineStart > -lineLength && lineStart < 1L << 55, "the clock is out of range");
        line = codec.range(line, 0, 0x1FF);
        longFrame = codec.bool(longFrame);
        bplcon0 = codec.u16(bplcon0);
        if (codec.version() == 1) {
            fieldStart = lineStart - (long) SHORT_LINE * codec.range(0, 0, 1023);
            codec.range(0, -1, 0x1FF); // The line that reads showed under ERSY.
            penPosition = NOT_LATCHED;
            overshoot = 0;
        } else {
            fieldStart = clock() - codec.range((int) (clock() - fieldStart), 0, 2 * LONGEST_FIELD);
            penPosition = codec.range(penPosition, NOT_LATCHED, 0x1FFFF);
            overshoot = codec.range(overshoot, 0, 0x100 - SHORT_LINE);
        }
    }
}
