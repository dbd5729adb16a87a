package io.github.ocs4j.machine.standin.graphics;

import static io.github.ocs4j.machine.standin.exec.Library.GRAPHICS;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.gels.GelException;
import io.github.ocs4j.gels.UCopList;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Heap;
import java.util.ArrayList;
import java.util.List;

/** A program's own Copper instructions, kept in blocks with the layout of the include files, as programs patch them. */
final class UserCopper {
    private static final int UCL_FIRST = 4;
    private static final int UCL_CURRENT = 8;
    private static final int UCL_SIZE = 12;

    private static final int CL_NEXT = 0;
    private static final int CL_COP_INS = 12;
    private static final int CL_COP_PTR = 16;
    private static final int CL_COUNT = 28;
    private static final int CL_MAX_COUNT = 30;
    private static final int CL_SIZE = 38;

    private static final int INSTRUCTION = 6;
    private static final int COPPER_MOVE = 0;
    private static final int COPPER_WAIT = 1;
    private static final int END_LINE = 10_000;
    private static final int LAST_COLUMN = 222;
    private static final int GROWTH = 64;
    private static final int MAX_BLOCKS = 4096;

    private final Guest g;
    private final Port port;

    UserCopper(Port port) {
        g = port.g;
        this.port = port;
        port.define(GRAPHICS, -366, "CBump", () -> bump(list(g.a(1))));
        port.define(GRAPHICS, -372, "CMove", () -> put(list(g.a(1)), COPPER_MOVE));
        port.define(GRAPHICS, -378, "CWait", () -> put(list(g.a(1)), COPPER_WAIT));
        port.defineFunction(GRAPHICS, -594, "UCopperListInit", () -> init(g.a(0), g.d(0) & 0x7FFF));
    }

    /** Reads a list. What the Copper may not write is left out. */
    UCopList read(int address) {
        UCopList list = new UCopList();
        for (int block : blocks(list(address))) {
            int at = g.get32(block + CL_COP_INS);
            for (int count = g.signed(block + CL_COUNT); count > 0; count--, at += INSTRUCTION) {
                int first = g.signed(at + 2);
                if ((g.get16(at) & 3) == COPPER_WAIT) {
                    list.cwait(Math.max(-512, Math.min(first, END_LINE)), Math.min(g.get16(at + 4), LAST_COLUMN));
                } else if ((g.get16(at) & 3) == COPPER_MOVE && (first & 0x1FE) >= Register.COP1LCH.offset()) {
                    list.cmove(first & 0x1FE, g.get16(at + 4));
                }
            }
        }
        return list;
    }

    /** Frees the blocks. The UCopList itself is left, as some programs have not allocated theirs. */
    void free(int list) {
        blocks(list).forEach(port.exec.heap::freeVec);
        g.clear(list + UCL_FIRST, UCL_SIZE - UCL_FIRST);
    }

    private int init(int given, int count) {
        int list = given != 0 ? list(given) : port.exec.heap.require(UCL_SIZE, Heap.PUBLIC);
        if (g.get32(list + UCL_FIRST) == 0) {
            g.set32(list + UCL_FIRST, newBlock(count + 1));
        }
        for (int block : blocks(list)) {
            g.set16(block + CL_COUNT, 0);
            g.set32(block + CL_COP_PTR, g.get32(block + CL_COP_INS));
        }
        g.set32(list + UCL_CURRENT, g.get32(list + UCL_FIRST));
        return list;
    }

    private void put(int list, int opcode) {
        int at = g.get32(current(list) + CL_COP_PTR);
        g.set16(at, opcode);
        g.set16(at + 2, opcode == COPPER_MOVE ? g.d(0) & 0x1FE : g.d(0));
        g.set16(at + 4, g.d(1));
        g.result(1);
    }

    private void bump(int list) {
        int block = current(list);
        g.set32(block + CL_COP_PTR, g.get32(block + CL_COP_PTR) + INSTRUCTION);
        g.set16(block + CL_COUNT, g.get16(block + CL_COUNT) + 1);
        if (g.get16(block + CL_COUNT) >= g.get16(block + CL_MAX_COUNT)) {
            if (g.get32(block + CL_NEXT) == 0) {
                g.set32(block + CL_NEXT, newBlock(GROWTH));
            }
            g.set32(list + UCL_CURRENT, g.get32(block + CL_NEXT));
        }
    }

    /** CINIT may be left out. */
    private int current(int list) {
        return g.get32((g.get32(list + UCL_CURRENT) == 0 ? init(list, GROWTH) : list) + UCL_CURRENT);
    }

    private int newBlock(int count) {
        int block = port.exec.heap.allocVec(CL_SIZE + INSTRUCTION * count, Heap.CLEAR);
        if (block == 0) {
            throw new GelException("the system has run out of memory");
        }
        g.set32(block + CL_COP_INS, block + CL_SIZE);
        g.set32(block + CL_COP_PTR, block + CL_SIZE);
        g.set16(block + CL_MAX_COUNT, count);
        return block;
    }

    private List<Integer> blocks(int list) {
        List<Integer> blocks = new ArrayList<>();
        for (int block = g.get32(list + UCL_FIRST); block != 0; block = g.get32(block + CL_NEXT)) {
            if (blocks.size() == MAX_BLOCKS || blocks.contains(block)) {
                throw new GelException(String.format("the UCopList at $%06X runs in a circle", list));
            }
            blocks.add(port.require(block, "a CopList of the UCopList"));
        }
        return blocks;
    }

    private int list(int address) {
        return port.require(address, "the UCopList");
    }
}
