package io.github.ocs4j.cli.demo;

import io.github.ocs4j.viewer.Controls;

/** A running demo. Its constructor sets up a chipset that has just been powered on; {@link Demos} lists it. */
@FunctionalInterface
public interface Demo {
    /** Does one frame's work. It may let time pass, as WaitTOF does; if no field completes, the caller runs one. */
    void frame();

    /** Takes the mouse, joystick and keyboard, before the first frame. They are live only in a window. */
    default void connect(Controls controls, boolean live) {}
}
