package io.github.ocs4j.regression.host;

import io.github.ocs4j.chipset.Chipset;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A Java program in place of a CPU. */
final class ProgramHost implements Host {
    private final Chipset chips;
    private final Function<Chipset, Runnable> program;
    private Runnable work = () -> {};
    private @Nullable Runnable turnListener;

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
        if (turnListener != null) {
            turnListener.run();
        }
        work.run();
        if (chips.frameCount() == before) {
            chips.runFrame();
        }
    }

    @Override
    public void step() {
        runFrame();
    }

    @Override
    public boolean canRestore() {
        return false;
    }

    @Override
    public void onEachTurn(Runnable listener) {
        turnListener = listener;
    }
}
