package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.cia.Keyboard;
import io.github.ocs4j.machine.cia.SyncWires;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.floppy.FloppyCable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two CIAs and what is wired to them. Their events and the chips' time advance together in {@link #runTo}, so that
 * each interrupt reaches Paula at its own clock. Everything else here acts at the chipset's present clock.
 */
public final class Peripherals implements BeamListener, Stateful {
    private static final int SHORT_LINE = 227;

    /** No running timer goes for longer than this without an underflow, in ticks. */
    private static final int LONGEST_PERIOD = 0x10004;

    private static final int OVERLAY = 0x01;
    private static final int LED = 0x02;
    private static final int FIRE_0 = 0x40;
    private static final int MOUSE_PORT = 0;

    /** Each CIA is selected while its address line is low. */
    private static final int NOT_CIA_A = 0x1000;

    private static final int NOT_CIA_B = 0x2000;

    private final Chipset chips;
    private final Memory memory;
    private final Cia ciaA = Cia.a();
    private final Cia ciaB = Cia.b();
    private final Keyboard keyboard = new Keyboard(ciaA);
    private final FloppyCable cable;
    private final DiskBox box = new DiskBox();
    private int fireButtons;
    private boolean fromVersion1;
    private boolean int2;
    private boolean int6;
    private long indexAt = Long.MAX_VALUE;

    /** CIAs that cannot interrupt are left behind, but not so far that catching up would be a stall. */
    private long ciasRunBy;

    /** The chips may run up to this clock without us. It is never beyond the start of the next line. */
    long nextEvent;

    Peripherals(Chipset chips, Memory memory, int drives) {
        this.chips = chips;
        this.memory = memory;
        cable = new FloppyCable(chips, drives);
        SyncWires.connect(chips, ciaA, ciaB);
        chips.connectSync(this);
        chips.ports().setPullUps(MOUSE_PORT, true);
    }

    /** Brings the chips and the CIAs to a clock. An event that fell inside a wait for the bus arrives at its end. */
    void runTo(long clock) {
        while (nextEvent <= clock) {
            chips.cpuBus().idleUntil(nextEvent);
            runDueEvents();
        }
        chips.cpuBus().idleUntil(clock);
    }

    /**
     * Takes the start of a line, at which the chips are, and returns true; or does nothing if more than that is due.
     */
    boolean passLineStart() {
        boolean isAll = nextEvent == chips.clock() && chips.slot() == 0 && nextOwnEvent() > nextEvent;
        if (isAll) {
            runDueEvents();
        }
        return isAll;
    }

    private void runDueEvents() {
        long tick = tick();
        if (Math.min(ciaA.nextEvent(), ciaB.nextEvent()) <= tick || tick >= ciasRunBy) {
            ciaA.runTo(tick);
            ciaB.runTo(tick);
            ciasRunBy = tick + LONGEST_PERIOD;
        }
        if (indexAt <= chips.clock()) {
            ciaB.pulseFlag(tick());
            indexAt = cable.nextIndex();
        }
        changed();
    }

    private long tick() {
        return Cia.tickAt(chips.clock());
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

    private void schedule() {
        long lineEnd = chips.clock() + Math.max(1, SHORT_LINE - chips.slot());
        nextEvent = Math.min(lineEnd, nextOwnEvent());
    }

    private long nextOwnEvent() {
        return Math.min(indexAt, Cia.clockOf(Math.min(ciaA.nextEvent(), ciaB.nextEvent())));
    }

    @Override
    public void onLine(long clock, int line) {
        nextEvent = Math.min(nextEvent, clock);
    }

    /** A8 to A11 choose the register of both CIAs. */
    static int registerAt(int address) {
        return address >> 8 & 15;
    }

    /** CIA-B drives the upper byte and CIA-A the lower; a byte that neither drives keeps its value. */
    int read(int address, int floating) {
        int register = registerAt(address);
        int high = (address & NOT_CIA_B) == 0 ? ciaB.read(tick(), register) : floating >> 8;
        int low = floating & 0xFF;
        if ((address & NOT_CIA_A) == 0) {
            low = ciaA.read(tick(), register);
            if (register == Cia.PRA) {
                low &= ~(fireButtons | cable.status());
            }
        }
        changed();
        return high << 8 | low;
    }

    /** Returns a clock before which {@link #read} gives the same and has no effect, as {@link Cia#holdsUntil} does. */
    long holdsUntil(int address) {
        int register = registerAt(address);
        long tick = (address & NOT_CIA_B) == 0 ? ciaB.holdsUntil(tick(), register) : Cia.NEVER;
        long status = Long.MAX_VALUE;
        if ((address & NOT_CIA_A) == 0) {
            tick = Math.min(tick, ciaA.holdsUntil(tick(), register));
            status = register == Cia.PRA ? cable.statusHoldsUntil() : status;
        }
        return tick == Cia.NEVER ? status : Math.min(status, Cia.clockOf(tick));
    }

    void write(int address, int word) {
        int register = registerAt(address);
        if ((address & NOT_CIA_B) == 0) {
            int before = ciaB.pins(Cia.PRB);
            ciaB.write(tick(), register, word >> 8);
            if (ciaB.pins(Cia.PRB) != before) {
                cable.control(ciaB.pins(Cia.PRB));
                indexAt = cable.nextIndex();
            }
        }
        if ((address & NOT_CIA_A) == 0) {
            ciaA.write(tick(), register, word & 0xFF);
            memory.setOverlay((ciaA.pins(Cia.PRA) & OVERLAY) != 0);
            chips.ports().setPowerLed(isPowerLedBright());
        }
        changed();
    }

    void reset() {
        ciaA.reset(tick());
        ciaB.reset(tick());
        cable.reset();
        chips.ports().setPowerLed(false);
        indexAt = Long.MAX_VALUE;
        changed();
    }

    /** Presses or releases a key, and tells whether the keyboard now pulls the reset line. */
    public boolean key(int code, boolean down) {
        boolean reset = keyboard.key(tick(), code, down);
        changed();
        return reset;
    }

    public void setFireButton(int port, boolean pressed) {
        fireButtons = pressed ? fireButtons | FIRE_0 << port : fireButtons & ~(FIRE_0 << port);
    }

    public boolean isPowerLedBright() {
        return (ciaA.pins(Cia.PRA) & LED) == 0;
    }

    public boolean isCapsLockOn() {
        return keyboard.isCapsLockOn();
    }

    public FloppyCable cable() {
        return cable;
    }

    public DiskBox box() {
        return box;
    }

    /** Returns the disk in DF0. */
    public @Nullable Disk disk() {
        return disk(0);
    }

    public @Nullable Disk disk(int drive) {
        return cable.drive(drive).disk().orElse(null);
    }

    public void insertDisk(int drive, @Nullable Disk disk) {
        if (drive == 0) {
            box.putBack(cable.drive(0));
        }
        cable.drive(drive).insert(disk);
        diskChanged();
    }

    /** Swaps the disk in DF0 for the next in the box. */
    public void nextDisk() {
        box.swap(cable.drive(0), chips.clock());
        diskChanged();
    }

    private void diskChanged() {
        indexAt = cable.nextIndex();
        schedule();
    }

    @Override
    public void state(StateCodec codec) {
        if (!codec.isRestoring()) {
            ciaA.runTo(tick());
            ciaB.runTo(tick());
        }
        ciaA.state(codec);
        ciaB.state(codec);
        keyboard.state(codec);
        cable.state(codec);
        fireButtons = codec.u8(fireButtons);
        indexAt = codec.i64(indexAt);
        fromVersion1 = codec.version() < 2;
        if (fromVersion1) {
            box.fill(List.of());
        } else {
            box.state(codec);
        }
    }

    /** Ends a restore, once the chips have their state too. */
    void followChips(StateCodec codec) {
        // A CIA that is long overdue would take for ever to catch up.
        codec.require(isInStep(ciaA) && isInStep(ciaB), "its clocks disagree");
        ciasRunBy = 0;
        int2 = ciaA.interrupt();
        int6 = ciaB.interrupt();
        if (fromVersion1) {
            chips.ports().setPullUps(MOUSE_PORT, true);
            chips.ports().setPowerLed(isPowerLedBright());
        }
        ciaA.runTo(tick());
        ciaB.runTo(tick());
        changed();
    }

    private boolean isInStep(Cia cia) {
        return (fromVersion1 && cia.tick() < 0) || Math.abs(tick() - cia.tick()) <= LONGEST_PERIOD;
    }
}
