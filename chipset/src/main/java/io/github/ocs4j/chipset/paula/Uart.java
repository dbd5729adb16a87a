package io.github.ocs4j.chipset.paula;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.function.IntConsumer;

/** The serial port. A word is one event in each direction; the bits between are worked out when asked for. */
public final class Uart implements Stateful {
    private static final int LONG = 0x8000;
    private static final int UARTBRK = 0x0800;
    private static final int EMPTY = -1;

    private final Interrupts interrupts;
    private IntConsumer output = word -> {};

    private int serper;
    private boolean breaking;
    private int waiting = EMPTY;
    private long sentAt = Paula.NEVER;

    /** The arriving word as it is on the wire: start bit first, in bit 0. */
    private int incoming;

    private long incomingSince;
    private long receivedAt = Paula.NEVER;
    private int received;
    private boolean overrun;

    Uart(Interrupts interrupts) {
        this.interrupts = interrupts;
    }

    /** Sets what takes the transmitted words. */
    public void connect(IntConsumer output) {
        this.output = output;
    }

    void reset() {
        serper = received = 0;
        breaking = overrun = false;
        waiting = EMPTY;
        sentAt = receivedAt = Paula.NEVER;
    }

    int serper() {
        return serper;
    }

    void writeSerper(int value) {
        serper = value;
    }

    void setAdkcon(int adkcon) {
        breaking = (adkcon & UARTBRK) != 0;
    }

    void writeSerdat(int value, long clock) {
        waiting = value;
        if (sentAt == Paula.NEVER) {
            transmit(clock);
        }
    }

    /** OVRUN goes when the RBF request is cleared. */
    void intreqWritten(int intreq) {
        overrun &= Interrupt.RBF.isSetIn(intreq);
    }

    boolean receive(int data, long clock) {
        if (receivedAt != Paula.NEVER) {
            return false;
        }
        int bits = (serper & LONG) != 0 ? 9 : 8;
        incoming = ((data & (1 << bits) - 1) | -1 << bits) << 1;
        incomingSince = clock;
        receivedAt = clock + (bits + 2L) * bitClocks();
        return true;
    }

    /** Returns SERDATR, counting an event that is due at this clock as done. */
    int serdatr(long clock) {
        boolean full = Interrupt.RBF.isSetIn(interrupts.intreq(clock));
        boolean arrived = receivedAt <= clock;
        boolean high = receivedAt == Paula.NEVER
                || (incoming >> (int) Math.min((clock - incomingSince) / bitClocks(), 31) & 1) != 0;
        boolean shifterFree = sentAt == Paula.NEVER || sentAt <= clock;
        return (overrun || (arrived && full) ? 0x8000 : 0)
                | (full ? 0x4000 : 0)
                | (waiting == EMPTY || shifterFree ? 0x2000 : 0)
                | (waiting == EMPTY && shifterFree ? 0x1000 : 0)
                | (high ? 0x0800 : 0)
                | (arrived ? incomingWord() : received);
    }

    long nextEvent() {
        return Math.min(sentAt, receivedAt);
    }

    void runEvents(long clock) {
        if (sentAt <= clock) {
            sentAt = Paula.NEVER;
            if (waiting != EMPTY) {
                transmit(clock);
            }
        }
        if (receivedAt <= clock) {
            receivedAt = Paula.NEVER;
            overrun |= Interrupt.RBF.isSetIn(interrupts.intreq(clock));
            received = incomingWord();
            interrupts.request(Interrupt.RBF.mask(), clock);
        }
    }

    private int incomingWord() {
        return incoming >> 1 & 0x3FF;
    }

    /** The shifter sends a start bit, then stops after the word's highest one, so the stop bits are the program's. */
    private void transmit(long clock) {
        int word = waiting;
        waiting = EMPTY;
        sentAt = clock + (33L - Integer.numberOfLeadingZeros(word)) * bitClocks();
        interrupts.request(Interrupt.TBE.mask(), clock);
        if (!breaking) {
            output.accept(word);
        }
    }

    private int bitClocks() {
        return (serper & ~LONG) + 1;
    }

    @Override
    public void state(StateCodec codec) {
        serper = codec.u16(serper);
        breaking = codec.bool(breaking);
        waiting = codec.range(waiting, EMPTY, 0xFFFF);
        sentAt = Paula.clock(codec, sentAt);
        incoming = codec.i32(incoming);
        incomingSince = Paula.clock(codec, incomingSince);
        receivedAt = Paula.clock(codec, receivedAt);
        received = codec.range(received, 0, 0x3FF);
        overrun = codec.bool(overrun);
    }
}
