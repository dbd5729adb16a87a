package io.github.ocs4j.chipset.blitter;

import io.github.ocs4j.core.ChipRam;

/**
 * A shortcut: whole rounds of a steady area blit in one loop, with the data path in local variables.
 *
 * <p>It is exact because it makes the same reads and writes in the same order as the cycles do (A, B, C, then the last
 * round's D), and its caller gives it only slots in which nothing else can see them.
 */
final class Burst {
    private static final int SHORTEST_WIDE_RUN = 10;

    private final Blitter blitter;
    private final Channels c;
    private final ChipRam ram;
    private final WideWords wideWords;

    Burst(Blitter blitter) {
        this.blitter = blitter;
        c = blitter.channels;
        ram = blitter.bus.ram;
        wideWords = new WideWords(c, blitter.bus);
    }

    /** Runs rounds from a round's start, none of which is the blit's last. */
    void run(int rounds) {
        while (rounds > 0) {
            int words = blitter.width < SHORTEST_WIDE_RUN ? rounds : Math.min(rounds, blitter.width - blitter.column);
            rounds -= words;
            if (blitter.width >= SHORTEST_WIDE_RUN && words >= SHORTEST_WIDE_RUN) {
                runWords(1);
                int inner = (words - 2) & ~3;
                int done = wideWords.run(inner / 4) ? inner : 0;
                blitter.column += done;
                words -= done + 1;
            }
            runWords(words);
        }
    }

    private void runWords(int words) {
        int use = c.con0;
        int stride = 2 * c.direction;
        int lastColumn = blitter.width - 1;
        int column = blitter.column;
        int aOld = c.aOld;
        int d = c.dHold;
        int dPointer = c.dPointer;
        int offset = 0;
        int resultBits = 0;
        for (int done = 0; done != words; done++) {
            resultBits |= d;
            if ((use & Channels.USEA) != 0) {
                c.aData = ram.readWord(c.aPointer + offset);
            }
            if ((use & Channels.USEB) != 0) {
                c.bData = ram.readWord(c.bPointer + offset);
                c.shiftB();
            }
            if ((use & Channels.USEC) != 0) {
                c.cData = ram.readWord(c.cPointer + offset);
            }
            if ((use & Channels.USED) != 0) {
                ram.writeWord(dPointer, d);
                dPointer += c.stride(c.dModulo, column == 0);
            }
            offset += stride;
            boolean rowEnds = column == lastColumn;
            int a = c.aData & (column == 0 ? c.firstMask : 0xFFFF) & (rowEnds ? c.lastMask : 0xFFFF);
            d = c.minterm.applyToWord(Channels.shift(aOld, a, c.aRotation), c.bHold, c.cData);
            aOld = a;
            if (c.fills) {
                d = c.fill(d);
            }
            column++;
            if (rowEnds) {
                c.addSourceModulos();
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
    }
}
