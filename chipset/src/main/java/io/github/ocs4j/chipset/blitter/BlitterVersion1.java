package io.github.ocs4j.chipset.blitter;

import io.github.ocs4j.core.StateCodec;

/**
 * Reads the end of version 1 of the blitter's section. That kept a list of the cycles left in a round, four bits each,
 * shifted B and added the modulos only at a round's end, and took both of a line's steps in its third cycle.
 */
final class BlitterVersion1 {
    private BlitterVersion1() {}

    static void read(StateCodec codec, Blitter blitter) {
        int cyclesLeft = (35 - Integer.numberOfLeadingZeros(codec.i32(0))) / 4;
        boolean held = codec.bool(false);
        codec.bool(false); // Whether the held word ended a row, which the column tells too.
        blitter.ring.usedStages = blitter.ring.stages;
        blitter.settleDirection();
        blitter.arriving = 0;
        blitter.ring.tokens = 0;
        blitter.holding = false;
        blitter.leftOver = false;
        if (blitter.phase == Blitter.Phase.STARTING) {
            blitter.clearShifters();
        } else if (blitter.phase == Blitter.Phase.PRIMING) {
            blitter.clearShifters();
            // The counters were cleared a cycle later, and doing it again is harmless.
            blitter.phase = Blitter.Phase.STARTING;
            blitter.cycle();
        } else if (blitter.phase == Blitter.Phase.ROUNDS && blitter.channels.isLine()) {
            resumeLine(blitter, cyclesLeft, held);
        } else if (blitter.phase == Blitter.Phase.ROUNDS) {
            resumeArea(blitter, cyclesLeft, held);
        } else if (blitter.phase == Blitter.Phase.DRAINING) {
            blitter.arriving = held ? 2 : 0;
        } else {
            blitter.holding = held && blitter.isRunning();
        }
    }

    private static void resumeArea(Blitter blitter, int cyclesLeft, boolean held) {
        Channels c = blitter.channels;
        boolean rowEnds = blitter.column == blitter.width - 1;
        blitter.holding = held && (c.uses(Channels.USED) || cyclesLeft >= blitter.ring.length());
        blitter.ring.tokens = Ring.A;
        for (int done = blitter.ring.length() - Math.max(cyclesLeft, 1); done > 0; done--) {
            int stage = blitter.ring.tokens;
            if (stage == Ring.A) {
                c.aPointer += rowEnds && c.uses(Channels.USEA) ? c.aModulo * c.direction : 0;
            } else if (stage == Ring.B) {
                c.bPointer += rowEnds ? c.bModulo * c.direction : 0;
                c.shiftB();
            } else if (c.uses(Channels.USEC)) {
                c.cPointer += rowEnds ? c.cModulo * c.direction : 0;
            } else {
                blitter.holding = false;
            }
            blitter.ring.shift();
        }
    }

    /**
     * A pixel that has not been made starts again; one that has is written now. Either moves the line by a few slots.
     */
    private static void resumeLine(Blitter blitter, int cyclesLeft, boolean held) {
        Channels c = blitter.channels;
        boolean usesB = c.uses(Channels.USEB);
        blitter.width = 2;
        blitter.column = 0;
        blitter.ring.tokens = Ring.A;
        blitter.lineMode.rowHasDot = c.carry == 0;
        if (cyclesLeft <= (usesB ? 2 : 1)) {
            if (held) {
                blitter.bus.ram.writeWord(c.dPointer, c.dHold);
            }
            c.dPointer = c.cPointer;
            blitter.endRow();
            blitter.ring.tokens = blitter.isBusy() ? Ring.A : 0;
        } else if (usesB && cyclesLeft <= 4) {
            c.bPointer -= c.bModulo;
        }
    }
}
