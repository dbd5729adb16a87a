package io.github.ocs4j.machine.debug;

import org.jspecify.annotations.Nullable;

/**
 * Finds the jump that sent the CPU out of its program. Zeros run as ORI.B #0,D0, so the crash that follows can be
 * frames later and half of memory away.
 */
public final class StrayRun implements CpuListener {
    /** Data can pass for this many instructions; after more, the zeros were only padding in real code. */
    private static final int SOUND_AGAIN = 64;

    private static final int LONGEST_INSTRUCTION = 10;
    private static final int NOWHERE = -1;

    /** An instruction, and where it went. */
    public record Jump(int from, int to) {}

    private int lastFrom = NOWHERE;
    private int lastTo;
    private int from = NOWHERE;
    private int to;
    private boolean astray;
    private int sound;
    private int resumesAt = NOWHERE;

    @Override
    public void afterStep(CpuMonitor monitor) {
        int pc = monitor.pc();
        int next = monitor.nextPc();
        if (resumesAt != NOWHERE) {
            // A handler that never comes back leaves no stray run either.
            astray &= ++sound < SOUND_AGAIN * SOUND_AGAIN * SOUND_AGAIN;
            if (next == resumesAt || !astray) {
                resumesAt = NOWHERE;
                sound = 0;
            }
        } else if (monitor.interrupt() != 0) {
            if (isInZeros(monitor)) {
                stray();
            }
            resumesAt = astray ? pc : NOWHERE;
        } else if (monitor.ranInstruction()) {
            if (isInZeros(monitor)) {
                stray();
            } else if (astray && ++sound == SOUND_AGAIN) {
                astray = false;
            }
            boolean jumped = next < pc || next > pc + LONGEST_INSTRUCTION;
            if (jumped && monitor.vector() == CpuMonitor.NO_VECTOR && !monitor.isSystem(pc)) {
                lastFrom = pc;
                lastTo = next;
            }
        }
    }

    private static boolean isInZeros(CpuMonitor monitor) {
        return monitor.opcode() == 0 && monitor.machine().peekWord(monitor.pc() + 2) == 0;
    }

    private void stray() {
        if (!astray) {
            astray = true;
            from = lastFrom;
            to = lastTo;
        }
        sound = 0;
    }

    /** Returns whether the CPU has been running through empty memory since before this began to listen. */
    boolean beganTooLate() {
        return astray && from == NOWHERE;
    }

    /**
     * Returns the jump that took the CPU to empty memory or to data, and so to {@code pc}, or null if none was seen.
     */
    public @Nullable Jump jumpTo(int pc, Symbols symbols) {
        if (astray) {
            return from == NOWHERE ? null : new Jump(from, to);
        }
        boolean followsOn = lastFrom != NOWHERE && pc >= lastTo && pc - lastTo < SOUND_AGAIN * LONGEST_INSTRUCTION;
        return followsOn && isCode(lastFrom, symbols) && !isCode(pc, symbols) && !Memories.isRom(pc)
                ? new Jump(lastFrom, lastTo)
                : null;
    }

    private static boolean isCode(int address, Symbols symbols) {
        Symbols.Placed in = symbols.sectionAt(address);
        return in != null && in.section().isCode();
    }
}
