package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.Arrays;

/** INTENA, INTREQ and the priority encoder that drives the IPL pins. */
final class Interrupts implements Stateful {
    /** Colour clocks from a change of INTENA or INTREQ to the IPL pins; at most 7. */
    static final int IPL_DELAY = 3;

    /** Colour clocks from an event in one of Paula's own units to its bit in INTREQ. */
    static final int REQUEST_DELAY = 1;

    static final int AUDIO = Interrupt.AUD0.mask() * 15;

    private static final int BLIT = Interrupt.BLIT.mask();

    /** These sources reach the encoder a colour clock before their bits show in INTREQ (WinUAE). */
    private static final int EARLY = AUDIO | BLIT;

    private static final int SOURCES = 14;
    private static final int SOURCE_BITS = (1 << SOURCES) - 1;
    private static final int MASTER = Interrupt.INTEN.mask();

    /** The level of each source, a hex digit each, TBE last. */
    private static final long LEVELS = 0x65544443332111L;

    private final long[] arrival = new long[SOURCES];
    private int arriving;
    private long nextArrival = Paula.NEVER;
    private int enabled;
    private int requested;
    private int heldByPins;

    /** The encoder's output, a hex digit for each clock up to {@link #changedAt}, the newest last. */
    private int history;

    private long changedAt;

    void reset(long clock) {
        enabled = 0;
        requested = heldByPins;
        arriving = 0;
        nextArrival = Paula.NEVER;
        Arrays.fill(arrival, 0);
        encode(clock);
    }

    int intena() {
        return enabled;
    }

    /** Returns INTREQ, with the requests that have arrived by a clock. */
    int intreq(long clock) {
        return clock < nextArrival ? requested : requested | arrivedBy(clock);
    }

    /** Returns the audio channels' bits that are set. A request for one of those changes nothing. */
    int audioRequests() {
        return requested & AUDIO;
    }

    void writeIntena(int value, long clock) {
        enabled = Paula.setOrClear(enabled, value);
        encode(clock);
    }

    void writeIntreq(int value, long clock) {
        requested = Paula.setOrClear(requested, value) | heldByPins;
        for (int bits = value & EARLY & ~requested & ~arriving; bits != 0; bits &= bits - 1) {
            long due = arrival[Integer.numberOfTrailingZeros(bits)];
            if (due > clock) {
                raiseAt(Integer.lowestOneBit(bits), due);
            }
        }
        encode(clock);
    }

    /** INT2 and INT6 are levels: their request bits cannot be cleared while the pin is asserted. */
    void setPin(int mask, boolean asserted, long clock) {
        heldByPins = asserted ? heldByPins | mask : heldByPins & ~mask;
        requested |= heldByPins;
        encode(clock);
    }

    /** Sets request bits at a clock that may lie ahead. A bit that is already on its way keeps its time. */
    void raiseAt(int mask, long clock) {
        for (int bits = mask & SOURCE_BITS & ~arriving; bits != 0; bits &= bits - 1) {
            arrival[Integer.numberOfTrailingZeros(bits)] = clock;
            nextArrival = Math.min(nextArrival, clock);
        }
        arriving |= mask & SOURCE_BITS;
    }

    /** Requests an interrupt for something that happened inside Paula at a clock. */
    void request(int mask, long clock) {
        runTo(clock);
        raiseAt(mask, clock + REQUEST_DELAY);
    }

    /** An audio channel's request reaches the IPL pins as soon, but shows in INTREQ a colour clock later (WinUAE). */
    void requestAudio(int mask, long clock) {
        int source = Integer.numberOfTrailingZeros(mask);
        if ((requested & mask) == 0) {
            runTo(clock);
            raiseAt(mask, clock + REQUEST_DELAY + 1);
        } else if (arrival[source] <= clock) {
            // It is no event, since it matters only if the bit is cleared before it arrives.
            runTo(clock);
            arrival[source] = clock + REQUEST_DELAY + 1;
        }
    }

    /** Most programs never clear this bit, and then a request is no event either. */
    void raiseBlit(long clock) {
        if ((requested & ~arriving & BLIT) == 0) {
            raiseAt(BLIT, clock);
        } else {
            arrival[Integer.numberOfTrailingZeros(BLIT)] = clock;
        }
    }

    long nextEvent() {
        return nextArrival;
    }

    void runTo(long clock) {
        while (nextArrival <= clock) {
            long at = nextArrival;
            int arrived = arrivedBy(at);
            requested |= arrived;
            arriving &= ~arrived;
            findNextArrival();
            encode((arrived & EARLY) == 0 ? at : Math.max(at - 1, changedAt));
        }
    }

    int level(long clock) {
        long age = clock - changedAt;
        return age >= IPL_DELAY ? history & 7 : history >>> (4 * (IPL_DELAY - (int) Math.max(age, 0))) & 7;
    }

    /** Returns the first clock after one at which what has passed the encoder changes the pins. */
    long levelHoldsUntil(long now) {
        return now >= changedAt + IPL_DELAY ? Paula.NEVER : nextChange(now);
    }

    private long nextChange(long now) {
        for (long clock = now + 1; clock <= changedAt + IPL_DELAY; clock++) {
            if (level(clock) != level(now)) {
                return clock;
            }
        }
        return Paula.NEVER;
    }

    private int arrivedBy(long clock) {
        int arrived = 0;
        for (int bits = arriving; bits != 0; bits &= bits - 1) {
            if (arrival[Integer.numberOfTrailingZeros(bits)] <= clock) {
                arrived |= Integer.lowestOneBit(bits);
            }
        }
        return arrived;
    }

    private void findNextArrival() {
        nextArrival = Paula.NEVER;
        for (int bits = arriving; bits != 0; bits &= bits - 1) {
            nextArrival = Math.min(nextArrival, arrival[Integer.numberOfTrailingZeros(bits)]);
        }
    }

    private void encode(long clock) {
        int active = (enabled & MASTER) == 0 ? 0 : enabled & requested;
        // Bit 14 of INTREQ has no source, but software can set it, and it then counts as level 6.
        int top = Math.min(31 - Integer.numberOfLeadingZeros(active), SOURCES - 1);
        int level = active == 0 ? 0 : (int) (LEVELS >>> (4 * top)) & 7;
        int old = history & 7;
        if (level == old) {
            return;
        }
        for (long age = Math.min(clock - changedAt, 8); age > 0; age--) {
            history = history << 4 | old;
        }
        history = (history & ~7) | level;
        changedAt = Math.max(changedAt, clock);
    }

    @Override
    public void state(StateCodec codec) {
        enabled = codec.range(enabled, 0, 0x7FFF);
        requested = codec.range(requested, 0, 0x7FFF);
        heldByPins = codec.range(heldByPins, 0, SOURCE_BITS);
        arriving = codec.range(arriving, 0, SOURCE_BITS);
        for (int source = 0; source < SOURCES; source++) {
            arrival[source] = Paula.clock(codec, arrival[source]);
        }
        history = codec.i32(history);
        for (int age = 0; age < 8; age++) {
            codec.require((history >>> (4 * age) & 15) <= 6, "an interrupt level is out of range");
        }
        changedAt = Paula.clock(codec, changedAt);
        codec.require(changedAt != Paula.NEVER, "a clock is out of range");
        findNextArrival();
    }
}
