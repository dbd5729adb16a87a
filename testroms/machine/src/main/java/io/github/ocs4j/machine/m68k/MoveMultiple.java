package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.LONG;
import static io.github.ocs4j.machine.m68k.Size.WORD;

/** MOVEM. */
final class MoveMultiple {
    private MoveMultiple() {}

    static void toMemory(Core c, int op) {
        int list = c.nextWord();
        int ea = op & 63;
        boolean longs = (op & 0x40) != 0;
        int address = firstAddress(c, ea);
        boolean downwards = ea >> 3 == Mode.PREDECREMENT;
        if (list != 0) {
            c.checkWrite(downwards ? address - 2 : address);
        }
        for (; list != 0; list &= list - 1) {
            int bit = Integer.numberOfTrailingZeros(list);
            if (downwards) {
                address -= longs ? 4 : 2;
                c.writeDownwards(address, c.r[15 - bit], longs ? LONG : WORD);
            } else {
                if (longs) {
                    c.writeWord(address, c.r[bit] >> 16);
                    address += 2;
                }
                c.writeWord(address, c.r[bit]);
                address += 2;
            }
        }
        if (downwards) {
            c.r[8 | (ea & 7)] = address;
        }
        c.prefetch();
    }

    static void toRegisters(Core c, int op) {
        int list = c.nextWord();
        int ea = op & 63;
        int size = (op & 0x40) != 0 ? LONG : WORD;
        int address = firstAddress(c, ea);
        int space = Operands.space(c, ea);
        if ((address & 1) != 0) {
            throw c.fault.at(address, AddressError.READ | space, c.pc + 2);
        }
        boolean postincrement = ea >> 3 == Mode.POSTINCREMENT;
        if (postincrement) {
            c.sampleInterrupts();
        }
        for (; list != 0; list &= list - 1) {
            c.r[Integer.numberOfTrailingZeros(list)] = Size.extend(c.read(address, size, space), size);
            address += size == LONG ? 4 : 2;
        }
        // The microcode reads ahead, so it takes one word too many.
        c.read(address, WORD, space);
        if (postincrement) {
            c.r[8 | (ea & 7)] = address;
        } else {
            c.sampleInterrupts();
        }
        c.prefetchAfterSample();
    }

    private static int firstAddress(Core c, int ea) {
        return ea >> 3 < Mode.DISPLACEMENT ? c.r[8 | (ea & 7)] : Operands.extendedAddress(c, ea);
    }
}
