package io.github.ocs4j.machine.standin.devices;

import static io.github.ocs4j.machine.standin.exec.Layout.IO_ERROR;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_FLAGS;
import static io.github.ocs4j.machine.standin.exec.Layout.IV_CODE;
import static io.github.ocs4j.machine.standin.exec.Layout.IV_DATA;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Ints;
import io.github.ocs4j.machine.standin.exec.Layout;
import io.github.ocs4j.machine.standin.exec.Routine;

/**
 * Plays a queue of audio.device's writes on one of Paula's channels. Paula interrupts as each pass over a sample
 * begins, and takes the next pass from the registers, so the next write is loaded during the last pass of this one.
 */
final class AudioChannel implements Stateful {
    static final int IOA_DATA = 34;
    static final int IOA_LENGTH = 38;

    private static final int IOA_PERIOD = 42;
    private static final int IOA_VOLUME = 44;
    private static final int IOA_CYCLES = 46;
    private static final int IOA_WRITE_MSG = 48;
    private static final int ADIOF_PERVOL = 0x10;
    private static final int ADIOF_WRITEMESSAGE = 0x80;
    private static final int SET = 0x8000;

    /** The colour clocks in which a channel at a usual period finishes its word, and can be started again. */
    private static final int SETTLING = 2048;

    private final Guest g;
    private final Exec exec;
    private final int number;
    private final int interrupt;

    /** The first of these is being played, if {@link #running}. */
    private final Ints writes = new Ints();

    private boolean running;
    private boolean held;

    /** The passes of the first write that have begun. */
    private int passes;

    private long stoppedAt;

    AudioChannel(Exec exec, int number) {
        g = exec.guest;
        this.exec = exec;
        this.number = number;
        interrupt = Interrupt.AUD0.mask() << number;
    }

    void reset() {
        writes.clear();
        running = false;
        held = false;
        passes = 0;
        stoppedAt = -SETTLING;
    }

    int current() {
        return running && !writes.isEmpty() ? writes.get(0) : 0;
    }

    void write(int request) {
        remove(request);
        writes.add(request);
        if (running) {
            loadNext();
        } else {
            start();
        }
    }

    void remove(int request) {
        if (request == current()) {
            stop();
        }
        if (writes.remove(Integer.valueOf(request))) {
            if (running) {
                loadNext();
            } else {
                start();
            }
        }
    }

    void finish() {
        int request = current();
        if (request != 0) {
            remove(request);
            exec.signals.replyMsg(request);
        }
    }

    void flush() {
        stop();
        for (int request : writes) {
            g.set8(request + IO_ERROR, Device.IOERR_ABORTED);
            exec.signals.replyMsg(request);
        }
        writes.clear();
    }

    void hold(boolean hold) {
        held = hold;
        if (hold) {
            stop();
        } else if (!running) {
            start();
        }
    }

    void setPeriodAndVolume(int request) {
        g.write(own(Register.AUD0PER), g.get16(request + IOA_PERIOD));
        g.write(own(Register.AUD0VOL), g.get16(request + IOA_VOLUME));
    }

    void passBegan() {
        g.write(Register.INTREQ, interrupt);
        if (isInLastPass()) {
            exec.signals.replyMsg(writes.remove(0));
            passes = 0;
        }
        if (current() == 0) {
            stop();
            return;
        }
        if (passes++ == 0) {
            announce(current());
        }
        loadNext();
    }

    private void start() {
        if (held || writes.isEmpty()) {
            return;
        }
        g.spend((int) Math.max(0, Math.min(stoppedAt + SETTLING - g.chips.clock(), SETTLING)));
        int vector = g.exec + Layout.intVector(Interrupt.AUD0.ordinal() + number);
        g.set32(vector + IV_CODE, Routine.AUDIO.address());
        g.set32(vector + IV_DATA, number);
        running = true;
        passes = 0;
        applyPeriodAndVolume(current());
        loadNext();
        g.write(Register.INTREQ, interrupt);
        g.write(Register.INTENA, SET | interrupt);
        g.write(Register.DMACON, SET | 1 << number);
    }

    /** A channel goes idle only if its interrupt is pending. */
    private void stop() {
        if (running) {
            running = false;
            g.write(Register.DMACON, 1 << number);
            g.write(Register.INTENA, interrupt);
            g.write(Register.INTREQ, SET | interrupt);
            stoppedAt = g.chips.clock();
        }
    }

    private void announce(int request) {
        applyPeriodAndVolume(request);
        if ((g.get8(request + IO_FLAGS) & ADIOF_WRITEMESSAGE) != 0) {
            exec.signals.replyMsg(request + IOA_WRITE_MSG);
        }
    }

    private void applyPeriodAndVolume(int request) {
        if ((g.get8(request + IO_FLAGS) & ADIOF_PERVOL) != 0) {
            setPeriodAndVolume(request);
        }
    }

    private void loadNext() {
        int request = isInLastPass() && writes.size() > 1 ? writes.get(1) : current();
        g.writePointer(own(Register.AUD0LCH), g.get32(request + IOA_DATA));
        g.write(own(Register.AUD0LEN), g.get32(request + IOA_LENGTH) / 2);
    }

    /** Returns this channel's register, given the first channel's. */
    private Register own(Register first) {
        return Register.valueOf(first.name().replace("0", Integer.toString(number)));
    }

    /** A write of no cycles goes on for ever. */
    private boolean isInLastPass() {
        int cycles = current() == 0 ? 0 : g.get16(current() + IOA_CYCLES);
        return cycles != 0 && passes >= cycles;
    }

    @Override
    public void state(StateCodec codec) {
        writes.state(codec);
        running = codec.bool(running);
        held = codec.bool(held);
        passes = codec.i32(passes);
        stoppedAt = codec.i64(stoppedAt);
    }
}
