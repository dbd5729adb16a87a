package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.regression.Program;

/** A Java program in place of a CPU. */
final class ProgramHost implements Host {
    private final Chipset chips;
    private final Program program;
    private Runnable work = () -> {};

    ProgramHost(Program program, Setup setup) {
        this.program = program;
        chips = setup.newChipset();
    }

    @Override
    public Chipset chipset() {
        return chips;
    }

    @Override
    public void powerOn() {
        work = program.start(chips);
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
