package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import java.util.Arrays;

/** Agnus's half of the sprites: the vertical comparators, which say what each sprite fetches in a line. */
public final class SpriteLines implements Stateful {
    private final BeamCounters beam;
    private final int[] start = new int[8];
    private final int[] stop = new int[8];
    private int active;

    /** For each line, a bit for each sprite that starts there, and above those for each that stops. */
    private final char[] matches = new char[0x200];

    public SpriteLines(BeamCounters beam) {
        this.beam = beam;
        findMatches();
    }

    public void startLine() {
        if (beam.line < beam.video.firstVisibleLine() || beam.line >= beam.lastLine()) {
            active = 0;
        } else {
            compare(0xFF);
        }
    }

    /** Takes SPRxPOS or SPRxCTL, {@code index} words from SPR0POS. */
    public void write(int index, int value) {
        int sprite = index >> 2;
        toggleMatches(sprite);
        if ((index & 1) == 0) {
            start[sprite] = (start[sprite] & 0x100) | value >> 8;
        } else {
            start[sprite] = (value & 4) << 6 | (start[sprite] & 0xFF);
            stop[sprite] = (value & 2) << 7 | value >> 8;
        }
        toggleMatches(sprite);
        if (beam.line >= beam.video.firstVisibleLine()) {
            compare(1 << sprite);
        }
    }

    private void compare(int sprites) {
        int match = matches[beam.line];
        active = (active | (match & sprites)) & ~(match >> 8 & sprites);
    }

    private void toggleMatches(int sprite) {
        matches[start[sprite] & 0x1FF] ^= (char) (1 << sprite);
        matches[stop[sprite] & 0x1FF] ^= (char) (0x100 << sprite);
    }

    private void findMatches() {
        Arrays.fill(matches, (char) 0);
        for (int sprite = 0; sprite < 8; sprite++) {
            toggleMatches(sprite);
        }
    }

    /** Returns the sprites that fetch data words in this line in bits 0 to 7, and control words in bits 8 to 15. */
    public int requests() {
        int line = beam.line;
        int firstLine = beam.video.firstVisibleLine() - 1;
        if (line <= firstLine || line >= beam.lastLine()) {
            return line == firstLine ? 0xFF00 : 0;
        }
        int control = matches[line] >> 8;
        return control << 8 | (active & ~control);
    }

    @Override
    public void state(StateCodec codec) {
        codec.words(start);
        codec.words(stop);
        active = codec.u8(active);
        if (codec.isRestoring()) {
            findMatches();
        }
    }
}
