package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.cia.Keyboard;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.floppy.FloppyDrive;
import org.jspecify.annotations.Nullable;

/**
 * The two CIAs and what is wired to them. Their events and the chips' time advance together in {@link #runTo}, so that
 * each interrupt reaches Paula at its own clock. Everything else here acts at the chipset's present clock.
 */
public final class Peripherals implements BeamListener, Stateful {
    /** The E clock is a tenth of the CPU's. */
    static final int E_CLOCK = 5;

    private static final int SHORT_LINE = 227;

    /** CIA-B counts the end of horizontal sync, and CIA-A that of vertical sync. */
    private static final int HSYNC_END_SLOT = 35;

    private static final int VSYNC_END_LINE = 5;
    private static final int VSYNC_END_SLOT = 132;

    private static final int OVERLAY = 0x01;
    private static final int LED = 0x02;
    private static final int FIRE_0 = 0x40;

    /** Each CIA is selected while its address line is low. */
    private static final int NOT_CIA_A = 0x1000;

    private static final int NOT_CIA_B = 0x2000;

    private final Chipset chips;
    private final Memory memory;
    private final Cia ciaA = new Cia();
    private final Cia ciaB = new Cia();
    private final Keyboard keyboard = new Keyboard(ciaA);
    private final FloppyDrive drive = new FloppyDrive();
    private int fireButtons;
    private boolean int2;
    private boolean int6;
    private long indexAt = Long.MAX_VALUE;

    /** The chips may run up to this clock without us. It is never beyond the start of the next line. */
    long nextEvent;

    Peripherals(Chipset chips, Memory memory) {
        this.chips = chips;
        this.memory = memory;
        chips.addBeamListener(this);
        chips.ports().connectDisk(drive);
    }

    /** Brings the chips and the CIAs to a clock. An event that fell inside a wait for the bus arrives at its end. */
    void runTo(long clock) {
        while (nextEvent <= clock) {
            chips.cpuBus().idleUntil(nextEvent);
            runDueEvents();
        }
        chips.cpuBus().idleUntil(clock);
    }

    private void runDueEvents() {
        long now = chips.clock();
        for (long tick = nextTick(); tick * E_CLOCK <= now; tick = nextTick()) {
            ciaA.runEvent(tick);
            ciaB.runEvent(tick);
            keyboard.runEvent(tick);
        }
        if (indexAt <= now) {
            ciaB.pulseFlag(tick());
            indexAt = drive.nextIndex(now);
        }
        changed();
    }

    private long nextTick() {
        long cias = Math.min(ciaA.nextEvent(), ciaB.nextEvent());
        return Math.min(Math.min(cias, keyboard.nextEvent()), Cia.NEVER);
    }

    private long tick() {
        return chips.clock() / E_CLOCK;
    }

    private void changed() {
        if (int2 != ciaA.interrupt()) {
            int2 = !int2;
            chips.setInt2(int2);
        }
        if (int6 != ciaB.interrupt()) {
            int6 = !int6;
            chips.setInt6(int6);
        }
        schedule();
    }

    void schedule() {
        long lineEnd = chips.clock() + Math.max(1, SHORT_LINE - chips.slot());
        nextEvent = Math.min(lineEnd, Math.min(indexAt, nextTick() * E_CLOCK));
    }

    @Override
    public void onLine(long clock, int line) {
        ciaB.pulseTimeOfDay((clock + HSYNC_END_SLOT) / E_CLOCK);
        if (line == VSYNC_END_LINE) {
            ciaA.pulseTimeOfDay((clock + VSYNC_END_SLOT) / E_CLOCK);
        }
        nextEvent = Math.min(nextEvent, clock);
    }

    /** CIA-B drives the upper byte and CIA-A the lower; a byte that neither drives keeps its value. */
    int read(int address, int floating) {
        int register = address >> 8 & 15;
        int high = (address & NOT_CIA_B) == 0 ? ciaB.read(tick(), register) : floating >> 8;
        int low = floating & 0xFF;
        if ((address & NOT_CIA_A) == 0) {
            low = ciaA.read(tick(), register);
            if (register == Cia.PRA) {
                low &= ~(fireButtons | drive.status(chips.clock()));
            }
        }
        changed();
        return high << 8 | low;
    }

    void write(int address, int word) {
        int register = address >> 8 & 15;
        if ((address & NOT_CIA_B) == 0) {
            int before = ciaB.pins(Cia.PRB);
            ciaB.write(tick(), register, word >> 8);
            if (ciaB.pins(Cia.PRB) != before) {
                chips.ports().diskWillChange();
                drive.control(chips.clock(), ciaB.pins(Cia.PRB));
                indexAt = drive.nextIndex(chips.clock());
            }
        }
        if ((address & NOT_CIA_A) == 0) {
            ciaA.write(tick(), register, word & 0xFF);
            memory.setOverlay((ciaA.pins(Cia.PRA) & OVERLAY) != 0);
            keyboard.watchDataLine(tick());
        }
        changed();
    }

    void reset() {
        chips.ports().diskWillChange();
        ciaA.reset();
        ciaB.reset();
        drive.reset();
        keyboard.watchDataLine(tick());
        indexAt = Long.MAX_VALUE;
        changed();
    }

    /** Presses or releases a key, and tells whether the keyboard now pulls the reset line. */
    public boolean key(int code, boolean down) {
        boolean reset = keyboard.key(tick(), code, down);
        schedule();
        return reset;
    }

    public void setFireButton(int port, boolean pressed) {
        fireButtons = pressed ? fireButtons | FIRE_0 << port : fireButtons & ~(FIRE_0 << port);
    }

    public boolean isPowerLedBright() {
        return (ciaA.pins(Cia.PRA) & LED) == 0;
    }

    public @Nullable Disk disk() {
        return drive.disk();
    }

    public void insertDisk(@Nullable Disk disk) {
        chips.ports().diskWillChange();
        drive.insert(disk);
        indexAt = drive.nextIndex(chips.clock());
        schedule();
    }

    @Override
    public void state(StateCodec codec) {
        codec.section("CIAA", 1, ciaA);
        codec.section("CIAB", 1, ciaB);
        codec.section("KEYS", 1, keyboard);
        codec.section("DF0:", 1, drive);
        fireButtons = codec.u8(fireButtons);
        indexAt = codec.i64(indexAt);
        int2 = ciaA.interrupt();
        int6 = ciaB.interrupt();
    }

    /** Tells whether restored state has no event long overdue, which would take for ever to catch up with. */
    boolean isInStepWithChips() {
        return nextTick() >= Math.max(0, tick() - 1);
    }
}
