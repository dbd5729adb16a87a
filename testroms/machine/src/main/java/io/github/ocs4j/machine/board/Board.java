package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.SnapshotException;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.m68k.Bus;
import io.github.ocs4j.machine.m68k.Cpu;
import io.github.ocs4j.machine.m68k.M68000;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parts of an A500, wired together, and the loop that runs them. Between calls the CPU and chips share a clock. */
public final class Board implements Stateful {
    private static final int MAX_CPU_STATE = 1 << 16;

    private final Fitting fitting;
    private final @Nullable Firmware firmware;
    private final Chipset chips;
    private final Memory memory;
    private final Peripherals peripherals;
    private final SystemBus bus;
    private final Cpu cpu;
    private final @Nullable WaitLoops waitLoops;
    private int[] cpuState = {};
    private long stepStart;

    /** Builds a board that has not been reset yet. With no core it has an {@link M68000}, and takes its shortcuts. */
    public Board(Fitting fitting, @Nullable Firmware firmware, @Nullable Function<Bus, Cpu> core) {
        this.fitting = fitting;
        this.firmware = firmware;
        chips = Chipset.builder()
                .video(fitting.video)
                .chipRamSize(fitting.chipRam)
                .build();
        memory = new Memory(fitting, chips.chipRam().bytes());
        peripherals = new Peripherals(chips, memory, fitting.drives);
        bus = new SystemBus(this, chips, memory, peripherals, core == null);
        if (core == null) {
            M68000 own = new M68000(bus);
            cpu = own;
            waitLoops = new WaitLoops(own, bus, chips, memory, peripherals);
        } else {
            // Another core may want to see every instruction.
            cpu = core.apply(bus);
            waitLoops = null;
        }
        chips.cpuBus().tagSource(cpu::instructionAddress);
        if (firmware != null) {
            firmware.attach(this);
        }
    }

    public Fitting fitting() {
        return fitting;
    }

    public @Nullable Firmware firmware() {
        return firmware;
    }

    public Chipset chipset() {
        return chips;
    }

    public Memory memory() {
        return memory;
    }

    public Peripherals peripherals() {
        return peripherals;
    }

    /** Returns the CPU's bus, on which accesses take their time and reach the custom chips and CIAs. */
    public Bus bus() {
        return bus;
    }

    public Cpu cpu() {
        return cpu;
    }

    public void reset() {
        bus.resume();
        bus.resetDevices();
        cpu.reset();
        bus.catchUp();
    }

    /** Brings the CIAs up to the chips, in case the host has let time pass through the chipset itself. */
    public void settle() {
        bus.resume();
        bus.catchUp();
    }

    /** Ends any wait that the CPU is in, since a listener may be about to change what it reads. */
    public void expectChange() {
        bus.changes++;
    }

    public void step() {
        bus.resume();
        try {
            cpu.step();
        } finally {
            bus.catchUp();
        }
    }

    /** Runs until a field is complete, and on to the end of that instruction. */
    public void runFrame() {
        runFrameUntil(Long.MAX_VALUE);
    }

    /** As {@link #runFrame}, but it also stops at the end of the first instruction that reaches a clock. */
    public void runFrameUntil(long clock) {
        long frame = chips.frameCount();
        bus.resume();
        bus.wakeBy = clock;
        try {
            while (chips.frameCount() == frame && bus.now < clock) {
                runUntil(Math.min(peripherals.nextEvent, clock));
                peripherals.runTo(bus.now);
            }
        } finally {
            bus.wakeBy = Long.MAX_VALUE;
            bus.catchUp();
        }
    }

    private void runUntil(long clock) {
        // A loop that is run forward leaves no trace of where its instructions began.
        if (waitLoops != null && bus.wakeBy == Long.MAX_VALUE) {
            waitLoops.runUntil(clock);
            return;
        }
        while (bus.now < clock) {
            stepStart = bus.now;
            cpu.step();
        }
    }

    /** Returns the clock at which {@link #runFrameUntil} began its last instruction. */
    public long stepStart() {
        return stepStart;
    }

    boolean callFirmware(int opcode) {
        if (firmware == null || !memory.isRom(cpu.pc() - 2)) {
            return false;
        }
        bus.catchUp();
        firmware.call(opcode);
        bus.resume();
        return true;
    }

    @Override
    public void state(StateCodec codec) {
        if (!codec.isCheckpoint()) {
            checkFitting(codec);
        }
        codec.section("MEMO", 1, memory);
        // The drive comes before the chips, since Paula may look at the disk as it is restored.
        codec.section("PERI", 2, peripherals);
        chips.state(codec);
        codec.section("BUS ", 1, bus);
        codec.begin("CPU ", 1);
        cpuState(codec);
        codec.end();
        if (firmware != null) {
            codec.section("FIRM", firmware.stateVersion(), firmware);
        }
        if (codec.isRestoring()) {
            peripherals.followChips(codec);
        }
    }

    private void checkFitting(StateCodec codec) {
        Fitting saved = fitting.copy();
        saved.state(codec);
        String difference = fitting.difference(saved);
        if (!difference.isEmpty()) {
            throw new SnapshotException("the snapshot is of a machine with another " + difference);
        }
    }

    private void cpuState(StateCodec codec) {
        int[] state = codec.isRestoring() ? cpuState : cpu.saveState(cpuState);
        int length = codec.range(state.length, 0, MAX_CPU_STATE);
        state = cpuState = length == state.length ? state : new int[length];
        codec.ints(state);
        if (codec.isRestoring()) {
            try {
                cpu.restoreState(state);
            } catch (IllegalArgumentException refusal) {
                throw new SnapshotException("the snapshot is from another CPU core: " + refusal.getMessage());
            }
        }
    }
}
