package io.github.ocs4j.machine;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.StateBuffer;
import io.github.ocs4j.machine.board.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * A fixed number of checkpoints, thinned out with age: going back a little replays a few frames, and going back far
 * replays a small share of the way, whatever the length of the history.
 */
final class Checkpoints {
    private static final int CAPACITY = 24;

    /** A little under four frames, in colour clocks. */
    private static final int INTERVAL = 230_000;

    static final class Checkpoint {
        private final StateBuffer buffer = StateBuffer.withFrames();
        long clock;
        long frame;

        /** How many inputs had been made. */
        long inputs;
    }

    private final Board board;
    private final Chipset chips;
    private final int frames;

    /** The oldest comes first. */
    private final List<Checkpoint> kept = new ArrayList<>(CAPACITY);

    private final List<Checkpoint> spare = new ArrayList<>(CAPACITY);

    Checkpoints(Board board, int frames) {
        this.board = board;
        this.frames = frames;
        chips = board.chipset();
    }

    Checkpoint oldest() {
        return kept.get(0);
    }

    private Checkpoint newest() {
        return kept.get(kept.size() - 1);
    }

    void restart() {
        spare.addAll(kept);
        kept.clear();
        take(0);
    }

    void takeIfDue(long inputs) {
        if (chips.clock() - newest().clock < INTERVAL) {
            return;
        }
        while (kept.size() > 1 && kept.get(1).frame < chips.frameCount() - frames) {
            spare.add(kept.remove(0));
        }
        if (kept.size() == CAPACITY) {
            spare.add(kept.remove(leastMissed()));
        }
        take(inputs);
    }

    /** Returns the checkpoint that would leave the smallest gap for its age. */
    private int leastMissed() {
        int best = 1;
        double smallest = Double.MAX_VALUE;
        for (int i = 1; i < kept.size() - 1; i++) {
            double gap = kept.get(i + 1).clock - kept.get(i - 1).clock;
            double share = gap / (double) (chips.clock() - kept.get(i + 1).clock);
            if (share < smallest) {
                smallest = share;
                best = i;
            }
        }
        return best;
    }

    private void take(long inputs) {
        Checkpoint checkpoint = spare.isEmpty() ? new Checkpoint() : spare.remove(spare.size() - 1);
        board.settle();
        checkpoint.buffer.save(board);
        checkpoint.clock = chips.clock();
        checkpoint.frame = chips.frameCount();
        checkpoint.inputs = inputs;
        kept.add(checkpoint);
    }

    /** Returns the last checkpoint at which fewer frames were complete, or else the oldest. */
    Checkpoint beforeFrame(long frame) {
        int i = kept.size() - 1;
        while (i > 0 && kept.get(i).frame >= frame) {
            i--;
        }
        return kept.get(i);
    }

    /** Restores the last checkpoint up to a clock, and drops those after it. */
    Checkpoint restore(long clock) {
        while (newest().clock > clock) {
            spare.add(kept.remove(kept.size() - 1));
        }
        newest().buffer.restore();
        return newest();
    }
}
