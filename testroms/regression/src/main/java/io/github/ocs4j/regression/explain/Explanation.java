package io.github.ocs4j.regression.explain;

import io.github.ocs4j.chipset.inspect.Layer;
import java.util.List;
import java.util.Optional;

/** Why a pixel has its colour. {@link #toString()} gives the whole account, in several lines. */
public final class Explanation {
    private final int colour;
    private final Evidence evidence;
    private final List<String> lines;

    Explanation(int colour, Evidence evidence, List<String> lines) {
        this.colour = colour;
        this.evidence = evidence;
        this.lines = lines;
    }

    /** Returns the pixel's colour as 0xRGB. */
    public int colour() {
        return colour;
    }

    /** Returns the layer that won. */
    public Layer layer() {
        return evidence.trace.layer();
    }

    /** Returns the colour register shown, 0 to 31, or -1 for blanking and for a HAM pixel that modifies the last. */
    public int colourRegister() {
        return evidence.trace.colourRegister();
    }

    /** Returns the last write to that register that reached the pixel, if one was recorded. */
    public Optional<Write> colourWrite() {
        return Optional.ofNullable(evidence.colour).filter(Write::isRecorded);
    }

    /**
     * Returns the sprite words and then the bitplane words behind the pixel, as the writes that gave them to Denise.
     */
    public List<Write> words() {
        return evidence.words.stream().filter(Write::isRecorded).toList();
    }

    @Override
    public String toString() {
        return String.join("\n", lines);
    }
}
