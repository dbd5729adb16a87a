package io.github.ocs4j.chipset.bus;

import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.BusObserver;
import io.github.ocs4j.core.SlotOwner;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells observers of transfers. It is itself the event that they see, so observing allocates nothing. */
public final class Tracer implements BusEvent {
    public static final int READ_ONLY = 0;
    public static final int TO_REGISTER = 1;
    public static final int TO_RAM = 2;

    public @Nullable Object hostTag;
    public @Nullable Supplier<?> cpuTag;

    /** Set while the write that a read of a write-only register makes is being told. */
    public boolean undrivenRead;

    private BusObserver[] observers = {};
    private long clock;
    private int line;
    private int slot;
    private SlotOwner owner = SlotOwner.FREE;
    private int address;
    private int register;
    private int value;
    private int direction;
    private int copperInstruction;

    public void add(BusObserver observer) {
        observers = Arrays.copyOf(observers, observers.length + 1);
        observers[observers.length - 1] = observer;
    }

    public void remove(BusObserver observer) {
        observers = Arrays.stream(observers).filter(o -> !o.equals(observer)).toArray(BusObserver[]::new);
    }

    public boolean hasObservers() {
        return observers.length > 0;
    }

    /** Sets the time of the events that follow. */
    public void moveTo(long lineStart, int line, int slot) {
        this.clock = lineStart + slot;
        this.line = line;
        this.slot = slot;
    }

    public void transfer(SlotOwner owner, int address, int register, int value, int direction, int copperInstruction) {
        this.owner = owner;
        this.address = address;
        this.register = register;
        this.value = value;
        this.direction = direction;
        this.copperInstruction = copperInstruction;
        for (BusObserver observer : observers) {
            observer.onTransfer(this);
        }
    }

    public void refresh() {
        transfer(SlotOwner.REFRESH, NONE, NONE, 0, READ_ONLY, NONE);
    }

    public void blitStart() {
        for (BusObserver observer : observers) {
            observer.onBlitStart(clock);
        }
    }

    public void blitStall() {
        for (BusObserver observer : observers) {
            observer.onBlitStall(clock);
        }
    }

    public void blitEnd() {
        for (BusObserver observer : observers) {
            observer.onBlitEnd(clock);
        }
    }

    @Override
    public long clock() {
        return clock;
    }

    @Override
    public int line() {
        return line;
    }

    @Override
    public int slot() {
        return slot;
    }

    @Override
    public SlotOwner owner() {
        return owner;
    }

    @Override
    public int address() {
        return address;
    }

    @Override
    public int register() {
        return register;
    }

    @Override
    public int value() {
        return value;
    }

    @Override
    public int copperInstruction() {
        return copperInstruction;
    }

    @Override
    public boolean writesRam() {
        return direction == TO_RAM;
    }

    @Override
    public boolean writesRegister() {
        return direction == TO_REGISTER;
    }

    @Override
    public boolean isUndrivenRead() {
        return undrivenRead;
    }

    @Override
    public @Nullable Object tag() {
        if (owner == SlotOwner.CPU && cpuTag != null) {
            return cpuTag.get();
        }
        return owner == SlotOwner.CPU || owner == SlotOwner.HOST ? hostTag : null;
    }
}
