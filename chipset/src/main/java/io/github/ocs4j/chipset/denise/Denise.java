package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.VideoStandard;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Denise. It sees only register writes, each with its clock, and the starts of lines; whether DMA, the Copper or the
 * CPU wrote makes no difference. The writes wait in queues, and the picture is drawn behind the beam when it is asked
 * for.
 */
public final class Denise {
    /** Lores pixels from the start of a write's slot to its first effect. Only colours act at once. */
    static final int DELAY = 2;

    /** SPRxPOS and SPRxCTL go through the comparator, which takes one more. */
    static final int POSITION_DELAY = DELAY + 1;

    private static final int ATTACH = 0x80;
    private static final int ROWS_AT_ONCE = 16;
    private static final int FAR_BEYOND = 1024;

    // What travels in the queue of cuts.
    private static final int STROBED_ROW = 0;
    private static final int UNSTROBED_ROW = 1;
    private static final int RESOLUTION = 2;

    final Row row;
    final Stages stages;

    /** The changes that end a stretch for every stage: a new row, and a new resolution. */
    final WriteQueue cuts;

    Field field;
    Field completed;

    /** The first position of the row that has not been drawn. */
    int drawn;

    int bplcon0;

    private final VideoStandard video;
    private final PixelClock pixelClock;
    private final Spans spans;
    private final PlaneUnits units;
    private final boolean takesShortcuts;
    private @Nullable PixelProbe probe;

    public Denise(VideoStandard video, boolean takesShortcuts) {
        this.video = video;
        this.takesShortcuts = takesShortcuts;
        field = new Field(video);
        completed = new Field(video);
        row = new Row(field.pixels);
        stages = new Stages(row);
        cuts = new WriteQueue(row);
        pixelClock = new PixelClock(stages);
        spans = new Spans(stages);
        units = new PlaneUnits(stages.planes);
    }

    public Frame frame() {
        return completed;
    }

    public long frameCount() {
        return field.number;
    }

    /** Times wrap, and only their differences count. */
    static int time(long clock) {
        return 2 * (int) clock;
    }

    public void writePlane(int plane, int word, long clock) {
        stages.planes.data[plane & 7] = word;
        if (plane == 0) {
            stages.planes.latch(time(clock) + DELAY);
        }
        report(Offsets.BPL1DAT + 2 * plane, word, clock, DELAY + 1);
    }

    /**
     * Takes some words of each plane from RAM; the first write to BPL1DAT is at a clock, and one follows every period.
     * Returns false if they must be written one by one instead.
     */
    public boolean writeUnits(byte[] ram, int[] pointers, int depth, int words, long clock, int period) {
        return probe == null && units.send(ram, pointers, depth, words, time(clock) + DELAY, 2 * period);
    }

    /** Takes a write to the sprite register that is {@code index} words from SPR0POS. */
    public void writeSprite(int index, int value, long clock) {
        SpriteShifters sprites = stages.sprites;
        int offset = Offsets.SPR0POS + 2 * index;
        int delay = (index & 3) < SpriteShifters.DATA ? POSITION_DELAY : DELAY;
        // Only the odd sprite's ATTACH bit counts.
        if ((index & 7) == 4 + SpriteShifters.CTL && ((sprites.written[index] ^ value) & ATTACH) != 0) {
            stages.controls.add(time(clock) + DELAY, offset, value & ATTACH);
        }
        sprites.written[index] = value;
        sprites.writes.add(time(clock) + delay, index, value);
        report(offset, value, clock, delay);
    }

    public void writeColour(int index, int value, long clock) {
        stages.palette.writes.append(time(clock), index << 16 | value);
        report(Offsets.COLOR00 + 2 * index, value & 0xFFF, clock, 0);
    }

    /** Takes a write to BPLCON0, BPLCON1, BPLCON2, DIWSTRT, DIWSTOP or CLXCON. */
    public void writeControl(int offset, int value, long clock) {
        int time = time(clock) + DELAY;
        if (offset != Offsets.BPLCON1) {
            stages.controls.add(time, offset, value);
        }
        if (offset == Offsets.BPLCON0 || offset == Offsets.BPLCON1) {
            stages.planes.controls.add(time, offset, value);
        }
        if (offset == Offsets.BPLCON0) {
            if (((bplcon0 ^ value) & PlaneShifters.HIRES) != 0) {
                cuts.add(time, RESOLUTION, value);
            }
            bplcon0 = value;
        }
        report(offset, value, clock, offset == Offsets.BPLCON1 ? DELAY + 1 : DELAY);
    }

    private void report(int offset, int value, long clock, int delay) {
        if (probe != null) {
            probe.written(offset, value, clock, delay);
        }
    }

    /** Starts a line. Without a strobe in the slot before, the horizontal counter runs on, and wraps at 512. */
    public void startLine(int line, long clock, boolean strobed) {
        cuts.add(time(clock) + Row.START, strobed ? STROBED_ROW : UNSTROBED_ROW, line);
    }

    public int readCollisions(long clock, boolean clear) {
        drawTo(clock);
        int value = stages.collisions.peek();
        if (clear) {
            stages.collisions.found = 0;
        }
        return value;
    }

    /** Returns a BPLxDAT or sprite register, which DMA writes too. */
    public int peekData(int offset) {
        return offset < Offsets.SPR0POS
                ? stages.planes.data[(offset - Offsets.BPL1DAT) >> 1]
                : stages.sprites.written[(offset - Offsets.SPR0POS) >> 1];
    }

    /**
     * Draws up to a clock if enough rows or writes have gathered. Call it in every line. Several rows in one go are
     * faster, since the code that draws them stays in the processor's cache.
     */
    public void drawIfDue(long clock) {
        if (cuts.size() >= ROWS_AT_ONCE
                || cuts.size() + stages.waitingWrites() > WriteQueue.CAPACITY - WriteQueue.LINE_OF_WRITES
                || probe != null
                || !takesShortcuts) {
            drawTo(clock);
        }
    }

    /** Draws every pixel before a clock. All writes before it must have been made. */
    public void drawTo(long clock) {
        while (drawn < time(clock) - row.origin) {
            while (cuts.next() <= drawn) {
                cut(cuts.take());
            }
            int end = Math.min(time(clock) - row.origin, cuts.next());
            if (takesShortcuts && drawn < Spans.END && (probe == null || !probe.watches(row.line))) {
                end = Math.min(end, Spans.END);
                spans.draw(drawn, end);
            } else {
                pixelClock.draw(drawn, end);
            }
            // With no sync a row never ends. Beyond the picture only the counter matters, so the position wraps with
            // it.
            drawn = end < FAR_BEYOND ? end : FAR_BEYOND + (end & Row.COUNTER_MASK);
            row.origin += end - drawn;
        }
    }

    private void cut(int write) {
        if (write >> 16 == RESOLUTION) {
            stages.planes.shiftsHires = (write & PlaneShifters.HIRES) != 0;
            return;
        }
        if (row.base != Row.HIDDEN && drawn < Row.WIDTH) {
            Arrays.fill(row.pixels, row.base + Math.max(drawn, Row.FIRST_VISIBLE), row.base + Row.WIDTH, 0);
        }
        if (probe != null) {
            probe.endRow(drawn);
        }
        row.drift = write >> 16 == STROBED_ROW ? 0 : row.counter(drawn - Row.START);
        row.origin += drawn - Row.START;
        drawn = Row.START;
        enterRow(write & 0x1FF);
    }

    void enterRow(int line) {
        boolean visible = line >= video.firstVisibleLine() && line < video.longFrameLines();
        row.line = line;
        row.pixels = field.pixels;
        row.base = visible ? line * Row.WIDTH : Row.HIDDEN;
    }

    /** Hands over the field as far as it has got at a clock. The end of the row that is being drawn stays black. */
    public void endField(long clock, boolean isLong, boolean isInterlaced) {
        drawTo(clock);
        if (row.base != Row.HIDDEN && drawn < Row.WIDTH) {
            Arrays.fill(row.pixels, row.base + drawn, row.base + Row.WIDTH, 0);
        }
        row.base = Row.HIDDEN;
        Field done = field;
        done.isLong = isLong;
        done.isInterlaced = isInterlaced;
        field = completed;
        field.number = done.number + 1;
        completed = done;
    }

    /** Makes the next field black, as a monitor shows it while the syncs have stopped. */
    public void loseSync() {
        Arrays.fill(field.pixels, 0);
    }

    public Frame partialFrame(long clock, boolean isLong) {
        drawTo(clock);
        Field partial = new Field(video);
        partial.number = field.number;
        partial.isLong = isLong;
        int end = row.base == Row.HIDDEN ? 0 : row.base + Math.min(drawn, Row.WIDTH);
        System.arraycopy(field.pixels, 0, partial.pixels, 0, end);
        return partial;
    }

    public void setProbe(int x, int y, Consumer<PixelTrace> listener, IntUnaryOperator registers, long clock) {
        if (x < 0 || x >= field.width() || y < 0 || y >= video.longFrameLines()) {
            throw new IllegalArgumentException("x, y of " + x + ", " + y + " is outside the frame");
        }
        drawTo(clock);
        probe = new PixelProbe(this, x, y, listener, registers);
        pixelClock.probe = probe;
    }

    public void removeProbe(long clock) {
        drawTo(clock);
        probe = null;
        pixelClock.probe = null;
    }

    /** Carries the state at a clock, up to which the picture must have been drawn before saving. */
    public void state(StateCodec codec, long clock) {
        drawn = codec.range(Math.min(drawn, Row.NEVER / 2), 0, Row.NEVER / 2);
        int counter = codec.range(row.counter(time(clock) - row.origin), 0, Row.COUNTER_MASK);
        int line = codec.range(row.line, 0, 0x1FF);
        boolean hidden = codec.bool(row.base == Row.HIDDEN);
        row.origin = time(clock) - drawn;
        row.drift = (counter - drawn) & Row.COUNTER_MASK;
        enterRow(line);
        row.base = hidden ? Row.HIDDEN : row.base;
        bplcon0 = codec.u16(bplcon0);
        cuts.state(codec, time(clock));
        stages.state(codec, time(clock));
        field.state(codec);
        completed.state(codec);
    }
}
