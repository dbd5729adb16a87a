package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.agnus.FixedSlots;
import io.github.ocs4j.chipset.blitter.Blitter;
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

    /** The same as {@link #end}, if the blitter's own steps do not count. */
    int stepsEnd;

    /** Whether the last call of {@link #goOn} wrote to RAM. */
    boolean hasServedDisk;

    private final Chips chips;
    private final BeamCounters beam;
    private final Copper copper;
    private final Blitter blitter;
    private final Arbiter arbiter;
    private final SlotPlan plan;
    private final LaggingFetches fetches;
    private final BlitBacklog backlog;
    private final ColourMoves colourMoves;
    private final CopperWaits waits;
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
        blitter = chips.blitter;
        plan = new SlotPlan(chips);
        lagging = new LaggingTransfers(chips, plan, this::slotsReturned);
        fetches = lagging.fetches;
        backlog = lagging.backlog;
        waits = new CopperWaits(copper, plan);
        colourMoves = lagging.colourMoves;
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
        if (backlog.goesOn()) {
            steadyEnd = backlog.lastsUntil(slot);
            reschedule();
        } else {
            lagging.stopCounting();
            followBlitter(slot);
        }
    }

    /** Call this after anything that can move a delayed write or one of Paula's events. */
    public void reschedule() {
        if (inCharge) {
            long next = Math.min(chips.registers.nextArrival(), chips.paula.nextEvent());
            stepsEnd = (int) Math.max(
                    0, Math.min(beam.lineStart + Math.min(plannedEnd, paulaSlot), next) - beam.lineStart);
            end = Math.min(stepsEnd, steadyEnd);
            idleEnd = Math.min(end, copper.wake());
        }
    }

    /**
     * Deals with what is due at {@link #end} and returns true, if that is Paula, writes that move no slot, or a blit
     * that has not got as far as it might.
     */
    boolean goOn() {
        int slot = beam.slot;
        hasServedDisk = false;
        if (slot < stepsEnd) {
            return backlog.isOpen && countOn(slot);
        }
        if (!inCharge || slot >= plannedEnd) {
            return false;
        }
        if (chips.registers.nextArrival() <= beam.clock()) {
            return deliver(slot);
        }
        if (slot == paulaSlot && slot >= steadyEnd && !blitter.onlyWaitsForSlots()) {
            return false;
        }
        servePaula(slot);
        return true;
    }

    private boolean deliver(int slot) {
        int ports = chips.registers.duePorts();
        int harmless = Port.BLITTERS | Port.POINTER.bit();
        if ((ports & ~harmless & ~(slot >= FixedSlots.END_OF_SPRITE_SLOTS ? Port.SPRITE.bit() : 0)) != 0) {
            return false;
        }
        lagging.reads.catchUp();
        lagging.stopCounting();
        if ((ports & ~Port.BLITTERS) != 0) {
            fetches.catchUp();
            fetches.forgetPointers();
        }
        chips.registers.deliver();
        followBlitter(slot);
        return true;
    }

    private void followBlitter(int slot) {
        steadyEnd = backlog.resume(slot, arbiter.cpuPatience());
        colourMoves.beforeBlit();
        reschedule();
    }

    /** A blit may get on sooner than was thought. */
    private void slotsReturned() {
        steadyEnd = blitter.isRunning() ? 0 : steadyEnd;
        reschedule();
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
                lagging.beforeRead(chips.dma.pointer(register, slot));
            }
            chips.dma.servePaula(register, slot);
            paulaSlot = plan.nextPaulaSlot(++beam.slot);
        }
        reschedule();
    }

    /**
     * Runs a slot as the {@link Arbiter} does, but the fetches go on lagging; and more up to a limit, while the blit is
     * ending. Returns true, and stays in a slot, if a CPU that waits from another gets it.
     */
    boolean stepBlitter(int waitingSince, int limit) {
        lagging.stopCounting();
        int slot = beam.slot;
        boolean granted;
        boolean undisturbed = true;
        do {
            boolean free = plan.isFree(slot);
            if (slot >= copper.wake()) {
                colourMoves.catchUp();
                int result = copper.turn(slot, free, blitter.isRunning());
                free &= result == Copper.LEFT_BUS;
                undisturbed = result != Copper.MOVED || copperWrites();
            }
            if (free) {
                fetches.beforeWrite(blitter.destination());
                colourMoves.beforeWrite(blitter.destination());
            }
            granted = arbiter.offerToBlitter(free, slot++ - waitingSince) && slot > waitingSince;
            beam.slot += granted ? 0 : 1;
        } while (!granted
                && slot < limit
                && undisturbed
                && blitter.isEnding()
                && chips.paula.nextEvent() > beam.clock());
        followBlitter(slot);
        return granted;
    }

    /** Returns a bit for each coming slot that is sure to be free, as far as nothing happens but fetches. */
    public long freeSlots() {
        return backlog.isOpen || beam.slot >= certainEnd() ? 0 : plan.freeBetween(beam.slot, idleEnd);
    }

    /** Returns {@link #idleEnd}, if no write to RAM can bring that nearer. */
    int certainEnd() {
        return colourMoves.isUnderWay() ? 0 : idleEnd;
    }

    /** Leaves the chips as the plain model would have, and to it. Returns false if it had them already. */
    boolean handOver() {
        boolean wasInCharge = leave();
        lagging.stopCounting();
        return wasInCharge;
    }

    /** Does as {@link #handOver} after a line's last slot, but a blit goes on lagging. */
    void endLine() {
        leave();
        backlog.endLine();
    }

    private boolean leave() {
        if (!inCharge) {
            return false;
        }
        colourMoves.stop();
        fetches.handOver();
        waits.takeBackFrom(beam.slot);
        inCharge = false;
        stepsEnd = 0;
        end = 0;
        idleEnd = 0;
        return true;
    }

    /** Writes a register with the slot that the Copper or the CPU has. */
    public void write(int offset, int value) {
        Port port = Port.at(offset);
        if (port == Port.COLOUR) {
            colourMoves.catchUp();
            chips.registers.writeColour(offset, value, beam.clock());
            return;
        }
        if (port == Port.BLITTER && !blitter.isRunning()) {
            chips.registers.writeBlitterAtOnce(offset, value);
            return;
        }
        if (port == Port.PLANE_DATA || port == Port.SPRITE) {
            fetches.catchUp();
        } else if (port == Port.PAULA && Paula.concernsAudio(offset, value)) {
            beforeAudioWrite();
        } else if (offset == Offsets.SERDAT) {
            // A listener may call on the chips within this slot, which counts as run.
            waits.takeBackFrom(beam.slot + 1);
        } else if ((port == Port.BLITTER || port == Port.BLITTER_START) && blitter.isRunning()) {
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
        if (blitter.isRunning()) {
            followBlitter(beam.slot);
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

    /**
     * Runs to a limit, or less far if the Copper writes anything but a colour. Returns true, and stays in a slot, if a
     * CPU that waits from another gets it.
     */
    boolean run(int waitingSince, int limit) {
        boolean granted = false;
        while (true) {
            int wake = copper.wake();
            int quietEnd = Math.min(limit, wake);
            if (waitingSince < quietEnd) {
                int from = Math.max(beam.slot, waitingSince);
                int slot = backlog.isOpen ? backlog.firstLeft(from, waitingSince, quietEnd) : plan.nextFree(from);
                if (slot < quietEnd) {
                    beam.slot = slot;
                    granted = true;
                    break;
                }
            }
            beam.slot = quietEnd;
            int horizon = lagging.catchesUpEachTime() ? Math.min(limit, waitingSince) : stepsEnd;
            if (wake >= limit || !(colourMoves.foresee(horizon) || copperTurn(wake))) {
                break;
            }
        }
        idleEnd = Math.min(end, copper.wake());
        return granted;
    }

    /** Gives the Copper its next turn, and returns false if that may have moved {@link #end}. */
    private boolean copperTurn(int slot) {
        lagging.beforeRead(copper.pc());
        int result = copper.turn(slot, plan.isFree(slot), blitter.isRunning());
        if (result == Copper.LEFT_BUS) {
            return true;
        }
        plan.take(slot);
        boolean undisturbed = true;
        if (result == Copper.MOVED) {
            undisturbed = copperWrites();
        } else if (copper.hasFetchedBeamWait()) {
            waits.decode();
        }
        beam.slot++;
        return undisturbed;
    }

    /** Makes the Copper's MOVE, and returns whether it was to a colour. */
    private boolean copperWrites() {
        write(copper.register(), copper.value());
        return copper.register() >= Offsets.COLOR00;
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
}
