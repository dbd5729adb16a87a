package io.github.ocs4j.machine.standin.exec;

/** Unwinds a system call after which the program cannot go on. It never leaves the stand-in. */
public final class RunEnd extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A snapshot holds these by their ordinals. */
    public enum Kind {
        EXIT,
        CRASH,
        UNSUPPORTED
    }

    private final Kind kind;
    private final int pc;

    /** Takes the address of the instruction to blame, and the cause as one line. */
    public RunEnd(Kind kind, int pc, String problem) {
        super(problem);
        this.kind = kind;
        this.pc = pc;
    }

    public Kind kind() {
        return kind;
    }

    public int pc() {
        return pc;
    }

    public String problem() {
        return String.valueOf(getMessage());
    }
}
