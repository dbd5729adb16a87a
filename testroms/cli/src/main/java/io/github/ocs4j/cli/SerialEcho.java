package io.github.ocs4j.cli;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.SerialListener;
import java.io.PrintStream;

/**
 * Copies the UART's bytes to a stream, and ends their last line so that what follows starts on its own. A terminal gets
 * control characters as text, since it would obey them.
 */
final class SerialEcho implements SerialListener, AutoCloseable {
    private final PrintStream out;
    private final boolean wanted;
    private final boolean forTerminal;
    private boolean midLine;

    SerialEcho(PrintStream out, boolean wanted) {
        this(out, wanted, wanted && Console.outputIsTerminal());
    }

    SerialEcho(PrintStream out, boolean wanted, boolean forTerminal) {
        this.forTerminal = forTerminal;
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
        char letter = (char) (word & 0xFF);
        if (!forTerminal) {
            out.write(word);
        } else if (Character.isISOControl(letter) && "\n\r\t".indexOf(letter) < 0) {
            out.print(String.format("\\x%02X", (int) letter));
        } else {
            out.print(letter);
        }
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
