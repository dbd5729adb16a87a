package io.github.ocs4j.core;

/** Who moved a word in a bus slot. */
public enum SlotOwner {
    /** Nobody. */
    FREE('.'),
    /** Memory refresh. */
    REFRESH('R'),
    /** Disk DMA. */
    DISK('D'),
    /** Audio DMA. */
    AUDIO('A'),
    /** Sprite DMA. */
    SPRITE('s'),
    /** Bitplane 1. */
    PLANE1('1'),
    /** Bitplane 2. */
    PLANE2('2'),
    /** Bitplane 3. */
    PLANE3('3'),
    /** Bitplane 4. */
    PLANE4('4'),
    /** Bitplane 5. */
    PLANE5('5'),
    /** Bitplane 6. */
    PLANE6('6'),
    /** The Copper. */
    COPPER('K'),
    /** The blitter. */
    BLITTER('B'),
    /** The CPU. */
    CPU('C'),
    /** The host, through {@link ChipBus}: such a write takes no slot. */
    HOST('H');

    private final char letter;

    SlotOwner(char letter) {
        this.letter = letter;
    }

    /** Returns this owner's letter in a slot map. */
    public char letter() {
        return letter;
    }
}
