package io.github.ocs4j.machine.standin;

import static io.github.ocs4j.machine.standin.exec.Layout.IO_COMMAND;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_DEVICE;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_LENGTH;
import static io.github.ocs4j.machine.standin.exec.Layout.IS_CODE;
import static io.github.ocs4j.machine.standin.exec.Layout.LN_TYPE;
import static io.github.ocs4j.machine.standin.exec.Layout.MN_REPLY_PORT;
import static io.github.ocs4j.machine.standin.exec.Layout.NT_TASK;
import static io.github.ocs4j.machine.standin.exec.Layout.TC_SP_REG;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.github.ocs4j.core.StateBuffer;
import io.github.ocs4j.gels.VSprite;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The module's tests run with escape analysis off, so the JIT hides no allocation from these. */
class CheckpointTest {
    private static final int PORT = 0x60000;
    private static final int DATA = 0x61000;
    private static final int DELAY = -198;
    private static final int SEND_IO = -462;

    /** Goes back and forth between two moments, so that each restore has tables to change. */
    private static void assertCheckpointsAreExactAndFree(Machine machine, Runnable goOn) {
        StateBuffer first = StateBuffer.withFrames();
        StateBuffer second = StateBuffer.withFrames();
        byte[] before = machine.save();
        first.save(machine);
        goOn.run();
        byte[] after = machine.save();
        second.save(machine);

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The JVM itself allocates in a round in which it links or compiles something.
        for (int round = 0; round < 10; round++) {
            long start = threads.getCurrentThreadAllocatedBytes();
            first.restore();
            first.save(machine);
            second.restore();
            second.save(machine);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - start);
        }

        assertThat(Arrays.mismatch(machine.save(), after)).isEqualTo(-1);
        first.restore();
        assertThat(Arrays.mismatch(machine.save(), before)).isEqualTo(-1);
        goOn.run();
        assertThat(Arrays.mismatch(machine.save(), after)).as("the replay").isEqualTo(-1);
        assertThat(least).as("bytes allocated").isZero();
    }

    private static Program request(Program program, int request, String device, int unit, int command, int length) {
        program.poke(request + MN_REPLY_PORT, PORT);
        program.exec().a(0, device).d(0, unit).a(1, request).call(-444).keep();
        program.pokeWord(request + IO_COMMAND, command).poke(request + IO_LENGTH, length);
        return program.poke(request + IO_DATA, DATA).a(1, request);
    }

    @Test
    void bootblock() {
        Machine machine = Machine.builder().disk(new Program().hang().disk()).build();
        assertCheckpointsAreExactAndFree(Program.runFrames(machine, 1), machine::runFrame);
    }

    @Test
    void filesLocksAndAssigns(@TempDir Path folder) throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("level"), "abcd");
        Program program = new Program().open("dos.library");
        for (String name : new String[] {"first", "second"}) {
            program.d(1, "data").d(2, -2).call(-84).keep().copy(0, 2); // Lock
            program.d(1, name).call(-612).keep(); // AssignLock
            program.d(1, name + ":level").d(2, 1005).call(-30).keep(); // Open
            program.d(1, 2).call(DELAY);
        }
        Machine machine = Machine.builder()
                .executable(program.hang().executable(), folder)
                .build();
        assertCheckpointsAreExactAndFree(Program.runFrames(machine, 1), () -> Program.runFrames(machine, 4));
        assertThat(program.results(machine)).doesNotContain(0);
    }

    @Test
    void tasksThatWaitAndAreReady() {
        Program program = new Program();
        Program waiter = new Program().exec().d(0, 1 << 20).call(-318).hang(); // Wait
        Program spinner = new Program().count(Program.SCRATCH).loopFrom(0);
        int task = 0x62000;
        for (Program code : new Program[] {waiter, spinner}) {
            program.pokeWord(task + LN_TYPE, NT_TASK << 8).poke(task + TC_SP_REG, task + 0x200);
            program.exec().a(2, code.bytes()).a(1, task).a(3, 0).call(-282); // AddTask
            task += 0x1000;
        }
        Machine machine = program.hang().start();
        assertCheckpointsAreExactAndFree(Program.runFrames(machine, 1), () -> Program.runFrames(machine, 6));
        assertThat(machine.peekLong(Program.SCRATCH)).isPositive();
    }

    @Test
    void requestsThatDevicesHold() {
        Program program = new Program().poke(DATA + IS_CODE, new byte[] {0x20, 0x08, 0x4E, 0x75}); // returns a0
        request(program, 0x60100, "input.device", 0, 9, 0).call(SEND_IO);
        request(program, 0x60200, "timer.device", 0, 9, 50_000).call(SEND_IO);
        request(program, 0x60300, "gameport.device", 1, 9, 22).call(SEND_IO);
        request(program, 0x60400, "keyboard.device", 0, 9, 22).call(SEND_IO);
        int audio = 0x60500;
        program.pokeWord(DATA + 0x100, 0x0100).poke(audio + 34, DATA + 0x100).poke(audio + 38, 1);
        request(program, audio, "audio.device", 0, 3, 0);
        program.poke(audio + 34, DATA).poke(audio + 38, 100).poke(audio + 42, 500 << 16 | 64);
        program.words(0x2C69, IO_DEVICE).call(-30);
        Machine machine = program.hang().start();
        assertCheckpointsAreExactAndFree(Program.runFrames(machine, 1), () -> {
            Program.runFrames(machine, 3).moveMouse(300, 300);
            machine.key(0x20, true);
            machine.runFrame();
        });
        assertThat(program.results(machine)).as("OpenDevice").containsOnly(0);
    }

    @Test
    void gelsInTheMiddleOfTheirBlits() {
        int[] image = {0xFFFF, 0xFFFF, 0, 0};
        GfxProgram program = new GfxProgram();
        int bob = program.bob(10, 10, image, false);
        program.code.a(0, bob).a(1, program.rp).call(GfxProgram.ADD_BOB);
        program.code.a(0, program.gel(VSprite.VSPRITE, 5, 5, image));
        program.code.a(1, program.rp).call(GfxProgram.ADD_VSPRITE);
        Machine machine = program.loop(() -> {
            program.add16(program.gelOf(bob) + 24, 1);
            program.drawGels();
            program.show();
        });
        GfxProgram.runTo(machine, 2);
        while (machine.cpu().pc() != Routine.PLAY_BLITS.address()) {
            machine.step();
        }
        assertCheckpointsAreExactAndFree(machine, () -> GfxProgram.runTo(machine, 5));
    }

    @Test
    void runThatHasEnded() {
        Machine machine = new Program()
                .open("dos.library")
                .d(1, 2)
                .call(DELAY)
                .words(Program.RTS)
                .start();
        assertCheckpointsAreExactAndFree(Program.runFrames(machine, 1), () -> Program.end(machine));
    }
}
