package io.github.ocs4j.viewer;

/** Hears keys and buttons change, so that a host can pass them to its CIAs. It runs on the chipset's thread. */
public interface ControlListener {
    /** Called when a key goes down or up, with its Amiga raw key code. */
    default void onKey(int rawKey, boolean down) {}

    /** Called when a button is pressed or released. */
    default void onButton(Button button, boolean pressed) {}
}
