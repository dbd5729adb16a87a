package io.github.ocs4j.machine.standin.exec;

/** Ends the run where an Amiga would show a Guru Meditation, with the instruction to blame. */
public final class Crashes {
    private static final int FIRST_EXCEPTION = 2;
    private static final int ADDRESS_ERROR = 3;
    private static final int FIRST_TRAP = 32;
    private static final int EXCEPTIONS = 48;

    /** A call through a base of 0 wraps round to the last bytes of the ROM. */
    private static final int BELOW_ZERO = Guest.ADDRESS_BITS - 0x7FF;

    private static final String[] NAMES = {
        "bus error",
        "address error",
        "illegal instruction",
        "division by zero",
        "CHK instruction",
        "TRAPV instruction",
        "privilege violation",
        "trace exception",
        "line A instruction",
        "line F instruction"
    };

    private final Guest g;
    private final Notes notes;

    Crashes(Guest guest, Calls calls, Notes notes) {
        g = guest;
        this.notes = notes;
        calls.routine(Routine.CRASH, () -> {
            int number = g.get32(g.a(7));
            int frame = g.a(7) + 4;
            throw crash(number, frame, g.get32(frame + (number <= ADDRESS_ERROR ? 10 : 2)));
        });
        calls.procedure(Library.EXEC, -108, () -> {
            throw g.crash(String.format("the program raised alert $%08X", g.d(7)) + notes.clues());
        });
    }

    public void boot() {
        for (int number = FIRST_EXCEPTION; number < EXCEPTIONS; number++) {
            g.set32(4 * number, SystemRom.exception(number));
        }
    }

    /** Passes an exception to the task's own trap handler, with its number on the stack, or ends the run. */
    public void exception(int number) {
        int handler = g.get32(g.task() + Layout.TC_TRAP_CODE);
        int type = g.get8(g.task() + Layout.LN_TYPE);
        boolean intact = (type == Layout.NT_TASK || type == Layout.NT_PROCESS) && g.get32(4) == g.exec;
        if (!intact || handler == 0 || handler == Routine.CRASH.address()) {
            throw crash(number, g.a(7), g.cpu.previousInstructionAddress());
        }
        g.push(number);
        g.cpu.setPc(handler);
    }

    /** Describes a jump to a part of the ROM that has no code. */
    public RunEnd strayJump() {
        int target = g.cpu.instructionAddress() & Guest.ADDRESS_BITS;
        int from = g.cpu.previousInstructionAddress() & Guest.ADDRESS_BITS;
        if (target >= BELOW_ZERO) {
            int offset = target - Guest.ADDRESS_BITS - 1;
            String problem = "the program called offset " + offset + " of a library that is not open";
            return new RunEnd(RunEnd.Kind.CRASH, from, problem + notes.clues());
        }
        String problem = String.format("the program jumped to $%06X, where Kickstart would be; ", target);
        return new RunEnd(RunEnd.Kind.UNSUPPORTED, from, problem + Guest.ADVICE);
    }

    private RunEnd crash(int number, int frame, int pc) {
        int index = number - FIRST_EXCEPTION;
        String name = index >= 0 && index < NAMES.length ? NAMES[index] : "exception " + number;
        if (number >= FIRST_TRAP && number < EXCEPTIONS) {
            name = "TRAP #" + (number - FIRST_TRAP) + " has no handler";
        } else if (number == ADDRESS_ERROR) {
            name += String.format(" on $%06X", g.get32(frame + 2) & Guest.ADDRESS_BITS);
        }
        return new RunEnd(RunEnd.Kind.CRASH, pc & Guest.ADDRESS_BITS, "the program crashed: " + name + notes.clues());
    }
}
