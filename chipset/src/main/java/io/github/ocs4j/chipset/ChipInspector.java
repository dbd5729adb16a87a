package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.bus.Tracer;
import io.github.ocs4j.chipset.inspect.Inspector;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.chipset.timing.Scheduler;
import io.github.ocs4j.chipset.wiring.Chips;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import java.util.Objects;
import java.util.function.Consumer;

/** The {@link Inspector} of a chipset. */
final class ChipInspector implements Inspector {
    private final Chips chips;
    private final Scheduler scheduler;
    private final Tracer tracer;

    ChipInspector(Chips chips, Scheduler scheduler, Tracer tracer) {
        this.chips = chips;
        this.scheduler = scheduler;
        this.tracer = tracer;
    }

    @Override
    public int peek(Register register) {
        scheduler.lagging.catchUp();
        return chips.registers.peek(register.offset());
    }

    @Override
    public int copperPc() {
        scheduler.lagging.catchUp();
        return chips.copper.pc();
    }

    @Override
    public boolean isBlitting() {
        return chips.blitter.isRunning();
    }

    @Override
    public Frame partialFrame() {
        scheduler.lagging.catchUp();
        return chips.denise.partialFrame(chips.beam.clock(), chips.beam.longFrame);
    }

    @Override
    public void addObserver(BusObserver observer) {
        tracer.add(Objects.requireNonNull(observer, "observer"));
        connectTracer();
    }

    @Override
    public void removeObserver(BusObserver observer) {
        tracer.remove(observer);
        connectTracer();
    }

    private void connectTracer() {
        scheduler.pause();
        chips.bus.tracer = tracer.hasObservers() ? tracer : null;
    }

    @Override
    public void probePixel(int x, int y, Consumer<PixelTrace> listener) {
        Objects.requireNonNull(listener, "listener");
        scheduler.lagging.catchUp();
        chips.denise.setProbe(x, y, listener, chips.registers::peek, chips.beam.clock());
    }

    @Override
    public void removeProbe() {
        scheduler.lagging.catchUp();
        chips.denise.removeProbe(chips.beam.clock());
    }
}
