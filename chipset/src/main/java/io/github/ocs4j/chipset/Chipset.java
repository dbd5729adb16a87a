package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.inspect.Inspector;
import io.github.ocs4j.core.*;
import org.jspecify.annotations.Nullable;

/** The facade's signatures; the chips follow. */
public final class Chipset implements ChipBus, Stateful {
    /** The kind of a chipset's {@link Snapshot}. */
    public static final String SNAPSHOT_KIND = "CHIP";

    private Chipset() {}
    public static Builder builder() { return new Builder(); }
    public static final class Builder {
        private Builder() {}
        public Builder video(VideoStandard video) { return this; }
        public Builder chipRam(byte[] hostBytes) { return this; }
        public Builder chipRamSize(int bytes) { return this; }
        public Chipset build() { return new Chipset(); }
    }
    private static RuntimeException todo() { return new UnsupportedOperationException(); }
    @Override public VideoStandard video() { throw todo(); }
    @Override public int chipRamSize() { throw todo(); }
    public ChipRam chipRam() { throw todo(); }
    @Override public int read(Register register) { throw todo(); }
    @Override public void write(Register register, int value) {}
    public int read(int offset) { throw todo(); }
    public void write(int offset, int value) {}
    @Override public int readWord(int address) { throw todo(); }
    @Override public void writeWord(int address, int value) {}
    @Override public void tag(@Nullable Object tag) {}
    /** Returns the colour clocks since power-on, which is the clock of the next slot. */
    public long clock() { throw todo(); }
    public Beam beam() { throw todo(); }
    public int line() { throw todo(); }
    public int slot() { throw todo(); }
    @Override public void advance(int colourClocks) {}
    /** Lets time pass until that clock; an earlier one does nothing. */
    public void advanceTo(long clock) {}
    /** Runs to the end of the current field, and returns it. */
    public Frame runFrame() { throw todo(); }
    /** Returns the last complete field, which is black before the first. */
    public Frame frame() { throw todo(); }
    /** Returns the number of complete fields. */
    public long frameCount() { throw todo(); }
    public CpuBus cpuBus() { throw todo(); }
    /** Returns the game ports, the serial line, the disk lines and the sound. */
    public Ports ports() { throw todo(); }
    /** Returns the level, 0 to 6, on the IPL pins now. */
    public int interruptLevel() { throw todo(); }
    /** Returns a clock before which the level cannot change unless the host writes or changes an input. */
    public long nextInterruptClock() { throw todo(); }
    public void setInt2(boolean asserted) {}
    public void setInt6(boolean asserted) {}
    /** Pulls the reset line. Chip RAM, the clock and the beam go on. */
    public void reset() {}
    public void addBeamListener(BeamListener listener) {}
    public void removeBeamListener(BeamListener listener) {}
    public Inspector inspect() { throw todo(); }
    public byte[] save() { throw todo(); }
    public void restore(byte[] snapshot) {}
    /** Builds the chipset that a snapshot holds. */
    public static Chipset load(byte[] snapshot) { throw todo(); }
    @Override public void state(StateCodec codec) {}
}
