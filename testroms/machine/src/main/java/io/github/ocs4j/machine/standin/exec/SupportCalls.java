package io.github.ocs4j.machine.standin.exec;

import static io.github.ocs4j.machine.standin.exec.Library.EXEC;
import static io.github.ocs4j.machine.standin.exec.Library.UTILITY;

import io.github.ocs4j.core.Register;

/** Small calls that compilers and debugging code lean on: 32-bit arithmetic, formatting and the serial console. */
public final class SupportCalls {
    private static final int SERDATR_TBE = 0x2000;
    private static final int STOP_BIT = 0x100;
    private static final int BAUD = 9600;

    private final Guest g;
    private final Heap heap;
    private final Scheduler scheduler;

    SupportCalls(Guest guest, Calls calls, Heap heap, Scheduler scheduler) {
        g = guest;
        this.heap = heap;
        this.scheduler = scheduler;
        calls.routine(Routine.FREE_TEXT, () -> heap.freeVec(g.pop()));
        calls.procedure(EXEC, -504, this::rawIoInit);
        calls.constant(EXEC, -1, -510); // RawMayGetChar
        calls.procedure(EXEC, -516, this::rawPutChar);
        calls.procedure(EXEC, -522, this::rawDoFmt);
        calls.function(UTILITY, -138, () -> g.d(0) * g.d(1)); // SMult32
        calls.function(UTILITY, -144, () -> g.d(0) * g.d(1)); // UMult32
        calls.function(UTILITY, -150, () -> divide(g.d(0), g.d(1))); // SDivMod32
        calls.function(UTILITY, -156, () -> divide(unsigned(0), unsigned(1))); // UDivMod32
        calls.function(UTILITY, -162, () -> g.string(g.a(0)).compareToIgnoreCase(g.string(g.a(1)))); // Stricmp
        calls.function(UTILITY, -198, () -> product((long) g.d(0) * g.d(1))); // SMult64
        calls.function(UTILITY, -204, () -> product(unsigned(0) * unsigned(1))); // UMult64
        calls.function(Library.POTGO, -6, () -> g.d(0) & 0xFF01); // AllocPotBits
        calls.ignored(Library.POTGO, -12); // FreePotBits
        calls.procedure(Library.POTGO, -18, this::writePotgo);
        calls.constant(Library.MISC, 0, -6, -12); // AllocMiscResource, FreeMiscResource
    }

    public void rawIoInit() {
        g.write(Register.SERPER, g.chips.video().colourClockHz() / BAUD - 1);
    }

    private void rawPutChar() {
        if ((g.chips.read(Register.SERDATR) & SERDATR_TBE) == 0) {
            g.waitAndRepeat();
        } else if ((g.d(0) & 0xFF) != 0) {
            g.write(Register.SERDAT, STOP_BIT | (g.d(0) & 0xFF));
        }
    }

    /**
     * The ROM feeds the text to the caller's routine: from the stack, or among tasks, whose stacks are small, the heap.
     */
    private void rawDoFmt() {
        Format format = new Format(g, g.a(1));
        String text = format.apply(g.a(0));
        g.result(format.end());
        if (g.a(2) == 0) {
            g.putString(g.a(3), text);
            return;
        }
        int block = scheduler.others().isEmpty() ? 0 : heap.allocVec(text.length() + 1, 0);
        if (block != 0) {
            g.push(block);
            g.push(Routine.FREE_TEXT.address());
        }
        int bytes = block != 0 ? 0 : (text.length() + 2) & ~1;
        g.cpu.setA(7, g.a(7) - bytes);
        g.cpu.setA(0, block != 0 ? block : g.a(7));
        g.putString(g.a(0), text);
        g.cpu.setD(1, bytes);
        g.jump(Routine.PUT_CHARS);
    }

    private void writePotgo() {
        g.write(Register.POTGO, (g.chips.inspect().peek(Register.POTGO) & ~g.d(1)) | (g.d(0) & g.d(1)));
    }

    private long unsigned(int register) {
        return Integer.toUnsignedLong(g.d(register));
    }

    private int divide(long dividend, long divisor) {
        if (divisor == 0) {
            throw g.crash("the program crashed: division by zero");
        }
        g.cpu.setD(1, (int) (dividend % divisor));
        return (int) (dividend / divisor);
    }

    private int product(long product) {
        g.cpu.setD(1, (int) (product >>> 32));
        return (int) product;
    }
}
