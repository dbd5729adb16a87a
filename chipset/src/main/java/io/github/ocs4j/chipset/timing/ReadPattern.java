package io.github.ocs4j.chipset.timing;

/** The steps of one round of a loop that only reads. */
public final class ReadPattern {
    public static final int CAPACITY = 32;
    public static final int E_CLOCK = 5;

    // What a step does. 0 to 4 wait for that phase of the E clock.
    static final int SLOT = E_CLOCK;
    static final int RAM = SLOT + 1;
    static final int REGISTER = SLOT + 2;

    final int[] kinds = new int[CAPACITY];

    /** The idle clocks before each step, and after the last. */
    final int[] gaps = new int[CAPACITY + 1];

    final int[] addresses = new int[CAPACITY];
    final int[] words = new int[CAPACITY];
    final int[] masks = new int[CAPACITY];
    int size;

    /** The last step that takes a slot, or -1. */
    int lastAccess = -1;

    public void clear() {
        size = 0;
        gaps[0] = 0;
        lastAccess = -1;
    }

    public boolean isFull() {
        return size == CAPACITY;
    }

    public void idle(int clocks) {
        gaps[size] = Math.min(gaps[size] + clocks, 1 << 16);
    }

    public void waitForEClock(int phase) {
        add(phase, 0, 0, 0);
    }

    public void slot() {
        add(SLOT, 0, 0, 0);
    }

    public void readRam(int address, int word, int mask) {
        add(RAM, address, word, mask);
    }

    public void readRegister(int offset, int word, int mask) {
        add(REGISTER, offset, word, mask);
    }

    private void add(int kind, int address, int word, int mask) {
        lastAccess = kind >= SLOT ? size : lastAccess;
        kinds[size] = kind;
        addresses[size] = address;
        words[size] = word;
        masks[size] = mask;
        gaps[++size] = 0;
    }
}
