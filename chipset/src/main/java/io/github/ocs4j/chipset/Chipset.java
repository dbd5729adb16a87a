package io.github.ocs4j.chipset;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.bus.Tracer;
import io.github.ocs4j.chipset.inspect.Inspector;
import io.github.ocs4j.chipset.timing.BeamListeners;
import io.github.ocs4j.chipset.timing.Scheduler;
import io.github.ocs4j.chipset.wiring.Chips;
import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.BusEvent;
import io.github.ocs4j.core.ChipBus;
import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.SlotOwner;
import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.core.SnapshotException;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.core.VideoStandard;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An OCS chipset. The host owns time: nothing happens until it advances the clock or waits for a slot on the {@link
 * #cpuBus()}. The methods of {@link ChipBus} stand outside the bus, and take neither time nor a slot.
 *
 * <p>An instance belongs to one thread at a time. Any number can run side by side.
 */
public final class Chipset implements ChipBus, Stateful {
    /** The kind of a chipset's {@link Snapshot}. */
    public static final String SNAPSHOT_KIND = "CHIP";

    private final VideoStandard video;
    private final ChipRam ram;
    private final ChipRam hostsRam;
    private final Chips chips;
    private final Scheduler scheduler;
    private final BeamCounters beam;
    private final Tracer tracer = new Tracer();
    private final BeamListeners listeners = new BeamListeners();
    private final CpuBus cpuBus;
    private final Ports ports;
    private final Inspector inspector;

    private Chipset(VideoStandard video, ChipRam ram, boolean takesShortcuts) {
        this.video = video;
        this.ram = ram;
        chips = new Chips(video, ram, takesShortcuts);
        scheduler = new Scheduler(chips, listeners, takesShortcuts);
        hostsRam = ram.guardedBy(scheduler.lagging);
        beam = chips.beam;
        cpuBus = new CpuBus(chips, scheduler, tracer);
        ports = new Ports(this, chips.paula, chips.counters, scheduler::touchPaula);
        inspector = new ChipInspector(chips, scheduler, tracer);
    }

    /** Starts with PAL and 512 KiB of zeroed chip RAM. */
    public static Builder builder() {
        return new Builder();
    }

    /** Chooses what a chipset is built with. */
    public static final class Builder {
        private VideoStandard video = VideoStandard.PAL;
        private @Nullable ChipRam ram;
        private int ramSize = ChipRam.OCS_SIZE;
        private boolean takesShortcuts = true;

        private Builder() {}

        /** Asks for the plain model alone, to which tests hold the shortcuts. */
        Builder withoutShortcuts() {
            takesShortcuts = false;
            return this;
        }

        /** Sets the television standard. */
        public Builder video(VideoStandard video) {
            this.video = Objects.requireNonNull(video, "video");
            return this;
        }

        /** Does what {@link #chipRamArray} does. */
        public Builder chipRam(byte[] hostBytes) {
            return chipRamArray(hostBytes);
        }

        /** Uses the host's big-endian array as chip RAM. The host may read and write it between calls. */
        public Builder chipRamArray(byte[] hostBytes) {
            ram = new ChipRam(Objects.requireNonNull(hostBytes, "hostBytes"));
            return this;
        }

        /** Asks for zeroed chip RAM of 256 KiB to 2 MiB. More than 512 KiB only widens the pointers. */
        public Builder chipRamSize(int bytes) {
            ram = null;
            ramSize = bytes;
            return this;
        }

        /** Returns a chipset at power-on: at slot 0 of line 0 of a long frame, with all DMA off. */
        public Chipset build() {
            Chipset chips = new Chipset(video, ram != null ? ram : new ChipRam(ramSize), takesShortcuts);
            if (ram != null) {
                chips.scheduler.lagging.beforeSharing();
            }
            return chips;
        }
    }

    @Override
    public VideoStandard video() {
        return video;
    }

    @Override
    public int chipRamSize() {
        return ram.size();
    }

    /**
     * Returns chip RAM, brought {@link #catchUp up to date}, for access that observers do not see. Like the chipset, it
     * is for one thread at a time. Taking its {@link ChipRam#bytes array} makes small steps of time slower.
     */
    public ChipRam chipRam() {
        catchUp();
        return hostsRam;
    }

    @Override
    public int read(Register register) {
        return read(register.offset());
    }

    /** Reads a readable register by its offset. */
    public int read(int offset) {
        if (checkOffset(offset) > Offsets.INTREQR) {
            throw new IllegalArgumentException("register " + name(offset)
                    + " is write-only: a CPU reads it through cpuBus(), and a debugger through inspect().peek");
        }
        int value = scheduler.lagging.read(offset);
        return offset == Offsets.DMACONR && chips.blitter.isRunning() ? value | Dma.BBUSY.mask() : value;
    }

    @Override
    public void write(Register register, int value) {
        write(register.offset(), value);
    }

    /** Writes a register by its offset. An offset at which OCS has no register takes the write and ignores it. */
    public void write(int offset, int value) {
        if (checkOffset(offset) <= Offsets.INTREQR) {
            throw new IllegalArgumentException(
                    "register " + name(offset) + " is read-only: a CPU writes to it through cpuBus()");
        }
        trace(BusEvent.NONE, offset, value, Tracer.TO_REGISTER);
        scheduler.writeForHost(offset, value & 0xFFFF);
        scheduler.lagging.catchUpForHost();
    }

    @Override
    public int readWord(int address) {
        scheduler.lagging.beforeRead(checkAddress(address));
        return ram.readWord(address);
    }

    @Override
    public void writeWord(int address, int value) {
        scheduler.lagging.beforeWrite(checkAddress(address));
        ram.writeWord(address, value);
        trace(address, BusEvent.NONE, value, Tracer.TO_RAM);
    }

    @Override
    public void tag(@Nullable Object tag) {
        tracer.hostTag = tag;
    }

    /** Returns the colour clocks since power-on, which is the clock of the next slot. */
    public long clock() {
        return beam.clock();
    }

    /** Returns the position of the next slot. */
    public Beam beam() {
        return new Beam(beam.line, beam.slot);
    }

    /** Returns the line of the next slot. */
    public int line() {
        return beam.line;
    }

    /** Returns the number of the next slot within its line. */
    public int slot() {
        return beam.slot;
    }

    @Override
    public void advance(int colourClocks) {
        if (colourClocks < 0) {
            throw new IllegalArgumentException("colourClocks must not be negative, but is " + colourClocks);
        }
        advanceTo(beam.clock() + colourClocks);
    }

    /**
     * Makes the DMA transfers that the CPU port's methods with a clock have left lagging, so that the RAM array is up
     * to date and may be written. No time passes.
     */
    public void catchUp() {
        scheduler.lagging.catchUp();
    }

    /** Lets time pass until a clock; an earlier one does nothing. */
    public void advanceTo(long clock) {
        scheduler.advanceTo(clock);
        scheduler.lagging.catchUpForHost();
    }

    /** Lets time pass until a clock, but stops as soon as {@link #interruptLevel()} changes, as a stopped CPU needs. */
    public void advanceUntilInterrupt(long clock) {
        scheduler.advanceUntilInterrupt(clock);
        scheduler.lagging.catchUpForHost();
    }

    /** Runs to the end of the current field, and returns it. */
    public Frame runFrame() {
        scheduler.finishField();
        return frame();
    }

    /** Returns the last complete field, which is black before the first. */
    public Frame frame() {
        return chips.denise.frame();
    }

    /** Returns the number of complete fields. */
    public long frameCount() {
        return chips.denise.frameCount();
    }

    /** Returns the port through which a CPU competes for slots. */
    public CpuBus cpuBus() {
        return cpuBus;
    }

    /** Returns the game ports, the serial line, the disk lines and the sound. */
    public Ports ports() {
        return ports;
    }

    /** Returns the level, 0 to 6, on the IPL pins. They follow INTENA and INTREQ by a few colour clocks. */
    public int interruptLevel() {
        return chips.paula.interruptLevel(beam.clock());
    }

    /** Returns a clock before which the level cannot change, unless a register is written or an input changes. */
    public long nextInterruptClock() {
        return scheduler.nextInterruptClock();
    }

    /** Drives the INT2 pin, to which an Amiga connects CIA-A. */
    public void setInt2(boolean asserted) {
        chips.paula.setInt2(asserted, beam.clock());
        scheduler.quiet.reschedule();
    }

    /** Drives the INT6 pin, to which an Amiga connects CIA-B. */
    public void setInt6(boolean asserted) {
        chips.paula.setInt6(asserted, beam.clock());
        scheduler.quiet.reschedule();
    }

    /**
     * Pulses the light pen's pin. With LPEN set, VPOSR and VHPOSR then hold this position until vertical blank ends.
     */
    public void triggerLightPen() {
        beam.latchPen();
    }

    /** Pulls the reset line, which stops all DMA and interrupts. Chip RAM, the clock and the beam go on. */
    public void reset() {
        scheduler.pause();
        chips.reset();
    }

    /** Attaches a listener for lines and frames. */
    public void addBeamListener(BeamListener listener) {
        listeners.addWatcher(Objects.requireNonNull(listener, "listener"));
    }

    /**
     * Attaches a part of the host's machine that counts lines or frames, such as a CIA. It is called before the
     * listeners, and also while the chipset is {@link #setQuiet quiet}. If the host uses {@link CpuBus#idleUntil}, a
     * part too must {@link #catchUp} before it uses the RAM array.
     */
    public void connectSync(BeamListener part) {
        listeners.addPart(Objects.requireNonNull(part, "part"));
    }

    /**
     * Keeps what happens from the beam, sound and serial listeners, or lets them hear again. This is for frames that
     * the user must not notice, in run-ahead or a replay. Observers and {@link #connectSync connected parts} go on.
     */
    public void setQuiet(boolean quiet) {
        listeners.quiet = quiet;
        chips.paula.sound().setQuiet(quiet);
    }

    /** Returns whether listeners hear nothing. */
    public boolean isQuiet() {
        return listeners.quiet;
    }

    /** Detaches a listener or a connected part, if it is attached. */
    public void removeBeamListener(BeamListener listener) {
        listeners.remove(listener);
    }

    /** Returns the means to look inside without side effects. */
    public Inspector inspect() {
        return inspector;
    }

    /** Returns a snapshot of the chips, chip RAM and both frames, at any colour clock. */
    public byte[] save() {
        return Snapshot.save(SNAPSHOT_KIND, this);
    }

    /**
     * Goes back to a snapshot of a chipset with the same standard and RAM size. Listeners and observers stay attached.
     *
     * @throws SnapshotException if the snapshot is refused, which leaves this chipset as it was
     */
    public void restore(byte[] snapshot) {
        Snapshot.restore(snapshot, SNAPSHOT_KIND, this);
    }

    /** Builds the chipset that a snapshot holds. */
    public static Chipset load(byte[] snapshot) {
        Builder builder = builder();
        Snapshot.open(snapshot, SNAPSHOT_KIND).section("CONF", 1, codec -> configuration(codec, builder));
        Chipset chips = builder.build();
        chips.restore(snapshot);
        return chips;
    }

    @Override
    public void state(StateCodec codec) {
        codec.begin("CONF", 1);
        VideoStandard savedVideo = codec.choice(video);
        int savedSize = ramSize(codec, ram.size());
        codec.end();
        if (savedVideo != video || savedSize != ram.size()) {
            throw new SnapshotException("the snapshot is of a " + savedVideo + " chipset with " + savedSize / 1024
                    + " KiB of chip RAM, not " + video + " with " + ram.size() / 1024 + " KiB");
        }
        scheduler.pause();
        codec.begin("CRAM", 1);
        codec.bytes(ram.bytes());
        codec.end();
        chips.state(codec);
        chips.paula.sound().state(codec, clock());
    }

    private static int ramSize(StateCodec codec, int size) {
        return 1 << codec.range(Integer.numberOfTrailingZeros(size), 18, 21);
    }

    private static void configuration(StateCodec codec, Builder builder) {
        builder.video = codec.choice(builder.video);
        builder.ramSize = ramSize(codec, builder.ramSize);
    }

    private void trace(int address, int register, int value, int direction) {
        if (chips.bus.tracer != null) {
            tracer.moveTo(beam.lineStart, beam.line, beam.slot);
            tracer.transfer(SlotOwner.HOST, address, register, value & 0xFFFF, direction, BusEvent.NONE);
        }
    }

    private int checkAddress(int address) {
        if (address != chips.bus.wrap(address)) {
            throw new IllegalArgumentException(
                    String.format("address must be even and below $%X, not $%X", ram.size(), address));
        }
        return address;
    }

    private static int checkOffset(int offset) {
        if ((offset & ~0x1FE) != 0) {
            throw new IllegalArgumentException(String.format("offset must be even and at most $1FE, not $%X", offset));
        }
        return offset;
    }

    private static String name(int offset) {
        return Objects.toString(Register.at(offset), String.format("$%03X", offset));
    }
}
