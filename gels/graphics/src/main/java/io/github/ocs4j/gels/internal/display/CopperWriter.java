package io.github.ocs4j.gels.internal.display;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.ViewPort;
import io.github.ocs4j.gels.internal.chip.ChipMemory;
import io.github.ocs4j.gels.internal.structure.MoveList;
import java.util.List;

/** Writes Copper instructions to chip RAM, and gets the Copper past line 255, where its eight-bit line count wraps. */
final class CopperWriter {
    /** The instructions that wrapping can add, and the closing WAIT. */
    static final int OVERHEAD = 16;

    private static final int WRAP = MoveList.position(255, 0xDE);

    /** How far {@link #line} and {@link #slot} may be from the Copper's true position, in colour clocks. */
    private static final int DOUBT = 12;

    private final ChipMemory memory;
    private final List<ViewPort> viewPorts;
    private int address;
    private int awaited;
    private int line;
    private int slot;

    CopperWriter(ChipMemory memory, List<ViewPort> viewPorts) {
        this.memory = memory;
        this.viewPorts = viewPorts;
    }

    void begin(int address) {
        this.address = address;
        awaited = 0;
        line = 0;
        slot = 0;
    }

    int address() {
        return address;
    }

    void move(int register, int value) {
        put(register, value);
    }

    void waitFor(int position) {
        if (position <= awaited) {
            return;
        }
        boolean wraps = awaited >> 8 < 256 && position >> 8 >= 255 && position > lastChance();
        if (wraps) {
            wrap();
        }
        // A Copper that is late from line 255 would never see that line again.
        if (position >> 8 != 255 || !(wraps || mayBePastLine255())) {
            putWait(position);
        }
        awaited = wraps ? Math.max(position, MoveList.position(256, 0)) : position;
    }

    void end() {
        put(0xFFFF, 0xFFFE);
    }

    /** A WAIT for the end of line 255 hangs if it comes late. So when time is short, idle MOVEs fill the line. */
    private void wrap() {
        if (!mayBePastLine255()) {
            if (lastChance() == WRAP) {
                putWait(WRAP);
                return;
            }
            putWait(lastChance() - DOUBT);
        }
        for (int i = 0; i < OVERHEAD - 2 && (line < 256 || (line == 256 && slot < DOUBT)); i++) {
            move(Register.NOOP.offset(), 0);
        }
    }

    /** Returns the last position in line 255 that a WAIT sees. Four hires planes may leave no slot to compare in. */
    private int lastChance() {
        for (int i = 0; i < viewPorts.size(); i++) {
            DisplayList list = PortLists.dspIns(viewPorts.get(i));
            if (list.steals(255, 0xDC) && list.steals(255, 0xDE)) {
                return MoveList.position(255, list.fetchStart);
            }
        }
        return WRAP;
    }

    /** Returns whether a WAIT from here might not make its comparison within line 255. */
    private boolean mayBePastLine255() {
        int hereLine = line;
        int hereSlot = slot;
        for (int clocks = 0; clocks < DOUBT; clocks += 2) {
            takeSlot();
        }
        boolean past = MoveList.position(line, slot) >= WRAP;
        line = hereLine;
        slot = hereSlot;
        return past;
    }

    private void putWait(int position) {
        put((position & 0xFFFE) | 1, 0xFFFE);
        if (position > MoveList.position(line, slot)) {
            line = position >> 8;
            slot = position & 0xFE;
        }
        takeSlot();
    }

    private void put(int first, int second) {
        memory.write(address, first);
        memory.write(address + 2, second);
        address += 4;
        takeSlot();
        takeSlot();
    }

    private void takeSlot() {
        boolean stolen = true;
        while (stolen) {
            stolen = false;
            for (int i = 0; i < viewPorts.size(); i++) {
                stolen |= PortLists.dspIns(viewPorts.get(i)).steals(line, slot);
            }
            slot += 2;
            if (slot > 0xE0) {
                slot = 0;
                line++;
            }
        }
    }
}
