package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import java.util.function.Function;

/** A Java program in place of a CPU. */
final class ProgramHost implements Host {
    private final Chipset chips;
    private final Function<Chipset, Runnable> program;
    private Runnable work = () -> {};

    ProgramHost(Function<Chipset, Runnable> program, Setup setup) {
        this.program = program;
        chips = setup.newChipset();
    }

    @Override
    public Chipset chipset() {
        return chips;
    }

    @Override
    public void powerOn() {
        work = program.apply(chips);
    }

    @Override
    public void runFrame() {
        long before = chips.frameCount();
        work.run();
        if (chips.frameCount() == before) {
            chips.runFrame();
        }
    }

    @Override
    public void step() {
        runFrame();
    }
}
