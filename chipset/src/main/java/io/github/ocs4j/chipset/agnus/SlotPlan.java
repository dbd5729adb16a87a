package io.github.ocs4j.chipset.agnus;

/** What each slot of the line is fixed to do, by the priorities refresh, disk, audio, bitplane, sprite. */
final class SlotPlan {
    // The uses. 1 to 15 are the sequencer's bitplane fetches.
    static final int FREE = 0;
    static final int REFRESH = 16;
    static final int DISK_TO_RAM = 17;
    static final int RAM_TO_DISK = 18;
    /** Plus the channel, plus {@link #AUDIO_RESTART}. */
    static final int AUDIO = 24;

    static final int AUDIO_RESTART = 4;
    /** Plus the register's distance in words from SPR0POS. */
    static final int SPRITE = 32;

    static final int FIRST_DISK_SLOT = 0x07;
    static final int FIRST_SPRITE_SLOT = 0x15;
    static final int LAST_SPRITE_SLOT = 0x33;

    final byte[] uses = new byte[256];

    /** A bit for each slot that moves a word; refresh moves none. The end of the line is marked too. */
    private final long[] transfers = new long[4];

    private final FetchSequencer sequencer;
    private int lineLength;
    private int paulaRequests;
    private int spriteRequests;

    SlotPlan(FetchSequencer sequencer) {
        this.sequencer = sequencer;
    }

    /** Brings the plan up to date, doing only the part whose inputs changed. */
    void update(int lineLength, int paulaRequests, int spriteRequests) {
        boolean whole = sequencer.changed || lineLength != this.lineLength;
        if (whole) {
            sequencer.changed = false;
            this.lineLength = lineLength;
            System.arraycopy(sequencer.fetches, 0, uses, 0, lineLength);
            uses[1] = uses[3] = uses[5] = uses[lineLength - 1] = uses[lineLength] = REFRESH;
            for (int word = 0; word < 4; word++) {
                markTransfers(word);
            }
            transfers[3] = (transfers[3] | 1L << lineLength) & ~(-2L << lineLength);
        }
        if (whole || paulaRequests != this.paulaRequests) {
            this.paulaRequests = paulaRequests;
            planPaula();
        }
        if (whole || spriteRequests != this.spriteRequests) {
            this.spriteRequests = spriteRequests;
            planSprites();
        }
    }

    private void markTransfers(int word) {
        long bits = 0;
        for (int bit = 0; bit < 64; bit++) {
            int use = uses[64 * word + bit];
            bits |= (use == FREE || use == REFRESH ? 0L : 1L) << bit;
        }
        transfers[word] = bits;
    }

    private void planPaula() {
        int disk = (paulaRequests & 8) == 0 ? DISK_TO_RAM : RAM_TO_DISK;
        for (int i = 0; i < 7; i++) {
            int slot = FIRST_DISK_SLOT + 2 * i;
            int channel = i - 3;
            boolean requested = (paulaRequests >> (i < 3 ? i : 4 + channel) & 1) != 0;
            int use = i < 3 ? disk : AUDIO + channel + AUDIO_RESTART * (paulaRequests >> (8 + channel) & 1);
            set(slot, requested ? use : sequencer.fetches[slot]);
        }
    }

    /** Once the bitplane sequencer is about to run, sprites lose their slots, even those that no plane uses. */
    private void planSprites() {
        int lost = sequencer.firstRunningSlot - 1;
        for (int word = 0; word < 16; word++) {
            int slot = FIRST_SPRITE_SLOT + 2 * word;
            int sprite = word >> 1;
            int data = spriteRequests >> sprite & 1;
            int wanted = data | (spriteRequests >> (8 + sprite) & 1);
            set(slot, wanted != 0 && slot < lost ? SPRITE + 4 * sprite + 2 * data + (word & 1) : sequencer.fetches[slot]);
        }
    }

    private void set(int slot, int use) {
        uses[slot] = (byte) use;
        transfers[0] = (transfers[0] & ~(1L << slot)) | (use == FREE ? 0L : 1L) << slot;
    }

    /** Returns the first slot from this one that moves a word, or the length of the line. */
    int nextTransfer(int slot) {
        int word = slot >> 6;
        long bits = transfers[word] & -1L << slot;
        while (bits == 0) {
            bits = transfers[++word];
        }
        return 64 * word + Long.numberOfTrailingZeros(bits);
    }

    /** Returns whether a slot is one in which a plane's (0 to 5) pointer is used. */
    boolean fetchesPlane(int slot, int plane) {
        return (uses[slot] & ~FetchSequencer.LAST_FETCH) == plane + 1;
    }

    boolean fetchesSprite(int slot, int sprite) {
        return uses[slot] >> 2 == (SPRITE >> 2) + sprite;
    }
}
