package io.github.ocs4j.regression;

/** A run did not get as far as it was asked to. The message gives the frame and, for a program, the place in it. */
public final class RunException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why a run ended. */
    public enum Reason {
        /** The program returned. */
        EXIT,
        /** The program took an exception that nothing handled, or the CPU halted. */
        CRASH,
        /** The program made a call that needs a ROM. */
        UNSUPPORTED,
        /** What the run was waiting for did not come within the frame limit. */
        LIMIT
    }

    private final Reason reason;
    private final long frame;

    /** Takes the frame in which it happened, counted from 1, and what happened. */
    public RunException(Reason reason, long frame, String what) {
        super("frame " + frame + ": " + what);
        this.reason = reason;
        this.frame = frame;
    }

    /** Returns why the run ended. */
    public Reason reason() {
        return reason;
    }

    /** Returns the frame in which it ended, counted from 1. */
    public long frame() {
        return frame;
    }
}
