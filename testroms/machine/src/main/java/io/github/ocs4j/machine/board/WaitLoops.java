package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.machine.m68k.M68000;

/**
 * A shortcut for a CPU that waits in a loop. If a {@link Rehearsal} finds that a round changes nothing but a {@link
 * LoopCounter}, the chips run further rounds by themselves.
 *
 * <p>It is exact because the CPU's next round depends on its state and on what it reads, and nothing else. The chips
 * stop before anything that they or a CIA give could change, and all else that a round may read changes only by a
 * write or by the host.
 */
final class WaitLoops {
    private static final int LONGEST_LOOP = 256;

    /** After each round that is no wait, twice as many go by before the next try, up to this. */
    private static final int LONGEST_PAUSE = 256;

    /** A wait that has been short so far may be long the next time. */
    private static final int LONGEST_PAUSE_IN_WAIT = 32;

    private static final int LOOPS = 64;

    /** A wait of fewer colour clocks costs more to skip than to run. */
    private static final int WORTHWHILE = 110;

    private final M68000 cpu;
    private final SystemBus bus;
    private final Chipset chips;
    private final Peripherals peripherals;
    private final Rehearsal rehearsal;

    /** The top of the loop that the CPU last went round, and the bus's count of changes when it was last there. */
    private int top;

    private int changes;

    /** The bus's sum of the writes in the last round. */
    private int writes;

    /** These are kept for each loop, by the low bits of its top, since programs go from one to another and back. */
    private final int[] pauses = new int[LOOPS];

    private final int[] roundsToPause = new int[LOOPS];

    WaitLoops(M68000 cpu, SystemBus bus, Chipset chips, Memory memory, Peripherals peripherals) {
        this.cpu = cpu;
        this.bus = bus;
        this.chips = chips;
        this.peripherals = peripherals;
        rehearsal = new Rehearsal(cpu, bus, chips, memory, peripherals);
    }

    /** Runs the CPU to a clock, which is the next event; or to a later one, if it waits through whole lines. */
    void runUntil(long end) {
        while (bus.now < end) {
            bus.stepsUntil = end;
            cpu.step();
            bus.stepsUntil = 0;
            int back = cpu.instructionAddress() - cpu.pc();
            if (back >= 0 && back <= LONGEST_LOOP) {
                end = afterJumpBack(end);
            }
        }
    }

    private long afterJumpBack(long end) {
        boolean writesAnew = bus.writes != 0 && bus.writes != writes;
        writes = bus.writes;
        bus.writes = 0;
        if (cpu.pc() != top || bus.changes != changes || writesAnew) {
            top = cpu.pc();
            changes = bus.changes;
        } else if (--roundsToPause[place()] < 0 && bus.now < end && end == peripherals.nextEvent) {
            return skip(end);
        }
        return end;
    }

    private int place() {
        return top >> 1 & (LOOPS - 1);
    }

    private long skip(long end) {
        long start = bus.now;
        int level = bus.interruptLevel();
        boolean waits = rehearsal.findsWait();
        changes = bus.changes;
        if (waits) {
            end = runForward(level, end);
            rehearsal.replay();
        }
        int place = place();
        if (bus.now - start < WORTHWHILE) {
            roundsToPause[place] = pauses[place];
            pauses[place] = Math.min(2 * pauses[place] + 1, waits ? LONGEST_PAUSE_IN_WAIT : LONGEST_PAUSE);
        } else {
            // What has ended the wait must get into the registers before a round can leave them as they were.
            roundsToPause[place] = 1;
            pauses[place] = 0;
        }
        return end;
    }

    private long runForward(int level, long end) {
        long frame = chips.frameCount();
        bus.tellWord();
        rehearsal.loop.startAt(bus.now);
        long countEnds = bus.now + rehearsal.lastsFor();
        PolledCias cias = rehearsal.cias;
        long until = Math.min(countEnds, cias.holdUntil());
        while (chips.cpuBus().repeat(rehearsal.loop, level, Math.min(end, until))
                && chips.clock() < until
                && chips.clock() == end
                && chips.frameCount() == frame
                && bus.changes == changes
                && peripherals.passLineStart()) {
            end = peripherals.nextEvent;
            cias.startLine();
            until = Math.min(until, cias.holdUntil());
        }
        return end;
    }
}
