package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.agnus.FixedSlots;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.copper.Copper;
import io.github.ocs4j.chipset.paula.Paula;
import io.github.ocs4j.chipset.wiring.Arbiter;
import io.github.ocs4j.chipset.wiring.Chips;
import io.github.ocs4j.chipset.wiring.Port;

/**
 * A shortcut through slots in which no delayed write or event is due and nobody observes.
 *
 * <p>It is exact because, with those gone, the {@link Arbiter}'s slot is only a fetch, the Copper's turn and a blitter
 * cycle. The fetches and the cycles {@link LaggingTransfers lag}, so just the Copper's turns are left, and the CPU
 * looks up a free slot.
 */
public final class QuietSlots {
    final LaggingTransfers lagging;

    /**
     * The first slot that needs Paula or the plain model, or the end of the line. It is 0 while that model has the
     * chips.
     */
    int end;

    /** The same, or the Copper's next turn if that is sooner. */
    int idleEnd;

    /** Whether the last call of {@link #goOn} wrote to RAM. */
    boolean hasServedDisk;

    private final Chips chips;
    private final BeamCounters beam;
    private final Copper copper;
    private final Arbiter arbiter;
    private final SlotPlan plan;
    private final LaggingFetches fetches;
    private final BlitBacklog backlog;
    private final ColourMoves colourMoves;
    private boolean inCharge;
    private int paulaSlot;

    /** The first slot that needs the plain model if no delayed write comes sooner. */
    private int plannedEnd;

    /** The first slot in which the blitter must take a step of its own. */
    private int steadyEnd;

    QuietSlots(Chips chips, Arbiter arbiter) {
        this.chips = chips;
        this.arbiter = arbiter;
        beam = chips.beam;
        copper = chips.copper;
        plan = new SlotPlan(chips);
        lagging = new LaggingTransfers(chips, plan);
        fetches = lagging.fetches;
        backlog = lagging.backlog;
        colourMoves = new ColourMoves(chips, plan, backlog);
    }

    /** Takes over from the plain model at a slot that has not run, unless that slot needs it too. */
    void resume(int slot) {
        if (chips.registers.nextArrival() <= beam.lineStart + slot || slot == beam.holdSlot()) {
            return;
        }
        inCharge = true;
        plan.make(slot);
        fetches.resume(slot);
        paulaSlot = plan.nextPaulaSlot(slot);
        int hold = slot < beam.holdSlot() ? beam.holdSlot() : beam.lineLength;
        plannedEnd = (int) Math.min(Math.min(plan.nextAwkward(slot), hold), beam.fieldDeadline() - beam.lineStart);
        steadyEnd = backlog.resume(slot, arbiter.cpuPatience());
        reschedule();
    }

    /** Call this after anything that can move a delayed write or one of Paula's events. */
    public void reschedule() {
        if (inCharge) {
            long next = Math.min(chips.registers.nextArrival(), chips.paula.nextEvent());
            long planned = beam.lineStart + Math.min(Math.min(plannedEnd, steadyEnd), paulaSlot);
            end = (int) Math.max(0, Math.min(planned, next) - beam.lineStart);
            idleEnd = Math.min(end, copper.wake());
        }
    }

    /**
     * Moves {@link #end} on and returns true, if the blit has not got as far as it might or only Paula has something
     * due.
     */
    boolean goOn() {
        int slot = beam.slot;
        if (!inCharge || slot >= plannedEnd || chips.registers.nextArrival() <= beam.clock()) {
            return false;
        }
        hasServedDisk = false;
        if (slot >= steadyEnd) {
            return backlog.isOpen && countOn(slot);
        }
        servePaula(slot);
        return true;
    }

    private boolean countOn(int slot) {
        lagging.reads.catchUp();
        steadyEnd = backlog.lastsUntil(slot);
        reschedule();
        return steadyEnd > slot;
    }

    private void servePaula(int slot) {
        fetches.catchUpAudio();
        chips.paula.runEvents(beam.clock());
        if (slot == paulaSlot) {
            int register = chips.fixedSlots.registerAt(slot);
            if (register == Offsets.DSKDATR) {
                hasServedDisk = true;
                lagging.catchUp();
            } else {
                lagging.beforeRamRead(chips.dma.pointer(register, slot));
            }
            chips.dma.servePaula(register, slot);
            paulaSlot = plan.nextPaulaSlot(++beam.slot);
        }
        reschedule();
    }

    /**
     * Returns whether the slot at {@link #end} needs the plain model only for the blitter, or for writes that move no
     * slot.
     */
    boolean keepsPlan() {
        return inCharge
                && beam.slot < Math.min(plannedEnd, paulaSlot)
                && chips.paula.nextEvent() > beam.clock()
                && (beam.slot >= FixedSlots.FIRST_SPRITE_SLOT || beam.slot < copper.wake())
                && chips.registers.dueWritesMoveNoSlot();
    }

    /**
     * Runs such a slot as the {@link Arbiter} does, but the fetches go on lagging. Returns whether the CPU may have it.
     */
    boolean runPlannedSlot(long cpuRefusals) {
        int slot = beam.slot;
        lagging.stopCounting();
        if (chips.registers.onlyBlitterWritesAreDue()) {
            chips.registers.deliver();
        } else {
            fetches.catchUp();
            chips.registers.deliver();
            fetches.forgetPointers();
        }
        if (slot >= copper.wake()) {
            fetches.catchUp();
        }
        boolean free = plan.isFree(slot);
        if (free && chips.blitter.isRunning()) {
            fetches.beforeWrite(chips.blitter.destination());
        }
        free = arbiter.offerSlot(free, cpuRefusals);
        steadyEnd = backlog.resume(slot + 1, arbiter.cpuPatience());
        reschedule();
        return free;
    }

    /** Returns a bit for each coming slot that is sure to be free, as far as nothing happens but fetches. */
    public long freeSlots() {
        return backlog.isOpen || beam.slot >= idleEnd ? 0 : plan.freeBetween(beam.slot, idleEnd);
    }

    /** Leaves the chips as the plain model would have, and to it. Returns false if it had them already. */
    boolean handOver() {
        if (!inCharge) {
            return false;
        }
        fetches.handOver();
        lagging.stopCounting();
        inCharge = false;
        end = 0;
        idleEnd = 0;
        return true;
    }

    /** Writes a register with the slot that the Copper or the CPU has. */
    public void write(int offset, int value) {
        Port port = Port.at(offset);
        if (port == Port.COLOUR) {
            chips.registers.writeColour(offset, value, beam.clock());
            return;
        }
        if (port == Port.PLANE_DATA || port == Port.SPRITE) {
            fetches.catchUp();
        } else if (port == Port.PAULA && Paula.concernsAudio(offset, value)) {
            beforeAudioWrite();
        } else if ((port == Port.BLITTER || port == Port.BLITTER_START) && chips.blitter.isRunning()) {
            // The blit may not be steady any more.
            lagging.stopCounting();
            steadyEnd = 0;
        }
        chips.registers.write(offset, value, true);
        reschedule();
    }

    /** Writes one of the blitter's registers with no slot, and returns true; or does nothing for any other. */
    boolean writeForHost(int offset, int value) {
        Port port = Port.at(offset);
        if (!inCharge || (port != Port.BLITTER && port != Port.BLITTER_START)) {
            return false;
        }
        lagging.stopCounting();
        chips.registers.write(offset, value, false);
        if (chips.blitter.isRunning()) {
            steadyEnd = backlog.resume(beam.slot, arbiter.cpuPatience());
            reschedule();
        }
        return true;
    }

    /** What is written can make a word that is still to come lead to an interrupt. */
    private void beforeAudioWrite() {
        fetches.catchUpAudio();
        if (inCharge && beam.slot < FixedSlots.FIRST_SPRITE_SLOT) {
            plan.serveAudioOnTime();
            paulaSlot = plan.nextPaulaSlot(beam.slot);
            fetches.resume(beam.slot + 1);
        }
    }

    /** Runs to a slot, or less far if the Copper writes anything but a colour. */
    void runTo(int slot) {
        boolean undisturbed = true;
        while (undisturbed && copper.wake() < slot) {
            undisturbed = colourMoves.run(slot) || copperTurn();
        }
        if (undisturbed) {
            beam.slot = slot;
        }
        idleEnd = Math.min(end, copper.wake());
    }

    /** Gives the Copper its next turn, and returns false if that may have moved {@link #end}. */
    private boolean copperTurn() {
        int slot = copper.wake();
        beam.slot = slot;
        lagging.beforeRamRead(copper.pc());
        int result = copper.turn(slot, plan.isFree(slot), chips.blitter.isRunning());
        if (result == Copper.LEFT_BUS) {
            return true;
        }
        plan.take(slot);
        if (result == Copper.MOVED) {
            write(copper.register(), copper.value());
        }
        beam.slot++;
        return result != Copper.MOVED || copper.register() >= Offsets.COLOR00;
    }

    /**
     * Returns the first slot from {@code from} that is left to a CPU that has waited since another, if the Copper
     * sleeps until {@code limit}. If there is none before that, it returns one that is not before it.
     */
    private int firstLeft(int from, int waitingSince, int limit) {
        return backlog.isOpen ? backlog.firstLeft(from, waitingSince, limit) : plan.nextFree(from);
    }

    /**
     * Moves the beam to the slot that a CPU gets if it asks at a clock, and returns true; or not, if more than fetches
     * come first.
     */
    public boolean grantCpu(long clock) {
        long start = clock - beam.lineStart;
        if (start >= idleEnd || start < beam.slot) {
            return false;
        }
        int slot = (int) start;
        if (!backlog.isOpen) {
            slot = plan.nextFree(slot);
        } else if (chips.cpuGaveUpAt != clock) {
            slot = backlog.firstLeft(slot, idleEnd);
        } else {
            return false;
        }
        if (slot >= idleEnd) {
            return false;
        }
        beam.slot = slot;
        return true;
    }

    /** Runs to the first slot that is left to a waiting CPU and returns true, or stops at {@code limit} or sooner. */
    boolean runToCpuSlot(int waitingSince, int limit) {
        boolean granted;
        while (true) {
            int quietEnd = Math.min(limit, copper.wake());
            int slot = firstLeft(beam.slot, waitingSince, quietEnd);
            granted = slot < quietEnd;
            beam.slot = Math.min(slot, quietEnd);
            if (granted || quietEnd == limit || !copperTurn()) {
                break;
            }
        }
        idleEnd = Math.min(end, copper.wake());
        return granted;
    }
}
