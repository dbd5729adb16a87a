package io.github.ocs4j.gels.internal.chip;

import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.GelException;
import java.util.Arrays;

/** Starts blits and waits for them. It knows the RAM of the running blit, so that other RAM needs no wait. */
public final class Blitter {
    public static final int A = 0;
    public static final int B = 1;
    public static final int C = 2;
    public static final int D = 3;

    /** BLTCON1: addresses fall, and shifts go left. */
    public static final int DESC = 2;

    private static final int EXCLUSIVE_FILL = 0x10;
    private static final Register[] HIGH = {Register.BLTAPTH, Register.BLTBPTH, Register.BLTCPTH, Register.BLTDPTH};
    private static final Register[] LOW = {Register.BLTAPTL, Register.BLTBPTL, Register.BLTCPTL, Register.BLTDPTL};
    private static final Register[] MODULO = {Register.BLTAMOD, Register.BLTBMOD, Register.BLTCMOD, Register.BLTDMOD};
    private static final int DMA_ON = Dma.DMAEN.mask() | Dma.BLTEN.mask();

    /** About what a 68000 takes to poll DMACONR. */
    private static final int POLL_CLOCKS = 8;

    /** The largest blit ends well within this, even on the few slots that four hires planes leave. */
    private static final long PATIENCE = 20_000_000;

    private final ChipBus bus;
    private final Raster raster;
    private final int[] from = new int[4];
    private final int[] to = new int[4];
    private boolean running;
    private int words;
    private int rows;
    private boolean descending;
    private int channels;
    private int leastClocks;
    private int startBeam;

    public Blitter(ChipBus bus, Raster raster) {
        this.bus = bus;
        this.raster = raster;
    }

    /** Waits for the last blit, and begins to set up one of at most 64 words by 1,024 rows. */
    public void begin(int words, int rows, boolean descending) {
        waitIdle();
        this.words = words;
        this.rows = rows;
        this.descending = descending;
        channels = 0;
        Arrays.fill(to, Integer.MIN_VALUE);
    }

    /** Enables a channel, given its first word and the signed distance in bytes from each row to the next. */
    public void channel(int channel, int address, int rowStep) {
        int rowBytes = 2 * words;
        bus.write(HIGH[channel], address >>> 16);
        bus.write(LOW[channel], address & 0xFFFF);
        bus.write(MODULO[channel], ((descending ? -rowStep : rowStep) - rowBytes) & 0xFFFF);
        channels |= 0x800 >> channel;
        int lastRow = address + (rows - 1) * rowStep;
        from[channel] = Math.min(address, lastRow) - (descending ? rowBytes - 2 : 0);
        to[channel] = Math.max(address, lastRow) + (descending ? 2 : rowBytes);
    }

    /** Starts the blit. While channel A is off, it supplies ones for the masks to cut. */
    public void start(int minterm, int shiftA, int shiftB, int firstMask, int lastMask) {
        start(minterm, shiftA, shiftB << 12 | (descending ? DESC : 0), firstMask, lastMask, 0xFFFF);
    }

    /** Starts a blit that fills rows of whole words in place, from the right, between pairs of set bits. */
    public void startFill(int address, int words, int rows) {
        int last = address + 2 * (words * rows - 1);
        begin(words, rows, true);
        channel(A, last, -2 * words);
        channel(D, last, -2 * words);
        start(0xF0, 0, DESC | EXCLUSIVE_FILL, 0xFFFF, 0xFFFF, 0xFFFF);
    }

    /** Starts a blit that writes one word all over rows of whole words. */
    public void startSet(int address, int words, int rows, int value) {
        begin(words, rows, false);
        channel(D, address, 2 * words);
        start(0xF0, 0, 0, 0xFFFF, 0xFFFF, value);
    }

    /** Begins a line of at most 1,024 pixels from a word of a plane. */
    public void beginLine(int plane, int planeBytes, int address, int bytesPerRow, int pixels) {
        begin(2, pixels, false);
        for (int channel = C; channel <= D; channel++) {
            bus.writePointer(HIGH[channel], address);
            bus.write(MODULO[channel], bytesPerRow);
            from[channel] = plane;
            to[channel] = plane + planeBytes;
        }
        channels = 0xB00;
    }

    /** Sets a line's error term, and what a straight and a diagonal step add to it. */
    public void slope(int error, int straight, int diagonal) {
        bus.write(Register.BLTAPTL, error & 0xFFFE);
        bus.write(Register.BLTBMOD, straight & 0xFFFF);
        bus.write(Register.BLTAMOD, diagonal & 0xFFFF);
    }

    /** Starts the line. A is its pixel, B its pattern and C the plane. */
    public void startLine(int minterm, int firstBit, int bltcon1, int pattern) {
        bus.write(Register.BLTCON1, bltcon1);
        bus.write(Register.BLTBDAT, pattern);
        bus.write(Register.BLTADAT, 0x8000);
        go(minterm, firstBit, bltcon1, 0xFFFF, 0xFFFF);
        leastClocks = 4 * rows;
    }

    public void waitIdle() {
        // While the beam has not moved since the start, the whole blit lies ahead.
        int step = running && bus.read(Register.VHPOSR) == startBeam ? leastClocks : POLL_CLOCKS;
        long waited = 0;
        for (int status = bus.read(Register.DMACONR); Dma.BBUSY.isSetIn(status); status = bus.read(Register.DMACONR)) {
            if ((status & DMA_ON) != DMA_ON || waited > PATIENCE) {
                throw new GelException("the blitter cannot finish: "
                        + (waited > PATIENCE ? "it gets no bus slots" : "its DMA is switched off in DMACON"));
            }
            raster.advance(step);
            waited += step;
            step = Math.max(POLL_CLOCKS, leastClocks >> 6);
        }
        running = false;
    }

    /** Waits if the running blit writes any of these bytes. */
    public void beforeRead(int address, int bytes) {
        if (running && address < to[D] && address + bytes > from[D]) {
            waitIdle();
        }
    }

    /** Waits if the running blit reads or writes any of these bytes. */
    public void beforeWrite(int address, int bytes) {
        for (int channel = A; running && channel <= D; channel++) {
            if (address < to[channel] && address + bytes > from[channel]) {
                waitIdle();
            }
        }
    }

    private void start(int minterm, int shiftA, int bltcon1, int firstMask, int lastMask, int dataA) {
        if ((channels & 0x800) == 0) {
            bus.write(Register.BLTADAT, dataA);
        }
        go(minterm, shiftA, bltcon1, firstMask, lastMask);
    }

    private void go(int minterm, int shiftA, int bltcon1, int firstMask, int lastMask) {
        bus.write(Register.BLTCON0, shiftA << 12 | channels | minterm);
        bus.write(Register.BLTCON1, bltcon1);
        bus.write(Register.BLTAFWM, firstMask);
        bus.write(Register.BLTALWM, lastMask);
        bus.write(Register.BLTSIZE, (rows & 1023) << 6 | (words & 63));
        running = true;
        leastClocks = words * rows * (2 + Integer.bitCount(channels & 0x600));
        startBeam = bus.read(Register.VHPOSR);
    }
}
