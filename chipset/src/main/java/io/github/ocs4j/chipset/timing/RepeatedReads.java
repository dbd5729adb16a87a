package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.wiring.Chips;

/**
 * A shortcut for a CPU that waits in a loop: whole rounds of its reads get their slots, and nothing is read.
 *
 * <p>It is exact because each read is given the slot that it would get, and the rounds end before anything that they read
 * could change: within quiet slots in which the Copper sleeps, that takes a blit or the beam, and both are foreseen.
 */
final class RepeatedReads {
    private static final int BZERO = 0x2000;

    private final Chips chips;
    private final BeamCounters beam;
    private final QuietSlots quiet;
    private final SlotPlan plan;
    private final BlitBacklog backlog;

    /** The last slot that a whole round took. */
    private int lastSlot;

    RepeatedReads(Chips chips, QuietSlots quiet, SlotPlan plan, BlitBacklog backlog) {
        this.chips = chips;
        this.quiet = quiet;
        this.plan = plan;
        this.backlog = backlog;
        beam = chips.beam;
    }

    /** Runs the rounds from the current slot that end by another, and returns the slot at which the last one ends. */
    int run(ReadPattern pattern, int limit) {
        int start = beam.slot;
        limit = backlog.isForeseeable() ? Math.min(limit, holdsUntil(pattern)) : start;
        int end = start;
        while (true) {
            backlog.mark();
            int next = round(pattern, end, limit);
            if (next > limit || next == end) {
                backlog.backToMark();
                break;
            }
            end = next;
        }
        if (end != start && pattern.lastAccess >= 0) {
            finish(pattern, pattern.lastAccess);
        }
        return end;
    }

    /** Returns a slot before which every read gives what the loop needs. */
    private int holdsUntil(ReadPattern pattern) {
        int until = beam.lineLength;
        for (int step = 0; step < pattern.size; step++) {
            int address = pattern.addresses[step];
            int word = pattern.words[step];
            if (pattern.kinds[step] == ReadPattern.RAM) {
                until = backlog.mayWrite(address, 2) ? 0 : until;
                word = chips.bus.ram.readWord(address);
            } else if (pattern.kinds[step] == ReadPattern.REGISTER) {
                until = Math.min(until, holdsUntil(address, pattern.masks[step]));
                word = until == 0 ? word : quiet.read(address);
                boolean seesBzero = address == Offsets.DMACONR && (pattern.masks[step] & BZERO) != 0;
                until = seesBzero && backlog.mayClearBzero() ? 0 : until;
            }
            if (((word ^ pattern.words[step]) & pattern.masks[step]) != 0) {
                return 0;
            }
        }
        return until;
    }

    private int holdsUntil(int register, int mask) {
        return switch (register) {
            case Offsets.DMACONR, Offsets.INTENAR, Offsets.INTREQR, Offsets.POTGOR -> beam.lineLength;
            case Offsets.VPOSR -> beam.slotOfNextLineNumber();
            case Offsets.VHPOSR -> (mask & 0xFF) == 0 ? beam.slotOfNextLineNumber() : 0;
            default -> 0;
        };
    }

    /** Returns the slot at which a round ends, which is beyond the limit if it does not fit. */
    private int round(ReadPattern pattern, int from, int limit) {
        int slot = from;
        int taken = lastSlot;
        for (int step = 0; step < pattern.size; step++) {
            slot += pattern.gaps[step];
            int kind = pattern.kinds[step];
            if (slot >= limit) {
                return limit + 1;
            } else if (kind < ReadPattern.SLOT) {
                slot += Math.floorMod(kind - beam.lineStart - slot, ReadPattern.E_CLOCK);
            } else {
                taken = backlog.isOpen ? backlog.firstLeft(slot, slot, limit) : plan.nextFree(slot);
                slot = taken + 1;
            }
        }
        slot += pattern.gaps[pattern.size];
        lastSlot = slot > limit ? lastSlot : taken;
        return slot;
    }

    /** Makes the last read, which leaves its word on the bus. */
    private void finish(ReadPattern pattern, int step) {
        beam.slot = lastSlot;
        if (pattern.kinds[step] == ReadPattern.RAM) {
            chips.bus.cpuWord = chips.bus.ram.readWord(pattern.addresses[step]);
        } else if (pattern.kinds[step] == ReadPattern.REGISTER) {
            chips.bus.cpuWord = quiet.read(pattern.addresses[step]);
        }
        beam.slot++;
    }
}
