package io.github.ocs4j.machine.m68k;

import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;

/** Turns 68000 code into Motorola syntax, such as {@code move.w #$f00,$180(a6)}. */
public final class Disassembler {
    private static final String[] CONDITIONS = "t f hi ls cc cs ne eq vc vs pl mi ge lt gt le".split(" ", -1);
    private static final String[] IMMEDIATES = {"ori", "andi", "subi", "addi", "", "eori", "cmpi"};
    private static final String[] UNARIES = {"negx", "clr", "neg", "not"};
    private static final String[] BITS = {"btst", "bchg", "bclr", "bset"};
    private static final String[] SHIFTS = {"as", "ls", "rox", "ro"};

    /** The operation that each of the opcode lines 8 to D is mostly made of. */
    private static final String[] LINES = {"or", "sub", "", "cmp", "and", "add"};

    /**
     * One instruction.
     *
     * @param address where it starts
     * @param length its length in bytes
     * @param text its mnemonic and operands; {@code dc.w} for a word that is no instruction
     */
    public record Instruction(int address, int length, String text) {}

    private final IntUnaryOperator memory;
    private final int op;
    private int next;

    private Disassembler(IntUnaryOperator memory, int address) {
        this.memory = memory;
        op = memory.applyAsInt(address) & 0xFFFF;
        next = address + 2;
    }

    /** Decodes the instruction at an address; {@code memory} gives the word at an address, without side effects. */
    public static Instruction disassemble(IntUnaryOperator memory, int address) {
        Disassembler reader = new Disassembler(memory, address);
        String text = reader.text();
        return new Instruction(address, reader.next - address, text);
    }

    private String text() {
        String dx = register(op >> 9 & 7);
        String ax = register(8 | (op >> 9 & 7));
        String dy = register(op & 7);
        String ay = register(8 | (op & 7));
        boolean bit8 = (op & 0x100) != 0;
        String wordOrLong = (op & 0x40) != 0 ? ".l " : ".w ";
        String condition = CONDITIONS[op >> 8 & 15];
        return switch (Decoder.decode(op)) {
            case Op.MOVEQ -> "moveq #" + signed((byte) op) + "," + dx;
            case Op.MOVE_TO_DATA, Op.MOVE_TO_MEMORY, Op.MOVE_TO_PREDECREMENT -> move("move", Size.ofMove(op));
            case Op.MOVEA -> move("movea", Size.ofMove(op));
            case Op.MOVEP -> "movep" + wordOrLong + ordered((op & 0x80) != 0, dx, displaced(ay));
            case Op.MOVEM_TO_MEMORY -> "movem" + wordOrLong + registerList() + "," + operand(Size.WORD);
            case Op.MOVEM_TO_REGISTERS -> "movem" + wordOrLong + ordered(false, registerList(), operand(Size.WORD));
            case Op.LEA -> "lea " + operand(Size.LONG) + "," + ax;
            case Op.PEA -> "pea " + operand(Size.LONG);
            case Op.LINK -> "link " + ay + ",#" + signed((short) word());
            case Op.UNLK -> "unlk " + ay;
            case Op.EXG -> "exg " + ((op & 0xF8) == 0x48 ? ax : dx) + "," + register(op & 15);
            case Op.SWAP -> "swap " + dy;
            case Op.EXT -> "ext" + wordOrLong + dy;
            case Op.ALU_TO_DATA, Op.CMP -> sized(line()) + operand() + "," + dx;
            case Op.ALU_FROM_DATA -> sized(op >> 12 == 0xB ? "eor" : line()) + dx + "," + operand();
            case Op.IMMEDIATE, Op.CMPI -> sized(IMMEDIATES[op >> 9 & 7]) + immediate(Size.of(op)) + "," + operand();
            case Op.QUICK, Op.QUICK_TO_ADDRESS ->
                sized(bit8 ? "subq" : "addq") + "#" + Arithmetic.quickValue(op) + "," + operand();
            case Op.ADDA_SUBA, Op.CMPA ->
                line() + (bit8 ? "a.l " : "a.w ") + operand(bit8 ? Size.LONG : Size.WORD) + "," + ax;
            case Op.CMPM -> sized("cmpm") + "(" + ay + ")+,(" + ax + ")+";
            case Op.TST -> sized("tst") + operand();
            case Op.UNARY -> sized(UNARIES[op >> 9 & 3]) + operand();
            case Op.NBCD -> "nbcd " + operand();
            case Op.EXTENDED -> extended() + dy + "," + dx;
            case Op.EXTENDED_IN_MEMORY -> extended() + "-(" + ay + "),-(" + ax + ")";
            case Op.MULTIPLY -> (bit8 ? "muls.w " : "mulu.w ") + operand(Size.WORD) + "," + dx;
            case Op.DIVU, Op.DIVS -> (bit8 ? "divs.w " : "divu.w ") + operand(Size.WORD) + "," + dx;
            case Op.SHIFT_REGISTER ->
                sized(SHIFTS[op >> 3 & 3] + (bit8 ? "l" : "r"))
                        + ((op & 0x20) != 0 ? dx : "#" + Arithmetic.quickValue(op)) + "," + dy;
            case Op.SHIFT_MEMORY -> SHIFTS[op >> 9 & 3] + (bit8 ? "l.w " : "r.w ") + operand(Size.WORD);
            case Op.BIT -> BITS[op >> 6 & 3] + " " + (bit8 ? dx : "#" + (word() & 0xFF)) + "," + operand(Size.BYTE);
            case Op.SCC -> "s" + condition + " " + operand(Size.BYTE);
            case Op.TAS -> "tas " + operand(Size.BYTE);
            case Op.BCC -> branch((op & 0xF00) == 0 ? "bra" : "b" + condition);
            case Op.BSR -> branch("bsr");
            case Op.DBCC -> "db" + condition + " " + dy + "," + relative();
            case Op.JMP -> "jmp " + operand(Size.LONG);
            case Op.JSR -> "jsr " + operand(Size.LONG);
            case Op.RTS -> "rts";
            case Op.RTR -> "rtr";
            case Op.RTE -> "rte";
            case Op.MOVE_FROM_SR -> "move.w sr," + operand(Size.WORD);
            case Op.MOVE_TO_STATUS -> "move.w " + operand(Size.WORD) + ((op & 0x200) != 0 ? ",sr" : ",ccr");
            case Op.LOGIC_TO_STATUS -> sized(IMMEDIATES[op >> 9 & 7]) + operand() + ((op & 0x40) != 0 ? ",sr" : ",ccr");
            case Op.MOVE_USP -> "move.l " + ordered((op & 8) == 0, ay, "usp");
            case Op.RESET -> "reset";
            case Op.STOP -> "stop " + immediate(Size.WORD);
            case Op.NOP -> "nop";
            case Op.TRAP -> "trap #" + (op & 15);
            case Op.TRAPV -> "trapv";
            case Op.CHK -> "chk.w " + operand(Size.WORD) + "," + dx;
            default -> op == 0x4AFC ? "illegal" : "dc.w " + hex(op);
        };
    }

    private int word() {
        next += 2;
        return memory.applyAsInt(next - 2) & 0xFFFF;
    }

    private String line() {
        return LINES[(op >> 12) - 8];
    }

    private String sized(String name) {
        return name + suffix(Size.of(op));
    }

    private static String suffix(int size) {
        return size == Size.BYTE ? ".b " : size == Size.WORD ? ".w " : ".l ";
    }

    private String move(String name, int size) {
        return name + suffix(size) + operand(size) + "," + operand(Mode.destination(op), size);
    }

    private String extended() {
        return (op & 0x1000) != 0 ? sized(line() + "x") : (op & 0x4000) != 0 ? "abcd " : "sbcd ";
    }

    private String branch(String name) {
        return (byte) op == 0 ? name + ".w " + relative() : name + ".s " + hex(next + (byte) op);
    }

    private String relative() {
        int base = next;
        return hex(base + (short) word());
    }

    private String operand() {
        return operand(Size.of(op));
    }

    private String operand(int size) {
        return operand(op & 63, size);
    }

    private String operand(int ea, int size) {
        String base = register(8 | (ea & 7));
        return switch (ea >> 3) {
            case 0, 1 -> register(ea);
            case Mode.INDIRECT -> "(" + base + ")";
            case Mode.POSTINCREMENT -> "(" + base + ")+";
            case Mode.PREDECREMENT -> "-(" + base + ")";
            case Mode.DISPLACEMENT -> displaced(base);
            case Mode.INDEXED -> indexed(base);
            default ->
                switch (ea) {
                    case Mode.ABSOLUTE_WORD -> hex((short) word()) + ".w";
                    case Mode.ABSOLUTE_LONG -> hex(word() << 16 | word()) + ".l";
                    case Mode.PC_DISPLACEMENT -> relative() + "(pc)";
                    case Mode.PC_INDEXED -> indexed("pc");
                    default -> immediate(size);
                };
        };
    }

    private String displaced(String base) {
        return signed((short) word()) + "(" + base + ")";
    }

    private String indexed(String base) {
        int at = next;
        int extension = word();
        String offset = base.equals("pc") ? hex(at + (byte) extension) : signed((byte) extension);
        return offset + "(" + base + "," + register(extension >> 12) + ((extension & 0x800) != 0 ? ".l)" : ".w)");
    }

    private String immediate(int size) {
        return "#" + hex(size == Size.LONG ? word() << 16 | word() : word() & -1 >>> size);
    }

    private String registerList() {
        int list = word();
        if ((op >> 3 & 7) == Mode.PREDECREMENT) {
            list = Integer.reverse(list) >>> 16;
        }
        StringJoiner ranges = new StringJoiner("/").setEmptyValue("#0");
        while (list != 0) {
            int first = Integer.numberOfTrailingZeros(list);
            int last = Math.min(first + Integer.numberOfTrailingZeros(~(list >> first)) - 1, first | 7);
            ranges.add(first == last ? register(first) : register(first) + "-" + register(last));
            list &= -2 << last;
        }
        return ranges.toString();
    }

    private static String ordered(boolean asGiven, String one, String other) {
        return asGiven ? one + "," + other : other + "," + one;
    }

    private static String register(int index) {
        return (index < 8 ? "d" : "a") + (index & 7);
    }

    private static String signed(int value) {
        return value < 0 ? "-" + hex(-value) : hex(value);
    }

    private static String hex(int value) {
        return value >= 0 && value < 10 ? Integer.toString(value) : "$" + Integer.toHexString(value);
    }
}
