package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.inspect.Layer;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Follows writes and shifter loads, to say how one pixel was made. Times are Denise's. */
final class PixelProbe {
    private record Write(int offset, int value, long clock, int time) {}

    private record Load(long clock, int time, boolean hires) {}

    private static final int SPRITE_SHIFTERS = 6;
    private static final int WORD = 16;

    private final Denise denise;
    private final int x;
    private final int y;
    private final Consumer<PixelTrace> listener;
    private final List<Write> travelling = new ArrayList<>();

    /** The last word in each shifter: planes are 0 to 5, and sprite n's DATA and DATB are 6 + 2n and 7 + 2n. */
    private final @Nullable Load[] loads = new Load[SPRITE_SHIFTERS + 16];

    private final int[] values = new int[256];
    private final long[] arrivedClocks = new long[256];
    private final long[] heldClocks = new long[6];

    PixelProbe(Denise denise, int x, int y, Consumer<PixelTrace> listener, IntUnaryOperator registers) {
        this.denise = denise;
        this.x = x;
        this.y = y;
        this.listener = listener;
        Arrays.setAll(values, word -> word < Offsets.DIWSTRT / 2 ? 0 : registers.applyAsInt(2 * word));
        Arrays.fill(arrivedClocks, -1);
        Arrays.fill(heldClocks, -1);
    }

    /** Returns whether a row has to go through the pixel clock. */
    boolean watches(int line) {
        return line == y;
    }

    void written(int offset, int value, long clock, int delay) {
        travelling.add(new Write(offset, value, clock, Denise.time(clock) + delay));
    }

    /** Notes the planes and sprites, a bit each, whose shift registers were loaded at a position. */
    void loaded(int position, int planes, int sprites) {
        int time = denise.row.origin + position;
        arrive(time);
        PlaneShifters shifters = denise.stages.planes;
        for (int plane = 0; plane < 6; plane++) {
            if ((planes >> plane & 1) != 0) {
                long clock = (shifters.enabledPlanes() >> plane & 1) != 0 ? heldClocks[plane] : -1;
                loads[plane] = new Load(clock, time, shifters.shiftsHires);
            }
        }
        for (int word = 0; word < 16; word++) {
            if ((sprites >> (word / 2) & 1) != 0) {
                long clock = arrivedClocks[Offsets.SPR0DATA / 2 + 4 * (word / 2) + (word & 1)];
                loads[SPRITE_SHIFTERS + word] = new Load(clock, time, false);
            }
        }
    }

    void endRow(int position) {
        arrive(denise.row.origin + position - 1);
    }

    /** Takes a hires pixel that has just been drawn. Columns 0 to 3 are blank, as is the row's first. */
    void drawn(int position, int half, int planes, int sprites, int entry, int colour) {
        if (denise.row.line == y && position == Math.max(x / 2, Row.START) && half == (x & 1)) {
            listener.accept(new Trace(position, planes, sprites, entry, colour));
        }
    }

    /** Plane and sprite words are written behind the beam, so the writes are in order only for each register. */
    private void arrive(int time) {
        for (Write write : travelling) {
            if (write.time - time <= 0) {
                values[write.offset / 2] = write.value;
                arrivedClocks[write.offset / 2] = write.clock;
                if (write.offset == Offsets.BPL1DAT) {
                    System.arraycopy(arrivedClocks, Offsets.BPL1DAT / 2, heldClocks, 0, 6);
                }
            }
        }
        travelling.removeIf(write -> write.time - time <= 0);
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
        private final int spriteBits;
        private int sprite = -1;

        Trace(int position, int planes, int sprites, int shown, int shownColour) {
            Priorities priorities = denise.stages.priorities;
            boolean blank = denise.stages.window.isBlank || !denise.row.holds(position);
            boolean border = denise.stages.window.isBorder();
            planeBits = planes;
            spriteBits = sprites;
            colour = blank ? 0 : shownColour;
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
            findWords(denise.row.origin + position);
        }

        private void findWords(int time) {
            Arrays.fill(wordClocks, -1);
            for (int shifter = 0; shifter < loads.length; shifter++) {
                Load load = loads[shifter];
                if (load != null) {
                    long shifted = load.hires ? 2L * (time - load.time) + (x & 1) : time - load.time;
                    wordClocks[shifter] = shifted >= 0 && shifted < WORD ? load.clock : -1;
                    wordBits[shifter] = (int) Math.max(0, WORD - 1 - Math.abs(shifted));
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
