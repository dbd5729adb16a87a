package io.github.ocs4j.machine;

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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    private static final int FLAG = 0x7000;
    private static final int LOG = 0x30000;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("ocs4j.seeds", 40));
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
        assertThat(plain.cpu().a(5)).as("waits have ended").isGreaterThan(LOG);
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
            rom.onInterrupt(
                    level, () -> rom.count(FLAG).copyByte(ciaA(Cia.ICR), 0x7100).set(Register.INTREQ, 0x0038));
        }
        rom.setByte(ciaA(4), random.nextInt(256)).setByte(ciaA(5), 1 + random.nextInt(30));
        rom.setByte(ciaA(Cia.ICR), 0x81).setByte(ciaA(14), random.nextInt(2));
        startChips(rom, random);
        // CIA-B's line counter raises an alarm, which comes a little after a line has started.
        rom.onInterrupt(6, () -> rom.count(FLAG).copyByte(ciaB(Cia.ICR), 0x7101).set(Register.INTREQ, 0x2000));
        rom.setByte(ciaB(15), 0x80).setByte(ciaB(10), 0).setByte(ciaB(9), random.nextInt(8));
        rom.setByte(ciaB(8), random.nextInt(256)).setByte(ciaB(15), 0).setByte(ciaB(8), 0);
        rom.setByte(ciaB(Cia.ICR), 0x84).set(Register.INTENA, 0xA000);
        rom.words(0x4DF9).longs(CUSTOM).words(0x4BF9).longs(LOG); // lea CUSTOM,a6; lea LOG,a5
        int[] program = waits(random);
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

    /** Returns an endless round of waits, each of which logs where the beam is when it ends. */
    private static int[] waits(Random random) {
        List<Integer> words = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Arrays.stream(i == 0 ? blitAndWait(random) : anyWait(random)).forEach(words::add);
            words.addAll(List.of(0x3AEE, 6)); // move.w VHPOSR(a6),(a5)+
        }
        if (random.nextInt(4) == 0) {
            words.add(0x60FE); // bra.s *
        } else {
            words.addAll(List.of(0x6000, (-2 - 2 * words.size()) & 0xFFFF));
        }
        return words.stream().mapToInt(Integer::intValue).toArray();
    }

    private static int[] anyWait(Random random) {
        int line = random.nextInt(250);
        int count = random.nextInt(1 << random.nextInt(12));
        return switch (random.nextInt(21)) {
            // cmpi.b #line,VHPOSR(a6); bne
            case 0 -> new int[] {0x0C2E, line, 6, 0x66F8};
            // move.l VPOSR(a6),d0; andi.l #$1FF00,d0; cmpi.l #line<<8,d0; bne
            case 1 -> new int[] {0x202E, 4, 0x0280, 1, 0xFF00, 0x0C80, 0, line << 8, 0x66EE};
            // move.w VHPOSR(a6),d0; lsr.w #8,d0; cmpi.w #line,d0; bne
            case 2 -> new int[] {0x302E, 6, 0xE048, 0x0C40, line, 0x66F4};
            // move.w VHPOSR(a6),d0; andi.w #$FFC0,d0; cmpi.w #line<<8|$80,d0; bne: the column counts.
            case 3 -> new int[] {0x302E, 6, 0x0240, 0xFFC0, 0x0C40, line << 8 | 0x80, 0x66F2};
            // move.l FLAG,d1; cmp.l FLAG,d1; beq
            case 4 -> new int[] {0x2238, FLAG, 0xB2B8, FLAG, 0x67FA};
            // move.l FLAG,d1; btst #6,$BFE001; beq.s end; cmp.l FLAG,d1; beq
            case 5 -> new int[] {0x2238, FLAG, 0x0839, 6, 0xBF, 0xE001, 0x6706, 0xB2B8, FLAG, 0x67F0};
            // move.w #$10,INTREQ(a6); btst #4,INTREQR+1(a6); bne.s end; btst #0,VPOSR+1(a6); beq
            case 6 -> new int[] {0x3D7C, 0x10, 0x9C, 0x082E, 4, 0x1F, 0x6608, 0x082E, 0, 5, 0x67F0};
            // move.w #count,d2; dbf d2,*
            case 7 -> new int[] {0x343C, count, 0x51CA, 0xFFFE};
            // move.l #count+1,d3; subq.w or subq.l #1,d3; bne
            case 8 -> new int[] {0x263C, 0, count + 1, random.nextBoolean() ? 0x5343 : 0x5383, 0x66FC};
            // move.w #count,d6; move.w INTREQR(a6),d7; andi.w #$10,d7; dbne d6
            case 9 -> new int[] {0x3C3C, count, 0x3E2E, 0x1E, 0x0247, 0x10, 0x56CE, 0xFFF6};
            // move.w #count+300,d2; cmpi.w #300,d2; dbeq d2: the counter is looked at.
            case 10 -> new int[] {0x343C, count + 300, 0x0C42, 300, 0x57CA, 0xFFFA};
            // move.w #count+300,d2; move.w #300,d0; cmp.w d2,d0; dbeq d2: the same, as a source.
            case 11 -> new int[] {0x343C, count + 300, 0x303C, 300, 0xB042, 0x57CA, 0xFFFC};
            // move.w #$8000+count,d3; subq.w #1,d3; bvc: the flags change on the way.
            case 12 -> new int[] {0x363C, 0x8000 + count, 0x5343, 0x68FC};
            // move.w #count,d5; move.w VHPOSR(a6),d0; andi.w #$FF00,d0; cmpi.w #line<<8,d0; dbeq d5
            case 13 -> new int[] {0x3A3C, count, 0x302E, 6, 0x0240, 0xFF00, 0x0C40, line << 8, 0x57CD, 0xFFF2};
            // move.w $F00000,(a5)+; move.w NOOP(a6),(a5)+: what the last fetch left on each bus.
            case 14 -> new int[] {0x3AF9, 0xF0, 0, 0x3AEE, 0x1FE};
            // lea next+1(pc),a0; addq.b #1,(a0); none to two nops; next: moveq #0,d4; move.w d4,(a5)+
            case 15, 16 -> changeCodeAhead(random.nextInt(3));
            default -> blitAndWait(random);
        };
    }

    private static int[] changeCodeAhead(int nops) {
        IntStream change = IntStream.of(0x41FA, 5 + 2 * nops, 0x5210);
        IntStream between = IntStream.generate(() -> 0x4E71).limit(nops);
        return IntStream.concat(IntStream.concat(change, between), IntStream.of(0x7800, 0x3AC4))
                .toArray();
    }

    /** Ends with btst #6,DMACONR(a6); bne, or with the same test of the whole word. */
    private static int[] blitAndWait(Random random) {
        boolean isLine = random.nextInt(4) == 0;
        int[] setUp = {
            0x3D7C,
            random.nextInt(0x10000) | (isLine ? 0xA00 : 0),
            Register.BLTCON0.offset(),
            0x3D7C,
            (random.nextInt(0x20) & ~1) | (isLine ? 1 : 0),
            Register.BLTCON1.offset(),
            0x2D7C,
            5,
            0,
            Register.BLTCPTH.offset(),
            0x2D7C,
            5,
            0,
            Register.BLTDPTH.offset(),
            0x3D7C,
            (1 + random.nextInt(100)) << 6 | (isLine ? 2 : 1 + random.nextInt(40)),
            Register.BLTSIZE.offset()
        };
        int[] wait =
                random.nextBoolean() ? new int[] {0x082E, 6, 2, 0x66F8} : new int[] {0x302E, 2, 0x0240, 0x4000, 0x66F6};
        return IntStream.concat(Arrays.stream(setUp), Arrays.stream(wait)).toArray();
    }
}
