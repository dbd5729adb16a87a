package io.github.ocs4j.chipset.denise;

import io.github.ocs4j.chipset.bus.Offsets;
import io.github.ocs4j.core.StateCodec;

/**
 * The bitplanes' way from BPLxDAT to pixels. A write to BPL1DAT moves all six words to holding registers. From there
 * the odd and the even planes each enter their shift registers when the horizontal counter meets their BPLCON1 delay.
 *
 * <p>Six registers of sixteen bits are kept as sixteen {@link Lanes} of six bits, in two longs.
 */
final class PlaneShifters {
    static final int ODD = 0x15;
    static final int EVEN = 0x2A;
    static final int HIRES = 0x8000;

    final int[] data = new int[8];

    final Arrivals arrivals;

    /** BPLCON0 and BPLCON1 on their way to the comparators. */
    final WriteQueue controls;

    long heldFirst;
    long heldSecond;
    long shiftFirst;
    long shiftSecond;

    /** The planes whose held words have not been loaded. */
    int waiting;

    int con0;
    int con1;
    boolean shiftsHires;

    PlaneShifters(Row row) {
        arrivals = new Arrivals(row);
        controls = new WriteQueue(row);
    }

    /** Sends the six data registers on their way. */
    void latch(int time) {
        arrivals.add(time, chunky(8), chunky(0));
    }

    long chunky(int shift) {
        int[] words = data;
        return Lanes.spread(words[0] >> shift)
                | Lanes.spread(words[1] >> shift) << 1
                | Lanes.spread(words[2] >> shift) << 2
                | Lanes.spread(words[3] >> shift) << 3
                | Lanes.spread(words[4] >> shift) << 4
                | Lanes.spread(words[5] >> shift) << 5;
    }

    void takeArrival() {
        arrivals.unfoldNext();
        heldFirst = arrivals.words[2 * arrivals.head];
        heldSecond = arrivals.words[2 * arrivals.head + 1];
        arrivals.remove(1);
        waiting = ODD | EVEN;
    }

    void takeControl() {
        int write = controls.take();
        if (write >> 16 == Offsets.BPLCON0) {
            con0 = write & 0xFFFF;
        } else {
            con1 = write & 0xFFFF;
        }
    }

    /** Returns the pixels from a count until one half's delay matches. Hires compares only three bits. */
    int untilLoad(int half, int counter) {
        return ((half == ODD ? con1 : con1 >> 4) + 1 - counter) & (con0 >= HIRES ? 7 : 15);
    }

    /**
     * A plane that is off loads zeros; a word that is already shifting goes on. To Denise seven planes are six, and
     * more than four in hires are none.
     */
    int enabledPlanes() {
        int planes = con0 >> 12 & 7;
        return con0 >= HIRES && planes > 4 ? 0 : (1 << Math.min(planes, 6)) - 1;
    }

    /** Loads the halves whose delay matches, and returns their planes. */
    int compare(int counter) {
        int planes = waiting & ((untilLoad(ODD, counter) == 0 ? ODD : 0) | (untilLoad(EVEN, counter) == 0 ? EVEN : 0));
        long replaced = planes * Lanes.EACH;
        long loaded = (planes & enabledPlanes()) * Lanes.EACH;
        shiftFirst = (shiftFirst & ~replaced) | (heldFirst & loaded);
        shiftSecond = (shiftSecond & ~replaced) | (heldSecond & loaded);
        waiting &= ~planes;
        return planes;
    }

    int output() {
        return (int) shiftFirst & (ODD | EVEN);
    }

    void shift() {
        shiftFirst = shiftFirst >>> 8 | shiftSecond << 56;
        shiftSecond >>>= 8;
    }

    void state(StateCodec codec, int now) {
        for (int plane = 0; plane < 6; plane++) {
            data[plane] = codec.u16(data[plane]);
        }
        heldFirst = lanes(codec, heldFirst);
        heldSecond = lanes(codec, heldSecond);
        shiftFirst = lanes(codec, shiftFirst);
        shiftSecond = lanes(codec, shiftSecond);
        waiting = codec.u8(waiting) & (ODD | EVEN);
        con0 = codec.u16(con0);
        con1 = codec.u16(con1);
        shiftsHires = codec.bool(shiftsHires);
        controls.state(codec, now);
        arrivals.state(codec, now);
    }

    static long lanes(StateCodec codec, long value) {
        return codec.i64(value) & (ODD | EVEN) * Lanes.EACH;
    }
}
