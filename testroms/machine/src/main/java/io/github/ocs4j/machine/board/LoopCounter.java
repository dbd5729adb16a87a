package io.github.ocs4j.machine.board;

import io.github.ocs4j.machine.m68k.Cpu;

/**
 * Finds the counter of a delay or a time-out in a {@link Rehearsal}'s round: a data register that one DBcc or SUBQ #1
 * counts down, and that nothing else in the round could use.
 *
 * <p>Until it nearly runs out, its value changes no flag, branch or timing. So any number of rounds leave the CPU as
 * one does, but for that register.
 */
final class LoopCounter {
    private static final int NONE = -1;

    private final Cpu cpu;
    private int register;
    private int value;
    private int roundsLeft;

    /** A bit for each data register that the round's other instructions may use. */
    private int used;

    LoopCounter(Cpu cpu) {
        this.cpu = cpu;
    }

    void startRound() {
        register = NONE;
        used = 0;
    }

    /** Call this before each of the round's instructions. */
    void see(int opcode) {
        boolean isDbcc = (opcode & 0xF0F8) == 0x50C8;
        boolean subtractsWord = (opcode & 0xFFF8) == 0x5340;
        if (register == NONE && (isDbcc || subtractsWord || (opcode & 0xFFF8) == 0x5380)) {
            register = opcode & 7;
            value = cpu.d(register);
            // A subtraction sets the same flags only while its result is above zero.
            roundsLeft = isDbcc ? value & 0xFFFF : Math.max(subtractsWord ? (short) value : value, 1) - 1;
        } else {
            used |= registersIn(opcode);
        }
    }

    /** Any field that may name a data register is taken to. */
    private static int registersIn(int opcode) {
        int line = opcode >> 12;
        int mode = opcode >> 3 & 7;
        if (line == 6) {
            return 0;
        }
        if (mode == 6 || (opcode & 0x3F) == 0x3B || (opcode & 0xFB80) == 0x4880) {
            // An index or a MOVEM names its registers in another word.
            return 0xFF;
        }
        boolean hasUpperField = line != 5 && ((line != 0 && line != 4) || (opcode & 0x100) != 0);
        return (mode <= 1 || line == 14 ? 1 << (opcode & 7) : 0) | (hasUpperField ? 1 << (opcode >> 9 & 7) : 0);
    }

    /** Call this at the round's end. If it has counted, the register gets its old value back. */
    void endRound() {
        if (register != NONE && (used >> register & 1) == 0 && roundsLeft > 0 && cpu.d(register) == value - 1) {
            cpu.setD(register, value);
        } else {
            register = NONE;
        }
    }

    /** Returns how many rounds are sure to be like the rehearsed one, itself included. */
    int roundsLeft() {
        return register == NONE ? Integer.MAX_VALUE : roundsLeft;
    }

    void count(long rounds) {
        if (register != NONE) {
            cpu.setD(register, value - (int) rounds);
        }
    }
}
