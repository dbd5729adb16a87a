package io.github.ocs4j.machine.standin.devices;

import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.InterruptCalls;
import io.github.ocs4j.machine.standin.exec.Layout;
import io.github.ocs4j.machine.standin.exec.Libraries;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.Routine;

/**
 * ciaa.resource or ciab.resource, through which music players get a timer. It owns the CIA's ICR, which a read clears.
 */
final class CiaResource {
    private static final int TIMER_A = 0x400;
    private static final int SDR = 0xC00;
    private static final int ICR = 0xD00;
    private static final int CRA = 0xE00;
    private static final int ONE_SHOT = 0x08;
    private static final int SERIAL_OUTPUT = 0x40;
    private static final int SOURCES = 5;
    private static final int SOURCE_BITS = (1 << SOURCES) - 1;
    private static final int SET = 0x80;
    private static final int SERIAL = 3;

    /** Fields of the resource's base. */
    private static final int ENABLED = 40;

    private static final int ACTIVE = 41;
    private static final int VECTORS = 64;

    private final Guest g;
    private final Libraries libraries;
    private final InterruptCalls interrupts;
    private final Input input;
    private final Library library;
    private final int cia;
    private final Interrupt line;
    private final Routine server;

    CiaResource(Exec exec, Library library, Input input) {
        g = exec.guest;
        libraries = exec.libraries;
        interrupts = exec.interrupts;
        this.input = input;
        Calls calls = exec.calls;
        this.library = library;
        boolean first = library == Library.CIAA;
        cia = first ? 0xBFE001 : 0xBFD000;
        line = first ? Interrupt.PORTS : Interrupt.EXTER;
        server = first ? Routine.CIAA_SERVER : Routine.CIAB_SERVER;
        calls.function(library, -6, () -> addIcrVector((g.d(0) & 7) % SOURCES, g.a(1)));
        calls.procedure(library, -12, () -> remIcrVector((g.d(0) & 7) % SOURCES));
        calls.function(library, -18, () -> ableIcr(g.d(0)));
        calls.function(library, -24, () -> change(ACTIVE, g.d(0))); // SetICR
        calls.routine(server, this::serve);
    }

    /** Sets the CIA's ports as Kickstart leaves them, and on CIA-A answers the keyboard. */
    void boot() {
        ableIcr(SOURCE_BITS);
        interrupts.addIntServer(line.ordinal(), interrupts.create(server, 120));
        if (library == Library.CIAA) {
            addIcrVector(SERIAL, interrupts.create(Routine.KEYBOARD, 0));
        } else {
            g.writeCia(cia + 0x000, 0xFF); // PRA: the serial port's handshake lines idle
            g.writeCia(cia + 0x200, 0xC0);
            g.writeCia(cia + 0x100, 0xFF); // PRB: no drive selected
            g.writeCia(cia + 0x300, 0xFF);
        }
        g.writeCia(cia + 0x800, 0); // a write to its low byte starts the time of day
    }

    /** Has a routine of the ROM called after some ticks, on a timer that it holds or that is free. B comes first. */
    void startTimer(Routine routine, int ticks) {
        int timer = timerWith(routine.address());
        if (timer < 0) {
            timer = timerWith(0);
            if (timer < 0) {
                return;
            }
            g.set32(vector(timer) + Layout.IV_CODE, routine.address());
            ableIcr(SET | (1 << timer));
        }
        int control = cia + CRA + 0x100 * timer;
        g.writeCia(control, (timer == 0 ? g.readCia(control) & SERIAL_OUTPUT : 0) | ONE_SHOT);
        g.writeCia(cia + TIMER_A + 0x200 * timer, ticks);
        g.writeCia(cia + TIMER_A + 0x200 * timer + 0x100, ticks >> 8); // which starts it
    }

    void returnTimer(Routine routine) {
        int timer = timerWith(routine.address());
        if (timer >= 0) {
            remIcrVector(timer);
        }
    }

    private int timerWith(int code) {
        return g.get32(vector(1) + Layout.IV_CODE) == code ? 1 : g.get32(vector(0) + Layout.IV_CODE) == code ? 0 : -1;
    }

    private int addIcrVector(int bit, int interrupt) {
        int owner = g.get32(vector(bit) + Layout.IV_NODE);
        if (owner == 0) {
            interrupts.install(vector(bit), interrupt, 0);
            ableIcr(SET | (1 << bit));
        }
        return owner;
    }

    private void remIcrVector(int bit) {
        ableIcr(1 << bit);
        interrupts.install(vector(bit), 0, 0);
    }

    private int ableIcr(int mask) {
        g.writeCia(cia + ICR, mask);
        return change(ENABLED, mask);
    }

    /** Sets or clears bits of a field as the ICR does, and returns its old value. */
    private int change(int field, int mask) {
        gather();
        int old = g.get8(base() + field);
        g.set8(base() + field, ((mask & SET) != 0 ? old | mask : old & ~mask) & SOURCE_BITS);
        if (due() != 0) {
            g.write(Register.INTREQ, Interrupt.set(line));
        }
        return old;
    }

    private void serve() {
        gather();
        while (due() != 0) {
            int bit = Integer.numberOfTrailingZeros(due());
            g.set8(base() + ACTIVE, g.get8(base() + ACTIVE) & ~(1 << bit));
            int code = g.get32(vector(bit) + Layout.IV_CODE);
            if (code == Routine.KEYBOARD.address()) {
                // The line is active low, and the bit that tells of a release comes last.
                int sent = ~g.readCia(cia + SDR) & 0xFF;
                input.key(sent >> 1 | (sent & 1) << 7);
            }
            if (code != 0) {
                g.callAndRepeat(code, g.get32(vector(bit) + Layout.IV_DATA));
                return;
            }
        }
        g.result(0);
    }

    private void gather() {
        g.set8(base() + ACTIVE, g.get8(base() + ACTIVE) | (g.readCia(cia + ICR) & SOURCE_BITS));
    }

    private int due() {
        return g.get8(base() + ACTIVE) & g.get8(base() + ENABLED) & SOURCE_BITS;
    }

    private int vector(int bit) {
        return base() + VECTORS + Layout.IV_SIZE * bit;
    }

    private int base() {
        return libraries.base(library);
    }
}
