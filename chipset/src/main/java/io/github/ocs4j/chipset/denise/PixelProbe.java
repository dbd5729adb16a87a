package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.inspect.Layer;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** Follows writes and shifter loads, to say how one pixel was made. Times are lores pixels since power-on. */
final class PixelProbe {
    private record Write(int offset, int value, long clock, long time) {}

    /** A word in a shifter: planes are 0 to 5, and sprite n's DATA and DATB are 6 + 2n and 7 + 2n. */
    private record Load(int shifter, long clock, long time, boolean hires) {}

    private static final int SPRITE_SHIFTERS = 6;
    private static final int WORD = 16;

    private final Denise denise;
    private final int x;
    private final int y;
    private final Consumer<PixelTrace> listener;
    private final List<Write> travelling = new ArrayList<>();
    private final List<Load> loads = new ArrayList<>();
    private final int[] values = new int[256];
    private final long[] arrivedClocks = new long[256];
    private final long[] latestClocks = new long[256];
    private final long[] heldClocks = new long[6];

    PixelProbe(Denise denise, int x, int y, Consumer<PixelTrace> listener, IntUnaryOperator registers) {
        this.denise = denise;
        this.x = x;
        this.y = y;
        this.listener = listener;
        Arrays.setAll(values, word -> word < Offsets.DIWSTRT / 2 ? 0 : registers.applyAsInt(2 * word));
        Arrays.fill(arrivedClocks, -1);
        Arrays.fill(latestClocks, -1);
        Arrays.fill(heldClocks, -1);
    }

    /** Returns the pixel's position in the current line, if it has one. */
    int position() {
        int counter = x / 2;
        if (counter >= Scanline.SHORT && denise.line == y + 1 && denise.scanline.hasTail) {
            return counter - Scanline.SHORT;
        }
        // Columns 0 to 3 are blank, as is the one at TAIL.
        return denise.line == y ? Math.max(counter, Scanline.TAIL) : Scanline.NEVER;
    }

    void written(int offset, int value, int slot, int delay) {
        long clock = denise.lineStart + slot;
        travelling.add(new Write(offset, value, clock, 2 * clock + delay));
        latestClocks[offset / 2] = clock;
        if (offset == Offsets.BPL1DAT) {
            System.arraycopy(latestClocks, offset / 2, heldClocks, 0, 6);
        }
    }

    void planesLoaded(int position, int planes, int enabled, boolean hires) {
        for (int plane = 0; plane < 6; plane++) {
            if ((planes >> plane & 1) != 0) {
                loads.add(new Load(plane, (enabled >> plane & 1) != 0 ? heldClocks[plane] : -1, time(position), hires));
            }
        }
    }

    void spriteLoaded(int sprite, int position) {
        for (int word = 0; word < 2; word++) {
            long clock = latestClocks[Offsets.SPR0DATA / 2 + 4 * sprite + word];
            loads.add(new Load(SPRITE_SHIFTERS + 2 * sprite + word, clock, time(position), false));
        }
    }

    void endLine() {
        long end = time(denise.scanline.end);
        arrive(end - 1);
        loads.removeIf(load -> load.time + WORD <= end);
    }

    private long time(int position) {
        return 2 * denise.lineStart + position;
    }

    private void arrive(long time) {
        for (Write write : travelling) {
            if (write.time <= time) {
                values[write.offset / 2] = write.value;
                arrivedClocks[write.offset / 2] = write.clock;
            }
        }
        travelling.removeIf(write -> write.time <= time);
    }

    /** Reports the pixel, which has just been drawn. */
    void report(boolean blank, boolean border) {
        int position = position();
        arrive(time(position));
        listener.accept(new Trace(position, blank, border));
    }

    private final class Trace implements PixelTrace {
        private final long frameNumber = denise.field.number;
        private final int[] registerValues = values.clone();
        private final long[] writeClocks = arrivedClocks.clone();
        private final long[] wordClocks = new long[SPRITE_SHIFTERS + 16];
        private final int[] wordBits = new int[wordClocks.length];
        private final int planeBits;
        private final int colour;
        private final int entry;
        private final Layer layer;
        private int spriteBits;
        private int sprite = -1;

        Trace(int position, boolean blank, boolean border) {
            boolean right = (x & 1) != 0 && denise.planes.hasHires;
            Priorities priorities = denise.priorities;
            planeBits = Lanes.pixel(right ? denise.planes.right : denise.planes.left, position);
            colour = blank ? 0 : denise.field.pixels[denise.rowOf(position) + position] >> (16 * (x & 1)) & 0xFFF;
            int shown = blank || border ? 0 : Lanes.pixel(right ? denise.shownRight : denise.shownLeft, position);
            for (int pair = 0; pair < 4; pair++) {
                spriteBits |= Lanes.pixel(denise.sprites.pairs[pair], position) << (4 * pair);
            }
            if (blank || border) {
                layer = blank ? Layer.BLANK : Layer.BORDER;
            } else if (shown >= Palette.SPRITES) {
                layer = Layer.SPRITE;
                sprite = Integer.numberOfTrailingZeros(spriteBits) / 2;
                sprite |= priorities.isAttached(sprite / 2) ? 1 : 0;
            } else if (planeBits == 0) {
                layer = Layer.BACKGROUND;
            } else {
                layer = priorities.showsPlayfield2(planeBits) ? Layer.PLAYFIELD2 : Layer.PLAYFIELD1;
            }
            boolean modifies = priorities.isHam() && !border && layer != Layer.SPRITE && planeBits >= 16;
            entry = blank || modifies ? -1 : shown;
            findWords(time(position));
        }

        private void findWords(long time) {
            Arrays.fill(wordClocks, -1);
            for (Load load : loads) {
                if (load.time <= time) {
                    long shifted = load.hires ? 2 * (time - load.time) + (x & 1) : time - load.time;
                    wordClocks[load.shifter] = shifted < WORD ? load.clock : -1;
                    wordBits[load.shifter] = (int) Math.max(0, WORD - 1 - shifted);
                }
            }
        }

        @Override
        public long frameNumber() {
            return frameNumber;
        }

        @Override
        public int colour() {
            return colour;
        }

        @Override
        public Layer layer() {
            return layer;
        }

        @Override
        public int colourRegister() {
            return entry < 0 ? -1 : entry & 31;
        }

        @Override
        public boolean isHalfBrite() {
            return entry >> 5 == 1;
        }

        @Override
        public long writeClock(int register) {
            return writeClocks[register / 2];
        }

        @Override
        public int registerValue(int register) {
            return registerValues[register / 2];
        }

        @Override
        public int planeBits() {
            return planeBits;
        }

        @Override
        public long planeClock(int plane) {
            return wordClocks[plane];
        }

        @Override
        public int planeBit(int plane) {
            return wordBits[plane];
        }

        @Override
        public int sprite() {
            return sprite;
        }

        @Override
        public int spriteBits(int sprite) {
            return spriteBits >> (2 * sprite) & 3;
        }

        @Override
        public long spriteDataClock(int sprite) {
            return wordClocks[SPRITE_SHIFTERS + 2 * sprite];
        }

        @Override
        public long spriteDatbClock(int sprite) {
            return wordClocks[SPRITE_SHIFTERS + 2 * sprite + 1];
        }
    }
}
