package io.github.ocs4j.cli;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.regression.files.Text;
import java.io.PrintStream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A bar on a terminal's last line, which makes way for other output. It counts inputs, or the frames of a single one.
 * Anywhere else there is none, and work that is soon over gets none.
 */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 78;
    private static final int LONGEST_LABEL = 16;
    private static final long PATIENCE_NANOS = 500_000_000L;

    private final PrintStream terminal;
    private final int inputs;
    private final boolean wanted;
    private final long start = System.nanoTime();
    /** The bar's own thread calls {@link #show} while it holds the bar's lock. */
    private final Object screen = new Object();

    private @Nullable ProgressBar bar;
    private String shown = "";
    private int done;

    private Progress(PrintStream terminal, int inputs, boolean wanted) {
        this.terminal = terminal;
        this.inputs = inputs;
        this.wanted = wanted;
    }

    static Progress start(int inputs, Console console, boolean mayShow) {
        return new Progress(console.err(), inputs, mayShow && inputs > 0 && isTerminal());
    }

    /** The launcher knows whether the standard error is a terminal; Java knows that only of the other two streams. */
    private static boolean isTerminal() {
        String known = System.getProperty("ocs4j.terminal");
        return known == null ? Console.outputIsTerminal() : Boolean.parseBoolean(known);
    }

    boolean isShown() {
        return wanted;
    }

    /** Shows how far one input has come. The frames that are expected may be 0, for not known. */
    void follow(String label, Chipset chips, long expectedFrames) {
        if (!wanted) {
            return;
        }
        long first = chips.frameCount();
        chips.addBeamListener(new BeamListener() {
            @Override
            public void onFrame(Frame frame) {
                update(label, frame.number() + 1 - first, expectedFrames);
            }
        });
    }

    private synchronized void update(String label, long frames, long expectedFrames) {
        if (bar == null && System.nanoTime() - start > PATIENCE_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(inputs == 1 ? "frames" : "inputs")
                    .setInitialMax(inputs > 1 ? inputs : expectedFrames > 0 ? expectedFrames : -1)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(100)
                    .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
                    .build();
        }
        if (bar != null && inputs == 1) {
            bar.stepTo(frames);
        } else if (bar != null) {
            String name = Text.printable(label.substring(Math.max(0, label.length() - LONGEST_LABEL)));
            bar.stepTo(done).setExtraMessage(name + ", frame " + frames);
        }
    }

    private void show(String line) {
        synchronized (screen) {
            if (!shown.isEmpty() || !line.isEmpty()) {
                terminal.print("\r" + (line.isEmpty() ? " ".repeat(WIDTH) + "\r" : line));
                terminal.flush();
            }
            shown = line;
        }
    }

    /** Takes the bar away while a job's output is printed. */
    void replay(Transcript transcript, Console console) {
        synchronized (screen) {
            String line = shown;
            show("");
            transcript.replay(console);
            show(line);
        }
    }

    synchronized void step() {
        done++;
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            show("");
        }
    }
}
