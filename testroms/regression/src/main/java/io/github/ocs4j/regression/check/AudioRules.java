package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import java.util.List;
import java.util.Objects;

/** Finds the registers that a program's sound relies on, and that it has not set. */
final class AudioRules implements Watcher {
    /** From AUDxDAT back to AUDxLEN, AUDxPER and AUDxVOL. */
    private static final List<Integer> NEEDED = List.of(6, 4, 2);

    private static final int TO_LOCATION = 8;

    private final Scene scene;

    AudioRules(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void onDma(BusEvent event) {
        if (event.owner() != SlotOwner.AUDIO || event.value() == 0) {
            return;
        }
        Site site = scene.writer(before(event, TO_LOCATION)).valueSource();
        for (int distance : NEEDED) {
            Register register = before(event, distance);
            if (scene.writer(register).isSystem()) {
                scene.reportNeverSet("a sample", register, site);
            }
        }
    }

    private static Register before(BusEvent event, int bytes) {
        return Objects.requireNonNull(Register.at(event.register() - bytes));
    }
}
