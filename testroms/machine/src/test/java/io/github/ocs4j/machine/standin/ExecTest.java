package io.github.ocs4j.machine.standin;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.standin.exec.Heap;
import io.github.ocs4j.machine.standin.exec.Layout;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExecTest {
    private static final int ALLOC_MEM = -198;
    private static final int FREE_MEM = -210;
    private static final int AVAIL_MEM = -216;
    private static final int SERVER = Program.SCRATCH;
    private static final int COUNT = Program.SCRATCH + 0x100;

    private static int countAfter(Program program, int frames) {
        return Program.runFrames(program.hang().start(), frames).peekLong(COUNT);
    }

    @Test
    void theRomsSizeLeadsToItsVersion() {
        Machine machine = new Program().hang().start();

        int header = 0x1000000 - machine.peekLong(0xFFFFEC);

        assertThat(machine.peekWord(header + 12)).isEqualTo(34);
    }

    @ParameterizedTest
    @CsvSource({
        "378, intuition.library, true",
        "350, timer.device, true",
        "336, ciab.resource, true",
        "378, timer.device, false",
        "378, utility.library, false"
    })
    void findNameFindsWhatKickstartHoldsWithoutItsBeingOpened(int list, String name, boolean found) {
        Program program = new Program().exec().words(0x41EE, list); // lea list(a6),a0

        int node = program.a(1, name).call(-276).keep().run(1)[0];

        assertThat(node != 0).isEqualTo(found);
    }

    @Test
    void allocMemHonoursItsFlagsAndFreeMemGivesEverythingBack() {
        Program program = new Program().d(1, 0x20002).call(AVAIL_MEM).keep();
        program.d(0, 1001).d(1, Heap.CHIP).call(ALLOC_MEM).keep().copy(0, 6);
        program.d(0, 8).d(1, Heap.CHIP).call(ALLOC_MEM).keep().copy(0, 7);
        program.d(0, 8).d(1, 0).call(ALLOC_MEM).keep();
        program.d(0, 0x80000).d(1, Heap.CHIP).call(ALLOC_MEM).keep();
        program.d(0, 16)
                .a(1, 0x40000)
                .call(-204)
                .keep()
                .d(0, 16)
                .a(1, 0x40008)
                .call(-204)
                .keep();
        program.copy(6, 0)
                .d0ToA(1)
                .d(0, 1001)
                .call(FREE_MEM)
                .a(1, 0x40000)
                .d(0, 16)
                .call(FREE_MEM);
        program.copy(7, 0)
                .d0ToA(1)
                .d(0, 8)
                .call(FREE_MEM)
                .d(1, 0x20002)
                .call(AVAIL_MEM)
                .keep();
        Machine machine = Machine.builder()
                .executable(program.hang().executable())
                .slowRam(0x80000)
                .build();
        int[] results = program.results(Program.runFrames(machine, 1));
        assertThat(results[1]).isBetween(0x400, 0x1000);
        assertThat(results[2]).isEqualTo(results[1] + 1008);
        assertThat(results[3]).isBetween(0xC00000, 0xC80000);
        assertThat(results).endsWith(0, 0x40000, 0, results[0]);
    }

    @Test
    void vectorsAndPoolsLeaveNothingBehind() {
        Program program = new Program().d(1, 0).call(AVAIL_MEM).keep();
        program.d(0, 100).d(1, Heap.CLEAR).call(-684).d0ToA(1).call(-690);
        program.d(0, 0)
                .call(-696)
                .d0ToA(0)
                .d(0, 50)
                .call(-708)
                .d(0, 70)
                .call(-708)
                .d0ToA(1)
                .call(-714);
        int[] free = program.d(1, 0)
                .call(AVAIL_MEM)
                .keep()
                .call(-702)
                .call(AVAIL_MEM)
                .keep()
                .run(1);
        assertThat(free[1]).isLessThan(free[0] - 50);
        assertThat(free[2]).isEqualTo(free[0]);
    }

    @Test
    void supervisorRunsItsRoutineWithPrivilegeAndComesBack() {
        byte[] readSr =
                new Program().words(0x007C, 0x0700, 0x7000, 0x40C0, 0x4E73).bytes();
        Program program =
                new Program().a(5, readSr).call(-30).keep().words(0x40C0).keep();
        int[] sr = program.call(-150)
                .copy(0, 2)
                .words(0x40C0)
                .keep()
                .copy(2, 0)
                .call(-156)
                .words(0x40C0)
                .keep()
                .run(1);
        assertThat(Arrays.stream(sr).map(value -> value & 0xFF00)).containsExactly(0x2700, 0, 0x2000, 0);
    }

    @Test
    void disableNestsAndKeepsEveryRegister() {
        int[] readIntena = {0x3039, 0x00DF, 0xF01C};
        Program program =
                new Program().d(0, 0).d(1, 9).call(-132).call(-120).call(-120).call(-126);
        program.words(readIntena)
                .keep()
                .call(-126)
                .call(-138)
                .words(readIntena)
                .keep()
                .copy(1, 0)
                .keep();
        assertThat(program.run(1)).containsExactly(0x202C, 0x602C, 9);
    }

    @Test
    void verticalBlankServerRunsOnceAFrameUntilItIsRemoved() {
        Program program =
                new Program().counter(SERVER, COUNT).d(0, 5).call(-168).open("graphics.library");
        program.call(-270).call(-270).call(-270).exec().a(1, SERVER).d(0, 5).call(-174);
        assertThat(countAfter(program, 8)).isEqualTo(3);
    }

    @Test
    void handlerAndSoftwareInterruptGetTheirData() {
        Program program = new Program()
                .counter(SERVER, COUNT, 0x317C, 0x0080, 0x009C)
                .d(0, 7)
                .call(-162);
        program.write(Register.INTENA, 0x8080).write(Register.INTREQ, 0x8080);
        assertThat(countAfter(program.counter(SERVER + 32, COUNT).call(-180), 1))
                .isEqualTo(2);
    }

    @Test
    void waitSleepsUntilAServerSignalsEvenInsideDisable() {
        int[] signalTask = new int[] {0x226E, Layout.THIS_TASK, 0x7010, 0x4EAE, -324};
        Program program = new Program()
                .call(-120)
                .counter(SERVER, COUNT, signalTask)
                .d(0, 5)
                .call(-168);
        Machine machine = program.d(0, 0x30).call(-318).keep().hang().start();
        assertThat(program.results(Program.runFrames(machine, 4))).containsExactly(0x10);
        assertThat(machine.peekLong(COUNT)).isEqualTo(1);
    }

    @Test
    void ciaResourceCallsAPlayerAtItsTimersRate() {
        Program program = new Program().a(1, "ciab.resource").call(-498).d0ToA(6);
        program.counter(SERVER, COUNT).d(0, 0).call(-6).keep().d(0, 0).call(-6).keep();
        program.words(0x13FC, 0x00, 0x00BF, 0xD400, 0x13FC, 0x10, 0x00BF, 0xD500, 0x13FC, 0x11, 0x00BF, 0xDE00);
        Machine machine = Program.runFrames(program.hang().start(), 10);
        assertThat(program.results(machine)).containsExactly(0, SERVER);
        assertThat(machine.peekLong(COUNT)).isEqualTo(10 * 71_051 / 5 / 0x1001);
    }

    @Test
    void keyboardIsAnsweredSoThatAProgramCanPollEachKey() {
        Machine machine = new Program().words(0x1039, 0x00BF, 0xEC01, 0x60F8).start();
        machine.key(0x20, true);
        machine.key(0x45, true);
        assertThat(Program.runFrames(machine, 1).cpu().d(0) & 0xFF).isEqualTo(0x75);
    }

    @Test
    void timerRequestTakesItsTime() {
        Program program =
                new Program().call(-666).d0ToA(0).d(0, 40).call(-654).d0ToA(1).a(0, "timer.device");
        program.d(0, 1)
                .call(-444)
                .words(0x337C, 9, 28, 0x237C, 0x0001, 0x86A0, 36)
                .call(-456)
                .poke(COUNT, 1);
        Machine machine = program.hang().start();
        assertThat(Program.runFrames(machine, 4).peekLong(COUNT)).isZero();
        assertThat(Program.runFrames(machine, 2).peekLong(COUNT)).isEqualTo(1);
    }

    @Test
    void rawDoFmtFeedsTheSerialConsole() {
        byte[] arguments = new Program().words(-5, 0xBEEF, 0xCAFE, '!').bytes();
        Program program = new Program().a(0, "%04d %-9lx%c 100%%").a(1, arguments);
        Machine machine = program.a(2, new Program().words(0x4EEE, -516).bytes())
                .call(-522)
                .d(0, 3)
                .words(Program.RTS)
                .start();
        StringBuilder serial = new StringBuilder();
        machine.addSerialListener(serial::appendCodePoint);
        assertThat(Program.end(machine)).hasMessageContaining("return code 3");
        assertThat(serial.toString()).startsWith("-005 BEEFCAFE ! 100");
    }

    @Test
    void gfxBaseIsWhereTakeoverCodeLooksAndItsListIsTheCoppers() {
        Program program = new Program().keepField(156).words(0x2056, 0x2010).keep();
        program.open("graphics.library")
                .keep()
                .keepField(34)
                .a(1, 0)
                .call(-222)
                .keepField(34)
                .call(-228);
        program.poke(Program.SCRATCH, 0x0180_0F80).poke(Program.SCRATCH + 4, -2).words(0x2D7C, 7, 0x1000, 50);
        Machine machine = Program.runFrames(program.hang().start(), 3);
        int[] results = program.results(machine);
        assertThat(results).startsWith(results[2], results[2]).endsWith(0);
        assertThat(results[3]).isNotZero();
        assertThat(machine.chipset().frame().pixel(400, 100)).isEqualTo(0xF80);
    }

    @Test
    void ownInterruptHandlerMayLeaveThroughExitIntr() {
        byte[] handler = new Program()
                .words(0x48E7, 0xC0C6) // movem.l d0-d1/a0-a1/a5-a6,-(sp)
                .words(0x52B9, Program.SCRATCH >> 16, Program.SCRATCH) // addq.l #1,SCRATCH
                .write(Register.INTREQ, 0x0020)
                .d(1, 0)
                .exec()
                .words(0x4EEE, -36) // jmp ExitIntr(a6)
                .bytes();
        Program program = new Program().a(0, handler).words(0x21C8, 0x006C).d(1, 77);
        Machine machine = Program.runFrames(program.hang().start(), 3);
        for (int i = 0; i < 20; i++) {
            machine.step();
        }
        assertThat(machine.peekLong(Program.SCRATCH)).isBetween(3, 4);
        assertThat(machine.cpu().d(1)).isEqualTo(77);
        assertThat(machine.cpu().sr() & 0xFF00).isZero();
    }

    @Test
    void initStructTakesEachKindOfCommand() {
        // Two words in turn, a byte three times, a long at offset 8, and a word at offset $000E.
        byte[] table = HexFormat.of().parseHex("110012345678" + "62ab" + "8008cafef00d" + "d000000e4242" + "0000");
        Program program =
                new Program().poke(Program.SCRATCH + 12, -1).a(1, table).a(2, Program.SCRATCH);
        program.d(0, 16).call(-78);
        IntStream.range(0, 4).forEach(i -> program.keep(Program.SCRATCH + 4 * i));
        assertThat(program.run(1)).containsExactly(0x12345678, 0xABABAB00, 0xCAFEF00D, 0x4242);
    }
}
