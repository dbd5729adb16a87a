package io.github.ocs4j.viewer;

/** The buttons of the mouse in port 0 and the joystick in port 1. */
public enum Button {
    /** The left mouse button, which an Amiga reads through CIA-A. */
    LEFT,
    /** The right mouse button, in POTGOR. */
    RIGHT,
    /** The middle mouse button, in POTGOR. */
    MIDDLE,
    /** The joystick's fire button, which an Amiga reads through CIA-A. */
    FIRE,
    /** The joystick's second button, in POTGOR. */
    FIRE2
}
