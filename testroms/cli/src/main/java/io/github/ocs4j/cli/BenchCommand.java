package io.github.ocs4j.cli;

import io.github.ocs4j.cli.logging.RunLog;
import io.github.ocs4j.regression.Run;
import io.github.ocs4j.regression.Scenario;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;

/** {@code ocs4j bench}. */
final class BenchCommand extends Command {
    private static final int DEFAULT_FRAMES = 1000;
    private static final int WARM_UP_ROUND_FRAMES = 500;
    private static final long QUIET_NANOS = 1_000_000_000L;
    private static final int QUIET_COMPILE_MILLIS = 10;

    BenchCommand() {
        super("bench", "Measure frames a second, with every frame drawn in full.");
    }

    @Override
    void declare(Syntax syntax) {
        syntax.operands("FILE", "1", "A " + RunCommand.INPUTS + ", or a demo's name.")
                .option("--frames", "N", "How many fields to time, from power-on (default: 1000).")
                .option("--warm-up", "SECONDS", "The longest to wait for the JIT compiler to finish (default: 10).");
        Loader.declare(syntax);
    }

    @Override
    int execute(Arguments arguments, Console console) {
        Path file = arguments.files(1).get(0);
        Loader loader = new Loader(arguments);
        int frames = loader.frames(DEFAULT_FRAMES);
        int longestWarmUp = arguments.number("--warm-up", 0, 3600, 10);
        try {
            Scenario scenario = loader.loadFileOrDemo(file).scenario();
            long warmUpFrames = warmUp(file.toString(), scenario, frames, longestWarmUp * 1_000_000_000L);
            Run run = scenario.start();
            long start = System.nanoTime();
            long firstClock = run.chipset().clock();
            RunLog.runFrames(file.toString(), run, frames);
            double seconds = (System.nanoTime() - start) / 1e9;
            RunLog.ended(file.toString(), run, null);
            double emulated = (double) (run.chipset().clock() - firstClock)
                    / run.chipset().video().colourClockHz();
            console.print(String.format(
                    Locale.ROOT,
                    "%s: %d frames in %.3f s, %.1f times real time, after %d frames of warm-up",
                    file,
                    frames,
                    seconds,
                    emulated / seconds,
                    warmUpFrames));
            console.print(String.format(Locale.ROOT, "%.1f frames/s", frames / seconds));
            return OK;
        } catch (RuntimeException e) {
            console.error(Console.describe(file.toString(), e));
            return BAD_INPUT;
        }
    }

    /**
     * Repeats the run from power-on until it has been whole once, and the compiler has been quiet for a second. Each
     * round starts afresh so that the timed run, which does too, takes no path that the compiled code has not seen.
     */
    private static long warmUp(String label, Scenario scenario, int frames, long longest) {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        long start = System.nanoTime();
        long quietSince = start;
        long compiled = 0;
        long total = 0;
        Run run = scenario.start();
        for (long now = start; now - start < longest; now = System.nanoTime()) {
            if (total >= frames && now - quietSince >= QUIET_NANOS) {
                break;
            }
            if (run.frames() == frames) {
                run = scenario.start();
            }
            long round = Math.min(WARM_UP_ROUND_FRAMES, frames - run.frames());
            RunLog.runFrames(label, run, round);
            total += round;
            long compiledNow = compiler == null ? 0 : compiler.getTotalCompilationTime();
            if (compiledNow - compiled > QUIET_COMPILE_MILLIS) {
                compiled = compiledNow;
                quietSince = System.nanoTime();
            }
        }
        return total;
    }
}
