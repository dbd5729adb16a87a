package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.debug.CpuMonitor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

    /** Returns false if a snapshot does not hold all that the host does. */
    default boolean canRestore() {
        return true;
    }

    default void restore(byte[] snapshot) {
        chipset().restore(snapshot);
    }

    /** Returns the view of the CPU, if there is one. */
    default @Nullable CpuMonitor monitor() {
        return null;
    }

    /** Asks to hear when a Java program begins the work of a frame. */
    default void onEachTurn(Runnable listener) {}
}
