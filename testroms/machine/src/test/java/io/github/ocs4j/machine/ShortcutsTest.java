package io.github.ocs4j.machine;

import static io.github.ocs4j.machine.RandomWaits.FLAG;
import static io.github.ocs4j.machine.TestRom.CUSTOM;
import static io.github.ocs4j.machine.TestRom.ciaA;
import static io.github.ocs4j.machine.TestRom.ciaB;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.CopperList;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.m68k.M68000;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the skipping of wait loops, and the use of promised slots and code, to a CPU that makes every access. A machine
 * that is given its core takes none of those shortcuts. {@code -Docs4j.seeds=N} tries more programs.
 */
class ShortcutsTest {
    /** Chip, slow and fast RAM, where the code crosses from one 64 KiB to the next. */
    private static final int[] HOMES = {0xFF80, 0xC0FF80, 0x20FF80};

    private static final int LIST = 0x1000;
    private static final int LOG = 0x30000;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("ocs4j.seeds", 80));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void waitsEndAtTheSameClockAndInTheSameState(int seed) {
        Machine plain = machine(seed, Machine.builder().cpu(M68000::new));
        Machine quick = machine(seed, Machine.builder());
        for (int frame = 0; frame < 12; frame++) {
            plain.runFrame();
            quick.runFrame();
            assertThat(quick.chipset().clock()).isEqualTo(plain.chipset().clock());
            assertThat(quick.cpu().saveState()).isEqualTo(plain.cpu().saveState());
        }
        assertThat(plain.cpu().a(5)).as("waits have ended").isGreaterThan(LOG + 2 * plain.peekLong(FLAG));
        assertThat(Arrays.equals(quick.save(), plain.save())).isTrue();
    }

    @Test
    void buttonThatAListenerPressesEndsAWaitInThatLine() {
        TestRom rom = new TestRom();
        // btst #6,$BFE001; bne; move.w VHPOSR,LOG; bra.s *
        rom.words(0x0839, 6, 0xBF, 0xE001, 0x66F6, 0x33F9)
                .longs(CUSTOM + 6, LOG)
                .words(0x60FE);
        Machine machine = Machine.builder().rom(rom.bytes()).build();
        machine.chipset().addBeamListener(new BeamListener() {
            @Override
            public void onLine(long clock, int line) {
                if (line == 100) {
                    machine.mouseButton(MouseButton.LEFT, true);
                }
            }
        });
        machine.runFrame();
        assertThat(machine.peekByte(LOG)).isEqualTo(100);
    }

    @Test
    void waitForTheMotorEndsAtTheSameClock() {
        TestRom rom = new TestRom().setByte(ciaB(Cia.PRB), 0x7F).setByte(ciaB(Cia.DDRB), 0xFF);
        rom.setByte(ciaB(Cia.PRB), 0x77);
        // btst #5,$BFE001; bne; move.l VPOSR,d0; bra.s *
        rom.words(0x0839, 5, 0xBF, 0xE001, 0x66F6, 0x2039).longs(CUSTOM + 4).words(0x60FE);
        Machine.Builder builder = Machine.builder().rom(rom.bytes()).disk(new byte[901_120]);
        Machine quick = builder.build();
        Machine plain = builder.cpu(M68000::new).build();
        for (int frame = 0; frame < 22; frame++) {
            plain.runFrame();
            quick.runFrame();
        }
        assertThat(quick.cpu().d(0)).isNotZero().isEqualTo(plain.cpu().d(0));
    }

    @Test
    void codeIsNotFetchedFromAnOverlayThatHasGone() {
        byte[] rom = new TestRom().words(0x7001, 0x60FE).bytes(); // moveq #1,d0; bra.s *
        for (int start : new int[] {TestRom.BASE + 8, 8}) {
            ByteBuffer.wrap(rom).putInt(4, start);
            Machine machine = Machine.builder().rom(rom).build();
            machine.runFrame();
            assertThat(machine.cpu().d(0)).isEqualTo(start == 8 ? 0 : 1);
        }
    }

    @Test
    void codeIsNotFetchedFromFastRamThatHasBeenShutUp() {
        Machine machine = Machine.builder()
                .rom(new TestRom().words(0x60FE).bytes())
                .fastRam(128 * 1024)
                .build();
        machine.runFrame();
        assertThat(d0AfterWriting(0xE8004A, machine)).isOne();
        assertThat(d0AfterWriting(0xE8004C, machine)).isZero();
    }

    /** Runs this in fast RAM: clr.b address; nop; nop; moveq #1,d0; bra.s * */
    private static int d0AfterWriting(int address, Machine machine) {
        ByteBuffer code = ByteBuffer.allocate(14).putShort((short) 0x4239).putInt(address);
        machine.poke(0x200000, code.putLong(0x4E714E71700160FEL).array());
        machine.cpu().setD(0, 0);
        machine.cpu().setPc(0x200000);
        machine.runFrame();
        return machine.cpu().d(0);
    }

    private static Machine machine(int seed, Machine.Builder builder) {
        Random random = new Random(seed);
        TestRom rom = new TestRom();
        for (int level : new int[] {2, 3}) {
            rom.onInterrupt(level, () -> {
                rom.words(0x3AF8, RandomWaits.TOGGLED); // move.w TOGGLED,(a5)+
                rom.count(FLAG).copyByte(ciaA(Cia.ICR), 0x7100).set(Register.INTREQ, 0x0038);
            });
        }
        rom.setByte(ciaA(4), random.nextInt(256)).setByte(ciaA(5), 1 + random.nextInt(30));
        rom.setByte(ciaA(Cia.ICR), 0x81).setByte(ciaA(14), random.nextInt(2));
        startChips(rom, random);
        // CIA-B's line counter raises an alarm, which comes a little after a line has started.
        rom.onInterrupt(6, () -> rom.count(FLAG).copyByte(ciaB(Cia.ICR), 0x7101).set(Register.INTREQ, 0x2000));
        rom.setByte(ciaB(15), 0x80).setByte(ciaB(10), 0).setByte(ciaB(9), random.nextInt(8));
        rom.setByte(ciaB(8), random.nextInt(256)).setByte(ciaB(15), 0).setByte(ciaB(8), 0);
        rom.setByte(ciaB(Cia.ICR), random.nextBoolean() ? 0x84 : 0).set(Register.INTENA, 0xA000);
        // TRAP #0 returns at once.
        rom.onInterrupt(8, () -> {});
        rom.words(0x4DF9).longs(CUSTOM).words(0x4BF9).longs(LOG); // lea CUSTOM,a6; lea LOG,a5
        int[] program = RandomWaits.program(random);
        int home = random.nextInt(4) == 0 ? 0 : HOMES[random.nextInt(HOMES.length)];
        for (int i = 0; home != 0 && i < program.length; i++) {
            rom.words(0x33FC, program[i]).longs(home + 2 * i);
        }
        rom.words(0x46FC, 0x2000); // move #$2000,sr
        if (home == 0) {
            rom.words(program);
        } else {
            rom.jump(home);
        }
        return builder.rom(rom.bytes())
                .video(seed % 3 == 0 ? VideoStandard.NTSC : VideoStandard.PAL)
                .slowRam(256 * 1024)
                .fastRam(128 * 1024)
                .build();
    }

    private static void startChips(TestRom rom, Random random) {
        CopperList.Builder list = CopperList.builder();
        for (int line = 20; line < 250; line += 1 + random.nextInt(40)) {
            list.waitFor(line, 2 * random.nextInt(0x70));
            list.move(random.nextInt(4) == 0 ? Register.INTREQ : Register.COLOR00, 0x8010);
            for (int moves = random.nextInt(4) == 0 ? random.nextInt(40) : 0; moves > 0; moves--) {
                list.move(random.nextInt(8) == 0 ? Register.BPL1PTL : Register.COLOR01, moves);
            }
        }
        int address = LIST;
        for (int word : list.build().words()) {
            rom.words(0x33FC, word).longs(address);
            address += 2;
        }
        rom.setLong(CUSTOM + Register.COP1LCH.offset(), LIST).set(Register.COPJMP1, 0);
        rom.set(Register.BPLCON0, random.nextInt(7) << 12).set(Register.DDFSTRT, 0x38);
        rom.set(Register.DDFSTOP, 0xD0).set(Register.DIWSTRT, 0x2C81).set(Register.DIWSTOP, 0xF4C1);
        rom.set(Register.AUD0LEN, 9).set(Register.AUD0PER, 124 + random.nextInt(400));
        rom.set(Register.DMACON, 0x83E0 | random.nextInt(2) << 10 | random.nextInt(2));
        rom.set(Register.INTENA, 0xC020 | random.nextInt(4) << 3);
    }
}
