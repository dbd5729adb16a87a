package io.github.ocs4j.cli;

import java.io.PrintStream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on a terminal's last line, which makes way for other output. Anywhere else there is none. */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 78;

    private final PrintStream terminal;
    private @Nullable ProgressBar bar;
    private String shown = "";

    private Progress(PrintStream terminal) {
        this.terminal = terminal;
    }

    static Progress start(String task, int steps, Console console) {
        Progress progress = new Progress(console.err());
        if (steps > 0 && isTerminal()) {
            progress.bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(steps)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(100)
                    .setConsumer(new DelegatingProgressBarConsumer(progress::show, WIDTH))
                    .build();
        }
        return progress;
    }

    /** The launcher knows whether the standard error is a terminal; Java knows that only of the other two streams. */
    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
    private static boolean isTerminal() {
        String known = System.getProperty("ocs4j.terminal");
        return known == null ? System.console() != null : Boolean.parseBoolean(known);
    }

    private synchronized void show(String line) {
        if (!shown.isEmpty() || !line.isEmpty()) {
            terminal.print("\r" + (line.isEmpty() ? " ".repeat(WIDTH) + "\r" : line));
            terminal.flush();
        }
        shown = line;
    }

    /** Takes the bar away while something is printed. */
    synchronized void interrupt(Runnable printing) {
        String line = shown;
        show("");
        printing.run();
        show(line);
    }

    void step() {
        if (bar != null) {
            bar.step();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            show("");
        }
    }
}
