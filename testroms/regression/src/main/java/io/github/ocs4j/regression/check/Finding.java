package io.github.ocs4j.regression.check;

import io.github.ocs4j.core.Beam;
import io.github.ocs4j.regression.files.Text;

/**
 * One mistake at one place in a program.
 *
 * @param rule its kind
 * @param frame the frame in which it first happened, counted from 1 since power-on
 * @param beam the beam's position then
 * @param address the CPU's or the Copper's instruction to blame, or -1 if the host is
 * @param symbol that address's name, such as {@code draw+$1C}, or the host's tag; it may be empty
 * @param sourceLine its line, such as {@code game.s:107}; it may be empty
 * @param count how often it happened
 * @param what what happened the first time, in one line
 */
public record Finding(
        Rule rule, long frame, Beam beam, int address, String symbol, String sourceLine, long count, String what) {
    /** Returns the place, the rule and what happened, in one line that starts as a compiler's message does. */
    public String headline() {
        String place = sourceLine.isEmpty() ? symbol : sourceLine;
        place = place.isEmpty() && address >= 0 ? Text.address(address) : place;
        return (place.isEmpty() ? "" : place + ": ") + rule.id() + ": " + what;
    }

    /** Returns the {@link #headline}, a line with the count and the time, and one on why it matters. */
    @Override
    public String toString() {
        String at = address < 0 ? "" : ", at " + Text.address(address) + (symbol.isEmpty() ? "" : " (" + symbol + ")");
        return headline() + "\n    " + (count == 1 ? "Once," : count + " times, first") + " in frame " + frame + ", "
                + beam + at + ".\n    " + rule.why();
    }
}
