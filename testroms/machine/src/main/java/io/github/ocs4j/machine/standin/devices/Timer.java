package io.github.ocs4j.machine.standin.devices;

import static io.github.ocs4j.machine.standin.exec.Layout.IO_UNIT;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.Routine;
import io.github.ocs4j.machine.standin.exec.Table;
import java.util.Collections;
import java.util.Comparator;

/** timer.device. UNIT_VBLANK counts frames; the other units borrow a timer of CIA-A while a request waits. */
final class Timer implements Device, Stateful {
    private static final int UNIT_MICROHZ = 0;
    private static final int UNIT_VBLANK = 1;
    private static final int UNIT_ECLOCK = 2;
    private static final int UNIT_WAITUNTIL = 3;
    private static final int UNIT_WAITECLOCK = 4;
    private static final int TR_ADDREQUEST = 9;
    private static final int TR_GETSYSTIME = 10;
    private static final int TR_SETSYSTIME = 11;
    private static final int TR_TIME = 32;
    private static final long MICROS = 1_000_000;

    /**
     * The list of UNIT_VBLANK's requests in the device's base. Each has the frame that ends it in place of its time.
     */
    private static final int FRAME_REQUESTS = 40;

    /** A request's io_Unit is this far into the base, plus its number. */
    private static final int UNITS = 56;

    private final Guest g;
    private final Exec exec;
    private final CiaResource cia;

    /** The tick of the E clock that ends each request of the other units. */
    private final Table<Long> deadlines = new Table<>(0L, StateCodec::i64);

    /** The time of day at power-on, in microseconds. It starts as 0, so that every run is the same. */
    private long epoch;

    Timer(Exec exec, CiaResource cia) {
        g = exec.guest;
        this.exec = exec;
        this.cia = cia;
        Calls calls = exec.calls;
        calls.procedure(Library.TIMER, -42, () -> setTime(g.a(0), time(g.a(0)) + time(g.a(1)))); // AddTime
        calls.procedure(Library.TIMER, -48, () -> setTime(g.a(0), time(g.a(0)) - time(g.a(1)))); // SubTime
        calls.function(Library.TIMER, -54, () -> Long.signum(time(g.a(1)) - time(g.a(0)))); // CmpTime
        calls.function(Library.TIMER, -60, () -> readEClock(g.a(0)));
        calls.procedure(Library.TIMER, -66, () -> setTime(g.a(0), now())); // GetSysTime
        calls.routine(Routine.TIMER, () -> {
            replyToDue();
            wind();
        });
    }

    void reset() {
        deadlines.clear();
        epoch = 0;
    }

    void boot() {
        exec.lists.init(frameRequests());
    }

    @Override
    public int open(int unit, int request) {
        if (unit < UNIT_MICROHZ || unit > UNIT_WAITECLOCK) {
            return IOERR_OPENFAIL;
        }
        g.set32(request + IO_UNIT, base() + UNITS + unit);
        return 0;
    }

    @Override
    public int begin(int request, int command) {
        switch (command) {
            case TR_ADDREQUEST -> add(request);
            case TR_GETSYSTIME -> setTime(request + TR_TIME, now());
            case TR_SETSYSTIME -> epoch += time(request + TR_TIME) - now();
            default -> {
                return Device.standard(command, IOERR_NOCMD);
            }
        }
        return command == TR_ADDREQUEST ? PENDING : 0;
    }

    @Override
    public void abort(int request) {
        exec.lists.removeFrom(frameRequests(), request);
        if (deadlines.remove(request) != null) {
            wind();
        }
    }

    /** Runs at each vertical blank too, in case the program has both of the CIA's timers. */
    void replyToDue() {
        if (exec.lists.head(frameRequests()) != 0) {
            for (int request : exec.lists.nodes(frameRequests())) {
                if ((int) g.chips.frameCount() - g.get32(request + TR_TIME) >= 0) {
                    exec.lists.remove(request);
                    reply(request);
                }
            }
        }
        while (!deadlines.isEmpty() && deadlines.getOrBlank(soonest()) <= ticks()) {
            int request = soonest();
            deadlines.remove(request);
            reply(request);
        }
    }

    private void add(int request) {
        abort(request);
        long micros = time(request + TR_TIME);
        long eClocks = (long) g.get32(request + TR_TIME) << 32 | Integer.toUnsignedLong(g.get32(request + TR_TIME + 4));
        int unit = g.get32(request + IO_UNIT) - base() - UNITS;
        switch (unit) {
            case UNIT_MICROHZ -> deadlines.put(request, ticks() + units(micros, ticksASecond()));
            case UNIT_ECLOCK -> deadlines.put(request, ticks() + eClocks);
            case UNIT_WAITECLOCK -> deadlines.put(request, eClocks);
            default -> {
                long frames = units(unit == UNIT_WAITUNTIL ? Math.max(0, micros - now()) : micros, g.framesASecond());
                g.set32(request + TR_TIME, (int) (g.chips.frameCount() + Math.min(frames, Integer.MAX_VALUE)));
                exec.lists.addTail(frameRequests(), request);
            }
        }
        if (unit != UNIT_VBLANK) {
            wind();
        }
    }

    private void wind() {
        if (deadlines.isEmpty()) {
            cia.returnTimer(Routine.TIMER);
        } else {
            cia.startTimer(Routine.TIMER, (int)
                    Math.max(1, Math.min(deadlines.getOrBlank(soonest()) - ticks(), 0xFFFF)));
        }
    }

    private int soonest() {
        return Collections.min(deadlines.keys(), Comparator.comparing(deadlines::getOrBlank));
    }

    private void reply(int request) {
        g.clear(request + TR_TIME, 8);
        exec.signals.replyMsg(request);
    }

    /** Converts microseconds, rounding up. */
    private static long units(long micros, int perSecond) {
        return micros / MICROS * perSecond + (micros % MICROS * perSecond + MICROS - 1) / MICROS;
    }

    private long time(int timeval) {
        return Integer.toUnsignedLong(g.get32(timeval)) * MICROS + Integer.toUnsignedLong(g.get32(timeval + 4));
    }

    private void setTime(int timeval, long micros) {
        g.set32(timeval, (int) Math.floorDiv(micros, MICROS));
        g.set32(timeval + 4, (int) Math.floorMod(micros, MICROS));
    }

    private long now() {
        return epoch + g.micros();
    }

    private int readEClock(int value) {
        g.set32(value, (int) (ticks() >>> 32));
        g.set32(value + 4, (int) ticks());
        return ticksASecond();
    }

    private long ticks() {
        return g.chips.clock() / Cia.E_CLOCK;
    }

    private int ticksASecond() {
        return g.chips.video().colourClockHz() / Cia.E_CLOCK;
    }

    private int frameRequests() {
        return base() + FRAME_REQUESTS;
    }

    private int base() {
        return exec.libraries.base(Library.TIMER);
    }

    @Override
    public void state(StateCodec codec) {
        deadlines.state(codec);
        epoch = codec.i64(epoch);
    }
}
