package io.github.ocs4j.machine;

/** The emulated program cannot go on. The machine can still be inspected, saved, restored and reset. */
public final class MachineException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why the run ended. */
    public enum Kind {
        /** The program has returned or exited. */
        EXIT,
        /** The CPU has halted, or taken an exception for which the program has no handler. */
        CRASH,
        /** The program needs something that the built-in system does not have. */
        UNSUPPORTED
    }

    /** Why the run ended. */
    private final Kind kind;

    /** Where the run ended. */
    private final int pc;

    /** Takes the kind, the address of the instruction to blame, and the cause as one line. */
    public MachineException(Kind kind, int pc, String message) {
        super(message);
        this.kind = kind;
        this.pc = pc;
    }

    /** Returns why the run ended. */
    public Kind kind() {
        return kind;
    }

    /** Returns the address of the instruction that ended it. */
    public int pc() {
        return pc;
    }
}
