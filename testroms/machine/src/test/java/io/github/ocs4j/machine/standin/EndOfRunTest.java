package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.standin.exec.Layout;
import io.github.ocs4j.machine.standin.exec.Library;
import io.github.ocs4j.machine.standin.exec.SystemRom;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EndOfRunTest {
    private static void assertEnds(Program program, MachineException.Kind kind, String... parts) {
        MachineException end = Program.end(program.start());
        assertThat(end).hasMessageContainingAll(parts);
        assertThat(end.kind()).isEqualTo(kind);
    }

    @Test
    void unsupportedCallNamesItsLibraryOffsetAndCaller() {
        Program program = new Program().open("intuition.library");
        String caller = String.format("(main+$%X)", program.size());
        assertEnds(
                program.call(-240),
                MachineException.Kind.UNSUPPORTED,
                "intuition.library offset -240",
                caller,
                "--rom");
    }

    @Test
    void exitGivesItsCodeAndTheCluesToItsCause() {
        Program program =
                new Program().open("dos.library").d(1, "tune.mod").d(2, 1005).call(-30);
        program.d(1, "No music\n").call(-948).d(0, 20);
        String place = String.format("(main+$%X)", program.size());
        Machine machine = program.words(Program.RTS).start();
        assertThat(Program.end(machine)).hasMessageContainingAll("return code 20", place, "No music", "tune.mod");
        assertThat(machine.console()).isEqualTo("No music\n");
    }

    @Test
    void crashNamesItsCauseAndInstruction() {
        MachineException.Kind crash = MachineException.Kind.CRASH;
        assertEnds(new Program().words(0x4E71, 0x4AFC), crash, "illegal instruction", "(main+$2)");
        assertEnds(new Program().words(0x4E71, 0x3038, 0x0101), crash, "address error on $000101", "(main+$2)");
        assertEnds(new Program().words(0x7200, 0x80C1), crash, "division by zero", "(main+$2)");
        assertEnds(new Program().words(0x4E71, 0x4E73), crash, "privilege violation", "(main+$2)");
        assertEnds(new Program().words(0x4E71, 0xA000), crash, "line A", "(main+$2)");
        assertEnds(new Program().words(0x4E45), crash, "TRAP #5", "(main)");
        assertEnds(new Program().open("nosuch.library").call(-30), crash, "-30", "not open", "nosuch.library");
        assertEnds(new Program().a(1, 0x60000).d(0, 8).call(-210), crash, "already free");
    }

    @Test
    void jumpIntoKickstartAsksForARom() {
        assertEnds(new Program().words(0x4EF9, 0x00FE, 0x8000), MachineException.Kind.UNSUPPORTED, "$FE8000", "--rom");
    }

    @Test
    void tasksOwnTrapHandlerGetsTheExceptionNumber() {
        Program program = new Program().a(0, new Program().words(0x201F, 0x4E73).bytes());
        program.words(0x226E, Layout.THIS_TASK, 0x2348, Layout.TC_TRAP_CODE, 0x4E41)
                .keep();
        assertThat(program.run(1)).containsExactly(33);
    }

    @Test
    void endIsRepeatedUntilAResetAndSurvivesASnapshot() {
        Machine machine =
                new Program().words(0x5278, 0x0100, 0x7007, Program.RTS).start();
        String message = Program.end(machine).getMessage();
        assertThat(Program.end(machine)).hasMessage(message);
        assertThat(Program.end(Machine.load(machine.save()))).hasMessage(message);
        machine.reset();
        machine.step();
        assertThat(machine.peekWord(0x100)).isZero();
        assertThat(machine.symbolAt(machine.cpu().pc())).contains("main");
    }

    /** Each call gets registers that are random, small, or point into RAM or at the system's own structures. */
    @Test
    void anyCallWithAnyArgumentsReturnsOrEndsTheRunInOneLine() {
        Random random = new Random(1);
        Machine machine = new Program().hang().start();
        int entry = machine.cpu().pc();
        for (int round = 0; round < Integer.getInteger("ocs4j.rounds", 1500); round++) {
            Library library = Library.values()[random.nextInt(random.nextBoolean() ? 5 : Library.values().length)];
            for (int register = 0; register < 7; register++) {
                machine.cpu().setD(register, argument(random));
                machine.cpu().setA(register, argument(random));
            }
            machine.cpu().setSr(0);
            machine.cpu().setA(7, entry - 4);
            machine.cpu().setPc(SystemRom.stub(library, Library.VECTOR * (1 + random.nextInt(library.vectors))));
            try {
                machine.step();
            } catch (MachineException end) {
                assertThat(end.getMessage()).hasLineCount(1);
                machine.reset();
                machine.step();
            }
        }
        assertThat(Machine.load(machine.save()).cpu().pc())
                .isEqualTo(machine.cpu().pc());
    }

    private static int argument(Random random) {
        return switch (random.nextInt(6)) {
            case 0 -> random.nextInt();
            case 1 -> random.nextInt(8) - 2;
            case 2 -> random.nextBoolean() ? Integer.MAX_VALUE : Integer.MIN_VALUE;
            case 3 -> random.nextInt(0x80000);
            default -> random.nextInt(0x3000) & ~1;
        };
    }
}
