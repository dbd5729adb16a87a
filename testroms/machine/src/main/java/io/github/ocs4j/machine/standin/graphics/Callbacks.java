package io.github.ocs4j.machine.standin.graphics;

import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.util.Arrays;

/**
 * Calls a program's C function from the middle of a call. What the call needs to go on lies on the stack, with all the
 * registers that a library must keep: some compilers' functions do not keep them.
 */
final class Callbacks {
    private static final int FIRST_KEPT = 2;

    private Callbacks() {}

    /** Pushes values, and calls a function with two long arguments. A routine is then to {@link #resume}. */
    static void call(Guest g, int function, int first, int second, Routine then, int... state) {
        Arrays.stream(state).forEach(g::push);
        for (int register = FIRST_KEPT; register < 8; register++) {
            g.push(g.d(register));
            g.push(g.a(register));
        }
        g.push(second);
        g.push(first);
        g.call(function, then);
    }

    /** Returns the values, once the function has returned. */
    static int[] resume(Guest g, int values) {
        g.cpu.setA(7, g.a(7) + 12);
        g.cpu.setD(7, g.pop());
        for (int register = 6; register >= FIRST_KEPT; register--) {
            g.cpu.setA(register, g.pop());
            g.cpu.setD(register, g.pop());
        }
        int[] state = new int[values];
        for (int i = values - 1; i >= 0; i--) {
            state[i] = g.pop();
        }
        return state;
    }
}
