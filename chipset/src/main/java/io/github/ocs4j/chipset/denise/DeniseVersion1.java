package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.core.StateCodec;

/**
 * Reads version 1 of Denise's section. In place of the shift registers that held the 24 pixels from the beam on, with
 * the writes of the last slot already made.
 */
public final class DeniseVersion1 {
    private static final int NO_BORDER_END = 1 << 20;

    private DeniseVersion1() {}

    public static void read(StateCodec codec, Denise denise, int line, int slot, long clock) {
        Stages stages = denise.stages;
        Row row = denise.row;
        int beam = 2 * slot;
        int now = Denise.time(clock);
        denise.cuts.clear();
        // In slot 0 the last row's two final pixels are still to come.
        denise.drawn = slot == 0 ? Row.WIDTH - Row.START : beam;
        row.origin = now - denise.drawn;
        row.drift = 0;
        denise.enterRow(slot == 0 ? Math.max(line - 1, 0) : line);
        if (slot == 0) {
            denise.startLine(line, clock, true);
        }

        Window window = stages.window;
        codec.bool(false); // Whether the last line was a short one.
        window.start = codec.u8(0);
        window.stop = 0x100 | codec.u8(0);
        window.isOpen = codec.bool(false);
        boolean lineHasPlanes = codec.range(0, 0, NO_BORDER_END) != NO_BORDER_END;
        boolean lastLineHadPlanes = !codec.bool(false);
        window.hasPlanes = beam <= Window.BLANK_START ? lastLineHadPlanes : lineHasPlanes;
        window.isBlank = beam > Window.BLANK_START && beam <= Window.BLANK_END;

        readPlanes(codec, stages.planes, beam);
        denise.bplcon0 = stages.planes.con0;
        readSprites(codec, stages.sprites, beam);
        stages.collisions.state(codec);
        stages.priorities.state(codec);
        stages.palette.state(codec);
        stages.palette.writes.clear();
        stages.controls.clear();
        for (int left = codec.range(0, 0, 128); left > 0; left--) {
            int delay = codec.range(0, beam, beam + 8) - beam;
            int write = codec.i32(0);
            stages.controls.add(now + delay, write >> 16 & 0x1FE, write & 0xFFFF);
        }
        denise.field.state(codec);
        denise.completed.state(codec);
    }

    private static void readPlanes(StateCodec codec, PlaneShifters planes, int beam) {
        for (int plane = 0; plane < 6; plane++) {
            planes.data[plane] = codec.u16(0);
        }
        planes.heldFirst = PlaneShifters.lanes(codec, 0);
        planes.heldSecond = PlaneShifters.lanes(codec, 0);
        planes.waiting = codec.u8(0) & (PlaneShifters.ODD | PlaneShifters.EVEN);
        codec.range(0, beam, beam + 3);
        planes.con0 = codec.u16(0);
        planes.con1 = codec.u16(0);
        planes.shiftsHires = planes.con0 >= PlaneShifters.HIRES;
        long[] ahead = new long[6];
        for (int i = 0; i < ahead.length; i++) {
            ahead[i] = PlaneShifters.lanes(codec, 0);
        }
        planes.shiftFirst = planes.shiftsHires ? Lanes.interleave(ahead[0], ahead[3]) : ahead[0];
        planes.shiftSecond = planes.shiftsHires ? Lanes.interleave(ahead[0] >>> 32, ahead[3] >>> 32) : ahead[1];
        planes.arrivals.clear();
        planes.controls.clear();
    }

    private static void readSprites(StateCodec codec, SpriteShifters sprites, int beam) {
        codec.words(sprites.registers);
        System.arraycopy(sprites.registers, 0, sprites.written, 0, sprites.written.length);
        sprites.armed = codec.u8(0);
        sprites.writes.clear();
        for (int sprite = 0; sprite < 8; sprite++) {
            codec.range(0, beam, beam + 3);
        }
        for (int pair = 0; pair < 4; pair++) {
            long[] ahead = {codec.i64(0), codec.i64(0), codec.i64(0)};
            for (int odd = 0; odd < 2; odd++) {
                int words = 0;
                for (int pixel = 0; pixel < 16; pixel++) {
                    int bits = Lanes.pixel(ahead, pixel) >> (2 * odd);
                    words |= ((bits & 1) | (bits & 2) << 15) << (15 - pixel);
                }
                sprites.shifters[2 * pair + odd] = words;
            }
        }
    }
}
