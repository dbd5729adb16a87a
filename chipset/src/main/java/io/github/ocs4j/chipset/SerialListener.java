package io.github.ocs4j.chipset;

/** Hears what the UART sends. It must not call the chipset. */
@FunctionalInterface
public interface SerialListener {
    /**
     * Takes a word as it starts to leave, as it was written to SERDAT: the data in the low bits, then the stop bits.
     */
    void onWord(int word);
}
