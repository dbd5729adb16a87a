package io.github.ocs4j.machine;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.machine.Checkpoints.Checkpoint;
import io.github.ocs4j.machine.board.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A machine's recent past, as checkpoints and a log of its input. Going back restores a checkpoint and runs on from
 * there, {@link Chipset#setQuiet quietly}, so the machine is exactly as it was. What came later is forgotten.
 *
 * <p>The log has what is done through {@link Machine} and the inputs of its {@link Chipset#ports() ports}. Make any
 * other change, such as to a CPU register, through {@link #change}.
 */
public final class History {
    private static final long NONE = Long.MAX_VALUE;

    /** Where an input came: between two runs, or in a listener. */
    private enum Place {
        BETWEEN_RUNS,
        ON_FRAME,
        ON_LINE
    }

    private record Input(long clock, Place place, Runnable action) {}

    private final Board board;
    private final Chipset chips;
    private final Checkpoints checkpoints;
    private final BeamListener sync = new Sync();
    private final List<Input> log = new ArrayList<>();

    /** How many inputs have been dropped from the start of the log. */
    private long dropped;

    /** The first input in the log that has not been made; beyond its end except in a replay. */
    private int next;

    private Place place = Place.BETWEEN_RUNS;
    private boolean running;
    private boolean acting;
    private boolean replaying;
    private boolean closed;

    History(Board board, int frames) {
        this.board = board;
        chips = board.chipset();
        checkpoints = new Checkpoints(board, frames);
        chips.connectSync(sync);
        chips.ports().logInput(this::record);
        forget();
    }

    /** Returns the earliest clock that it can go back to. */
    public long earliestClock() {
        return checkpoints.oldest().clock;
    }

    /** Tells whether the machine is running through its past, which bus observers do see. */
    public boolean isReplaying() {
        return replaying;
    }

    /**
     * Goes back to the start of the last instruction, as it was before any input that came then.
     *
     * @return false, with nothing changed, at the start of the history
     */
    public boolean stepBack() {
        checkIdle();
        long now = chips.clock();
        if (now <= earliestClock()) {
            return false;
        }
        replay(replay(now - 1, now, NONE));
        return true;
    }

    /**
     * Goes back to a colour clock or, since a machine stops only between instructions, to the start of the instruction
     * that ran then.
     *
     * @throws IllegalArgumentException if the clock is before {@link #earliestClock} or still to come
     */
    public void goBackTo(long clock) {
        checkIdle();
        if (clock < earliestClock() || clock > chips.clock()) {
            throw new IllegalArgumentException(
                    "clock must be from " + earliestClock() + " to " + chips.clock() + ", not " + clock);
        }
        long lastStart = replay(clock, clock, NONE);
        if (chips.clock() > clock) {
            replay(lastStart);
        }
        forgetFuture();
    }

    /**
     * Goes back to where {@link Machine#runFrame} returned that many frames ago, or to the start of the history.
     *
     * @return how many frames it has gone back
     */
    public int goBackFrames(int frames) {
        checkIdle();
        if (frames < 1) {
            throw new IllegalArgumentException("frames must be at least 1, not " + frames);
        }
        long count = chips.frameCount();
        replay(checkpoints.beforeFrame(count - frames).clock, NONE, count - frames);
        forgetFuture();
        return (int) (count - chips.frameCount());
    }

    /** Makes a change to the machine now, and again in each replay. It must always do the same, and run nothing. */
    public void change(Runnable action) {
        Objects.requireNonNull(action, "action");
        Input input = new Input(chips.clock(), place, action);
        boolean logged = isLogging();
        act(action);
        if (logged) {
            add(input);
        }
    }

    private void record(Runnable action) {
        if (isLogging()) {
            add(new Input(chips.clock(), place, action));
        }
    }

    private boolean isLogging() {
        return !acting && !replaying && !closed;
    }

    private void add(Input input) {
        log.add(input);
        next = log.size();
    }

    private void act(Runnable action) {
        boolean wasActing = acting;
        acting = true;
        try {
            action.run();
        } finally {
            acting = wasActing;
        }
    }

    void beforeRun() {
        running = true;
    }

    void afterRun() {
        running = false;
        place = Place.BETWEEN_RUNS;
        checkpoints.takeIfDue(dropped + next);
        int stale = (int) (checkpoints.oldest().inputs - dropped);
        if (stale > 0) {
            log.subList(0, stale).clear();
            dropped += stale;
            next -= stale;
        }
    }

    /** Starts afresh, after the machine has been put into a state that does not follow from its past. */
    void forget() {
        log.clear();
        dropped = next = 0;
        checkpoints.restart();
    }

    void close() {
        closed = true;
        chips.removeBeamListener(sync);
        chips.ports().logInput(null);
    }

    private void checkIdle() {
        if (closed) {
            throw new IllegalStateException("the machine no longer keeps this history");
        }
        if (running) {
            throw new IllegalStateException("a listener must not go back while the machine runs");
        }
    }

    private void replay(long clock) {
        replay(clock, clock, NONE);
        forgetFuture();
    }

    /** Runs from the last checkpoint up to one clock until another or a frame, and returns when the last step began. */
    private long replay(long from, long clock, long frame) {
        Checkpoint start = checkpoints.restore(from);
        next = (int) (start.inputs - dropped);
        long lastStart = start.clock;
        boolean wasQuiet = chips.isQuiet();
        chips.setQuiet(true);
        replaying = true;
        try {
            while (chips.clock() < clock && chips.frameCount() < frame) {
                lastStart = chips.clock();
                if (!repeat(Place.BETWEEN_RUNS)) {
                    lastStart = run(nextStop(clock));
                }
            }
        } finally {
            replaying = false;
            place = Place.BETWEEN_RUNS;
            chips.setQuiet(wasQuiet);
        }
        return lastStart;
    }

    private long run(long stop) {
        long frame = chips.frameCount();
        try {
            board.runFrameUntil(stop);
        } catch (MachineException end) {
            // The program ended here the first time too, and its host was told then.
            if (chips.clock() == board.stepStart() && !hasInputNow()) {
                throw end;
            }
        }
        if (chips.frameCount() != frame) {
            checkpoints.takeIfDue(dropped + next);
        }
        return board.stepStart();
    }

    private boolean hasInputNow() {
        return next < log.size() && log.get(next).clock <= chips.clock();
    }

    private long nextStop(long clock) {
        for (int i = next; i < log.size() && log.get(i).clock < clock; i++) {
            if (log.get(i).place == Place.BETWEEN_RUNS) {
                return Math.max(log.get(i).clock, chips.clock() + 1);
            }
        }
        return clock;
    }

    /** Makes the next input again if it is due here, and tells whether it was. */
    private boolean repeat(Place here) {
        if (!hasInputNow() || (log.get(next).place != here && log.get(next).clock == chips.clock())) {
            return false;
        }
        act(log.get(next++).action);
        return true;
    }

    private void forgetFuture() {
        log.subList(next, log.size()).clear();
    }

    private final class Sync implements BeamListener {
        @Override
        public void onFrame(Frame frame) {
            enter(Place.ON_FRAME);
        }

        @Override
        public void onLine(long clock, int line) {
            enter(Place.ON_LINE);
        }

        private void enter(Place here) {
            if (running) {
                place = here;
            }
            boolean more = replaying;
            while (more) {
                more = repeat(here);
            }
        }
    }
}
