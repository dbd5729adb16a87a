package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Core.SP;
import static io.github.ocs4j.machine.m68k.Size.BYTE;
import static io.github.ocs4j.machine.m68k.Size.LONG;
import static io.github.ocs4j.machine.m68k.Size.WORD;

/** MOVE and the other instructions that carry one value. */
final class Moves {
    private Moves() {}

    /** MOVE to (An), (An)+ and the modes with extension words: the write comes before the last prefetch. */
    static void toMemory(Core c, int op) {
        int size = Size.ofMove(op);
        int value = Operands.read(c, op & 63, size);
        int ea = Mode.destination(op);
        int mode = ea >> 3;
        int register = 8 | (ea & 7);
        boolean fromMemory = Mode.isMemory(op & 63);
        // After a memory source, (xxx).L uses its low word straight from IRC and refills the queue later.
        boolean refillLate = ea == Mode.ABSOLUTE_LONG && fromMemory;
        int address = mode < Mode.DISPLACEMENT
                ? c.r[register]
                : refillLate ? Operands.addressFromQueue(c, ea) : Operands.extendedAddress(c, ea);
        if ((address & 1) != 0 && size != BYTE) {
            throw writeFault(c, op, address, value, size);
        }
        c.test(value, size);
        if (size == LONG) {
            c.writeWord(address, value >> 16);
        }
        boolean sampleEarly = mode == Mode.POSTINCREMENT || (size == LONG && !fromMemory && mode != Mode.SPECIAL);
        if (sampleEarly) {
            c.sampleInterrupts();
        }
        if (size == BYTE) {
            c.writeByte(address, value);
        } else {
            c.writeWord(size == LONG ? address + 2 : address, value);
        }
        if (mode == Mode.POSTINCREMENT) {
            c.r[register] = address + Size.step(size, register);
        } else if (refillLate) {
            c.nextWord();
        }
        if (!sampleEarly) {
            c.sampleInterrupts();
        }
        c.prefetchAfterSample();
    }

    /** The flags of a long are worked out a word at a time, and the fault catches them part way. */
    private static AddressError writeFault(Core c, int op, int address, int value, int size) {
        int ea = Mode.destination(op);
        boolean plain = ea >> 3 < Mode.DISPLACEMENT;
        boolean fromMemory = Mode.isMemory(op & 63);
        boolean refillLate = ea == Mode.ABSOLUTE_LONG && fromMemory;
        if (size == WORD || (fromMemory && (plain || refillLate))) {
            c.test(value, WORD);
        } else if (fromMemory || Mode.isAbsolute(ea)) {
            c.test(value, LONG);
        } else if (!plain) {
            c.n = value;
            c.notZ = value >>> 16;
        }
        return c.fault.at(address, c.dataSpace, plain ? c.pc + 2 : c.pc);
    }

    /** MOVE to -(An) prefetches first, in the time that other instructions spend on the decrement. */
    static void toPredecrement(Core c, int op) {
        int size = Size.ofMove(op);
        int value = Operands.read(c, op & 63, size);
        int register = 8 | (op >> 9 & 7);
        int address = c.r[register] - Size.step(size, register);
        c.test(value, size);
        c.prefetch();
        if ((address & 1) != 0 && size != BYTE) {
            if (size == WORD) {
                // This write is the instruction's last step, so the next opcode is already being decoded.
                c.r[register] = address;
                c.opcode = c.ir;
            }
            throw c.fault.at(size == LONG ? address + 2 : address, c.dataSpace, c.pc);
        }
        c.r[register] = address;
        c.writeDownwards(address, value, size);
    }

    /** MOVEP, which uses every second byte. */
    static void peripheral(Core c, int op) {
        int address = Operands.extendedAddress(c, Mode.DISPLACEMENT << 3 | (op & 7));
        int register = op >> 9 & 7;
        boolean toMemory = (op & 0x80) != 0;
        for (int shift = (op & 0x40) != 0 ? 24 : 8; shift >= 0; shift -= 8, address += 2) {
            if (toMemory) {
                c.writeByte(address, c.r[register] >> shift);
            } else {
                if (shift == 0) {
                    c.sampleInterrupts();
                }
                c.r[register] = (c.r[register] & ~(0xFF << shift)) | c.readByte(address) << shift;
            }
        }
        if (toMemory) {
            c.sampleInterrupts();
        }
        c.prefetchAfterSample();
    }

    static void loadAddress(Core c, int op) {
        c.r[8 | (op >> 9 & 7)] = Operands.address(c, op & 63, LONG);
        afterIndex(c, op & 63);
        c.prefetch();
    }

    static void pushAddress(Core c, int op) {
        int address = Operands.address(c, op & 63, LONG);
        if (Mode.isAbsolute(op & 63)) {
            c.push(address);
            c.prefetch();
        } else {
            c.sampleInterrupts();
            afterIndex(c, op & 63);
            c.prefetchAfterSample();
            c.push(address);
        }
    }

    /** With no read to hide it, adding the index takes two clocks more. */
    private static void afterIndex(Core c, int ea) {
        if (Mode.isIndexed(ea)) {
            c.idle(2);
        }
    }

    static void link(Core c, int op) {
        int register = 8 | (op & 7);
        int displacement = (short) c.nextWord();
        c.sampleInterrupts();
        c.push(c.r[register]);
        c.r[register] = c.r[SP];
        c.r[SP] += displacement;
        c.prefetchAfterSample();
    }

    static void unlink(Core c, int op) {
        int register = 8 | (op & 7);
        int frame = c.r[register];
        c.checkRead(frame);
        int high = c.readWord(frame);
        c.sampleInterrupts();
        c.r[SP] = frame + 4;
        c.r[register] = high << 16 | c.readWord(frame + 2);
        c.prefetchAfterSample();
    }

    static void exchange(Core c, int op) {
        int first = (op >> 9 & 7) | ((op & 0xF8) == 0x48 ? 8 : 0);
        int value = c.r[first];
        c.r[first] = c.r[op & 15];
        c.r[op & 15] = value;
        c.prefetch();
        c.idle(2);
    }

    static void swap(Core c, int op) {
        c.r[op & 7] = Integer.rotateLeft(c.r[op & 7], 16);
        c.test(c.r[op & 7], LONG);
        c.prefetch();
    }

    static void extend(Core c, int op) {
        int from = (op & 0x40) != 0 ? WORD : BYTE;
        int value = Size.extend(c.r[op & 7], from);
        c.merge(op & 7, value, from == WORD ? LONG : WORD);
        c.test(value, LONG);
        c.prefetch();
    }
}
