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
        int left = rounds;
        while (left > 0) {
            int words = Math.min(left, blitter.width - blitter.column);
            if (mayOvertakeFetches(blitter, words)) {
                break;
            }
            left -= words;
            if (words >= SHORTEST_WIDE_RUN) {
                runInRow(blitter, 1);
                int inner = (words - 2) & ~3;
                if (blitter.wideWords.run(inner / 4)) {
                    blitter.column += inner;
                    words -= inner;
                }
                words--;
            }
            runInRow(blitter, words);
            if (blitter.holdingRowEnd) {
                blitter.endRow();
            }
        }
        return rounds - left;
    }

    /** A row is no longer than a page, so the held word's address and the row's two ends cover its writes. */
    private static boolean mayOvertakeFetches(Blitter blitter, int words) {
        Channels c = blitter.channels;
        FetchGuard guard = blitter.bus.guard;
        int second = c.dPointer + (blitter.holdingRowEnd ? 2 + c.dModulo : 2) * c.direction;
        return (c.con0 & Channels.USED) != 0
                && (guard.isWatched(c.dPointer)
                        || guard.isWatched(second)
                        || guard.isWatched(second + 2 * (words - 1) * c.direction));
    }

    private static void runInRow(Blitter blitter, int words) {
        Channels c = blitter.channels;
        ChipRam ram = blitter.bus.ram;
        int use = c.con0;
        int stride = 2 * c.direction;
        int aData = c.aData;
        int aOld = c.aOld;
        int bData = c.bOld;
        int bHold = c.bHold;
        int cData = c.cData;
        int d = c.dHold;
        int dPointer = c.dPointer;
        int dStep = blitter.holdingRowEnd ? stride + c.dModulo * c.direction : stride;
        int mask = blitter.column == 0 ? c.firstMask : 0xFFFF;
        int lastOffset = (blitter.width - 1 - blitter.column) * stride;
        int endOffset = words * stride;
        int resultBits = 0;
        int onBus = blitter.bus.data;
        for (int offset = 0; offset != endOffset; offset += stride) {
            if ((use & Channels.USEA) != 0) {
                onBus = aData = ram.readWord(c.aPointer + offset);
            }
            if ((use & Channels.USEB) != 0) {
                onBus = ram.readWord(c.bPointer + offset);
                bHold = Channels.shift(bData, onBus, c.bRotation);
                bData = onBus;
            }
            if ((use & Channels.USEC) != 0) {
                onBus = cData = ram.readWord(c.cPointer + offset);
            }
            if ((use & Channels.USED) != 0) {
                ram.writeWord(dPointer, d);
                onBus = d;
                dPointer += dStep;
                dStep = stride;
            }
            int a = aData & (offset == lastOffset ? mask & c.lastMask : mask);
            mask = 0xFFFF;
            d = c.minterm.applyToWord(Channels.shift(aOld, a, c.aRotation), bHold, cData);
            aOld = a;
            if (c.fills) {
                d = c.fill(d);
            }
            resultBits |= d;
        }
        c.advanceSources(endOffset);
        if ((use & Channels.USEB) != 0) {
            c.bData = bData;
        }
        c.aData = aData;
        c.aOld = aOld;
        c.bOld = bData;
        c.bHold = bHold;
        c.cData = cData;
        c.dHold = d;
        c.dPointer = dPointer;
        c.resultBits |= resultBits;
        blitter.bus.data = onBus;
        blitter.column += words;
        blitter.holdingRowEnd = blitter.column == blitter.width;
    }
}
