package io.github.ocs4j.viewer;

import java.util.concurrent.locks.LockSupport;

/** Holds emulated time to the wall clock. It aims at absolute times, so errors of sleeping do not add up. */
final class Pacer {
    /** Further off than this, after a stall or a restored snapshot, it starts afresh and does not race to catch up. */
    private static final long MAX_ERROR_NANOS = 200_000_000;

    private final double nanosPerClock;
    private boolean started;
    private long originClock;
    private long originNanos;

    Pacer(int colourClockHz) {
        nanosPerClock = 1e9 / colourClockHz;
    }

    void await(long clock) {
        long now = System.nanoTime();
        long due = now + nanosUntil(clock, now);
        while (due - now > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(due - now);
            now = System.nanoTime();
        }
    }

    /** Lets time pass with the emulated clock standing still, and starts afresh afterwards. */
    void pause(long nanos) {
        LockSupport.parkNanos(nanos);
        started = false;
    }

    /** Returns how long it is until a colour clock is due. */
    long nanosUntil(long clock, long now) {
        long wait = originNanos + (long) ((clock - originClock) * nanosPerClock) - now;
        if (!started || Math.abs(wait) > MAX_ERROR_NANOS) {
            started = true;
            originClock = clock;
            originNanos = now;
            return 0;
        }
        return Math.max(wait, 0);
    }
}
