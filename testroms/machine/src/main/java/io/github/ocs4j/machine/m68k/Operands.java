package io.github.ocs4j.machine.m68k;

import static io.github.ocs4j.machine.m68k.Size.BYTE;
import static io.github.ocs4j.machine.m68k.Size.LONG;
import static io.github.ocs4j.machine.m68k.Size.WORD;

/** The addressing modes, with their extension words and internal cycles. */
final class Operands {
    private Operands() {}

    /** Reads an operand in any mode. */
    static int read(Core c, int ea, int size) {
        if (ea < 16) {
            return c.r[ea];
        }
        return ea == Mode.IMMEDIATE ? immediate(c, size) : load(c, ea, size);
    }

    static int immediate(Core c, int size) {
        int word = c.nextWord();
        return size == LONG ? word << 16 | c.nextWord() : word;
    }

    /** Reads an operand from memory, and remembers where for {@link #store}. */
    static int load(Core c, int ea, int size) {
        int address = address(c, ea, size);
        if ((address & 1) != 0 && size != BYTE) {
            throw readFault(c, ea, size, address);
        }
        c.operandAddress = address;
        return c.read(address, size, space(c, ea));
    }

    /** Ends a read-modify-write instruction, whose prefetch comes before its write. */
    static void store(Core c, int value, int size) {
        c.prefetch();
        c.writeDownwards(c.operandAddress, value, size);
    }

    static int space(Core c, int ea) {
        return ea >= Mode.PC_DISPLACEMENT ? c.programSpace() : c.dataSpace;
    }

    static int address(Core c, int ea, int size) {
        int register = 8 | (ea & 7);
        int base = c.r[register];
        return switch (ea >> 3) {
            case Mode.INDIRECT -> base;
            case Mode.POSTINCREMENT -> {
                c.r[register] = base + Size.step(size, register);
                yield base;
            }
            case Mode.PREDECREMENT -> {
                c.idle(2);
                c.r[register] = base - Size.step(size, register);
                yield c.r[register];
            }
            default -> extendedAddress(c, ea);
        };
    }

    /** The modes that have extension words. */
    static int extendedAddress(Core c, int ea) {
        if (Mode.isIndexed(ea)) {
            c.idle(2);
        }
        int address = addressFromQueue(c, ea);
        c.nextWord();
        return address;
    }

    /** The same up to the last extension word, which stays in IRC. */
    static int addressFromQueue(Core c, int ea) {
        if (ea == Mode.ABSOLUTE_LONG) {
            return c.nextWord() << 16 | c.irc;
        }
        int base = ea < Mode.ABSOLUTE_WORD ? c.r[8 | (ea & 7)] : ea == Mode.ABSOLUTE_WORD ? 0 : c.pc;
        return base + (Mode.isIndexed(ea) ? index(c, c.irc) : (short) c.irc);
    }

    private static int index(Core c, int extension) {
        int index = c.r[extension >> 12];
        return ((extension & 0x800) != 0 ? index : (short) index) + (byte) extension;
    }

    /** The frame shows how far the microcode of each mode had got with the PC and the address register. */
    private static AddressError readFault(Core c, int ea, int size, int address) {
        int mode = ea >> 3;
        int pc = c.pc;
        if (mode == Mode.POSTINCREMENT && size == LONG) {
            c.r[8 | (ea & 7)] = address;
        } else if (mode == Mode.PREDECREMENT && size == WORD) {
            pc += 2;
        } else if (mode >= Mode.DISPLACEMENT && !Mode.isAbsolute(ea)) {
            pc -= 2;
        }
        return c.fault.at(address, AddressError.READ | space(c, ea), pc);
    }
}
