package io.github.ocs4j.cli.logging;

import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.RunException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Logs why a run ended, in the same words for every command. */
public final class RunLog {
    private RunLog() {}

    /** Runs more frames, and logs it if the program ends in them. */
    public static void runFrames(String label, Run run, long count) {
        try {
            run.runFrames(count);
        } catch (RunException e) {
            ended(label, run, e);
            throw e;
        }
    }

    /** Logs the end of a run, which with no {@code ending} went as far as it was asked to. */
    public static void ended(String label, Run run, @Nullable RunException ending) {
        stopped(label, run, ending == null ? "it ran as long as asked" : String.valueOf(ending.getMessage()));
    }

    /** Logs the end of a run, with a reason that only the command knows. */
    public static void stopped(String label, Run run, String why) {
        LoggerFactory.getLogger(RunLog.class).info("{} ended after {} frames: {}", label, run.frames(), why);
    }
}
