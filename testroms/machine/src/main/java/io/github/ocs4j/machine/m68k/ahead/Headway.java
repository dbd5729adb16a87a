package io.github.ocs4j.machine.m68k.ahead;

/**
 * A shortcut: what a bus has promised the 68000, which then fetches its code, samples the interrupt level and goes on
 * to the next instruction without asking. A bus that makes promises extends this class, and any other is asked for
 * everything.
 *
 * <p>It is exact because each promise ends at the first clock at which the bus could answer otherwise, and a fetch
 * leaves the time and the data lines as a read cycle does.
 */
public abstract class Headway {
    /** The colour clocks of a bus cycle with no wait. */
    protected static final int CYCLE = 2;

    protected static final int NO_WORD = -1;

    private static final int NO_PAGE = -1;

    /** The CPU's time in colour clocks. */
    public long now;

    /** A step is followed by more while the time is before this clock, up to the first jump back. */
    public long stepsUntil;

    /** What the data bus still holds, and so what an address with nothing behind it reads as. */
    public int lastWord;

    /** The last word on the chips' bus, if they have not been told of it. */
    protected int untoldWord = NO_WORD;

    protected int level;
    protected long levelValidUntil;

    /** The slots that the chips have promised to leave free. A slot's bit is the clock before it, modulo 64. */
    private long freeSlots;

    /** A cycle that starts before this clock finds one of those slots. */
    private long promisedUntil;

    /** The 64 KiB that the code is in, whether they are behind Agnus, and until when they can be fetched. */
    private int codePage = NO_PAGE;

    private byte[] code = {};
    private boolean codeNeedsSlots;
    private long codeUntil;

    /** Returns a word of an array whose length is a power of two, and which is mirrored through the addresses. */
    public static int word(byte[] page, int address) {
        // Masking by the length lets the JIT drop its bounds checks.
        return (page[address & ~1 & (page.length - 1)] & 0xFF) << 8 | (page[(address | 1) & (page.length - 1)] & 0xFF);
    }

    public final boolean keepsLevel(int sampled) {
        return now < levelValidUntil && level == sampled;
    }

    /** Runs a read cycle for the prefetch queue. */
    public final int fetch(int address, int space) {
        // With isCodePage written out, this is too long for the launcher to inline into every instruction.
        if (now >= codeUntil || (address >> 16 & 0xFF) != codePage) {
            return fetchOnBus(address & 0xFFFFFF, space);
        }
        int word = word(code, address);
        lastWord = word;
        if (codeNeedsSlots) {
            takeSlot(word);
        } else {
            now += CYCLE;
        }
        return word;
    }

    /** Does the same where nothing has been promised. */
    protected abstract int fetchOnBus(int address, int space);

    protected final boolean hasSlot() {
        return now < promisedUntil;
    }

    /** Moves a word in the next promised slot. The cycle's first colour clock carries the address. */
    protected final void takeSlot(int word) {
        now += CYCLE + Long.numberOfTrailingZeros(Long.rotateRight(freeSlots, (int) now));
        untoldWord = word;
    }

    /** Takes a bit for each free slot from now on, the first lowest, in place of any earlier promise. */
    protected final void promise(long slots) {
        freeSlots = Long.rotateLeft(slots, (int) now - 1);
        promisedUntil = now + Long.SIZE - 1 - Long.numberOfLeadingZeros(slots);
        codeUntil = codeNeedsSlots ? promisedUntil : codeUntil;
    }

    protected final void takeBackSlots() {
        promisedUntil = 0;
        codeUntil = codeNeedsSlots ? 0 : codeUntil;
    }

    protected final boolean isCodePage(int address) {
        return (address >> 16 & 0xFF) == codePage;
    }

    protected final void enterCodePage(int address, byte[] page, boolean needsSlots) {
        codePage = address >> 16 & 0xFF;
        code = page;
        codeNeedsSlots = needsSlots;
        codeUntil = needsSlots ? promisedUntil : Long.MAX_VALUE;
    }

    /** Call this whenever another memory could answer there. */
    protected final void leaveCodePage() {
        codePage = NO_PAGE;
    }
}
