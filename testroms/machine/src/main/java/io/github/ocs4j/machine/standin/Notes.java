package io.github.ocs4j.machine.standin;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** What a program printed and what it was last refused, which usually tell why it gave up. */
final class Notes implements Stateful {
    private static final int MAX_CONSOLE = 16_384;

    private String console = "";
    private String refusal = "";

    void reset() {
        console = "";
        refusal = "";
    }

    void print(String text) {
        String all = console + text;
        console = all.substring(Math.max(0, all.length() - MAX_CONSOLE));
    }

    /** Returns the end of what the program has written to its console. */
    String console() {
        return console;
    }

    void refused(String what) {
        refusal = what;
    }

    /** Returns the clues as the end of a message, or nothing. */
    String clues() {
        String printed = console.strip();
        String lastLine = printed.substring(printed.lastIndexOf('\n') + 1);
        return (lastLine.isEmpty() ? "" : "; it last printed " + Guest.quote(lastLine))
                + (refusal.isEmpty() ? "" : "; it had asked in vain for " + refusal);
    }

    @Override
    public void state(StateCodec codec) {
        console = codec.text(console);
        refusal = codec.text(refusal);
        codec.require(console.length() <= MAX_CONSOLE && refusal.matches("[ -~]*"), "a note is malformed");
    }
}
