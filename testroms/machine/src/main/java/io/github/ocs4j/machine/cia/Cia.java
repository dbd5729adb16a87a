package io.github.ocs4j.machine.cia;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An 8520 Complex Interface Adapter. Time is in ticks of the E clock, which {@link #tickAt} gives for a colour clock,
 * and never goes back. Each method that takes a tick first runs the chip up to it, so a host need only call {@link
 * #runTo} at {@link #nextEvent} and pass {@link #interrupt} on to the chipset.
 */
public final class Cia implements Stateful {
    /** Later than any run, yet small enough to convert to other clocks. */
    public static final long NEVER = Long.MAX_VALUE / 16;

    /** Port A. Address bits 11 to 8 select a register. */
    public static final int PRA = 0;

    /** Port B. */
    public static final int PRB = 1;

    /** Which of port A's pins are outputs. */
    public static final int DDRA = 2;

    /** Which of port B's pins are outputs. */
    public static final int DDRB = 3;

    /** Timer A's low byte. */
    public static final int TALO = 4;

    /** Timer A's high byte. */
    public static final int TAHI = 5;

    /** Timer B's low byte. */
    public static final int TBLO = 6;

    /** Timer B's high byte. */
    public static final int TBHI = 7;

    /** The event counter's low byte. */
    public static final int TODLO = 8;

    /** The event counter's middle byte. */
    public static final int TODMID = 9;

    /** The event counter's high byte. */
    public static final int TODHI = 10;

    /** Serial data. */
    public static final int SDR = 12;

    /** Interrupt requests when read, and their mask when written. */
    public static final int ICR = 13;

    /** Control of timer A and the serial port. */
    public static final int CRA = 14;

    /** Control of timer B and the alarm. */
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

    /** The TOD pin is debounced, and the count changes only in every fourth tick. Fitted to WinUAE 6. */
    private static final int TIME_OF_DAY_DELAY = 12;

    /** The colour clocks of a tick: the E clock is a tenth of the CPU's. */
    public static final int E_CLOCK = 5;

    /** How far into a tick it is at power-on. A real 68000's phase is random; this is that of the reference cases. */
    private static final int POWER_ON_PHASE = 2;

    /** The shortest wait for a transfer, and how far into a tick that is made, in colour clocks. Fitted to WinUAE 6. */
    private static final int SHORTEST_WAIT = 4;

    private static final int TRANSFER_PHASE = 1;

    /** A tick that is not known, such as that of a chip from a version 1 snapshot in which nothing was under way. */
    private static final long UNKNOWN = -1;

    private final String tag;
    private final Timer timerA = new Timer(COUNTS_CNT);
    private final Timer timerB = new Timer(COUNTS_CNT | B_COUNTS_A);
    private final TimeOfDay timeOfDay = new TimeOfDay();
    private final SerialPort serial = new SerialPort();
    private @Nullable Keyboard keyboard;

    /** PRA, PRB, DDRA and DDRB. */
    private final int[] ports = new int[4];

    private long now;
    private int requests;
    private int enabled;
    private boolean interrupt;

    /** Requests that reach the register, and the IRQ pin, in the next tick. */
    private int arriving;

    private boolean cntRose;
    private long timeOfDayAt;

    /** Worked out when it is asked for, and forgotten whenever the chip is touched. */
    private long nextEvent = UNKNOWN;

    private Cia(String tag) {
        this.tag = tag;
        reset(0);
    }

    /** Makes CIA-A, which an Amiga has at $BFE001 and on INT2. It differs from CIA-B only in its snapshot section. */
    public static Cia a() {
        return new Cia("CIAA");
    }

    /** Makes CIA-B, which an Amiga has at $BFD000 and on INT6. */
    public static Cia b() {
        return new Cia("CIAB");
    }

    /** Returns the tick in which a colour clock lies. There are five to a tick. */
    public static long tickAt(long clock) {
        return (clock + POWER_ON_PHASE) / E_CLOCK;
    }

    /** Returns the first colour clock of a tick. */
    public static long clockOf(long tick) {
        return tick * E_CLOCK - POWER_ON_PHASE;
    }

    /**
     * Returns the colour clock of the transfer, for a 68000 bus cycle that starts at a colour clock. The cycle ends one
     * colour clock later: it is stretched to meet the E clock, to 10 to 18 CPU clocks.
     */
    public static long transferClock(long cycleStart) {
        long earliest = cycleStart + SHORTEST_WAIT;
        return earliest + Math.floorMod(TRANSFER_PHASE - POWER_ON_PHASE - earliest, E_CLOCK);
    }

    /** Pulls the reset line. */
    public void reset(long tick) {
        runTo(tick);
        timerA.reset();
        timerB.reset();
        timeOfDay.reset();
        serial.reset();
        Arrays.fill(ports, 0);
        requests = enabled = arriving = 0;
        interrupt = cntRose = false;
        timeOfDayAt = NEVER;
        tellKeyboard();
    }

    /** Returns the levels that it puts on the pins of port {@link #PRA} or {@link #PRB}, where inputs are high. */
    public int pins(int port) {
        return (ports[Objects.checkIndex(port, 2)] | ~ports[port + DDRA]) & 0xFF;
    }

    /** Tells whether the IRQ pin is asserted. */
    public boolean interrupt() {
        return interrupt;
    }

    /** Returns the tick up to which it has run, or -1 if it has just come from a snapshot that does not say. */
    public long tick() {
        return now;
    }

    /** Returns a tick before which the IRQ pin stays as it is unless the chip is touched, or {@link #NEVER}. */
    public long nextEvent() {
        if (nextEvent == UNKNOWN) {
            long steady = interrupt || enabled == 0 ? NEVER : steadyTicks(timeOfDay.nextPulseAlarms());
            nextEvent = steady >= NEVER - now ? NEVER : now + steady + 1;
        }
        return nextEvent;
    }

    /** Runs up to a tick; an earlier one does nothing. */
    public void runTo(long tick) {
        nextEvent = UNKNOWN;
        while (now < tick) {
            long steady = Math.min(steadyTicks(true), tick - now);
            if (steady > 0) {
                timerA.skip(steady);
                timerB.skip(steady);
                now += steady;
            } else {
                step();
            }
        }
    }

    /** Returns for how many ticks nothing happens but that timers count down. */
    private long steadyTicks(boolean withTimeOfDay) {
        if (arriving != 0 || cntRose || (!interrupt && (requests & enabled) != 0)) {
            return 0;
        }
        long outside = Math.min(withTimeOfDay ? timeOfDayAt : NEVER, keyboard == null ? NEVER : keyboard.nextEvent());
        return Math.max(0, Math.min(outside - now, Math.min(timerA.steadyTicks(), timerB.steadyTicks())));
    }

    /** The whole rule for one tick. */
    void step() {
        if (keyboard != null && keyboard.nextEvent() <= now) {
            keyboard.runEvent(now);
        }
        if (timeOfDayAt <= now) {
            timeOfDayAt = NEVER;
            arriving |= timeOfDay.pulse() ? ALARM : 0;
        }
        boolean underflowedA = timerA.underflowed();
        arriving |= (underflowedA ? TIMER_A : 0) | (timerB.underflowed() ? TIMER_B : 0);
        arriving |= underflowedA && serial.countUnderflow() ? SERIAL : 0;
        requests |= arriving;
        arriving = 0;
        interrupt |= (requests & enabled) != 0;

        timerA.step(timerA.input() == 0 || cntRose);
        // CNT rests high, so it makes no difference whether it gates the cascade.
        timerB.step(timerB.input() >= B_COUNTS_A ? underflowedA : timerB.input() == 0 || cntRose);
        cntRose = false;
        now++;
    }

    /** Takes a pulse on the TOD pin, at a tick that may lie up to a pulse ahead. {@link SyncWires} calls this. */
    public void pulseTimeOfDay(long tick) {
        if (timeOfDayAt < tick && !timeOfDay.nextPulseAlarms()) {
            // Nothing has looked since the last pulse was counted, so the timers need not be run to it.
            timeOfDay.pulse();
        } else if (timeOfDayAt != NEVER) {
            runTo(Math.min(timeOfDayAt + 1, tick));
        }
        if (timeOfDay.nextPulseAlarms()) {
            nextEvent = UNKNOWN;
        }
        long earliest = tick + TIME_OF_DAY_DELAY;
        timeOfDayAt = earliest + (-earliest & 3);
    }

    /** Takes a falling edge on the FLAG pin, to which an Amiga's CIA-B has the disk's index pulse. */
    public void pulseFlag(long tick) {
        runTo(tick);
        arriving |= FLAG;
    }

    void plugIn(Keyboard keyboard) {
        if (this.keyboard != null) {
            throw new IllegalArgumentException("the CIA already has a keyboard");
        }
        this.keyboard = keyboard;
    }

    /** Takes a rising edge on CNT, with the level of SP. */
    void clockIn(boolean high) {
        cntRose = true;
        arriving |= serial.shiftIn(high) ? SERIAL : 0;
    }

    /** Reads register 0 to 15. For a port, the caller clears the bits that other devices pull low. */
    public int read(long tick, int register) {
        runTo(tick);
        return switch (Objects.checkIndex(register, 16)) {
            case PRA -> pins(PRA);
            case PRB -> withOutput(withOutput(pins(PRB), timerA, 0x40), timerB, 0x80);
            case DDRA, DDRB -> ports[register];
            case TALO -> timerA.value() & 0xFF;
            case TAHI -> timerA.value() >> 8;
            case TBLO -> timerB.value() & 0xFF;
            case TBHI -> timerB.value() >> 8;
            case TODLO, TODMID, TODHI -> timeOfDay.read(register - TODLO, alarmSelected());
            case SDR -> serial.data();
            case ICR -> takeRequests();
            case CRA -> timerA.control();
            case CRB -> timerB.control();
            default -> 0xFF;
        };
    }

    /**
     * Returns a tick before which reads of a register all give the same and have no effect, or {@link #NEVER}. That is
     * the given tick if nothing can be promised. A write, or a pulse on a pin, ends the promise.
     */
    public long holdsUntil(long tick, int register) {
        runTo(tick);
        long steady = switch (Objects.checkIndex(register, 16)) {
            case PRA, DDRA, DDRB -> NEVER;
            case PRB, SDR, CRA, CRB -> steadyTicks(false);
            case TAHI -> Math.min(steadyTicks(false), timerA.value() & 0xFF);
            case TBHI -> Math.min(steadyTicks(false), timerB.value() & 0xFF);
            case ICR -> requests == 0 && !interrupt ? steadyTicks(timeOfDay.nextPulseAlarms()) : -1;
            default -> -1;
        };
        return steady >= NEVER - now ? NEVER : tick + steady + 1;
    }

    private static int withOutput(int pins, Timer timer, int pin) {
        if ((timer.control() & Timer.DRIVES_PORT) == 0) {
            return pins;
        }
        return timer.output() ? pins | pin : pins & ~pin;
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

    /** Writes the low byte of a value to register 0 to 15. */
    public void write(long tick, int register, int value) {
        runTo(tick);
        int data = value & 0xFF;
        switch (Objects.checkIndex(register, 16)) {
            case PRA, PRB, DDRA, DDRB -> ports[register] = data;
            case TALO -> timerA.writeLow(data);
            case TAHI -> timerA.writeHigh(data);
            case TBLO -> timerB.writeLow(data);
            case TBHI -> timerB.writeHigh(data);
            case TODLO, TODMID, TODHI ->
                arriving |= timeOfDay.write(register - TODLO, data, alarmSelected()) ? ALARM : 0;
            case SDR -> serial.send(data);
            case ICR -> enabled = ((data & 0x80) != 0 ? enabled | data : enabled & ~data) & 0x1F;
            case CRA -> {
                timerA.writeControl(data & 0x7F);
                serial.setOutput((data & SERIAL_OUTPUT) != 0);
                tellKeyboard();
            }
            case CRB -> timerB.writeControl(data);
            default -> {}
        }
    }

    /** Making the serial port an output is how the Amiga pulls the keyboard's data line low. */
    private void tellKeyboard() {
        if (keyboard != null) {
            keyboard.setDataLineHeld(serial.isOutput(), now);
        }
    }

    @Override
    public void state(StateCodec codec) {
        nextEvent = UNKNOWN;
        codec.begin(tag, 2);
        if (codec.version() < 2) {
            readVersion1(codec);
        } else {
            now = codec.i64(now);
            codec.require(now >= UNKNOWN && now < NEVER, "a clock is out of range");
            timerA.state(codec);
            timerB.state(codec);
            registers(codec);
            serial.inputState(codec);
            timeOfDayAt = codec.i64(timeOfDayAt);
            interrupts(codec);
            cntRose = codec.bool(cntRose);
        }
        codec.end();
    }

    private void registers(StateCodec codec) {
        timeOfDay.state(codec);
        for (int i = 0; i < ports.length; i++) {
            ports[i] = codec.u8(ports[i]);
        }
        serial.state(codec);
    }

    private void interrupts(StateCodec codec) {
        requests = codec.u8(requests);
        enabled = codec.u8(enabled);
        interrupt = codec.bool(interrupt);
        arriving = codec.u8(arriving);
    }

    /** Version 1 gave each timer's value at a tick of its own. This goes on from the last tick that it names. */
    private void readVersion1(StateCodec codec) {
        long fromA = timerA.readVersion1(codec);
        long fromB = timerB.readVersion1(codec);
        serial.reset();
        registers(codec);
        int timerWrite = codec.u16(0);
        timeOfDayAt = codec.i64(0);
        long cascadeAt = codec.i64(0);
        interrupts(codec);
        long arrivalAt = codec.i64(0);
        cntRose = false;

        now = Math.max(Math.max(UNKNOWN, Math.max(fromA, fromB)), arrivalAt < NEVER ? arrivalAt - 1 : UNKNOWN);
        codec.require(now < NEVER && (now >= 0 || timerWrite == 0), "a clock is out of range");
        timerA.skip(Math.max(0, Math.min(now - fromA, timerA.value() - 1)));
        timerB.skip(Math.max(0, Math.min(now - fromB, timerB.value() - 1)));
        if ((cascadeAt < NEVER || (arriving & TIMER_A) != 0) && timerB.input() >= B_COUNTS_A) {
            timerB.step(true);
        }
        int value = timerWrite & 0xFF;
        switch (timerWrite >> 8) {
            case TAHI -> timerA.writeHigh(value);
            case TBHI -> timerB.writeHigh(value);
            case CRA -> timerA.writeControl(value & 0x7F);
            case CRB -> timerB.writeControl(value);
            default -> {}
        }
    }
}
