package io.github.ocs4j.machine;

import static io.github.ocs4j.machine.TestRom.CUSTOM;
import static io.github.ocs4j.machine.TestRom.ciaA;
import static io.github.ocs4j.machine.TestRom.ciaB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.m68k.M68000;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MachineTest {
    private static final int RESULT = 0x1000;

    private final TestRom rom = new TestRom();

    private static Machine run(byte[] rom, int frames) {
        return run(Machine.builder().rom(rom).build(), frames);
    }

    static Machine run(Machine machine, int frames) {
        for (int i = 0; i < frames; i++) {
            machine.runFrame();
        }
        return machine;
    }

    @Test
    void verticalBlankWakesAStoppedCpuOnceAFrame() {
        rom.onInterrupt(3, () -> rom.count(RESULT).set(Register.INTREQ, 0x20));
        rom.set(Register.INTREQ, 0x7FFF).set(Register.INTENA, 0xC020);
        Machine machine = run(rom.thenWait(), 10);
        assertThat(machine.chipset().frameCount()).isEqualTo(10);
        assertThat(machine.peekLong(RESULT)).isEqualTo(9);
    }

    @Test
    void ciaTimerInterruptsACpuThatRunsAheadInRom() {
        rom.onInterrupt(
                6, () -> rom.copyByte(ciaB(Cia.ICR), RESULT + 4).count(RESULT).set(Register.INTREQ, 0x2000));
        rom.setByte(ciaB(Cia.TALO), 999 & 0xFF).setByte(ciaB(Cia.TAHI), 999 >> 8);
        rom.setByte(ciaB(Cia.ICR), 0x81).setByte(ciaB(Cia.CRA), 1).set(Register.INTENA, 0xE000);
        Machine machine = run(rom.thenSpin(), 10);
        assertThat(machine.peekLong(RESULT)).isEqualTo(10 * 313 * 227 / 5 / 1000);
        assertThat(machine.peekByte(RESULT + 4)).isEqualTo(0x81);
    }

    @Test
    void ciaACountsFramesAndCiaBLines() {
        rom.setByte(ciaA(Cia.TODLO), 0).setByte(ciaB(Cia.TODLO), 0);
        int loop = rom.here();
        rom.copyByte(ciaA(Cia.TODLO), RESULT).copyByte(ciaB(Cia.TODLO), RESULT + 1);
        Machine machine = run(rom.jump(loop).bytes(), 4);
        assertThat(machine.peekByte(RESULT)).isEqualTo(4);
        assertThat(machine.peekByte(RESULT + 1)).isEqualTo((4 * 313 - 1) & 0xFF);
    }

    @Test
    void keysArriveByInterruptAndCtrlAmigaAmigaResets() {
        rom.count(RESULT + 8).onInterrupt(2, () -> {
            rom.copyByte(ciaA(Cia.ICR), RESULT + 5).copyByte(ciaA(Cia.SDR), RESULT + 4);
            rom.setByte(ciaA(Cia.CRA), 0x40).count(RESULT).setByte(ciaA(Cia.CRA), 0);
            rom.set(Register.INTREQ, 8);
        });
        Machine machine = run(
                rom.setByte(ciaA(Cia.ICR), 0x88).set(Register.INTENA, 0xC008).thenWait(), 1);
        machine.key(0x20, true);
        machine.key(0x20, false);
        machine.runFrame();
        assertThat(machine.peekLong(RESULT)).isEqualTo(2);
        assertThat(machine.peekByte(RESULT + 4)).isEqualTo(0xBE);

        List.of(0x63, 0x66, 0x67).forEach(key -> machine.key(key, true));
        assertThat(run(machine, 1).peekLong(RESULT + 8)).isEqualTo(2);
    }

    @Test
    void mouseAndJoystickReachTheirRegisters() {
        int loop = rom.set(Register.POTGO, 0xFF00).here();
        rom.copyWord(CUSTOM + Register.JOY0DAT.offset(), RESULT);
        rom.copyWord(CUSTOM + Register.JOY1DAT.offset(), RESULT + 2);
        rom.copyWord(CUSTOM + 0x16, RESULT + 4).copyByte(ciaA(Cia.PRA), RESULT + 6);
        Machine machine = run(rom.jump(loop).bytes(), 1);
        machine.moveMouse(8, -4);
        machine.mouseButton(MouseButton.RIGHT, true);
        machine.joystick(1, 0, true);
        machine.runFrame();
        assertThat(machine.peekLong(RESULT)).isEqualTo(0xFC08_0003);
        assertThat(machine.peekWord(RESULT + 4) & 0x5500).isEqualTo(0x5100);
        assertThat(machine.peekByte(RESULT + 6) & 0xC0).isEqualTo(0x40);
        machine.mouseButton(MouseButton.LEFT, true);
        assertThat(run(machine, 1).peekByte(RESULT + 6) & 0xC0).isZero();
    }

    @Test
    void serialBytesReachAListener() {
        Machine machine = Machine.builder()
                .rom(rom.set(Register.SERPER, 30)
                        .set(Register.SERDAT, 0x100 | 'A')
                        .thenWait())
                .build();
        StringBuilder heard = new StringBuilder();
        machine.addSerialListener(heard::appendCodePoint);
        machine.runFrame();
        assertThat(heard).hasToString("A");
    }

    @Test
    void diskDmaReadsASectorOfTheAdf() {
        byte[] adf = new byte[901_120];
        new Random(1).nextBytes(adf);
        rom.setByte(ciaB(Cia.PRB), 0x7F).setByte(ciaB(Cia.DDRB), 0xFF).setByte(ciaB(Cia.PRB), 0x77);
        rom.set(Register.DSKSYNC, 0x4489).set(Register.ADKCON, 0x9500).set(Register.DMACON, 0x8210);
        rom.setLong(CUSTOM + Register.DSKPTH.offset(), RESULT);
        rom.set(Register.DSKLEN, 0x8000 | 541).set(Register.DSKLEN, 0x8000 | 541);
        Machine machine = run(Machine.builder().rom(rom.thenWait()).disk(adf).build(), 3);

        assertThat(machine.peekWord(RESULT)).isEqualTo(0x4489);
        for (int i = 0; i < 512; i++) {
            int odd = machine.peekByte(RESULT + 58 + i) & 0x55;
            assertThat((byte) (odd << 1 | (machine.peekByte(RESULT + 58 + 512 + i) & 0x55)))
                    .isEqualTo(adf[i]);
        }
    }

    @Test
    void observerSeesTheInstructionThatWrote() {
        int pc = rom.here();
        Machine machine = Machine.builder()
                .rom(rom.set(Register.COLOR00, 0xF00).thenWait())
                .build();
        List<Object> tags = new ArrayList<>();
        machine.chipset().inspect().addObserver(event -> {
            if (event.tag() != null) {
                tags.add(event.tag());
            }
        });
        machine.runFrame();
        assertThat(tags).containsExactly(pc);
        assertThat(machine.disassemble(pc).text()).isEqualTo("move.w #$f00,$dff180.l");
    }

    @Test
    void haltedCpuEndsTheRunWithItsAddress() {
        int pc = rom.words(0x528F).here(); // addq.l #1,sp
        Machine machine = Machine.builder().rom(rom.words(0x4E40).bytes()).build();
        assertThatExceptionOfType(MachineException.class)
                .isThrownBy(machine::runFrame)
                .withMessageContaining("halted at $%06X", pc)
                .matches(halt -> halt.kind() == MachineException.Kind.CRASH && halt.pc() == pc);
    }

    @Test
    void anotherCoreCanBeFitted() {
        List<M68000> made = new ArrayList<>();
        Machine machine = Machine.builder()
                .rom(rom.thenWait())
                .cpu(bus -> {
                    made.add(new M68000(bus));
                    return made.get(0);
                })
                .build();
        assertThat(run(machine, 1).cpu()).isSameAs(made.get(0));
        assertThat(made.get(0).isStopped()).isTrue();
    }

    @Test
    void badArgumentsAreNamed() {
        Machine machine = run(rom.thenWait(), 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Machine.builder().slowRam(1000))
                .withMessageContaining("slow RAM");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Machine.builder().fastRam(9 << 20))
                .withMessageContaining("fast RAM");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.key(128, true))
                .withMessageContaining("code");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.poke(TestRom.BASE, new byte[1]))
                .withMessageContaining("$FC0000");
    }
}
