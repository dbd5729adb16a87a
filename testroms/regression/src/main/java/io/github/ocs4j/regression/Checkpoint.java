package io.github.ocs4j.regression;

import java.text.Normalizer;

/** A moment of a run at which to take its picture. A limit counts frames from the start of the wait. */
public final class Checkpoint {
    /** Runs to the moment; {@code origin} is the frame that frames count from. */
    private interface Wait {
        void reach(Run run, long origin);
    }

    private final String name;
    private final Wait wait;

    private Checkpoint(String name, Wait wait) {
        this.name = name;
        this.wait = wait;
    }

    /** Is reached when that many fields are complete. */
    public static Checkpoint frame(long frames) {
        positive("frames", frames);
        return new Checkpoint("", (run, origin) -> {
            if (run.frames() > origin + frames) {
                throw new RunException(
                        RunException.Reason.LIMIT, run.frames(), "the run is already past frame " + (origin + frames));
            }
            run.runTo(origin + frames);
        });
    }

    /**
     * Is reached when the picture has been the same for {@code stillFrames} frames. A picture of one colour, as while
     * a program loads, counts only if it is still there at the limit.
     */
    public static Checkpoint settled(int stillFrames, int limit) {
        positive("stillFrames", stillFrames);
        if (limit < stillFrames) {
            throw new IllegalArgumentException(
                    "a limit of " + limit + " is below the " + stillFrames + " still frames");
        }
        return new Checkpoint("", (run, origin) -> settle(run, stillFrames, limit));
    }

    /** Is reached with the first whole frame after the UART has sent a text, or the last one if the program ends. */
    public static Checkpoint serial(String marker, int limit) {
        if (marker.isEmpty()) {
            throw new IllegalArgumentException("the serial marker is empty");
        }
        positive("limit", limit);
        return new Checkpoint("", (run, origin) -> awaitSerial(run, marker, limit));
    }

    /** Is reached when the picture matches a reference. */
    public static Checkpoint matching(Picture reference, Comparison comparison, int limit) {
        positive("limit", limit);
        return new Checkpoint("", (run, origin) -> {
            for (int i = 0; i < limit; i++) {
                if (comparison.compare(reference, run.runFrames(1).picture()).matches()) {
                    return;
                }
            }
            throw run.overLimit("the picture did not match", limit);
        });
    }

    /** Returns this with a name, which becomes part of its reference's: up to 64 letters, digits, spaces, - and _. */
    public Checkpoint named(String name) {
        if (!name.matches("[\\p{L}\\p{M}\\p{N} _-]{1,64}")) {
            throw new IllegalArgumentException(
                    "a checkpoint's name has 1 to 64 letters, digits, spaces, - and _, unlike \"" + name + "\"");
        }
        return new Checkpoint(Normalizer.normalize(name, Normalizer.Form.NFC), wait);
    }

    /** Returns this with a wait that starts no sooner than a frame. */
    public Checkpoint from(long frame) {
        return new Checkpoint(
                name, (run, origin) -> wait.reach(run.runTo(Math.max(origin + frame, run.frames())), origin));
    }

    /** Returns this with its frames, also those of an earlier {@link #from}, counted from a named checkpoint. */
    public Checkpoint after(String checkpoint) {
        String earlier = Normalizer.normalize(checkpoint, Normalizer.Form.NFC);
        return new Checkpoint(name, (run, origin) -> wait.reach(run, run.frameOf(earlier)));
    }

    /** Returns the name, which is empty unless one was given. */
    public String name() {
        return name;
    }

    void reach(Run run) {
        wait.reach(run, 0);
    }

    private static void settle(Run run, int stillFrames, int limit) {
        Picture last = null;
        int still = 0;
        for (int i = 0; i < limit; i++) {
            Picture now = run.runFrames(1).picture();
            still = now.equals(last) ? still + 1 : 1;
            if (still >= stillFrames && !isPlain(now)) {
                return;
            }
            last = now;
        }
        if (still < stillFrames) {
            throw run.overLimit("the picture did not settle", limit);
        }
    }

    private static boolean isPlain(Picture picture) {
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                if (picture.pixel(x, y) != picture.pixel(0, 0)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static void awaitSerial(Run run, String marker, int limit) {
        boolean sent = run.takeSerial(marker);
        try {
            for (int i = 0; !sent; i++) {
                if (i == limit) {
                    throw run.overLimit("the serial port did not send \"" + marker + "\"", limit);
                }
                sent = run.runFrames(1).takeSerial(marker);
            }
            run.runFrames(1);
        } catch (RunException e) {
            if (e.reason() != RunException.Reason.EXIT || !(sent || run.takeSerial(marker))) {
                throw e;
            }
        }
    }

    private static void positive(String what, long value) {
        if (value < 1) {
            throw new IllegalArgumentException(what + " must be at least 1, not " + value);
        }
    }
}
