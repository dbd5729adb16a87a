package io.github.ocs4j.machine.standin.exec;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Assembles the stand-in's ROM. Interrupts are dispatched in 68000 code, so they take about as long as Kickstart's. */
public final class SystemRom {
    public static final int BASE = 0xFC0000;
    public static final int SIZE = 0x40000;
    public static final int VERSION = 34;

    /** The opcodes that enter Java: a {@link Routine}'s ordinal or an exception's number is added to the first two. */
    public static final int ROUTINE = 0xA000;

    public static final int EXCEPTION = 0xA100;
    public static final int LIBRARY_CALL = 0xA200;

    /** Fills the rest, to catch a jump to where Kickstart would be. */
    static final int NOTHING = 0xAFFF;

    /** The Resident structure that a standard bootblock looks for. */
    static final int DOS_RESIDENT = BASE + 0x100;

    /** Stands for the message port of the file system. */
    public static final int FILE_HANDLER = BASE + 0x140;

    /** Programs subtract this from the top of memory to find the ROM's header, and its version there. */
    private static final int SIZE_FIELD = BASE + SIZE - 20;

    private static final int RESET_ENTRY = BASE + 0xD2;
    private static final int EXCEPTIONS = BASE + 0x200;
    private static final int NAMES = BASE + 0x400;
    private static final int STUBS = BASE + 0x10000;
    private static final int STUB_BYTES = 4;
    private static final int STUBS_A_LIBRARY = 256;
    private static final int ACKNOWLEDGE_BYTES = 8;

    private static final int RTS = 0x4E75;
    private static final int RTE = 0x4E73;
    private static final int BRA = 0x6000;
    private static final int BNE = 0x6600;
    private static final int BEQ = 0x6700;

    /** The INTREQ bits of each level, in the order in which exec serves them. */
    private static final int[][] LEVEL_BITS = {{0, 1, 2}, {3}, {6, 5, 4}, {8, 10, 7, 9}, {12, 11}, {14, 13}};

    private final ByteBuffer rom = ByteBuffer.allocate(SIZE);

    private SystemRom() {}

    public static byte[] assemble() {
        SystemRom image = new SystemRom();
        image.writeTables();
        image.writeRoutines();
        for (int level = 1; level <= LEVEL_BITS.length; level++) {
            image.writeLevel(level);
        }
        return image.rom.array();
    }

    /** Returns where a library's jump table leads for a positive offset. */
    public static int stub(Library library, int offset) {
        return STUBS + (library.ordinal() * STUBS_A_LIBRARY + offset / Library.VECTOR) * STUB_BYTES;
    }

    /** Returns the ordinal of the library that a stub belongs to. */
    static int libraryOf(int stub) {
        return Math.floorDiv((stub | BASE) - STUBS, STUB_BYTES * STUBS_A_LIBRARY);
    }

    static int offsetOf(int stub) {
        return (stub & 0xFFFF) / STUB_BYTES % STUBS_A_LIBRARY * Library.VECTOR;
    }

    public static int name(Library library) {
        return NAMES + 32 * library.ordinal();
    }

    public static int exception(int number) {
        return EXCEPTIONS + 2 * number;
    }

    /** Returns a handler that only clears one bit of INTREQ. */
    static int acknowledge(int bit) {
        return Routine.ACKNOWLEDGE.address() + ACKNOWLEDGE_BYTES * bit;
    }

    static int level(int level) {
        return Routine.values()[Routine.LEVEL1.ordinal() + level - 1].address();
    }

    private void writeTables() {
        byte[] bytes = rom.array();
        words(NOTHING);
        for (int filled = 2; filled < SIZE; filled *= 2) {
            System.arraycopy(bytes, 0, bytes, filled, filled);
        }
        at(BASE).words(0x1111, 0x4EF9).address(RESET_ENTRY).words(0, 0xFFFF, VERSION, 5);
        at(SIZE_FIELD).address(SIZE);
        at(RESET_ENTRY).words(ROUTINE + Routine.BOOT.ordinal());
        at(DOS_RESIDENT).words(0x4AFC).address(DOS_RESIDENT).address(DOS_RESIDENT + 26);
        words(VERSION, 0x0900).address(name(Library.DOS)).address(name(Library.DOS));
        address(Routine.START_DOS.address());
        for (int number = 0; number < 64; number++) {
            at(exception(number)).words(EXCEPTION + number);
        }
        for (Library library : Library.values()) {
            at(name(library))
                    .rom
                    .put(library.title.getBytes(StandardCharsets.US_ASCII))
                    .put((byte) 0);
            for (int vector = 1; vector <= library.vectors; vector++) {
                at(stub(library, vector * Library.VECTOR)).words(LIBRARY_CALL, RTS);
            }
        }
        for (Routine routine : Routine.values()) {
            at(routine.address()).words(ROUTINE + routine.ordinal(), RTS);
        }
    }

    private void writeRoutines() {
        at(Routine.RETURN.address()).words(RTS);
        at(Routine.RETURN_FROM_EXCEPTION.address()).words(RTE);
        for (int bit = 0; bit < 16; bit++) {
            at(acknowledge(bit)).words(0x317C, (1 << bit) & 0x7FFF, 0x009C, RTS); // move.w #mask,INTREQ(a0)
        }

        // a1 is a list of servers, then the INTREQ mask. A server that returns with Z clear ends the chain.
        at(Routine.SERVER_CHAIN.address());
        words(0x2F0A, 0x3F29, InterruptCalls.CHAIN_MASK); // move.l a2,-(sp); move.w mask(a1),-(sp)
        words(0x2449); // move.l a1,a2
        int next = rom.position();
        words(0x2452, 0x4A92); // move.l (a2),a2; tst.l (a2)
        int last = branch(BEQ);
        words(0x4CEA, 0x2200, Layout.IS_DATA); // movem.l is_Data(a2),a1/a5
        words(0x41F9, 0x00DF, 0xF000, 0x4E95); // lea custom,a0; jsr (a5)
        branchBack(BEQ, next);
        land(last);
        words(0x33DF, 0x00DF, 0xF09C, 0x245F, RTS); // move.w (sp)+,INTREQ; move.l (sp)+,a2

        at(Routine.KEYBOARD.address());
        words(0x08F9, 6, 0x00BF, 0xEE01); // bset #6,CIAA_CRA, which starts the handshake
        words(0x703C, 0x51C8, 0xFFFE); // moveq #60,d0; dbf d0,* for 85 microseconds
        words(0x08B9, 6, 0x00BF, 0xEE01, RTS); // bclr #6,CIAA_CRA

        at(Routine.WAIT_BLIT.address());
        words(0x4A39, 0x00DF, 0xF002); // tst.b DMACONR, since the first Agnus sets BBUSY late
        int poll = rom.position();
        words(0x0839, 6, 0x00DF, 0xF002); // btst #6,DMACONR
        branchBack(BNE, poll);
        words(RTS);

        // Gives the text at a0, with its zero, to the routine at a2, then drops d1 bytes from the stack.
        at(Routine.PUT_CHARS.address());
        words(0x48E7, 0xC038, 0x2848); // movem.l d0-d1/a2-a4,-(sp); move.l a0,a4
        int character = rom.position();
        words(0x7000, 0x1014, 0x4E92, 0x4A1C); // moveq #0,d0; move.b (a4),d0; jsr (a2); tst.b (a4)+
        branchBack(BNE, character);
        words(0x4CDF, 0x1C03, 0xDFC1, RTS); // movem.l (sp)+,d0-d1/a2-a4; add.l d1,sp
    }

    private void writeLevel(int level) {
        at(level(level));
        words(0x48E7, 0xC0C6, 0x41F9, 0x00DF, 0xF000); // movem.l d0-d1/a0-a1/a5-a6,-(sp); lea custom,a0
        words(0x2C78, 4, 0x3228, 0x001C, 0x0801, 14); // move.l 4.w,a6; move.w INTENAR(a0),d1; btst #14,d1
        int[] bits = LEVEL_BITS[level - 1];
        int[] exits = new int[bits.length + 1];
        exits[bits.length] = branch(BEQ);
        words(0xC268, 0x001E); // and.w INTREQR(a0),d1
        for (int i = 0; i < bits.length; i++) {
            words(0x0801, bits[i]); // btst #bit,d1
            int other = branch(BEQ);
            words(0x4CEE, 0x2200, Layout.intVector(bits[i]), 0x4E95); // movem.l vector(a6),a1/a5; jsr (a5)
            exits[i] = branch(BRA);
            land(other);
        }
        for (int exit : exits) {
            land(exit);
        }
        words(0x4CDF, 0x6303, RTE); // movem.l (sp)+,d0-d1/a0-a1/a5-a6
    }

    private SystemRom at(int address) {
        rom.position(address - BASE);
        return this;
    }

    private SystemRom words(int... words) {
        for (int word : words) {
            rom.putShort((short) word);
        }
        return this;
    }

    private SystemRom address(int address) {
        return words(address >> 16, address);
    }

    /** Starts a short branch forward, and returns it for {@link #land}. */
    private int branch(int opcode) {
        words(opcode);
        return rom.position();
    }

    private void land(int branch) {
        if (branch == rom.position()) {
            // A displacement of zero would mean a long branch.
            rom.putShort(branch - 2, (short) 0x4E71);
        } else {
            rom.put(branch - 1, (byte) (rom.position() - branch));
        }
    }

    private void branchBack(int opcode, int target) {
        words(opcode | ((target - rom.position() - 2) & 0xFF));
    }
}
