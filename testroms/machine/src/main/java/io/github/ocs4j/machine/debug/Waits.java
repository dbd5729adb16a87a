package io.github.ocs4j.machine.debug;

import io.github.ocs4j.core.Register;

/**
 * Notices when the CPU only waits for time to pass: in STOP, or in a loop that writes nothing and either polls the beam
 * or leaves every register as it was. A loop that polls the blitter is work, since the frame is not done.
 */
public final class Waits implements CpuListener {
    /** Hears of each turn of a waiting loop. */
    public interface Listener {
        void onWait(int loop, long from, long to);
    }

    private static final int NO_LOOP = -1;
    private static final int STACK_REACH = 256;
    private static final int DMACONR = Register.BASE + Register.DMACONR.offset();
    private static final int VPOSR = Register.BASE + Register.VPOSR.offset();

    private final CpuMonitor monitor;
    private final Listener listener;
    private final int[] registers = new int[16];
    private int loop = NO_LOOP;
    private long turnStart;
    private boolean worked;
    private boolean polled;

    public Waits(CpuMonitor monitor, Listener listener) {
        this.monitor = monitor;
        this.listener = listener;
    }

    @Override
    public void onData(int address, int bytes, int value, boolean isWrite) {
        if (isWrite) {
            // A loop may call a routine that looks at the mouse.
            worked |= Math.abs(address - monitor.cpu().a(7)) > STACK_REACH;
        } else {
            worked |= (address & ~1) == DMACONR;
            polled |= (address & ~3) == VPOSR;
        }
    }

    @Override
    public void afterStep(CpuMonitor unused) {
        long now = monitor.machine().chipset().clock();
        int next = monitor.nextPc();
        if (monitor.interrupt() != 0) {
            loop = NO_LOOP;
        } else if (!monitor.ranInstruction()) {
            listener.onWait(next, now - monitor.clocks(), now);
        } else if (next <= monitor.pc() && mayLoop(monitor.opcode())) {
            boolean same = true;
            for (int i = 0; i < registers.length; i++) {
                int value = i < 8 ? monitor.cpu().d(i) : monitor.cpu().a(i - 8);
                same &= value == registers[i] || (polled && i < 8);
                registers[i] = value;
            }
            if (next == loop && same && !worked) {
                listener.onWait(loop, turnStart, now);
            }
            loop = next;
            turnStart = now;
            worked = false;
            polled = false;
        }
    }

    /** Takes in Bcc, DBcc and JMP, and the line A opcode with which the stand-in repeats a call that must wait. */
    private static boolean mayLoop(int opcode) {
        return (opcode >> 12 == 6 && !CpuMonitor.isCall(opcode))
                || (opcode & 0xF0F8) == 0x50C8
                || (opcode & 0xFFC0) == 0x4EC0
                || opcode >> 12 == 0xA;
    }
}
