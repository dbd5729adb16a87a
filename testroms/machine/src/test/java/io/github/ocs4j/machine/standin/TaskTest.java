package io.github.ocs4j.machine.standin;

import static io.github.ocs4j.machine.standin.exec.Layout.LN_NAME;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_TASK;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SP_REG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.ocs4j.machine.Machine;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class TaskTest {
    private static final int FORBID = -132;
    private static final int PERMIT = -138;
    private static final int WAIT = -318;
    private static final int SIGNAL = -324;
    private static final int WAIT_TOF = -270;
    private static final int FIRST = 0x60000;
    private static final int SECOND = 0x61000;
    private static final int COUNT = Program.SCRATCH;
    private static final int OTHER_COUNT = Program.SCRATCH + 4;

    /** The stack lies between the Task and this offset from it. */
    private static final int STACK_TOP = 0x200;

    private static Program addTask(Program program, int task, int priority, Program code) {
        return program.pokeWord(task + LN_TYPE, NT_TASK << 8 | (priority & 0xFF))
                .poke(task + TC_SP_REG, task + STACK_TOP)
                .exec()
                .a(2, code.bytes())
                .a(1, task)
                .a(3, 0)
                .call(-282);
    }

    private static Program spinner(int count) {
        return new Program().count(count).loopFrom(0);
    }

    private static Program frameCounter(int count) {
        Program code = new Program().open("graphics.library");
        int loop = code.size();
        return code.count(count).call(WAIT_TOF).loopFrom(loop);
    }

    private static Machine run(Program program, int frames) {
        return Program.runFrames(program.start(), frames);
    }

    @Test
    void higherPriorityRunsAtOnceAndLowerOnlyDuringAWait() {
        Program once = new Program().count(COUNT).words(Program.RTS);
        Program main = addTask(new Program(), FIRST, 1, once).keep(COUNT);
        addTask(main, SECOND, -1, once).keep(COUNT);
        assertThat(main.open("graphics.library").call(WAIT_TOF).keep(COUNT).run(3))
                .containsExactly(1, 1, 2);
    }

    @Test
    void equalPrioritiesShareTheCpuInSlicesOfFourFrames() {
        Program main = addTask(new Program(), FIRST, 0, spinner(OTHER_COUNT));
        Machine machine = run(main.loopFrom(main.count(COUNT).size() - 6), 4);
        assertThat(machine.peekLong(OTHER_COUNT)).isZero();
        Program.runFrames(machine, 12);
        assertThat(machine.peekLong(OTHER_COUNT)).isCloseTo(machine.peekLong(COUNT), within(500));
    }

    @Test
    void forbidHoldsASwitchBackUntilPermit() {
        Program once = new Program().count(COUNT).words(Program.RTS);
        Program main = addTask(new Program().call(FORBID), FIRST, 5, once).keep(COUNT);
        assertThat(main.call(PERMIT).keep(COUNT).run(1)).containsExactly(0, 1);
    }

    @Test
    void signalWakesAWaitingTaskEvenIfItWaitsInsideForbid() {
        Program waiter = new Program().exec().call(FORBID).d(0, 1 << 20).call(WAIT);
        waiter.count(COUNT).words(Program.RTS);
        Program main = addTask(new Program(), FIRST, 1, waiter).keep(COUNT);
        main.a(1, FIRST).d(0, 1 << 21).call(SIGNAL).keep(COUNT);
        assertThat(main.a(1, FIRST).d(0, 1 << 20).call(SIGNAL).keep(COUNT).run(1))
                .containsExactly(0, 0, 1);
    }

    @Test
    void taskThatWaitsForFramesInterruptsABusyOneOfLowerPriority() {
        Machine machine =
                run(addTask(new Program(), FIRST, 1, frameCounter(COUNT)).hang(), 10);
        assertThat(machine.peekLong(COUNT)).isEqualTo(10);
    }

    @Test
    void everyTaskGetsEachFrameAndItsStackHoldsOnlyItsOwnCalls() {
        Program main = addTask(new Program(), FIRST, 0, frameCounter(COUNT));
        Machine machine =
                run(addTask(main, SECOND, 0, frameCounter(OTHER_COUNT)).d(0, 0).call(WAIT), 10);
        assertThat(machine.peekLong(COUNT)).isEqualTo(10);
        assertThat(machine.peekLong(OTHER_COUNT)).isEqualTo(10);
        for (int at = FIRST + 92; at < FIRST + STACK_TOP - 20; at += 4) {
            assertThat(machine.peekLong(at)).isZero();
        }
    }

    @Test
    void removedTaskStopsAndIsNoLongerFound() {
        Program main = new Program().poke(FIRST + LN_NAME, "worker\0".getBytes(StandardCharsets.US_ASCII));
        addTask(main, FIRST, 1, frameCounter(COUNT)).a(1, "worker").call(-294).keep();
        main.a(1, FIRST).call(-288).a(1, "worker").call(-294).keep();
        Machine machine = run(main.hang(), 4);
        assertThat(main.results(machine)).containsExactly(FIRST, 0);
        assertThat(machine.peekLong(COUNT)).isEqualTo(1);
    }

    @Test
    void semaphoreKeepsASecondTaskWaitingUntilItIsReleased() {
        Program second = new Program().exec().a(0, SECOND).call(-564);
        second.count(COUNT).words(Program.RTS);
        Program main = new Program().a(0, SECOND).call(-558).call(-564);
        addTask(main, FIRST, 1, second).keep(COUNT);
        assertThat(main.a(0, SECOND).call(-570).keep(COUNT).run(1)).containsExactly(0, 1);
    }

    @Test
    void tasksGoOnTheSameFromASnapshot() {
        Program main = addTask(new Program(), FIRST, 0, spinner(OTHER_COUNT));
        Machine machine = run(addTask(main, SECOND, 1, frameCounter(COUNT)).hang(), 6);
        Machine copy = Machine.load(machine.save());
        assertThat(Program.runFrames(copy, 9).save())
                .isEqualTo(Program.runFrames(machine, 9).save());
    }

    @Test
    void taskWithoutAStackEndsTheRun() {
        assertThat(Program.end(new Program().a(1, FIRST).call(-282).start()))
                .hasMessageContainingAll("AddTask", "tc_SPReg", "main+");
    }

    @Test
    void rawDoFmtKeepsItsTextOffASmallStack() {
        Program format = new Program()
                .exec()
                .a(2, new Program().words(0x16C0, Program.RTS).bytes());
        format.a(0, "x".repeat(600))
                .a(3, SECOND)
                .call(-522)
                .count(COUNT)
                .d(0, 0)
                .call(WAIT);
        Machine machine = run(addTask(new Program(), FIRST, 1, format).hang(), 2);
        assertThat(machine.peekLong(COUNT)).isEqualTo(1);
        assertThat(machine.peekWord(SECOND + 599)).isEqualTo('x' << 8);
        assertThat(machine.peekLong(FIRST + STACK_TOP - 48)).isZero();
    }

    @Test
    void processGoesOnAfterTheProgramThatMadeItExits() {
        Program main = new Program().open("dos.library").d(1, "child").d(2, 0).d(3, (FIRST - 4) / 4);
        Machine machine = main.d(4, 4000).call(-138).words(Program.RTS).start();
        machine.poke(FIRST, frameCounter(COUNT).bytes());
        assertThat(Program.runFrames(machine, 5).peekLong(COUNT)).isEqualTo(5);
    }
}
