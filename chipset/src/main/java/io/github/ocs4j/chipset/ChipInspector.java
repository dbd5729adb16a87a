package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.agnus.Agnus;
import io.github.ocs4j.chipset.bus.Tracer;
import io.github.ocs4j.chipset.inspect.Inspector;
import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import java.util.Objects;
import java.util.function.Consumer;

/** The {@link Inspector} of a chipset. */
final class ChipInspector implements Inspector {
    private final Agnus agnus;
    private final Tracer tracer;

    ChipInspector(Agnus agnus, Tracer tracer) {
        this.agnus = agnus;
        this.tracer = tracer;
    }

    @Override
    public int peek(Register register) {
        return agnus.registers.peek(register.offset());
    }

    @Override
    public int copperPc() {
        return agnus.copper.pc();
    }

    @Override
    public boolean isBlitting() {
        return agnus.blitter.isRunning();
    }

    @Override
    public Frame partialFrame() {
        agnus.catchUp();
        return agnus.denise.partialFrame(agnus.beam.slot, agnus.beam.longFrame);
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
        agnus.catchUp();
        agnus.bus.tracer = tracer.hasObservers() ? tracer : null;
        agnus.planEvents();
    }

    @Override
    public void probePixel(int x, int y, Consumer<PixelTrace> listener) {
        Objects.requireNonNull(listener, "listener");
        agnus.catchUp();
        agnus.denise.setProbe(x, y, listener, agnus.registers::peek, agnus.beam.slot);
    }

    @Override
    public void removeProbe() {
        agnus.catchUp();
        agnus.denise.removeProbe(agnus.beam.slot);
    }
}
