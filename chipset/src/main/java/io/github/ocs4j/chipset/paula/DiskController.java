package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.chipset.DiskDrive;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.StateCodec;
import org.jspecify.annotations.Nullable;

/**
 * The disk shifter, its three-word FIFO and the DMA length. Cells are taken in late, at each line's start and at each
 * access; only the next match of DSKSYNC and the end of a write are events.
 */
final class DiskController {
    private static final int FIFO_WORDS = 3;
    private static final int DMAEN = 0x8000;
    private static final int WRITE = 0x4000;
    private static final int LENGTH = 0x3FFF;
    private static final int WORDSYNC = 0x0400;
    private static final int MSBSYNC = 0x0200;
    private static final int FAST = 0x0100;
    private static final int DMAL_WRITE = 8;

    /** How far ahead a match is looked for: more than a line, so that looking again is no event of its own. */
    private static final int LOOKAHEAD_BITS = 36;

    private enum Transfer {
        NONE,
        AWAITING_SYNC,
        READ,
        WRITE
    }

    private final Interrupts interrupts;
    private @Nullable DiskDrive drive;

    private Transfer transfer = Transfer.NONE;
    private int dsklen;
    private int sync;
    private int adkcon;
    private boolean dmaOn;
    private int wordsLeft;
    private long fifo;
    private int fifoWords;
    private int shifter;
    private int bitCount;
    private int lastByte;
    private boolean byteReady;
    private boolean wordEqual;

    /** The first cell that has not been shifted. */
    private long cell;

    private long nextEvent = Paula.NEVER;

    DiskController(Interrupts interrupts) {
        this.interrupts = interrupts;
    }

    void reset(long clock) {
        transfer = Transfer.NONE;
        dsklen = sync = adkcon = wordsLeft = fifoWords = shifter = bitCount = lastByte = 0;
        dmaOn = byteReady = wordEqual = false;
        fifo = 0;
        cell = clock / DiskDrive.CELL_CLOCKS;
        plan();
    }

    void connect(@Nullable DiskDrive drive) {
        this.drive = drive;
    }

    /** Takes in what the drive has delivered so far, and looks ahead again once it has changed. */
    void driveWillChange(long clock) {
        runTo(clock);
        nextEvent = clock;
    }

    /** A transfer starts on the second write in a row that has DMAEN, and stops on any write without. */
    void writeDsklen(int value, long clock) {
        runTo(clock);
        boolean start = (value & dsklen & DMAEN) != 0;
        dsklen = value;
        wordsLeft = value & LENGTH;
        if ((value & DMAEN) == 0) {
            transfer = Transfer.NONE;
        } else if (start && transfer == Transfer.NONE) {
            fifoWords = 0;
            if ((value & WRITE) != 0) {
                transfer = Transfer.WRITE;
                bitCount = 0;
            } else {
                transfer = (adkcon & WORDSYNC) != 0 ? Transfer.AWAITING_SYNC : Transfer.READ;
            }
        }
        if (transfer == Transfer.READ && wordsLeft == 0) {
            finish(clock);
        }
        plan();
    }

    void writeDsksync(int value, long clock) {
        runTo(clock);
        sync = value;
        plan();
    }

    void setAdkcon(int value, long clock) {
        runTo(clock);
        adkcon = value;
        plan();
    }

    void setDmacon(int dmacon) {
        dmaOn = Dma.DMAEN.isSetIn(dmacon) && Dma.DSKEN.isSetIn(dmacon);
    }

    int dsklen() {
        return dsklen;
    }

    int dsksync() {
        return sync;
    }

    int readDskbytr(long clock) {
        runTo(clock);
        int value = (byteReady ? 0x8000 : 0)
                | (dmaOn && transfer != Transfer.NONE ? 0x4000 : 0)
                | (dsklen & WRITE) >> 1
                | (wordEqual ? 0x1000 : 0)
                | lastByte;
        byteReady = false;
        return value;
    }

    /** Reads DSKBYTR from a copy that can write no disk and raise no interrupt. */
    int peekDskbytr(long clock) {
        DiskController copy = new DiskController(new Interrupts());
        copy.drive = transfer == Transfer.WRITE ? null : drive;
        copy.transfer = transfer;
        copy.dsklen = dsklen;
        copy.sync = sync;
        copy.adkcon = adkcon;
        copy.dmaOn = dmaOn;
        copy.wordsLeft = wordsLeft;
        copy.fifoWords = fifoWords;
        copy.shifter = shifter;
        copy.bitCount = bitCount;
        copy.lastByte = lastByte;
        copy.byteReady = byteReady;
        copy.wordEqual = wordEqual;
        copy.cell = cell;
        return copy.readDskbytr(clock);
    }

    /** Returns the DMAL bits for a line. Reading uses the last of the three slots first. */
    int takeRequests(long clock) {
        if (drive == null && transfer == Transfer.NONE) {
            cell = clock / DiskDrive.CELL_CLOCKS;
            return 0;
        }
        runEvents(clock);
        if (!dmaOn) {
            return 0;
        }
        if (transfer == Transfer.WRITE) {
            int words = Math.min(FIFO_WORDS - fifoWords, wordsLeft);
            return words == 0 ? 0 : DMAL_WRITE | (1 << words) - 1;
        }
        return transfer == Transfer.READ ? 7 << (FIFO_WORDS - Math.min(fifoWords, wordsLeft)) & 7 : 0;
    }

    int wordFromDisk(long clock) {
        runTo(clock);
        int word = pop();
        if (transfer == Transfer.READ && --wordsLeft == 0) {
            finish(clock);
        }
        return word;
    }

    void wordToDisk(int word, long clock) {
        runTo(clock);
        if (transfer == Transfer.WRITE && wordsLeft > 0) {
            push(word);
            wordsLeft--;
            plan();
        }
    }

    boolean isTransferring() {
        return transfer != Transfer.NONE;
    }

    long nextEvent() {
        return nextEvent;
    }

    void runEvents(long clock) {
        runTo(clock);
        plan();
    }

    private void runTo(long clock) {
        long end = clock / DiskDrive.CELL_CLOCKS;
        int width = cellsPerBit();
        while (cell + width <= end) {
            if (transfer == Transfer.WRITE) {
                shiftOut(width);
                continue;
            }
            int cells = cellsAt(cell);
            if (cells == DiskDrive.NO_DISK) {
                if (transfer == Transfer.NONE) {
                    cell = end;
                    wordEqual = false;
                    return;
                }
                cells = 0;
            }
            for (int used = 0; used < 16 && cell + width <= end; used += width) {
                cell += width;
                shiftIn(bit(cells, used, width));
            }
        }
    }

    private void shiftIn(int bit) {
        if (bit == 0 && (adkcon & MSBSYNC) != 0 && (bitCount & 7) == 0) {
            // GCR bytes start with a one.
            return;
        }
        shifter = (shifter << 1 | bit) & 0xFFFF;
        bitCount = (bitCount + 1) & 15;
        if ((bitCount & 7) == 0) {
            lastByte = shifter & 0xFF;
            byteReady = true;
        }
        if (bitCount == 0 && transfer == Transfer.READ) {
            push(shifter);
        }
        boolean wasEqual = wordEqual;
        wordEqual = shifter == sync;
        if (wordEqual) {
            matchSync(wasEqual);
        }
    }

    /** The word that starts a read is not stored; later matches are, and each realigns the words. */
    private void matchSync(boolean wasEqual) {
        long clock = cell * DiskDrive.CELL_CLOCKS;
        if (!wasEqual) {
            interrupts.request(Interrupt.DSKSYN.mask(), clock);
        }
        if ((adkcon & WORDSYNC) != 0) {
            bitCount = 0;
        }
        if (transfer == Transfer.AWAITING_SYNC) {
            transfer = Transfer.READ;
            if (wordsLeft == 0) {
                finish(clock);
            }
        }
    }

    private void shiftOut(int width) {
        if (bitCount == 0) {
            if (fifoWords == 0) {
                cell += width;
                if (wordsLeft == 0) {
                    finish(cell * DiskDrive.CELL_CLOCKS);
                }
                return;
            }
            shifter = pop();
            if (drive != null && width == 1) {
                drive.write(cell, shifter);
            } else if (drive != null) {
                drive.write(cell, spread(shifter >> 8));
                drive.write(cell + 16, spread(shifter));
            }
        }
        cell += width;
        bitCount = (bitCount + 1) & 15;
        byteReady |= (bitCount & 7) == 0;
    }

    private void finish(long clock) {
        transfer = Transfer.NONE;
        interrupts.request(Interrupt.DSKBLK.mask(), clock);
    }

    private void plan() {
        int width = cellsPerBit();
        int bits;
        if (transfer == Transfer.WRITE) {
            bits = wordsLeft > 0 ? LOOKAHEAD_BITS : (-bitCount & 15) + 16 * fifoWords + 1;
        } else if (transfer == Transfer.NONE && cellsAt(cell) == DiskDrive.NO_DISK) {
            nextEvent = Paula.NEVER;
            return;
        } else {
            bits = (adkcon & MSBSYNC) != 0 ? 1 : bitsToSync(width);
        }
        nextEvent = (cell + (long) bits * width) * DiskDrive.CELL_CLOCKS;
    }

    private int bitsToSync(int width) {
        int word = shifter;
        boolean equal = wordEqual && transfer != Transfer.AWAITING_SYNC;
        int cells = 0;
        for (int bits = 0; bits < LOOKAHEAD_BITS; bits++) {
            int used = (bits * width) & 15;
            if (used == 0) {
                cells = Math.max(cellsAt(cell + (long) bits * width), 0);
            }
            word = (word << 1 | bit(cells, used, width)) & 0xFFFF;
            if (word == sync && !equal) {
                return bits + 1;
            }
            equal = word == sync;
        }
        return LOOKAHEAD_BITS;
    }

    private int cellsAt(long first) {
        return drive == null ? DiskDrive.NO_DISK : drive.read(first);
    }

    /** Without FAST a bit lasts 4 microseconds. */
    private int cellsPerBit() {
        return (adkcon & FAST) != 0 ? 1 : 2;
    }

    private static int bit(int cells, int used, int width) {
        return ((cells >> (16 - used - width)) & ((1 << width) - 1)) == 0 ? 0 : 1;
    }

    /** Turns the low eight bits into 16 cells. */
    private static int spread(int bits) {
        int cells = 0;
        for (int i = 0; i < 8; i++) {
            cells |= (bits >> i & 1) << (2 * i + 1);
        }
        return cells;
    }

    private void push(int word) {
        if (fifoWords < FIFO_WORDS) {
            fifo = fifo << 16 | word;
            fifoWords++;
        }
    }

    private int pop() {
        fifoWords = Math.max(fifoWords - 1, 0);
        return (int) (fifo >> (16 * fifoWords)) & 0xFFFF;
    }

    void state(StateCodec codec, long lineStart) {
        transfer = codec.choice(transfer);
        dsklen = codec.u16(dsklen);
        sync = codec.u16(sync);
        adkcon = codec.u16(adkcon);
        dmaOn = codec.bool(dmaOn);
        wordsLeft = codec.range(wordsLeft, transfer == Transfer.READ ? 1 : 0, LENGTH);
        fifo = codec.i64(fifo);
        fifoWords = codec.range(fifoWords, 0, FIFO_WORDS);
        shifter = codec.u16(shifter);
        bitCount = codec.range(bitCount, 0, 15);
        lastByte = codec.u8(lastByte);
        byteReady = codec.bool(byteReady);
        wordEqual = codec.bool(wordEqual);
        cell = Paula.clock(codec, cell);
        nextEvent = Paula.clock(codec, nextEvent);
        codec.require(
                cell != Paula.NEVER && cell >= lineStart / DiskDrive.CELL_CLOCKS - 1 && nextEvent >= lineStart,
                "the disk is behind the beam");
    }
}
