package io.github.ocs4j.machine;

/** The buttons of the mouse in port 0. */
public enum MouseButton {
    /** Read from CIA-A. */
    LEFT,
    /** Read from POTGOR. */
    MIDDLE,
    /** Read from POTGOR. */
    RIGHT
}
