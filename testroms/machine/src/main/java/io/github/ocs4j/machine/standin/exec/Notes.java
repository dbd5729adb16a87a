package io.github.ocs4j.machine.standin.exec;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a program printed and what it was last refused, which usually tell why it gave up. */
public final class Notes implements Stateful {
    private static final int MAX_CONSOLE = 16_384;

    private static final Logger LOG = LoggerFactory.getLogger(Notes.class);

    private String console = "";
    private String refusal = "";

    public void reset() {
        console = "";
        refusal = "";
    }

    public void print(String text) {
        String all = console + text;
        console = all.substring(Math.max(0, all.length() - MAX_CONSOLE));
    }

    /** Returns the end of what the program has written to its console. */
    public String console() {
        return console;
    }

    public void refused(String what) {
        LOG.debug("refused {}", what);
        refusal = what;
    }

    /** Returns the clues as the end of a message, or nothing. */
    public String clues() {
        String printed = console.strip();
        String lastLine = printed.substring(printed.lastIndexOf('\n') + 1);
        return (lastLine.isEmpty() ? "" : "; it last printed " + Guest.quote(lastLine))
                + (refusal.isEmpty() ? "" : "; it had asked in vain for " + refusal);
    }

    @Override
    public void state(StateCodec codec) {
        console = codec.text(console);
        refusal = codec.text(refusal);
        if (codec.isRestoring() && !codec.isCheckpoint()) {
            codec.require(console.length() <= MAX_CONSOLE && refusal.matches("[ -~]*"), "a note is malformed");
        }
    }
}
