package io.github.ocs4j.machine.m68k;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ocs4j.machine.m68k.RecordingBus.Cycle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What single-instruction suites cannot reach, with values from the M68000 User's Manual. */
class M68000Test {
    private static final int CODE = 0x1000;
    private static final int STACK = 0x8000;
    private static final int NOP = 0x4E71;
    private static final int STOP = 0x4E72;

    private final RecordingBus bus = new RecordingBus();
    private final M68000 cpu = new M68000(bus);

    private static int handler(int vector) {
        return 0x4000 + 16 * vector;
    }

    private void start(int sr, int... code) {
        bus.put(0, 0, STACK, 0, CODE);
        for (int vector = 2; vector < 64; vector++) {
            bus.put(4 * vector, 0, handler(vector));
            bus.put(handler(vector), NOP, NOP);
        }
        bus.put(CODE, code);
        cpu.reset();
        cpu.setUsp(STACK / 2);
        cpu.setSr(sr);
        bus.clock = 0;
        bus.cycles.clear();
    }

    private void steps(int count) {
        for (int i = 0; i < count; i++) {
            cpu.step();
        }
    }

    private int stackedPc() {
        return bus.word(cpu.ssp() + 2) << 16 | bus.word(cpu.ssp() + 4);
    }

    @Test
    void resetLoadsStackAndPcInFortyClocks() {
        bus.put(0, 1, 0x2000, 0, CODE);
        cpu.reset();
        assertThat(new int[] {cpu.ssp(), cpu.pc(), cpu.sr(), bus.clock}).containsExactly(0x12000, CODE, 0x2700, 40);
    }

    @ParameterizedTest
    @CsvSource({
        "7005, 4", "D280, 8", "3290, 12", "22D8, 20", "48E7 FFFE, 128", "4CDF 7FFF, 132", "E188, 24", "C2FC FFFF, 74",
        "6002, 10", "6100 0002, 18", "4E90, 16", "4E40, 34", "4AFC, 34", "82C0, 38", "83C0, 38", "4E70, 132"
    })
    void instructionTakesTheManualsTime(String words, int clocks) {
        start(0x2700, DisassemblerTest.words(words));
        cpu.step();
        assertThat(bus.clock).isEqualTo(clocks);
    }

    @Test
    void wordAlreadyInTheQueueIsNotChangedByAWrite() {
        start(0x2700, 0x3080, 0x7201); // move.w d0,(a0); moveq #1,d1
        cpu.setA(0, CODE + 2);
        cpu.setD(0, 0x7202);
        steps(2);
        assertThat(cpu.d(1)).isEqualTo(1);
    }

    @Test
    void interruptTakesFortyFourClocksAndAcknowledgesAfterItsFirstWrite() {
        start(0x0200, NOP, NOP);
        bus.level = 3;
        steps(2);
        assertThat(bus.cycles.stream().skip(1).map(Cycle::clock)).containsExactly(10, 22, 26, 30, 34, 38, 44);
        assertThat(bus.clock).isEqualTo(4 + 44);
        assertThat(cpu.pc()).isEqualTo(handler(27));
        assertThat(cpu.sr()).isEqualTo(0x2300);
        assertThat(bus.word(cpu.ssp())).isEqualTo(0x0200);
        assertThat(stackedPc()).isEqualTo(CODE + 2);
    }

    @Test
    void levelAtTheMaskIsIgnored() {
        start(0x2300, NOP, NOP);
        bus.level = 3;
        steps(2);
        assertThat(cpu.pc()).isEqualTo(CODE + 4);
    }

    @Test
    void levelSevenInterruptsOncePerEdge() {
        start(0x2700, NOP);
        bus.level = 7;
        steps(4);
        assertThat(cpu.pc()).isEqualTo(handler(31) + 4);
    }

    @ParameterizedTest
    @CsvSource({"C0C0, 0, true", "C0C0, 2, false", "3080, 4, true", "30C0, 0, true", "30C0, 2, false"})
    void levelIsSampledAsTheNextOpcodeIsLoadedNotAtTheEnd(String opcode, int raisedAt, boolean taken) {
        start(0x2000, Integer.parseInt(opcode, 16), NOP);
        cpu.setA(0, 0x6000);
        bus.level = 1;
        bus.levelFrom = raisedAt;
        steps(2);
        assertThat(cpu.pc()).isEqualTo(taken ? handler(25) : CODE + 4);
    }

    @Test
    void stopWaitsOffTheBusAndReturnsToTheNextInstruction() {
        start(0x2700, STOP, 0x2000);
        bus.level = 2;
        bus.levelFrom = 38;
        steps(19);
        assertThat(cpu.isStopped()).isTrue();
        assertThat(bus.cycles).isEmpty();
        cpu.step();
        assertThat(cpu.pc()).isEqualTo(handler(26));
        assertThat(stackedPc()).isEqualTo(CODE + 4);
    }

    @Test
    void interruptThatStopUnmasksWaitsOneRound() {
        start(0x2700, STOP, 0x2000);
        bus.level = 1;
        steps(3);
        assertThat(bus.clock).isEqualTo(4 + 4 + 44);
    }

    @Test
    void traceFollowsEachInstructionAndComesBeforeAnInterrupt() {
        start(0x8000, NOP);
        bus.level = 1;
        steps(2);
        assertThat(bus.clock).isEqualTo(4 + 34);
        assertThat(stackedPc()).isEqualTo(CODE + 2);
        cpu.step();
        assertThat(stackedPc()).isEqualTo(handler(9));
        assertThat(cpu.pc()).isEqualTo(handler(25));
    }

    @Test
    void trapIsTracedButAnIllegalInstructionIsNot() {
        start(0x8000, 0x4E41);
        steps(2);
        assertThat(cpu.pc()).isEqualTo(handler(9));
        assertThat(stackedPc()).isEqualTo(handler(33));

        start(0x8000, 0x4AFC);
        steps(2);
        assertThat(cpu.pc()).isEqualTo(handler(4) + 2);
        assertThat(stackedPc()).isEqualTo(CODE);
    }

    @Test
    void tracedStopDoesNotWait() {
        start(0xA700, STOP, 0x2700);
        steps(2);
        assertThat(cpu.isStopped()).isFalse();
        assertThat(stackedPc()).isEqualTo(CODE + 4);
    }

    @Test
    void divisionByZeroStacksTheNextInstruction() {
        start(0x2700, 0x82FC, 0);
        cpu.step();
        assertThat(cpu.pc()).isEqualTo(handler(5));
        assertThat(stackedPc()).isEqualTo(CODE + 4);
    }

    @Test
    void oddHandlerIsAnAddressError() {
        start(0x2700, 0x4E40);
        bus.put(4 * 32, 0, 0x5001);
        cpu.step();
        assertThat(cpu.pc()).isEqualTo(handler(3));
        assertThat(bus.word(cpu.ssp() + 4)).isEqualTo(0x5001);
    }

    @Test
    void exceptionOnAnOddStackHaltsUntilReset() {
        start(0x2700, 0x4E40);
        cpu.setSsp(STACK + 1);
        steps(3);
        assertThat(cpu.isHalted()).isTrue();
        assertThat(bus.cycles).isEmpty();
        cpu.reset();
        assertThat(cpu.isHalted()).isFalse();
    }

    @Test
    void resetInstructionPullsTheLineOnlyInSupervisorMode() {
        start(0x2700, 0x4E70);
        cpu.step();
        start(0, 0x4E70);
        cpu.step();
        assertThat(bus.resets).isEqualTo(1);
        assertThat(cpu.pc()).isEqualTo(handler(8));
    }

    @Test
    void setPcRefillsTheQueueAndEndsAStop() {
        start(0x2700, STOP, 0x2700, NOP, 0x7009);
        cpu.step();
        cpu.setPc(CODE + 6);
        cpu.step();
        assertThat(cpu.d(0)).isEqualTo(9);
    }

    @Test
    void foreignStateIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> cpu.restoreState(new int[3]));
    }
}
