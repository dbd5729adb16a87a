package io.github.ocs4j.machine.m68k;

import io.github.ocs4j.machine.m68k.ahead.Headway;
import java.util.Objects;

/**
 * A Motorola 68000 that makes every bus cycle in its true order and at its true time, prefetch and address errors
 * included. Bus errors are not modelled.
 */
public final class M68000 implements Cpu {
    private static final int STATE_VERSION = 1;
    private static final int STATE_LENGTH = 27;

    final Core core;

    /** An opcode is decoded when first met, so start-up builds no table. Until then its {@link Form} is 0. */
    private final int[] forms = new int[0x10000];

    /** Makes a CPU on a bus. It does nothing useful until {@link #reset} or {@link #setPc}. */
    public M68000(Bus bus) {
        core = new Core(Objects.requireNonNull(bus, "bus"));
    }

    @Override
    public void reset() {
        Exceptions.reset(core);
    }

    @Override
    public void step() {
        Core c = core;
        Headway ahead = c.ahead;
        try {
            while (c.pending == 0 || attend(c)) {
                int op = c.beginInstruction();
                int form = forms[op];
                if (form == 0) {
                    form = Form.of(op);
                    forms[op] = form;
                }
                if (Form.isToRegister(form)) {
                    ToRegister.execute(c, form);
                } else if (form == Op.BCC) {
                    Branches.branch(c, op);
                } else if (form == Op.MOVE_TO_MEMORY) {
                    Moves.toMemory(c, op);
                } else {
                    Op.execute(form, c, op);
                }
                // Only the A500's own board ever asks for more than one instruction.
                if (ahead.now >= ahead.stepsUntil) {
                    return;
                }
            }
        } catch (AddressError fault) {
            Exceptions.addressError(c);
        }
    }

    /** Deals with whatever comes between two instructions, and tells whether this step still runs one. */
    private boolean attend(Core c) {
        if ((c.pending & Core.HALTED) != 0) {
            c.idle(4);
            return false;
        }
        if ((c.pending & Core.REFILL) != 0) {
            c.pending &= ~Core.REFILL;
            c.jump(c.pc - 2, c.pc - 2);
        }
        if ((c.pending & Core.TRACE_DUE) != 0) {
            c.pending &= ~Core.TRACE_DUE;
            Exceptions.trace(c, pc());
        } else if ((c.pending & Core.INTERRUPT) != 0) {
            Exceptions.interrupt(c, pc());
        } else if ((c.pending & Core.STOPPED) != 0) {
            waitForInterrupt(c);
        } else {
            c.pending |= (c.pending & Core.TRACING) != 0 ? Core.TRACE_DUE : 0;
            return true;
        }
        return false;
    }

    /** Disputed: this looks every two clocks, as vAmiga does, and WinUAE every four. */
    private static void waitForInterrupt(Core c) {
        c.sampleInterrupts();
        c.compareLevel();
        if ((c.pending & Core.INTERRUPT) != 0) {
            c.idle(4);
        } else {
            c.bus.idleWhileStopped();
        }
    }

    @Override
    public int d(int register) {
        return core.r[checked(register)];
    }

    @Override
    public void setD(int register, int value) {
        core.r[checked(register)] = value;
    }

    @Override
    public int a(int register) {
        return core.r[8 + checked(register)];
    }

    @Override
    public void setA(int register, int value) {
        core.r[8 + checked(register)] = value;
    }

    private static int checked(int register) {
        if (register < 0 || register > 7) {
            throw new IllegalArgumentException("register must be 0 to 7, not " + register);
        }
        return register;
    }

    @Override
    public int usp() {
        return core.isSupervisor() ? core.otherStack : core.r[Core.SP];
    }

    @Override
    public void setUsp(int value) {
        setStack(!core.isSupervisor(), value);
    }

    @Override
    public int ssp() {
        return core.isSupervisor() ? core.r[Core.SP] : core.otherStack;
    }

    @Override
    public void setSsp(int value) {
        setStack(core.isSupervisor(), value);
    }

    private void setStack(boolean inUse, int value) {
        if (inUse) {
            core.r[Core.SP] = value;
        } else {
            core.otherStack = value;
        }
    }

    @Override
    public int sr() {
        return core.sr();
    }

    @Override
    public void setSr(int value) {
        core.setSr(value);
    }

    @Override
    public int pc() {
        // STOP leaves itself and its operand in the queue.
        return isStopped() ? core.pc + 2 : core.pc - 2;
    }

    @Override
    public void setPc(int address) {
        core.pc = address + 2;
        core.pending = (core.pending & ~Core.STOPPED) | Core.REFILL;
    }

    @Override
    public int instructionAddress() {
        return core.start;
    }

    @Override
    public int previousInstructionAddress() {
        return core.previousStart;
    }

    @Override
    public boolean isStopped() {
        return (core.pending & Core.STOPPED) != 0;
    }

    @Override
    public boolean isHalted() {
        return (core.pending & Core.HALTED) != 0;
    }

    @Override
    public int[] saveState() {
        return saveState(new int[STATE_LENGTH]);
    }

    @Override
    public int[] saveState(int[] reusable) {
        Core c = core;
        int[] state = reusable.length == STATE_LENGTH ? reusable : new int[STATE_LENGTH];
        int at = 0;
        state[at++] = STATE_VERSION;
        state[at++] = c.sr();
        state[at++] = c.otherStack;
        state[at++] = c.pc;
        state[at++] = c.ir;
        state[at++] = c.irc;
        state[at++] = c.start;
        state[at++] = c.opcode;
        state[at++] = c.sampledLevel;
        state[at++] = c.pending;
        state[at++] = c.previousStart;
        System.arraycopy(c.r, 0, state, at, c.r.length);
        return state;
    }

    @Override
    public void restoreState(int[] state) {
        if (state.length != STATE_LENGTH
                || state[0] != STATE_VERSION
                || ((state[3] & 1) != 0 && (state[9] & (Core.REFILL | Core.HALTED)) == 0)) {
            throw new IllegalArgumentException("state was not saved by this version of the 68000");
        }
        Core c = core;
        c.setSr(state[1]);
        c.otherStack = state[2];
        c.pc = state[3];
        c.ir = state[4] & 0xFFFF;
        c.irc = state[5] & 0xFFFF;
        c.start = state[6];
        c.opcode = state[7] & 0xFFFF;
        c.sampledLevel = state[8] & 7;
        c.pending = state[9];
        c.previousStart = state[10];
        System.arraycopy(state, STATE_LENGTH - c.r.length, c.r, 0, c.r.length);
    }
}
