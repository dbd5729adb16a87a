package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.agnus.FetchSequencer;
import io.github.ocs4j.chipset.agnus.FixedDma;
import io.github.ocs4j.chipset.agnus.FixedSlots;
import io.github.ocs4j.chipset.bus.Bus;
import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.chipset.wiring.Chips;

/**
 * A shortcut: plane, sprite and most audio fetches run behind the beam, and whole units go to Denise in one call.
 *
 * <p>It is exact because the {@link SlotPlan} has their slots without making them, and they catch up before anything
 * that could tell: a write to a register or to RAM that they use, a look at Denise or the bus, and any slot of the
 * plain model.
 */
final class LaggingFetches {
    /** Fewer slots than this are not worth searching for whole units. */
    private static final int FEW_SLOTS = 2 * FetchSequencer.UNIT;

    private final Chips chips;
    private final BeamCounters beam;
    private final FetchSequencer sequencer;
    private final FixedDma dma;
    private final SlotPlan plan;
    private final FetchGuard guard = new FetchGuard();
    private boolean guardIsSet;

    /** Where the rest of the line may fetch from: planes twice over, sprites and sound. */
    private final int[] pointers = new int[2 * 6 + 8 + 4];

    /** How many of those there are, or -1 until they are listed. Fetches only move them on within their reach. */
    private int listed = -1;

    /** The bytes from each that may be fetched. */
    private int reach;

    /** The first slot that has not been run. */
    private int position;

    /** The first slot from there that fetches. */
    private int next = FetchForecast.NO_FETCH;

    LaggingFetches(Chips chips, SlotPlan plan) {
        this.chips = chips;
        this.plan = plan;
        beam = chips.beam;
        sequencer = chips.sequencer;
        dma = chips.dma;
    }

    /** Takes over from the plain model at a slot, for which the plan has been made. */
    void resume(int slot) {
        position = slot;
        next = nextFetch(slot);
        forgetPointers();
    }

    void forgetPointers() {
        listed = -1;
        guardIsSet = false;
    }

    /** Leaves fixed DMA as the plain model would before the current slot. */
    void handOver() {
        catchUp();
        sequencer.setProgress(plan.forecast.progress[Math.max(position, beam.slot)]);
        next = FetchForecast.NO_FETCH;
    }

    void catchUp() {
        if (next >= beam.slot) {
            return;
        }
        if (beam.slot - next < FEW_SLOTS && next >= FixedSlots.END_OF_SPRITE_SLOTS) {
            fetchSingly(beam.slot);
        } else {
            fetchTo(beam.slot);
        }
    }

    /** Makes the audio fetches that have been put off. */
    void catchUpAudio() {
        if (next < FixedSlots.FIRST_SPRITE_SLOT) {
            catchUp();
        }
    }

    void beforeWrite(int address) {
        if (next < beam.slot && guard().isWatched(address)) {
            fetchTo(beam.slot);
        }
    }

    /** Returns whether the rest of the line may fetch from some bytes. */
    boolean mayRead(int first, int bytes) {
        if (next == FetchForecast.NO_FETCH) {
            return false;
        }
        int mask = chips.bus.ram.size() - 1;
        int count = listed < 0 ? listPointers() : listed;
        int span = bytes + reach - 1;
        int origin = first - reach + 1;
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            nearest = Math.min(nearest, (pointers[i] - origin) & mask);
        }
        return nearest < span || hasTwoRuns();
    }

    /** Fills in {@link #pointers}, and returns their number. */
    private int listPointers() {
        int count = 0;
        if (plan.forecast.fetchesPlanes) {
            for (int plane = sequencer.depth() - 1; plane >= 0; plane--) {
                pointers[count++] = dma.planePointers[plane];
                if (hasTwoRuns()) {
                    pointers[count++] = dma.planePointers[plane] + dma.modulos[plane & 1];
                }
            }
        }
        if (next < FixedSlots.END_OF_SPRITE_SLOTS) {
            for (int rest = chips.fixedSlots.wantingSprites(); rest != 0; rest &= rest - 1) {
                pointers[count++] = dma.spritePointers[Integer.numberOfTrailingZeros(rest)];
            }
            for (int rest = chips.fixedSlots.wantingAudio(); rest != 0; rest &= rest - 1) {
                pointers[count++] = dma.audioPointers[Integer.numberOfTrailingZeros(rest)];
            }
        }
        // A word for each period that is left, and one each for a part of a period and the repeated slot.
        reach = 2 * (((beam.lineLength - next) >> (sequencer.isHires() ? 2 : 3)) + 2);
        listed = hasTwoRuns() ? -1 : count;
        return count;
    }

    /** A run left over from the last line adds its modulo before this line's own begins. */
    private boolean hasTwoRuns() {
        return sequencer.isRunning() && position < plan.forecast.unitsFrom;
    }

    private FetchGuard guard() {
        if (!guardIsSet) {
            setGuard();
        }
        return guard;
    }

    private void setGuard() {
        guardIsSet = true;
        guard.clear();
        for (int i = listPointers() - 1; i >= 0; i--) {
            guard.watch(pointers[i]);
        }
    }

    private int nextFetch(int slot) {
        long others = slot < Long.SIZE ? plan.laggingSlots >>> slot : 0;
        int plane = plan.forecast.nextFetches[slot];
        return others == 0 ? plane : Math.min(plane, slot + Long.numberOfTrailingZeros(others));
    }

    private void fetchSingly(int end) {
        FetchForecast forecast = plan.forecast;
        int slot = next;
        do {
            dma.fetchPlane(forecast.fetches[slot], slot);
            position = slot + 1;
            slot = forecast.nextFetches[position];
        } while (slot < end);
        next = slot;
    }

    private void fetchTo(int end) {
        FetchForecast forecast = plan.forecast;
        int slot = next;
        int done = position;
        while (slot < end) {
            if (forecast.fetches[slot] == 0) {
                fetchOther(slot);
                done = slot + 1;
            } else {
                done = fetchPlanes(slot, done, end);
            }
            slot = nextFetch(done);
        }
        position = done;
        next = slot;
    }

    private void fetchOther(int slot) {
        if (slot < FixedSlots.FIRST_SPRITE_SLOT) {
            dma.fetchLateAudio(slot);
        } else {
            dma.fetchSprite(chips.fixedSlots.registerAt(slot), slot);
        }
    }

    /** Makes a slot's fetch, and any more that can go with it before {@code end}. Returns the slot after them. */
    private int fetchPlanes(int slot, int done, int end) {
        FetchForecast forecast = plan.forecast;
        int unit = slot - ((slot - forecast.unitsFrom) & (FetchSequencer.UNIT - 1));
        int units = (Math.min(end, forecast.unitsTo) - unit) / FetchSequencer.UNIT;
        if (units > 0
                && unit >= Math.max(done, forecast.unitsFrom)
                && (unit >= Long.SIZE || plan.laggingSlots >>> unit == 0)
                && fetchUnits(unit, units)) {
            return unit + FetchSequencer.UNIT * units;
        }
        dma.fetchPlane(forecast.fetches[slot], slot);
        return slot + 1;
    }

    /** Returns whether Denise took them. */
    private boolean fetchUnits(int first, int units) {
        Bus bus = chips.bus;
        int[] planes = dma.planePointers;
        int depth = sequencer.depth();
        int period = sequencer.isHires() ? FetchSequencer.UNIT / 2 : FetchSequencer.UNIT;
        int words = sequencer.isHires() ? 2 * units : units;
        int end = first + FetchSequencer.UNIT * units;
        long clock = beam.lineStart + first + period - 1;
        if (!chips.denise.writeUnits(bus.ram.bytes(), planes, depth, words, clock, period)) {
            return false;
        }
        bus.carry(Offsets.BPL1DAT, chips.denise.peekData(Offsets.BPL1DAT));
        bus.stamp(beam.lineStart + end - 1);
        boolean runEnds = plan.forecast.fetches[end - 1] > FetchSequencer.WITH_MODULO;
        for (int plane = 0; plane < depth; plane++) {
            planes[plane] += 2 * words + (runEnds ? dma.modulos[plane & 1] : 0);
        }
        return true;
    }
}
