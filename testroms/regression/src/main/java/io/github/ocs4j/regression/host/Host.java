package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.machine.Machine;
import java.util.Optional;

/** Whatever drives a run's chipset: nothing, a Java program or a whole machine. */
public interface Host {
    Chipset chipset();

    /** Makes the first writes, once observers have had their chance to attach. */
    default void powerOn() {}

    /** Completes at least one field. */
    void runFrame();

    /** Takes the smallest step that this host can. */
    void step();

    default byte[] save() {
        return chipset().save();
    }

    default void key(int code, boolean down) {
        throw new IllegalArgumentException("keys need a machine, and this runs on the chips alone");
    }

    default void leftButton(boolean down) {
        if (down) {
            throw new IllegalArgumentException(
                    "the left mouse button and fire buttons need a machine, and this runs on the chips alone");
        }
    }

    /** Holds the joystick in port 1. */
    default void joystick(int dx, int dy, boolean fire) {
        if (fire) {
            leftButton(true);
        }
        chipset().ports().setJoystick(1, dx, dy);
    }

    default Optional<Machine> machine() {
        return Optional.empty();
    }

    /** Returns the symbol at an address of the program, or an empty string. */
    default String symbolAt(int address) {
        return "";
    }
}
