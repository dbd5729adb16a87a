package io.github.ocs4j.cli;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.SerialListener;
import java.io.PrintStream;

/** Copies the UART's bytes to a stream, and ends their last line so that what follows starts on its own. */
final class SerialEcho implements SerialListener, AutoCloseable {
    private final PrintStream out;
    private final boolean wanted;
    private boolean midLine;

    SerialEcho(PrintStream out, boolean wanted) {
        this.out = out;
        this.wanted = wanted;
    }

    void attach(Chipset chips) {
        if (wanted) {
            chips.ports().addSerialListener(this);
        }
    }

    @Override
    public void onWord(int word) {
        out.write(word);
        midLine = (word & 0xFF) != '\n';
        if (!midLine) {
            out.flush();
        }
    }

    void endLine() {
        if (midLine) {
            out.println();
            midLine = false;
        }
    }

    @Override
    public void close() {
        endLine();
    }
}
