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

    final byte[] uses = new byte[256];
    int spriteRequests;

    // By slot: the first free one from there on, the number of free ones, and the first that moves a word.
    private final byte[] nextFree = new byte[256];
    private final byte[] freeAhead = new byte[256];
    private final byte[] nextTransfer = new byte[256];

    private final FetchSequencer sequencer;
    private int lineLength;
    private int paulaRequests;

    SlotPlan(FetchSequencer sequencer) {
        this.sequencer = sequencer;
    }

    /** Brings the plan up to date, doing only the part whose inputs changed. */
    void update(int lineLength, int paulaRequests, int spriteRequests) {
        boolean whole = sequencer.changed || lineLength != this.lineLength;
        if (!whole && paulaRequests == this.paulaRequests && spriteRequests == this.spriteRequests) {
            return;
        }
        if (whole) {
            sequencer.changed = false;
            this.lineLength = lineLength;
            System.arraycopy(sequencer.fetches, 0, uses, 0, lineLength);
            uses[1] = uses[3] = uses[5] = uses[lineLength - 1] = REFRESH;
            nextFree[lineLength] = nextTransfer[lineLength] = (byte) lineLength;
            freeAhead[lineLength] = 0;
        }
        if (whole || paulaRequests != this.paulaRequests) {
            this.paulaRequests = paulaRequests;
            planPaula();
        }
        int changes = whole ? 0xFF : spriteRequests ^ this.spriteRequests;
        changes = (changes | changes >> 8) & 0xFF;
        this.spriteRequests = spriteRequests;
        for (int rest = changes; rest != 0; rest &= rest - 1) {
            planSprite(Integer.numberOfTrailingZeros(rest));
        }
        int spritesToIndex = Integer.SIZE - Integer.numberOfLeadingZeros(changes);
        index(whole ? lineLength - 1 : FIRST_SPRITE_SLOT + 4 * spritesToIndex);
    }

    private void index(int from) {
        byte free = nextFree[from + 1];
        byte count = freeAhead[from + 1];
        byte transfer = nextTransfer[from + 1];
        for (int slot = from; slot >= 0; slot--) {
            int use = uses[slot];
            if (use == FREE) {
                free = (byte) slot;
                count++;
            } else if (use != REFRESH) {
                transfer = (byte) slot;
            }
            nextFree[slot] = free;
            freeAhead[slot] = count;
            nextTransfer[slot] = transfer;
        }
    }

    private void planPaula() {
        int disk = (paulaRequests & 8) == 0 ? DISK_TO_RAM : RAM_TO_DISK;
        for (int i = 0; i < 7; i++) {
            int slot = FIRST_DISK_SLOT + 2 * i;
            int channel = i - 3;
            boolean requested = (paulaRequests >> (i < 3 ? i : 4 + channel) & 1) != 0;
            int use = i < 3 ? disk : AUDIO + channel + AUDIO_RESTART * (paulaRequests >> (8 + channel) & 1);
            uses[slot] = requested ? (byte) use : sequencer.fetches[slot];
        }
    }

    /** Once the bitplane sequencer is about to run, sprites lose their slots, even those that no plane uses. */
    private void planSprite(int sprite) {
        int lost = sequencer.firstRunningSlot - 1;
        int data = spriteRequests >> sprite & 1;
        boolean wanted = (spriteRequests & 0x101 << sprite) != 0;
        for (int word = 0; word < 2; word++) {
            int slot = FIRST_SPRITE_SLOT + 4 * sprite + 2 * word;
            uses[slot] =
                    wanted && slot < lost ? (byte) (SPRITE + 4 * sprite + 2 * data + word) : sequencer.fetches[slot];
        }
    }

    /** Returns the first free slot from this one, or the length of the line. */
    int nextFree(int slot) {
        return nextFree[slot] & 0xFF;
    }

    /** Returns the first slot from this one that moves a word, which refresh does not, or the length of the line. */
    int nextTransfer(int slot) {
        return nextTransfer[slot] & 0xFF;
    }

    int countFree(int from, int to) {
        return (freeAhead[from] - freeAhead[to]) & 0xFF;
    }

    /** Counts the fetches of plane 1 that follow one at regular intervals before a slot, up to the run's last. */
    int countUnits(int slot, int period, int end) {
        int units = 0;
        for (int next = slot + period; next < end && fetchesPlane(next, 0); next += period) {
            units++;
            if (uses[next] != 1) {
                break;
            }
        }
        return units;
    }

    /** Returns whether a slot is one in which a plane's (0 to 5) pointer is used. */
    boolean fetchesPlane(int slot, int plane) {
        return (uses[slot] & ~FetchSequencer.LAST_FETCH) == plane + 1;
    }

    boolean fetchesSprite(int slot, int sprite) {
        return uses[slot] >> 2 == (SPRITE >> 2) + sprite;
    }
}
