package io.github.ocs4j.machine.board;

import io.github.ocs4j.chipset.WaitLoop;
import io.github.ocs4j.machine.cia.Cia;

/** The CIA registers that a {@link Rehearsal}'s round reads, and for how long they will give the same. */
final class PolledCias {
    /** A read lets this many clocks pass, and then waits for its phase of the E clock. */
    static final int SHORTEST_WAIT = shortestWait();

    static final int PHASE = (int) (Cia.transferClock(0) % Cia.E_CLOCK);

    private final Peripherals peripherals;

    /** The addresses at which an ICR is read, which a pulse on the TOD pin can change. */
    private final int[] icrs = new int[WaitLoop.MAX_STEPS];

    private int count;
    private long until;

    PolledCias(Peripherals peripherals) {
        this.peripherals = peripherals;
    }

    private static int shortestWait() {
        long shortest = Long.MAX_VALUE;
        for (int phase = 0; phase < Cia.E_CLOCK; phase++) {
            shortest = Math.min(shortest, Cia.transferClock(phase) - phase);
        }
        return (int) shortest;
    }

    void startRound() {
        count = 0;
        until = Long.MAX_VALUE;
    }

    /** Adds a register, and returns whether it can be read at the chips' clock with no effect. */
    boolean add(int address, long clock) {
        if (Peripherals.registerAt(address) == Cia.ICR) {
            icrs[count++] = address;
        }
        until = Math.min(until, peripherals.holdsUntil(address));
        return until > clock;
    }

    /** Returns a clock before which they all hold, as far as this line goes. */
    long holdUntil() {
        return until;
    }

    /** Call this at the start of each line of the wait. */
    void startLine() {
        for (int i = 0; i < count; i++) {
            until = Math.min(until, peripherals.holdsUntil(icrs[i]));
        }
    }
}
