package io.github.ocs4j.machine.cia;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.Arrays;

/**
 * An 8520 Complex Interface Adapter. Time is counted in ticks of the E clock, and nothing happens between events: the
 * owner calls {@link #runEvent} at each {@link #nextEvent} before it reads or writes at a later tick.
 */
public final class Cia implements Stateful {
    /** Later than any run, yet small enough to convert to other clocks. */
    public static final long NEVER = Long.MAX_VALUE / 16;

    public static final int PRA = 0;
    public static final int PRB = 1;
    public static final int DDRA = 2;
    public static final int DDRB = 3;
    public static final int TALO = 4;
    public static final int TAHI = 5;
    public static final int TBLO = 6;
    public static final int TBHI = 7;
    public static final int TODLO = 8;
    public static final int TODMID = 9;
    public static final int TODHI = 10;
    public static final int SDR = 12;
    public static final int ICR = 13;
    public static final int CRA = 14;
    public static final int CRB = 15;

    private static final int TIMER_A = 0x01;
    private static final int TIMER_B = 0x02;
    private static final int ALARM = 0x04;
    private static final int SERIAL = 0x08;
    private static final int FLAG = 0x10;

    private static final int COUNTS_CNT = 0x20;
    private static final int B_COUNTS_A = 0x40;
    private static final int SERIAL_OUTPUT = 0x40;
    private static final int SETS_ALARM = 0x80;

    /** A bit leaves the serial port at every second underflow of timer A. */
    private static final int UNDERFLOWS_PER_BYTE = 16;

    /** The TOD pin is debounced. Its delay varies by a few ticks around this. */
    private static final int TIME_OF_DAY_DELAY = 14;

    private final Timer timerA = new Timer(COUNTS_CNT);
    private final Timer timerB = new Timer(COUNTS_CNT | B_COUNTS_A);
    private final TimeOfDay timeOfDay = new TimeOfDay();

    /** PRA, PRB, DDRA and DDRB. */
    private final int[] ports = new int[4];

    private int serialData;
    private int serialUnderflowsLeft;
    private boolean serialQueued;
    private boolean serialOutput;
    private int requests;
    private int enabled;
    private boolean interrupt;

    /** Requests that reach the register, and the IRQ pin, at the tick {@link #arrivalAt}. */
    private int arriving;

    private long arrivalAt;

    /** A write to a timer, as register and value, which takes effect at {@link #arrivalAt} too. */
    private int timerWrite;

    /** Timer B counts an underflow of timer A two ticks after it. */
    private long cascadeAt;

    private long timeOfDayAt;

    public Cia() {
        reset();
    }

    public void reset() {
        timerA.reset();
        timerB.reset();
        timeOfDay.reset();
        Arrays.fill(ports, 0);
        serialData = 0;
        setSerialDirection(false);
        requests = 0;
        enabled = 0;
        interrupt = false;
        arriving = 0;
        arrivalAt = NEVER;
        timerWrite = 0;
        cascadeAt = NEVER;
        timeOfDayAt = NEVER;
    }

    /** The level of the pins of port {@link #PRA} or {@link #PRB}, where inputs are pulled high. */
    public int pins(int port) {
        return (ports[port] | ~ports[port + DDRA]) & 0xFF;
    }

    /** Tells whether the IRQ pin is asserted. */
    public boolean interrupt() {
        return interrupt;
    }

    /** Tells whether the serial port is an output, which is how the Amiga pulls the keyboard's data line low. */
    public boolean serialIsOutput() {
        return serialOutput;
    }

    public long nextEvent() {
        long delayed = Math.min(arrivalAt, Math.min(cascadeAt, timeOfDayAt));
        return Math.min(delayed, Math.min(timerA.nextUnderflow(), timerB.nextUnderflow()));
    }

    public void runEvent(long tick) {
        boolean cascades = cascadeAt <= tick;
        if (cascades) {
            cascadeAt = NEVER;
        }
        if (arrivalAt <= tick) {
            arrivalAt = NEVER;
            // CNT rests high, so it makes no difference whether it gates the cascade.
            if ((arriving & TIMER_A) != 0 && (timerB.counts(B_COUNTS_A) || timerB.counts(B_COUNTS_A | COUNTS_CNT))) {
                cascadeAt = tick + 1;
            }
            requests |= arriving;
            arriving = 0;
            interrupt |= (requests & enabled) != 0;
        }
        if (timerA.nextUnderflow() <= tick) {
            underflowA(tick);
        }
        if (timerB.nextUnderflow() <= tick || (cascades && timerB.pulse())) {
            underflowB(tick);
        }
        if (timeOfDayAt <= tick) {
            countTimeOfDay(tick);
        }
        writeTimer(tick, timerWrite >> 8, timerWrite & 0xFF);
        timerWrite = 0;
    }

    private void writeTimer(long tick, int register, int value) {
        switch (register) {
            case TAHI -> timerA.writeHigh(tick, value);
            case TBHI -> timerB.writeHigh(tick, value);
            case CRA -> timerA.writeControl(tick, value & 0x7F);
            case CRB -> timerB.writeControl(tick, value);
            default -> {}
        }
    }

    private void underflowA(long tick) {
        timerA.underflow(tick);
        request(tick, TIMER_A);
        if (serialUnderflowsLeft > 0 && --serialUnderflowsLeft == 0) {
            request(tick, SERIAL);
            serialUnderflowsLeft = serialQueued ? UNDERFLOWS_PER_BYTE : 0;
            serialQueued = false;
        }
    }

    private void underflowB(long tick) {
        timerB.underflow(tick);
        request(tick, TIMER_B);
    }

    private void request(long tick, int sources) {
        arriving |= sources;
        arrivalAt = Math.min(arrivalAt, tick + 1);
    }

    /** A pulse on the TOD pin, at a tick that may lie ahead. */
    public void pulseTimeOfDay(long tick) {
        if (timeOfDayAt != NEVER) {
            countTimeOfDay(timeOfDayAt);
        }
        timeOfDayAt = tick + TIME_OF_DAY_DELAY;
    }

    private void countTimeOfDay(long tick) {
        timeOfDayAt = NEVER;
        if (timeOfDay.pulse()) {
            request(tick, ALARM);
        }
    }

    /** A falling edge on the FLAG pin. */
    public void pulseFlag(long tick) {
        request(tick, FLAG);
    }

    /** A whole byte has been clocked in on SP and CNT. */
    public void receive(long tick, int value) {
        for (int bit = 0; bit < 8; bit++) {
            if (timerA.counts(COUNTS_CNT) && timerA.pulse()) {
                underflowA(tick);
            }
            if (timerB.counts(COUNTS_CNT) && timerB.pulse()) {
                underflowB(tick);
            }
        }
        if (!serialIsOutput()) {
            serialData = value & 0xFF;
            request(tick, SERIAL);
        }
    }

    /** Reads a register. For a port, the caller clears the bits that other devices pull low. */
    public int read(long tick, int register) {
        return switch (register) {
            case PRA -> pins(PRA);
            case PRB -> withOutput(withOutput(pins(PRB), timerA, 0x40, tick), timerB, 0x80, tick);
            case DDRA, DDRB -> ports[register];
            case TALO -> timerA.value(tick) & 0xFF;
            case TAHI -> timerA.value(tick) >> 8;
            case TBLO -> timerB.value(tick) & 0xFF;
            case TBHI -> timerB.value(tick) >> 8;
            case TODLO, TODMID, TODHI -> timeOfDay.read(register - TODLO, alarmSelected());
            case SDR -> serialData;
            case ICR -> takeRequests();
            case CRA -> timerA.control();
            case CRB -> timerB.control();
            default -> 0xFF;
        };
    }

    private static int withOutput(int pins, Timer timer, int pin, long tick) {
        if ((timer.control() & Timer.DRIVES_PORT) == 0) {
            return pins;
        }
        return timer.output(tick) ? pins | pin : pins & ~pin;
    }

    private boolean alarmSelected() {
        return (timerB.control() & SETS_ALARM) != 0;
    }

    private int takeRequests() {
        int value = requests | (interrupt ? 0x80 : 0);
        requests = 0;
        interrupt = false;
        return value;
    }

    public void write(long tick, int register, int value) {
        switch (register) {
            case PRA, PRB, DDRA, DDRB -> ports[register] = value;
            case TALO -> timerA.writeLow(value);
            case TBLO -> timerB.writeLow(value);
            case TAHI, TBHI, CRA, CRB -> {
                timerWrite = register << 8 | value;
                request(tick, 0);
                if (register == CRA) {
                    setSerialDirection((value & SERIAL_OUTPUT) != 0);
                }
            }
            case TODLO, TODMID, TODHI ->
                request(tick, timeOfDay.write(register - TODLO, value, alarmSelected()) ? ALARM : 0);
            case SDR -> send(value);
            case ICR -> {
                enabled = ((value & 0x80) != 0 ? enabled | value : enabled & ~value) & 0x1F;
                request(tick, 0);
            }
            default -> {}
        }
    }

    private void setSerialDirection(boolean output) {
        serialOutput = output;
        if (!output) {
            serialUnderflowsLeft = 0;
            serialQueued = false;
        }
    }

    private void send(int value) {
        serialData = value;
        if (serialUnderflowsLeft > 0) {
            serialQueued = true;
        } else if (serialIsOutput()) {
            serialUnderflowsLeft = UNDERFLOWS_PER_BYTE;
        }
    }

    @Override
    public void state(StateCodec codec) {
        timerA.state(codec);
        timerB.state(codec);
        timeOfDay.state(codec);
        for (int i = 0; i < ports.length; i++) {
            ports[i] = codec.u8(ports[i]);
        }
        serialData = codec.u8(serialData);
        serialUnderflowsLeft = codec.u8(serialUnderflowsLeft);
        serialQueued = codec.bool(serialQueued);
        serialOutput = codec.bool(serialOutput);
        timerWrite = codec.u16(timerWrite);
        timeOfDayAt = codec.i64(timeOfDayAt);
        cascadeAt = codec.i64(cascadeAt);
        requests = codec.u8(requests);
        enabled = codec.u8(enabled);
        interrupt = codec.bool(interrupt);
        arriving = codec.u8(arriving);
        arrivalAt = codec.i64(arrivalAt);
    }
}
