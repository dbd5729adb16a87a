package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.VideoStandard;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Denise. It sees only register writes, each with its slot, and the start and end of lines; whether DMA, the Copper or
 * the CPU wrote makes no difference. It draws behind the beam, in spans within which no control changes.
 */
public final class Denise {
    // Lores pixels from the start of a write's slot to the first pixel that it changes.
    private static final int MODE_DELAY = 0;
    private static final int PRIORITY_DELAY = 0;
    private static final int WINDOW_DELAY = 2;
    private static final int BORDER_DELAY = 2;

    /** Blanking brings the border back, so a write to BPL1DAT before this slot does not lift it. */
    private static final int BORDER_RETURNS = 0x2A;

    private static final int ATTACH = 0x80;

    final Scanline scanline = new Scanline();
    final PlaneShifters planes = new PlaneShifters(scanline);
    final SpriteShifters sprites = new SpriteShifters(scanline);
    final Collisions collisions = new Collisions();
    final Priorities priorities = new Priorities(sprites, collisions);
    long[] shownLeft = planes.left;
    long[] shownRight = planes.left;
    Field field;
    int line;
    long lineStart;

    private final VideoStandard video;
    private final Palette palette = new Palette();
    private final ControlQueue controls = new ControlQueue();
    private final PlaneRun planeRun = new PlaneRun(planes);
    private final long[] scratchLeft = new long[Scanline.BLOCKS];
    private final long[] scratchRight = new long[Scanline.BLOCKS];
    private Field completed;
    private @Nullable PixelProbe probe;
    private int drawn;
    private int windowStart;
    private int windowStop = 0x100;
    private boolean windowIsOpen;

    /** The border covers each line, sprites included, until its first write to BPL1DAT. */
    private int borderEnd = Scanline.NEVER;

    private boolean tailIsBorder = true;

    public Denise(VideoStandard video) {
        this.video = video;
        field = new Field(video);
        completed = new Field(video);
    }

    public Frame frame() {
        return completed;
    }

    public long frameCount() {
        return field.number;
    }

    public void writePlane(int plane, int word, int slot) {
        planes.data[plane & 7] = word;
        if (plane == 0) {
            planes.latch(2 * slot + PlaneShifters.DELAY);
            if (borderEnd == Scanline.NEVER && slot >= BORDER_RETURNS) {
                borderEnd = 2 * slot + BORDER_DELAY;
            }
        }
        report(Offsets.BPL1DAT + 2 * plane, word, slot, PlaneShifters.DELAY);
    }

    /**
     * Takes the writes of several fetch units at once, after one unit and before another that come word by word.
     *
     * @param period the slots from one write to BPL1DAT to the next
     * @param slot the slot of the write to BPL1DAT before these
     * @return false if they must come word by word too
     */
    public boolean writePlanes(byte[] ram, int[] pointers, int depth, int period, int words, int slot) {
        if (probe != null || borderEnd == Scanline.NEVER || (period == 4) != planes.isHires()) {
            return false;
        }
        planeRun.lay(ram, pointers, depth, words, 2 * (slot + period) + PlaneShifters.DELAY);
        return true;
    }

    /** Takes a write to the sprite register that is {@code index} words from SPR0POS. */
    public void writeSprite(int index, int value, int slot) {
        int offset = Offsets.SPR0POS + 2 * index;
        int delay = SpriteShifters.delay(index);
        // Only the odd sprite's ATTACH bit counts.
        if ((index & 7) == 4 + SpriteShifters.CTL && ((sprites.registers[index] ^ value) & ATTACH) != 0) {
            queue(offset, value & ATTACH, slot, delay);
        }
        sprites.write(index, value, 2 * slot + delay);
        report(offset, value, slot, delay);
    }

    public void writeColour(int index, int value, int slot) {
        if (palette.isFull()) {
            drawTo(slot);
        }
        palette.write(index, value, 2 * slot);
        report(Offsets.COLOR00 + 2 * index, value & 0xFFF, slot, 0);
    }

    /** Takes a write to BPLCON0, BPLCON1, BPLCON2, DIWSTRT, DIWSTOP or CLXCON. */
    public void writeControl(int offset, int value, int slot) {
        int delay = switch (offset) {
            case Offsets.BPLCON1 -> PlaneShifters.DELAY;
            case Offsets.BPLCON2, Offsets.CLXCON -> PRIORITY_DELAY;
            case Offsets.DIWSTRT, Offsets.DIWSTOP -> WINDOW_DELAY;
            default -> MODE_DELAY;
        };
        if (offset == Offsets.BPLCON1) {
            planes.setBplcon1(value, 2 * slot + delay);
        } else {
            queue(offset, value, slot, delay);
        }
        if (offset == Offsets.BPLCON0) {
            planes.setBplcon0(value, 2 * slot + PlaneShifters.DELAY);
        }
        report(offset, value, slot, delay);
    }

    private void queue(int offset, int value, int slot, int delay) {
        if (controls.isFull()) {
            drawTo(slot);
        }
        controls.add(2 * slot + delay, offset, value);
    }

    private void report(int offset, int value, int slot, int delay) {
        if (probe != null) {
            probe.written(offset, value, slot, delay);
        }
    }

    public int readCollisions(int slot, boolean clear) {
        drawTo(slot);
        int value = collisions.peek();
        if (clear) {
            collisions.clear();
        }
        return value;
    }

    /** Returns a BPLxDAT or sprite register, which DMA writes too. */
    public int peekData(int offset) {
        return offset < Offsets.SPR0POS
                ? planes.data[(offset - Offsets.BPL1DAT) >> 1]
                : sprites.registers[(offset - Offsets.SPR0POS) >> 1];
    }

    /** Draws every pixel before a slot. Out of line. */
    public void drawTo(int slot) {
        int to = 2 * slot;
        planes.runTo(to);
        sprites.runTo(to);
        int probed = probe == null ? Scanline.NEVER : probe.position();
        while (drawn < to) {
            int from = drawn;
            while (controls.nextPosition() <= from) {
                applyControl(controls.take());
            }
            int end = Math.min(Math.min(to, controls.nextPosition()), moveWindow(from));
            end = cutAt(cutAt(cutAt(end, Scanline.TAIL), Scanline.FIRST_VISIBLE), borderEnd);
            end = cutAt(cutAt(end, probed), probed + 1);
            if (from <= Scanline.SYNC && end > Scanline.SYNC) {
                collisions.horizontalSync();
            }
            boolean blank = isBlank(from);
            if (!blank && isBorder(from)) {
                palette.paintBorder(field.pixels, rowOf(from), from, end);
            } else if (!blank) {
                shownLeft = priorities.resolve(planes.left, scratchLeft, from, end);
                shownRight = planes.hasHires ? priorities.resolve(planes.right, scratchRight, from, end) : shownLeft;
                paint(rowOf(from), from, end);
            }
            drawn = end;
            if (from == probed && probe != null) {
                probe.report(blank, isBorder(from));
            }
        }
        palette.flush(to);
        controls.compact(0);
    }

    private int cutAt(int end, int boundary) {
        return boundary > drawn && boundary < end ? boundary : end;
    }

    private void applyControl(int write) {
        int value = write & 0xFFFF;
        switch (write >> 16) {
            case Offsets.BPLCON0 -> priorities.setBplcon0(value);
            case Offsets.BPLCON2 -> priorities.setBplcon2(value);
            case Offsets.CLXCON -> collisions.setControl(value);
            case Offsets.DIWSTRT -> windowStart = value & 0xFF;
            case Offsets.DIWSTOP -> windowStop = 0x100 | (value & 0xFF);
            default -> priorities.setAttached(write >> 20 & 3, value != 0);
        }
    }

    /** The window is a flip-flop that two comparators set and clear. Returns where it next changes. */
    private int moveWindow(int position) {
        int edge = scanline.match(windowIsOpen ? windowStop : windowStart, position);
        if (edge == position) {
            windowIsOpen = !windowIsOpen;
            edge = scanline.match(windowIsOpen ? windowStop : windowStart, position);
        }
        return edge;
    }

    private boolean isBlank(int position) {
        if (line >= video.longFrameLines()) {
            return true;
        }
        return position < Scanline.TAIL
                ? !scanline.hasTail || line <= video.firstVisibleLine()
                : position < Scanline.FIRST_VISIBLE || line < video.firstVisibleLine();
    }

    private boolean isBorder(int position) {
        return !windowIsOpen || (position < Scanline.TAIL ? tailIsBorder : position < borderEnd);
    }

    /** Returns where a position of this line would be stored if it were 0. The tail belongs to the row above. */
    int rowOf(int position) {
        return line * Field.STRIDE - (position < Scanline.TAIL ? Scanline.TAIL : 0);
    }

    private void paint(int row, int from, int to) {
        int[] out = field.pixels;
        if (priorities.isHam()) {
            palette.paintHam(planes, shownLeft, shownRight, priorities.playfieldEntries(), out, row, from, to);
        } else if (planes.hasHires) {
            palette.paintHires(shownLeft, shownRight, out, row, from, to);
        } else {
            palette.paintLores(shownLeft, out, row, from, to);
        }
    }

    public void endLine() {
        drawTo(scanline.end / 2);
        planes.endLine();
        sprites.endLine();
        controls.compact(scanline.end);
        tailIsBorder = borderEnd == Scanline.NEVER;
        borderEnd = Scanline.NEVER;
        scanline.hasTail = scanline.end == Scanline.SHORT;
        drawn = 0;
        if (probe != null) {
            probe.endLine();
        }
    }

    public void startLine(int line, int slots, long lineStart) {
        this.line = line;
        this.lineStart = lineStart;
        scanline.end = 2 * slots;
    }

    /** Hands over the field, after its last line has ended. */
    public void endField(boolean isLong, boolean isInterlaced) {
        Field done = field;
        done.isLong = isLong;
        done.isInterlaced = isInterlaced;
        if (scanline.hasTail) {
            int end = done.height() * Field.STRIDE;
            done.pixels[end - 2] = 0;
            done.pixels[end - 1] = 0;
        }
        field = completed;
        field.number = done.number + 1;
        completed = done;
        // During vertical sync nothing restarts the counter, so it passes 0 and 1 too.
        windowIsOpen |= windowStart < Scanline.TAIL;
    }

    public Frame partialFrame(int slot, boolean isLong) {
        drawTo(slot);
        Field partial = new Field(video);
        partial.number = field.number;
        partial.isLong = isLong;
        int end = Math.max(0, Math.min(rowOf(drawn) + drawn, partial.pixels.length));
        System.arraycopy(field.pixels, 0, partial.pixels, 0, end);
        return partial;
    }

    public void setProbe(int x, int y, Consumer<PixelTrace> listener, IntUnaryOperator registers, int slot) {
        if (x < 0 || x >= field.width() || y < 0 || y >= video.longFrameLines()) {
            throw new IllegalArgumentException("x, y of " + x + ", " + y + " is outside the frame");
        }
        drawTo(slot);
        attach(new PixelProbe(this, x, y, listener, registers));
    }

    public void removeProbe(int slot) {
        drawTo(slot);
        attach(null);
    }

    private void attach(@Nullable PixelProbe newProbe) {
        probe = newProbe;
        planes.probe = newProbe;
        sprites.probe = newProbe;
    }

    /** Carries the state at a slot. Drawing must have reached the beam, so that no queue is left. */
    public void state(StateCodec codec, int slot) {
        drawn = 2 * slot;
        scanline.hasTail = codec.bool(scanline.hasTail);
        windowStart = codec.u8(windowStart);
        windowStop = 0x100 | codec.u8(windowStop & 0xFF);
        windowIsOpen = codec.bool(windowIsOpen);
        borderEnd = codec.range(borderEnd, 0, Scanline.NEVER);
        tailIsBorder = codec.bool(tailIsBorder);
        planes.state(codec, drawn);
        sprites.state(codec, drawn);
        collisions.state(codec);
        priorities.state(codec);
        palette.state(codec);
        controls.state(codec, drawn);
        field.state(codec);
        completed.state(codec);
    }
}
