package io.github.ocs4j.chipset.blitter;

import io.github.ocs4j.chipset.bus.Bus;
import java.nio.ByteBuffer;

/**
 * A shortcut within a burst: the inner words of a row, four at a time.
 *
 * <p>It is exact because inner words have no mask or modulo, and shifting and filling treat a row as one string of bits.
 * It writes D up to four rounds sooner or later than the cycles do, so it declines if a source trails D that closely.
 */
final class WideWords {
    private static final long EACH_WORD = 0x0001000100010001L;

    private final Channels c;
    private final ByteBuffer ram;

    WideWords(Channels channels, Bus bus) {
        c = channels;
        ram = ByteBuffer.wrap(bus.ram.bytes());
    }

    /**
     * Runs some groups of four rounds, if it can. The word before them and the word after must be of the same row, and
     * of the same burst.
     */
    boolean run(int groups) {
        int step = 8 * c.direction;
        int d = c.dPointer + 2 * c.direction;
        boolean useA = (c.con0 & Channels.USEA) != 0;
        boolean useB = (c.con0 & Channels.USEB) != 0;
        boolean useC = (c.con0 & Channels.USEC) != 0;
        if ((c.con0 & Channels.USED) == 0
                || (c.fills && step > 0)
                || wraps(d, groups)
                || (useA && conflicts(c.aPointer, d, groups))
                || (useB && conflicts(c.bPointer, d, groups))
                || (useC && conflicts(c.cPointer, d, groups))) {
            return false;
        }
        ram.putShort(c.dPointer & (ram.capacity() - 1), (short) c.dHold);
        int aAt = groupAt(c.aPointer);
        int bAt = groupAt(c.bPointer);
        int cAt = groupAt(c.cPointer);
        int dAt = groupAt(d);
        int aShift = c.con0 >> 12;
        int bShift = c.con1 >> 12;
        long aOld = c.aOld * EACH_WORD;
        long bOld = c.bOld * EACH_WORD;
        long aWords = c.aData * EACH_WORD;
        long bHold = c.bHold * EACH_WORD;
        long cWords = c.cData * EACH_WORD;
        long result = 0;
        long resultBits = c.dHold;
        int end = groups * step;
        for (int offset = 0; offset != end; offset += step) {
            if (useA) {
                aWords = ram.getLong(aAt + offset);
            }
            if (useB) {
                long bWords = ram.getLong(bAt + offset);
                bHold = shift(bOld, bWords, bShift, step);
                bOld = bWords;
            }
            if (useC) {
                cWords = ram.getLong(cAt + offset);
            }
            result = c.minterm.apply(shift(aOld, aWords, aShift, step), bHold, cWords);
            aOld = aWords;
            if (c.fills) {
                result = c.fill(result, Long.SIZE);
            }
            resultBits |= result;
            ram.putLong(dAt + offset, result);
        }
        // The last word is written once more by the next round, which does no harm.
        c.advanceSources(end);
        c.dPointer += end;
        c.aOld = lastWord(aOld);
        c.bOld = lastWord(bOld);
        c.dHold = lastWord(result);
        resultBits |= resultBits >>> 32;
        c.resultBits |= (int) (resultBits | resultBits >>> 16) & 0xFFFF;
        return true;
    }

    private static long shift(long old, long words, int shift, int step) {
        return step > 0 ? words >>> shift | old << 1 << ~shift : words << shift | old >>> 1 >>> ~shift;
    }

    private int lastWord(long words) {
        return (int) (c.direction > 0 ? words : words >>> 48) & 0xFFFF;
    }

    private int groupAt(int pointer) {
        return (pointer & (ram.capacity() - 1)) - (c.direction > 0 ? 0 : 6);
    }

    private boolean wraps(int pointer, int groups) {
        int end = (pointer & (ram.capacity() - 1)) + 8 * groups * c.direction;
        return end < 0 || end > ram.capacity();
    }

    private boolean conflicts(int source, int destination, int groups) {
        int trail = ((destination - source) * c.direction) & (ram.capacity() - 1);
        return (trail > 0 && trail <= 8) || wraps(source, groups);
    }
}
