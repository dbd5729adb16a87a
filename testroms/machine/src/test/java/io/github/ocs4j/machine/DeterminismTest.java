package io.github.ocs4j.machine;

import static io.github.ocs4j.machine.TestRom.CUSTOM;
import static io.github.ocs4j.machine.TestRom.ciaA;
import static io.github.ocs4j.machine.TestRom.ciaB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.Snapshot;
import io.github.ocs4j.core.SnapshotException;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.cia.Cia;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a run is cut up, and whatever it runs, it ends in the same state. {@code -Docs4j.seeds=N} tries more. */
class DeterminismTest {
    private static final int FRAMES = 4;
    private static final int LOG = 0x8000;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("ocs4j.seeds", 6));
    }

    /** Timers, the line counter's alarm, the disk, the blitter and the display all interrupt or hold up the CPU. */
    private static Machine busyMachine(int seed) {
        Random random = new Random(seed);
        TestRom rom = new TestRom();
        rom.words(0x4BF9).longs(LOG); // lea LOG,a5
        for (int level : new int[] {1, 2, 3, 6}) {
            rom.onInterrupt(level, () -> {
                rom.words(0x3AF9).longs(CUSTOM + Register.VHPOSR.offset()); // move.w VHPOSR,(a5)+
                rom.copyByte(ciaA(Cia.ICR), 0xC00000).copyByte(ciaB(Cia.ICR), 0x200000);
                rom.set(Register.INTREQ, 0x7FFF).set(Register.BLTSIZE, 0x0100 | random.nextInt(64));
            });
        }
        for (int cia : new int[] {ciaA(0), ciaB(0)}) {
            rom.setByte(cia + 0x400, random.nextInt(256)).setByte(cia + 0x500, 1 + random.nextInt(3));
            rom.setByte(cia + 0xF00, 0x80).setByte(cia + 0x800, 2).setByte(cia + 0xF00, 0);
            rom.setByte(cia + 0x800, 0).setByte(cia + 0xD00, 0x9F).setByte(cia + 0xE00, 1);
        }
        rom.setByte(ciaB(Cia.PRB), 0x7F).setByte(ciaB(Cia.DDRB), 0xFF).setByte(ciaB(Cia.PRB), 0x77);
        rom.setLong(CUSTOM + Register.DSKPTH.offset(), 0x20000).set(Register.ADKCON, 0x8100);
        rom.set(Register.DSKLEN, 0x8600 | (seed & 2) << 13).set(Register.DSKLEN, 0x8600 | (seed & 2) << 13);
        rom.set(Register.BLTCON0, 0x0E00).set(Register.BPLCON0, 0x6200).set(Register.DDFSTRT, 0x38);
        rom.set(Register.DDFSTOP, 0xD0).set(Register.DIWSTRT, 0x2C81).set(Register.DIWSTOP, 0xF4C1);
        rom.set(Register.DMACON, 0x8350 | random.nextInt(2) << 10).set(Register.INTENA, 0xE02A);
        byte[] adf = new byte[901_120];
        System.arraycopy(rom.bytes(), 0, adf, 0, 1000);
        Machine machine = Machine.builder()
                .rom(seed % 2 == 0 ? rom.thenWait() : rom.thenSpin())
                .video(seed % 3 == 0 ? VideoStandard.NTSC : VideoStandard.PAL)
                .slowRam(256 * 1024)
                .fastRam(64 * 1024)
                .disk(adf)
                .build();
        machine.key(0x10, true);
        return machine;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void stepsAndSnapshotsAtRandomPointsEqualTheUnbrokenRun(int seed) {
        Machine unbroken = MachineTest.run(busyMachine(seed), FRAMES);
        assertThat(unbroken.cpu().a(5)).as("interrupts were logged").isGreaterThan(LOG + 100);

        Random random = new Random(seed);
        Machine machine = busyMachine(seed);
        while (machine.chipset().frameCount() < FRAMES - 1) {
            for (int steps = random.nextInt(6000);
                    steps > 0 && machine.chipset().frameCount() < FRAMES - 1;
                    steps--) {
                machine.step();
            }
            byte[] snapshot = machine.save();
            if (random.nextBoolean()) {
                machine = Machine.load(snapshot);
            } else {
                machine.runFrame();
                machine.restore(snapshot);
            }
        }
        machine.runFrame();
        assertThat(Arrays.equals(machine.save(), unbroken.save())).isTrue();
    }

    @Test
    void refusedSnapshotLeavesTheMachineAsItWas() {
        Machine machine = MachineTest.run(busyMachine(1), 1);
        byte[] old = machine.save();
        machine.runFrame();
        byte[] before = machine.save();
        byte[] flipped = old.clone();
        flipped[old.length / 2] ^= 1;

        assertRefused(machine, flipped, "checksum");
        assertRefused(machine, busyMachine(2).save(), "another ROM");
        assertRefused(machine, busyMachine(3).save(), "another video standard");
        assertRefused(machine, machine.chipset().save(), "kind");
        assertRefused(machine, withoutItsEnd(old), "damaged");
        assertThat(Arrays.equals(machine.save(), before)).isTrue();
    }

    /** Its checksum is right, so it is refused only after most of it has been restored. */
    private static byte[] withoutItsEnd(byte[] snapshot) {
        byte[] body = MachineFuzzTest.bodyOf(snapshot);
        return Snapshot.save(Machine.SNAPSHOT_KIND, codec -> codec.bytes(Arrays.copyOf(body, body.length - 8)));
    }

    private static void assertRefused(Machine machine, byte[] snapshot, String cause) {
        assertThatExceptionOfType(SnapshotException.class)
                .isThrownBy(() -> machine.restore(snapshot))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomCodeRunsTheSameTwice(int seed) {
        assertThat(Arrays.equals(runRandomCode(seed), runRandomCode(seed))).isTrue();
    }

    /** Random code soon crashes or loops, so it is restarted often, with its registers aimed at the hardware. */
    private static byte[] runRandomCode(int seed) {
        Random random = new Random(seed);
        byte[] noise = new byte[256 * 1024];
        random.nextBytes(noise);
        Machine machine = Machine.builder()
                .rom(noise)
                .slowRam(256 * 1024)
                .fastRam(128 * 1024)
                .disk(new byte[901_120])
                .build();
        int[] targets = {0, 0x80000, 0x200000, 0xBFC000, 0xC00000, CUSTOM, CUSTOM, 0xE80000};
        for (int round = 0; round < 5000; round++) {
            if (machine.cpu().isHalted()) {
                machine.reset();
            }
            machine.cpu().setSr(0x2000 | random.nextInt(0x800));
            for (int i = 0; i < 8; i++) {
                machine.cpu().setA(i, targets[random.nextInt(targets.length)] + 2 * random.nextInt(0x2000));
            }
            machine.cpu().setPc(TestRom.BASE + 2 * random.nextInt(noise.length / 2));
            try {
                for (int steps = 0; steps < 6; steps++) {
                    machine.step();
                }
                if (round % 1000 == 0) {
                    machine.runFrame();
                }
            } catch (MachineException halt) {
                assertThat(machine.cpu().isHalted()).isTrue();
            }
        }
        return machine.save();
    }
}
