package io.github.ocs4j.chipset.timing;

import io.github.ocs4j.chipset.agnus.BeamCounters;
import io.github.ocs4j.chipset.agnus.FetchSequencer;
import io.github.ocs4j.chipset.agnus.FixedSlots;
import io.github.ocs4j.chipset.wiring.Chips;
import java.util.Arrays;

/**
 * A shortcut for asking fixed DMA in every slot: the rest of the line as sets of slots, a bit each.
 *
 * <p>It is exact because fixed DMA waits for nobody, so its slots depend on its registers alone, and the plan is made
 * again whenever one of those may have changed. Forecasts are kept, since most lines repeat an earlier one.
 */
final class SlotPlan {
    /** The Copper's turns, counted from one of them. */
    static final long EVERY_SECOND = 0x5555555555555555L;

    private static final int FORECASTS = 64;

    /** The slots of each set of sprites. */
    private static final long[] SPRITE_SLOTS = new long[256];

    static {
        for (int sprites = 1; sprites < 256; sprites++) {
            int slot = FixedSlots.FIRST_SPRITE_SLOT + 4 * Integer.numberOfTrailingZeros(sprites);
            SPRITE_SLOTS[sprites] = SPRITE_SLOTS[sprites & (sprites - 1)] | 0b101L << slot;
        }
    }

    FetchForecast forecast;

    /** The slots that fetch a sprite's word, or a sound's that can come late. */
    long laggingSlots;

    /** The slots that nobody has taken yet. Those beyond the line count as free, so that every search ends. */
    private final long[] free = new long[5];

    /** The other disk and audio slots that are asked for. */
    private long paulaSlots;

    /** Those of the first 64 slots that two channels want. */
    private long awkwardSlots;

    private int lastAwkwardSlot;
    private final FetchForecast[] forecasts = new FetchForecast[FORECASTS];
    private final Chips chips;
    private final BeamCounters beam;
    private final FetchSequencer sequencer;
    private final FixedSlots fixedSlots;

    SlotPlan(Chips chips) {
        this.chips = chips;
        beam = chips.beam;
        sequencer = chips.sequencer;
        fixedSlots = chips.fixedSlots;
        for (int i = 0; i < FORECASTS; i++) {
            forecasts[i] = new FetchForecast();
        }
        forecast = forecasts[0];
        Arrays.fill(free, -1);
    }

    /** Plans the line from a slot that has not run. */
    void make(int slot) {
        int conditions = FetchForecast.conditions(sequencer, beam.lineLength);
        int progress = sequencer.progress();
        if (!forecast.holdsFrom(slot, conditions, progress)) {
            forecast = forecasts[(conditions * 0x9E3779B1 + (slot << 5 | progress) * 0x85EBCA6B) >>> 26];
            if (!forecast.holdsFrom(slot, conditions, progress)) {
                forecast.make(sequencer, slot, beam.lineLength);
            }
        }
        long[] planes = forecast.slots;
        long paula = fixedSlots.paulaSlots();
        long strobe = 1L << (beam.lineLength - 1);
        long spriteSlots = SPRITE_SLOTS[fixedSlots.wantingSprites()] & ~forecast.blocksSprites;
        long late = paula != 0 && chips.paula.takesAudioLate(fixedSlots.wantingAudio()) ? FixedSlots.AUDIO_SLOTS : 0;
        laggingSlots = spriteSlots | (paula & late);
        paulaSlots = paula & ~late;
        awkwardSlots = planes[0] & (FixedSlots.REFRESH_SLOTS | paula | spriteSlots);
        lastAwkwardSlot = (planes[3] & strobe) == 0 ? beam.lineLength : beam.lineLength - 1;
        free[0] = ~(planes[0] | spriteSlots | paula | FixedSlots.REFRESH_SLOTS);
        free[1] = ~planes[1];
        free[2] = ~planes[2];
        free[3] = ~(planes[3] | strobe);
    }

    /** Lets no more audio slots lag in this line. */
    void serveAudioOnTime() {
        paulaSlots |= laggingSlots & FixedSlots.AUDIO_SLOTS;
        laggingSlots &= ~FixedSlots.AUDIO_SLOTS;
    }

    /** Returns the first slot from this one that two channels want, or the length of the line. */
    int nextAwkward(int slot) {
        long ahead = slot < Long.SIZE ? awkwardSlots >>> slot : 0;
        return ahead == 0 ? lastAwkwardSlot : slot + Long.numberOfTrailingZeros(ahead);
    }

    /** Returns the first disk or audio slot from this one, or one beyond the line. */
    int nextPaulaSlot(int slot) {
        long ahead = slot < Long.SIZE ? paulaSlots >>> slot : 0;
        return ahead == 0 ? Integer.MAX_VALUE : slot + Long.numberOfTrailingZeros(ahead);
    }

    boolean isFree(int slot) {
        return (free[slot >> 6 & 3] >>> slot & 1) != 0;
    }

    void take(int slot) {
        takeIf(slot, 1);
    }

    /** Takes a slot if a bit is set. */
    void takeIf(int slot, long bit) {
        free[slot >> 6 & 3] &= ~(bit << slot);
    }

    /** Takes a slot for each bit, the lowest of which stands for {@code from}. */
    void takeAll(int from, long slots) {
        free[from >> 6 & 3] &= ~(slots << from);
        free[(from >> 6 & 3) + 1] &= ~(slots >>> 1 >>> ~from);
    }

    /** Undoes {@link #takeAll}. */
    void returnAll(int from, long slots) {
        free[from >> 6 & 3] |= slots << from;
        free[(from >> 6 & 3) + 1] |= slots >>> 1 >>> ~from;
    }

    /** Returns a bit for each of 64 slots that is free, the first lowest. */
    long freeFrom(int from) {
        return free[from >> 6 & 3] >>> from | free[(from >> 6 & 3) + 1] << 1 << ~from;
    }

    /** Does as {@link #freeFrom}, up to a later slot. */
    long freeBetween(int from, int to) {
        return freeFrom(from) & -1L >>> Math.max(0, Long.SIZE + from - to);
    }

    /** Returns the first free slot from this one, which may be beyond the line. */
    int nextFree(int slot) {
        long ahead = free[slot >> 6 & 3] >>> slot;
        return ahead != 0 ? slot + Long.numberOfTrailingZeros(ahead) : nextFreeBeyond(slot >> 6);
    }

    private int nextFreeBeyond(int word) {
        do {
            word++;
        } while (free[word] == 0);
        return Long.SIZE * word + Long.numberOfTrailingZeros(free[word]);
    }

    /** Returns the last free slot before this one. There must be one. */
    int lastFree(int slot) {
        int word = (slot - 1) >> 6;
        long before = free[word] & -1L >>> -slot;
        while (before == 0) {
            before = free[--word];
        }
        return Long.SIZE * word + 63 - Long.numberOfLeadingZeros(before);
    }

    int countFree(int from, int to) {
        return to - from < Long.SIZE ? Long.bitCount(freeFrom(from) & ~(-1L << (to - from))) : countMany(from, to);
    }

    private int countMany(int from, int to) {
        int word = from >> 6;
        long bits = free[word & 3] & -1L << from;
        int count = 0;
        while (word < to >> 6) {
            count += Long.bitCount(bits);
            bits = free[++word];
        }
        return count + Long.bitCount(bits & ~(-1L << to));
    }

    /** Returns the slot after a number of free ones, which must all lie within the line. */
    int afterFree(int from, int count) {
        int slot = from;
        // Each pass takes no more slots than are left to find.
        for (int left = count; left > 0; left = count - countFree(from, slot)) {
            slot = nextFree(slot) + left;
        }
        return slot;
    }
}
