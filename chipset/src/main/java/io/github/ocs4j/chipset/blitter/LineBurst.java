package io.github.ocs4j.chipset.blitter;

import static io.github.ocs4j.chipset.blitter.LineMode.AUL;
import static io.github.ocs4j.chipset.blitter.LineMode.SIGN;
import static io.github.ocs4j.chipset.blitter.LineMode.SING;
import static io.github.ocs4j.chipset.blitter.LineMode.SUD;
import static io.github.ocs4j.chipset.blitter.LineMode.SUL;

import io.github.ocs4j.core.ChipRam;

/**
 * A shortcut for a line that is set up as the manual says, two words wide with channels A and C and without B: whole
 * pixels in one loop.
 *
 * <p>It is exact because it makes {@link LineMode}'s reads and writes in the same order, and its caller gives it only
 * slots in which nothing else can see them.
 */
final class LineBurst {
    /** The cycles of such a pixel. */
    static final int PIXEL = 4;

    private final Blitter blitter;
    private final Channels c;
    private final LineMode line;
    private final ChipRam ram;

    LineBurst(Blitter blitter) {
        this.blitter = blitter;
        c = blitter.channels;
        line = blitter.lineMode;
        ram = blitter.bus.ram;
    }

    boolean isUsual() {
        return (c.con0 & (Channels.USEA | Channels.USEB | Channels.USEC)) == (Channels.USEA | Channels.USEC);
    }

    /** Draws pixels from the start of one. None may be the line's last. */
    void run(int pixels) {
        int con1 = c.con1;
        boolean majorIsVertical = (con1 & SUD) == 0;
        int major = (con1 & AUL) == 0 ? 1 : -1;
        int minor = (con1 & SUL) == 0 ? 1 : -1;
        int across = majorIsVertical ? minor : major;
        int down = (majorIsVertical ? major : minor) * c.cModulo;
        int column = c.con0 >> 12;
        int texture = con1 >> 12;
        int error = c.aPointer;
        boolean steps = (con1 & SIGN) == 0;
        boolean rowHasDot = line.rowHasDot;
        for (int left = pixels; left > 0; left--) {
            line.dot = (c.aData & c.firstMask) >> column;
            line.plots = (con1 & SING) == 0 || !rowHasDot;
            c.cData = ram.readWord(c.cPointer);
            c.dHold = c.minterm.applyToWord(line.dot, -(c.bData >> texture & 1), c.cData);
            c.resultBits |= c.dHold;
            if (line.plots) {
                ram.writeWord(c.dPointer, c.dHold);
            }
            column += steps || !majorIsVertical ? across : 0;
            rowHasDot = !steps && !majorIsVertical;
            c.cPointer += 2 * (column >> 4) + (rowHasDot ? 0 : down);
            c.dPointer = c.cPointer;
            column &= 15;
            texture = (texture - 1) & 15;
            error += steps ? c.aModulo : c.bModulo;
            steps = (short) error >= 0;
        }
        line.rowHasDot = rowHasDot;
        c.aPointer = error;
        c.con0 = column << 12 | (c.con0 & 0xFFF);
        c.con1 = texture << 12 | (con1 & 0xFFF & ~SIGN) | (steps ? 0 : SIGN);
        c.decodeShifts();
        blitter.rowsLeft -= pixels - 1;
        blitter.endRow();
    }
}
