package io.github.ocs4j.chipset.blitter;

import io.github.ocs4j.chipset.bus.FetchGuard;
import io.github.ocs4j.core.ChipRam;

/**
 * A shortcut: whole rounds of an area blit in one loop, with the data path in local variables.
 *
 * <p>It is exact because it makes the same reads and writes in the same order as the cycles do (A, B, C, then the last
 * round's D), its caller gives it only slots in which nothing else can see them, and it stops before a page that
 * a fetch has yet to read.
 */
final class Burst {
    private static final int SHORTEST_WIDE_RUN = 10;

    private Burst() {}

    /** Runs up to that many rounds from a round's start, and returns how many it ran. */
    static int run(Blitter blitter, int rounds) {
        if (blitter.width < SHORTEST_WIDE_RUN) {
            return runWords(blitter, rounds);
        }
        int left = rounds;
        while (left > 0) {
            int words = Math.min(left, blitter.width - blitter.column);
            if (words >= SHORTEST_WIDE_RUN && runWords(blitter, 1) == 1) {
                int inner = (words - 2) & ~3;
                int done = blitter.wideWords.run(inner / 4) ? inner : 0;
                blitter.column += done;
                words -= done + 1;
                left -= done + 1;
            }
            int done = runWords(blitter, words);
            left -= done;
            if (done < words) {
                break;
            }
        }
        return rounds - left;
    }

    private static int runWords(Blitter blitter, int words) {
        Channels c = blitter.channels;
        ChipRam ram = blitter.bus.ram;
        FetchGuard guard = blitter.bus.guard;
        int use = c.con0;
        int stride = 2 * c.direction;
        int lastColumn = blitter.width - 1;
        int column = blitter.column;
        int aOld = c.aOld;
        int d = c.dHold;
        int dPointer = c.dPointer;
        int offset = 0;
        int resultBits = 0;
        int onBus = blitter.bus.data;
        int done = 0;
        for (; done != words && ((use & Channels.USED) == 0 || !guard.isWatched(dPointer)); done++) {
            if ((use & Channels.USEA) != 0) {
                onBus = c.aData = ram.readWord(c.aPointer + offset);
            }
            if ((use & Channels.USEB) != 0) {
                onBus = c.bData = ram.readWord(c.bPointer + offset);
                c.shiftB();
            }
            if ((use & Channels.USEC) != 0) {
                onBus = c.cData = ram.readWord(c.cPointer + offset);
            }
            if ((use & Channels.USED) != 0) {
                ram.writeWord(dPointer, d);
                onBus = d;
                dPointer += blitter.holdingRowEnd ? stride + c.dModulo * c.direction : stride;
            }
            offset += stride;
            boolean rowEnds = column == lastColumn;
            int a = c.aData & (column == 0 ? c.firstMask : 0xFFFF) & (rowEnds ? c.lastMask : 0xFFFF);
            d = c.minterm.applyToWord(Channels.shift(aOld, a, c.aRotation), c.bHold, c.cData);
            aOld = a;
            if (c.fills) {
                d = c.fill(d);
            }
            resultBits |= d;
            blitter.holdingRowEnd = rowEnds;
            column++;
            if (rowEnds) {
                blitter.endRow();
                column = 0;
            }
        }
        c.advanceSources(offset);
        c.aOld = aOld;
        c.dHold = d;
        c.dPointer = dPointer;
        c.resultBits |= resultBits;
        blitter.column = column;
        blitter.bus.data = onBus;
        return done;
    }
}
