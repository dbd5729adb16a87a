package io.github.ocs4j.chipset;

/** The two pins of a game port that Paula can measure, drive and read. */
public enum PotPin {
    /** Pin 5: the low byte of POTxDAT, and the middle mouse button. */
    X,
    /** Pin 9: the high byte of POTxDAT, and the right mouse button or a joystick's second button. */
    Y
}
