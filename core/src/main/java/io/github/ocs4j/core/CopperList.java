package io.github.ocs4j.core;

import java.util.Arrays;

/** An immutable Copper program. */
public final class CopperList {
    private final char[] words;

    private CopperList(char[] words) {
        this.words = words;
    }

    /** Starts an empty list. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the size in bytes, with the closing WAIT. */
    public int size() {
        return 2 * words.length;
    }

    /** Returns the words, with the closing WAIT. */
    public int[] words() {
        int[] copy = new int[words.length];
        Arrays.setAll(copy, i -> words[i]);
        return copy;
    }

    /** Stores the list at an even address of chip RAM. */
    public void writeTo(ChipBus bus, int address) {
        if (address < 0 || (address & 1) != 0 || size() > bus.chipRamSize() - address) {
            throw new IllegalArgumentException(String.format(
                    "address $%X must be even and leave %d bytes of chip RAM for the list", address, size()));
        }
        for (int i = 0; i < words.length; i++) {
            bus.writeWord(address + 2 * i, words[i]);
        }
    }

    /** Returns one instruction as text, such as {@code MOVE $0F00, COLOR00}. */
    public static String disassemble(int first, int second) {
        if ((first & 1) == 0) {
            Register register = Register.at(first & 0x1FE);
            return String.format(
                    "MOVE $%04X, %s", second, register == null ? String.format("$%03X", first & 0x1FE) : register);
        }
        String text = String.format("%s $%02X, $%02X", (second & 1) == 0 ? "WAIT" : "SKIP", first >> 8, first & 0xFE);
        if ((second & 0x7FFE) != 0x7FFE) {
            text += String.format(" mask $%02X, $%02X", second >> 8 & 0x7F, second & 0xFE);
        }
        return (second & 0x8000) == 0 ? text + " and blitter" : text;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < words.length; i += 2) {
            text.append(disassemble(words[i], words[i + 1])).append('\n');
        }
        return text.toString();
    }

    /**
     * What a WAIT or SKIP compares. The Copper ignores bit 0 of the column, and cannot mask bit 7 of the line.
     *
     * @param line the low eight bits of the line
     * @param column the horizontal position, 0 to $FF
     * @param lineMask the line bits to compare, 0 to $7F
     * @param columnMask the column bits to compare, 0 to $FF
     * @param blitterDone whether the blitter must have finished too (BFD clear)
     */
    public record Condition(int line, int column, int lineMask, int columnMask, boolean blitterDone) {
        /** Refuses values that do not fit their fields. */
        public Condition {
            check("line", line, 0, 0xFF);
            check("column", column, 0, 0xFF);
            check("lineMask", lineMask, 0, 0x7F);
            check("columnMask", columnMask, 0, 0xFF);
        }

        /** Holds from this position on. */
        public static Condition at(int line, int column) {
            return new Condition(line, column, 0x7F, 0xFE, false);
        }

        /** Holds whenever the blitter is idle. */
        public static Condition blitter() {
            return new Condition(0, 0, 0, 0, true);
        }

        /** Compares only these bits. */
        public Condition masked(int lineMask, int columnMask) {
            return new Condition(line, column, lineMask, columnMask, blitterDone);
        }

        /** Also needs the blitter to be idle. */
        public Condition andBlitter() {
            return new Condition(line, column, lineMask, columnMask, true);
        }
    }

    /** Adds instructions in order. */
    public static final class Builder {
        private final StringBuilder words = new StringBuilder();
        private boolean pastLine255;

        private Builder() {}

        /** Returns the byte offset of the next instruction, for jumps and later patching. */
        public int offset() {
            return 2 * words.length();
        }

        /** Adds a MOVE of a signed or unsigned word. Registers below COP1LCH need CDANG. */
        public Builder move(Register register, int value) {
            if (register.offset() < Register.BLTCON0.offset()) {
                throw new IllegalArgumentException("the Copper cannot write register " + register);
            }
            check("value", value, Short.MIN_VALUE, 0xFFFF);
            return add(register.offset(), value);
        }

        /** Adds the two MOVEs of a pointer, given its high register. */
        public Builder pointer(Register high, int address) {
            Register low = high.low();
            return move(high, address >>> 16).move(low, address & 0xFFFF);
        }

        /** Adds a WAIT for a line from 0 to 312. The first one beyond line 255 waits for that line's end first. */
        public Builder waitFor(int line, int column) {
            check("line", line, 0, 312);
            Condition condition = Condition.at(line & 0xFF, column);
            if (line > 255 && !pastLine255) {
                waitFor(Condition.at(255, 0xDE));
                pastLine255 = true;
            }
            return waitFor(condition);
        }

        /** Adds one WAIT. */
        public Builder waitFor(Condition condition) {
            return compare(condition, 0);
        }

        /** Adds a SKIP, which passes over the next MOVE if the condition holds. */
        public Builder skipIf(Condition condition) {
            return compare(condition, 1);
        }

        /** Returns the list, closed by a WAIT that never ends. */
        public CopperList build() {
            char[] list = Arrays.copyOf(words.toString().toCharArray(), words.length() + 2);
            list[list.length - 2] = 0xFFFF;
            list[list.length - 1] = 0xFFFE;
            return new CopperList(list);
        }

        private Builder compare(Condition c, int skip) {
            int ignoreBlitter = c.blitterDone() ? 0 : 0x8000;
            return add(
                    c.line() << 8 | c.column() | 1, ignoreBlitter | c.lineMask() << 8 | (c.columnMask() & 0xFE) | skip);
        }

        private Builder add(int first, int second) {
            words.append((char) first).append((char) second);
            return this;
        }
    }

    private static void check(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + " must be from " + min + " to " + max + ", not " + value);
        }
    }
}
