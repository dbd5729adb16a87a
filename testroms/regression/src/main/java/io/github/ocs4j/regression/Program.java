package io.github.ocs4j.regression;

import io.github.ocs4j.chipset.Chipset;

/** Java code that drives a chipset, such as a GEL program. It must do the same each time that it is started. */
@FunctionalInterface
public interface Program {
    /**
     * Sets up a chipset that has just been powered on, and returns the work of one frame. That work may let time
     * pass; if it completes no field, the run does so afterwards. Fields that the set-up takes are not counted.
     */
    Runnable start(Chipset chips);
}
