package io.github.ocs4j.chipset.agnus;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;

/** Agnus's half of the sprites: the vertical comparators, which say what each sprite fetches in a line. */
public final class SpriteLines implements Stateful {
    private final BeamCounters beam;
    private final int[] start = new int[8];
    private final int[] stop = new int[8];
    private int active;

    public SpriteLines(BeamCounters beam) {
        this.beam = beam;
    }

    public void startLine() {
        if (beam.line < beam.video.firstVisibleLine() || beam.line >= beam.lastLine()) {
            active = 0;
        } else {
            for (int sprite = 0; sprite < 8; sprite++) {
                compare(sprite);
            }
        }
    }

    /** Takes SPRxPOS or SPRxCTL, {@code index} words from SPR0POS. */
    public void write(int index, int value) {
        int sprite = index >> 2;
        if ((index & 1) == 0) {
            start[sprite] = (start[sprite] & 0x100) | value >> 8;
        } else {
            start[sprite] = (value & 4) << 6 | (start[sprite] & 0xFF);
            stop[sprite] = (value & 2) << 7 | value >> 8;
        }
        if (beam.line >= beam.video.firstVisibleLine()) {
            compare(sprite);
        }
    }

    private void compare(int sprite) {
        if (beam.line == stop[sprite]) {
            active &= ~(1 << sprite);
        } else if (beam.line == start[sprite]) {
            active |= 1 << sprite;
        }
    }

    /** Returns the sprites that fetch data words in this line in bits 0 to 7, and control words in bits 8 to 15. */
    public int requests() {
        int line = beam.line;
        int firstLine = beam.video.firstVisibleLine() - 1;
        if (line <= firstLine || line >= beam.lastLine()) {
            return line == firstLine ? 0xFF00 : 0;
        }
        int control = 0;
        for (int sprite = 0; sprite < 8; sprite++) {
            control |= line == stop[sprite] ? 1 << sprite : 0;
        }
        return control << 8 | (active & ~control);
    }

    @Override
    public void state(StateCodec codec) {
        codec.words(start);
        codec.words(stop);
        active = codec.u8(active);
    }
}
