package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.StateCodec;

/**
 * The disk shifter, its three-word FIFO and the DMA length. Cells are taken in late: at each access, and at the
 * start of a line that can have a transfer. Only the ends of a {@link SyncSearch} and of a write are events.
 *
 * <p>The shifter and its comparator need neither DMA nor a drive. With no disk, zeros come in.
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

    /** How many words a hurried read looks through for its sync word in one go. */
    private static final int HURRIED_SEARCH = 64;

    /** Far more cells than pass in a line. */
    private static final int MAX_BACKLOG = 4096;

    /** Fewer cells than this go in one by one, which is the plain model that the tests hold the rest to. */
    private static final int FEWEST_AT_ONCE = 4;

    private enum Transfer {
        NONE,
        AWAITING_SYNC,
        READ,
        WRITE
    }

    private final Interrupts interrupts;
    private final CellWindow window = new CellWindow();
    private final SyncSearch search = new SyncSearch(window);
    private DiskLines drive = DiskLines.OPEN;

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
    private boolean wordEqual = true;

    /** The first cell that has not been shifted. */
    private long cell;

    /** The clock at which the drive changed, and with it perhaps the length of a cell, until that has been followed. */
    private long changedAt = Paula.NEVER;

    /** How much of a slow bit had passed by then. */
    private int cellsOwed;

    private boolean readOnly;
    private boolean hurried;

    /** How far hurried reads have got ahead of the disk, in cells. */
    private long lead;

    /** Nothing that a hurried read finds happens before this clock. */
    private long hurriedAt;

    private long nextEvent = Paula.NEVER;

    DiskController(Interrupts interrupts) {
        this.interrupts = interrupts;
    }

    void reset(long clock) {
        transfer = Transfer.NONE;
        dsklen = sync = adkcon = wordsLeft = fifoWords = shifter = bitCount = lastByte = 0;
        dmaOn = byteReady = false;
        wordEqual = true;
        fifo = lead = 0;
        changedAt = Paula.NEVER;
        cell = drive.cellAt(clock);
        planAfresh();
    }

    void connect(DiskLines drive) {
        this.drive = drive;
    }

    /** Takes in what the drive has delivered so far, and looks ahead again once it has changed. */
    void driveWillChange(long clock) {
        runTo(clock);
        cellsOwed = (int) (cellAt(clock) - cell) & 1;
        changedAt = nextEvent = clock;
        search.forget();
        lead = 0;
    }

    void setHurried(boolean hurried) {
        this.hurried = hurried;
    }

    /** Turns the disk on at once until a read has a word, and returns that; or -1 if no read can have one soon. */
    int hurriedWord(long clock) {
        runTo(clock);
        if (!isHurrying()) {
            return -1;
        }
        for (int words = 0; words < HURRIED_SEARCH && fifoWords == 0 && isHurrying(); words++) {
            lead += 16;
            hurriedAt = clock;
            runTo(clock);
        }
        int word = transfer == Transfer.READ && fifoWords > 0 ? wordFromDisk(clock) : -1;
        plan(SyncSearch.NEAR);
        return word;
    }

    private boolean isHurrying() {
        return hurried
                && dmaOn
                && (transfer == Transfer.READ || transfer == Transfer.AWAITING_SYNC)
                && window.read(drive, cell) != DiskLines.NO_DISK;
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
        planAfresh();
    }

    void writeDsksync(int value, long clock) {
        runTo(clock);
        sync = value;
        if (transfer != Transfer.WRITE) {
            compare(clock);
        }
        planAfresh();
    }

    void setAdkcon(int value, long clock) {
        runTo(clock);
        adkcon = value;
        planAfresh();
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
        copy.drive = drive;
        copy.readOnly = true;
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
        copy.changedAt = changedAt;
        copy.cellsOwed = cellsOwed;
        copy.lead = lead;
        return copy.readDskbytr(clock);
    }

    /** Returns the DMAL bits for a line. Reading uses the last of the three slots first. */
    int takeRequests(long clock) {
        if (nextEvent == Paula.NEVER && window.read(drive, cell) == DiskLines.NO_DISK) {
            cell = cellAt(clock);
            return 0;
        }
        if (nextEvent == Paula.NEVER || transfer == Transfer.WRITE || !isPlainMfm()) {
            runEvents(clock);
        } else if (transfer == Transfer.READ) {
            runTo(clock);
        }
        if (!dmaOn || isHurrying()) {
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
            planAfresh();
        }
    }

    long nextEvent() {
        return nextEvent;
    }

    void runEvents(long clock) {
        boolean searchRanOut = changedAt == Paula.NEVER && clock == nextEvent;
        runTo(clock);
        plan(searchRanOut ? SyncSearch.FAR : SyncSearch.NEAR);
    }

    private void runTo(long clock) {
        if (changedAt != Paula.NEVER) {
            cell = Math.max(0, cellAt(changedAt) - cellsOwed);
            changedAt = Paula.NEVER;
            window.clear();
        }
        long end = cellAt(clock);
        if (cell > end || cell < end - MAX_BACKLOG) {
            // State was restored beside another drive than the one that it was saved with.
            cell = end;
        }
        int width = cellsPerBit();
        while (cell + width <= end) {
            if (transfer == Transfer.WRITE) {
                shiftOut(width);
                continue;
            }
            int cells = window.read(drive, cell);
            if (cells == DiskLines.NO_DISK) {
                if (isAtRest()) {
                    cell = end;
                    return;
                }
                cell += width;
                shiftIn(0);
                continue;
            }
            int count = (int) Math.min(16, end - cell);
            if (count >= FEWEST_AT_ONCE
                    && isPlainMfm()
                    && (cell + count <= search.noMatchBefore
                            || !SyncSearch.matches((long) shifter << count | cells >> (16 - count), count, sync))) {
                shiftInWithNoMatch(cells >> (16 - count), count);
                continue;
            }
            for (int used = 0; used < 16 && cell + width <= end; used += width) {
                cell += width;
                shiftIn(SyncSearch.bit(cells, used, width));
            }
        }
    }

    /** Tells whether zeros would change nothing. DSKBYTR is not loaded with them, by WinUAE's changelog. */
    private boolean isAtRest() {
        return transfer == Transfer.NONE && (shifter == 0 || isBetweenGcrBytes());
    }

    private boolean isBetweenGcrBytes() {
        return (adkcon & MSBSYNC) != 0 && (bitCount & 7) == 0;
    }

    private long cellAt(long clock) {
        return drive.cellAt(clock) + lead;
    }

    private long clockOf(long cell) {
        return drive.clockOf(Math.max(0, cell - lead));
    }

    private boolean isPlainMfm() {
        return (adkcon & (FAST | MSBSYNC)) == FAST;
    }

    /** Does what {@link #shiftIn} would for up to 16 cells. */
    private void shiftInWithNoMatch(int cells, int count) {
        int recent = shifter << count | cells;
        int total = bitCount + count;
        if ((total >> 3) != (bitCount >> 3) && loadsDskbytr()) {
            lastByte = recent >> (total & 7) & 0xFF;
            byteReady = true;
        }
        if (total >= 16 && transfer == Transfer.READ) {
            push(recent >> (total - 16) & 0xFFFF);
        }
        shifter = recent & 0xFFFF;
        bitCount = total & 15;
        wordEqual = false;
        cell += count;
    }

    /** DSKLEN's WRITE bit alone holds DSKBYTR, but not the comparator. */
    private boolean loadsDskbytr() {
        return (dsklen & (DMAEN | WRITE)) != WRITE;
    }

    private void shiftIn(int bit) {
        if (bit == 0 && isBetweenGcrBytes()) {
            // GCR bytes start with a one.
            return;
        }
        shifter = (shifter << 1 | bit) & 0xFFFF;
        bitCount = (bitCount + 1) & 15;
        if ((bitCount & 7) == 0 && loadsDskbytr()) {
            lastByte = shifter & 0xFF;
            byteReady = true;
        }
        if (bitCount == 0 && transfer == Transfer.READ) {
            push(shifter);
        }
        if (shifter == sync) {
            matchSync();
        } else {
            wordEqual = false;
        }
    }

    /** Only the start of a match interrupts, whether the shifter or DSKSYNC has changed. */
    private void compare(long clock) {
        if (shifter == sync && !wordEqual) {
            interrupts.request(Interrupt.DSKSYN.mask(), clock);
        }
        wordEqual = shifter == sync;
    }

    /** The word that starts a read is not stored; later matches are, and each realigns the words. */
    private void matchSync() {
        long clock = Math.max(clockOf(cell), hurriedAt);
        compare(clock);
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
                    finish(clockOf(cell));
                }
                return;
            }
            shifter = pop();
            window.clear();
            if (!readOnly && width == 1) {
                drive.write(cell, shifter);
            } else if (!readOnly) {
                drive.write(cell, spread(shifter >> 8));
                drive.write(cell + 16, spread(shifter));
            }
        }
        cell += width;
        bitCount = (bitCount + 1) & 15;
        if ((bitCount & 7) == 0) {
            lastByte = 0;
            byteReady = true;
        }
    }

    private void finish(long clock) {
        transfer = Transfer.NONE;
        interrupts.request(Interrupt.DSKBLK.mask(), clock);
    }

    /** Reads the drive again, since a register or the drive has changed. */
    private void planAfresh() {
        search.forget();
        plan(SyncSearch.NEAR);
    }

    private void plan(int mostBits) {
        int width = cellsPerBit();
        int bits;
        search.noMatchBefore = 0;
        if (transfer == Transfer.WRITE) {
            bits = wordsLeft > 0 ? SyncSearch.NEAR : (-bitCount & 15) + 16 * fifoWords + 1;
        } else if (isAtRest() && window.read(drive, cell) == DiskLines.NO_DISK) {
            nextEvent = Paula.NEVER;
            return;
        } else {
            bits = (adkcon & MSBSYNC) != 0 ? 1 : bitsToSync(width, mostBits);
        }
        nextEvent = clockOf(cell + (long) bits * width);
    }

    private int bitsToSync(int width, int mostBits) {
        int bits = width == 1 ? search.passPlainCells(drive, cell, shifter, sync, mostBits) : 0;
        boolean isEqual = wordEqual && transfer != Transfer.AWAITING_SYNC;
        return bits > 0 ? bits : search.bitsToMatch(drive, cell, width, shifter, sync, isEqual);
    }

    /** Without FAST a bit lasts 4 microseconds. */
    private int cellsPerBit() {
        return (adkcon & FAST) != 0 ? 1 : 2;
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
        codec.require(cell != Paula.NEVER && nextEvent >= lineStart, "the disk is behind the beam");
        if (codec.version() < 2) {
            wordEqual = shifter == sync;
            changedAt = Paula.NEVER;
            lead = cellsOwed = 0;
        } else {
            changedAt = Paula.clock(codec, changedAt);
            cellsOwed = codec.range(cellsOwed, 0, 1);
            lead = Paula.clock(codec, lead);
            codec.require(lead != Paula.NEVER && changedAt >= lineStart, "the disk is behind the beam");
        }
        if (codec.isRestoring()) {
            hurriedAt = 0;
            search.forget();
        }
    }
}
