package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.bus.Offsets;
import org.jspecify.annotations.Nullable;

/** The steps of one round of a loop that only reads, and how far the current round has got. */
public final class ReadPattern {
    public static final int CAPACITY = 32;
    public static final int E_CLOCK = 5;

    // What a step does. 0 to 4 wait for that phase of the E clock.
    static final int ROUND_ENDS = E_CLOCK;
    static final int SLOT = ROUND_ENDS + 1;
    static final int RAM = SLOT + 1;
    static final int REGISTER = SLOT + 2;

    /** Reads VHPOSR, whose column is never the same twice. */
    static final int COLUMN = SLOT + 3;

    /** The next step, and the clock at which the one before it ended. */
    public int step;

    public long clock;

    /** The rounds that have ended. */
    public long rounds;

    /** What each step read last. */
    public final int[] latest = new int[CAPACITY + 1];

    final int[] kinds = new int[CAPACITY + 1];

    /** The idle clocks before each step, and before the round ends. */
    final int[] gaps = new int[CAPACITY + 1];

    final int[] addresses = new int[CAPACITY];
    final int[] words = new int[CAPACITY];
    final int[] masks = new int[CAPACITY];
    int size;
    boolean hasHadSlot;

    // A bit for each step of a sort.
    int ramSteps;
    int registerSteps;
    int columnSteps;
    int slotSteps;

    /** The table that has given this pattern's timing a number, and that number. */
    @Nullable
    KnownRounds numberedBy;

    int shape;

    public ReadPattern() {
        clear();
    }

    public void clear() {
        size = 0;
        gaps[0] = 0;
        kinds[0] = ROUND_ENDS;
        ramSteps = 0;
        registerSteps = 0;
        columnSteps = 0;
        slotSteps = 0;
        numberedBy = null;
        step = 0;
    }

    public void startAt(long start) {
        System.arraycopy(words, 0, latest, 0, size);
        step = 0;
        clock = start;
        rounds = 0;
        hasHadSlot = false;
    }

    public int size() {
        return size;
    }

    public void idle(int clocks) {
        gaps[size] = Math.min(gaps[size] + clocks, 1 << 16);
        numberedBy = null;
    }

    public void waitForEClock(int phase, int word) {
        add(phase, 0, word, 0);
    }

    public void slot(int word) {
        add(SLOT, 0, word, 0);
    }

    public void readRam(int address, int word) {
        ramSteps |= 1 << size;
        add(RAM, address, word, 0xFFFF);
    }

    public void readRegister(int offset, int word, int mask) {
        registerSteps |= 1 << size;
        columnSteps |= offset == Offsets.VHPOSR ? 1 << size : 0;
        add(offset == Offsets.VHPOSR ? COLUMN : REGISTER, offset, word, mask);
    }

    private void add(int kind, int address, int word, int mask) {
        slotSteps |= kind >= SLOT ? 1 << size : 0;
        kinds[size] = kind;
        addresses[size] = address;
        words[size] = word;
        latest[size] = word;
        masks[size] = mask;
        gaps[++size] = 0;
        kinds[size] = ROUND_ENDS;
        numberedBy = null;
    }

    boolean takesTime() {
        return slotSteps != 0 || gaps[size] > 0;
    }

    /** Returns the clock at which the next step asks for its slot, or ends if it needs none. */
    long due() {
        long due = clock + gaps[step];
        return kinds[step] < ROUND_ENDS ? due + Math.floorMod(kinds[step] - due, E_CLOCK) : due;
    }

    void endStep(long end) {
        clock = end;
        rounds += step == size ? 1 : 0;
        step = step == size ? 0 : step + 1;
    }

    /** Returns the step that had a slot last, if any has had one. */
    int lastSlotStep() {
        int before = slotSteps & (int) ((1L << step) - 1);
        return 31 - Integer.numberOfLeadingZeros(before == 0 ? slotSteps : before);
    }

    boolean accepts(int step, int word) {
        latest[step] = word;
        return ((word ^ words[step]) & masks[step]) == 0;
    }
}
