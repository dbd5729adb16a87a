package io.github.ocs4j.machine;

import static io.github.ocs4j.machine.TestRom.CUSTOM;
import static io.github.ocs4j.machine.TestRom.ciaA;
import static io.github.ocs4j.machine.TestRom.ciaB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ocs4j.core.BadFileException;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.floppy.Disk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a host plugs into a machine: disks, the serial line and the LED. */
class MachinePortsTest {
    private static final int RESULT = 0x1000;

    private final TestRom rom = new TestRom();

    private static byte[] adf(int mark) {
        byte[] adf = new byte[901_120];
        adf[0] = (byte) mark;
        return adf;
    }

    private static int mark(Machine machine, int drive) {
        return machine.disk(drive).orElseThrow().toAdf()[0];
    }

    @Test
    void programSeesADiskComeAndGoInTheSecondDrive() {
        int loop =
                rom.setByte(ciaB(Cia.PRB), 0xEF).setByte(ciaB(Cia.DDRB), 0xFF).here();
        rom.setByte(ciaB(Cia.PRB), 0xEE).setByte(ciaB(Cia.PRB), 0xEF).copyByte(ciaA(Cia.PRA), RESULT);
        Machine machine =
                Machine.builder().rom(rom.jump(loop).bytes()).drives(2).build();
        assertThat(machine.drives()).isEqualTo(2);
        assertThat(MachineTest.run(machine, 1).peekByte(RESULT) & 4).isZero();

        machine.insertDisk(adf(1));
        machine.insertDisk(1, new Disk(adf(2)));
        assertThat(MachineTest.run(machine, 1).peekByte(RESULT) & 4).isEqualTo(4);
        assertThat(mark(Machine.load(machine.save()), 1)).isEqualTo(2);

        machine.ejectDisk(1);
        assertThat(MachineTest.run(machine, 1).peekByte(RESULT) & 4).isZero();
        assertThat(mark(machine, 0)).isEqualTo(1);
        machine.ejectDisk();
        assertThat(machine.diskImage()).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.ejectDisk(2))
                .withMessageContaining("DF2");
    }

    @Test
    void disksOfASetTakeTurnsAlsoAfterASnapshot() {
        Machine machine = Machine.builder()
                .rom(rom.thenWait())
                .disks(List.of(adf(1), adf(2), adf(3)))
                .build();
        assertThat(machine.nextDisk()).isEqualTo(2);

        Machine loaded = Machine.load(machine.save());
        for (int number : new int[] {3, 1, 2}) {
            assertThat(loaded.nextDisk()).isEqualTo(number);
            assertThat(mark(loaded, 0)).isEqualTo(number);
        }
    }

    @Test
    void diskThatIsEjectedComesBackToItsSet() {
        Machine machine = Machine.builder()
                .rom(rom.thenWait())
                .disks(List.of(adf(1), adf(2)))
                .build();
        machine.ejectDisk();
        for (int number : new int[] {2, 1}) {
            assertThat(machine.nextDisk()).isEqualTo(number);
            assertThat(mark(machine, 0)).isEqualTo(number);
        }
    }

    @Test
    void fastDiskReadsATrackInOneFrame() {
        rom.setByte(ciaB(Cia.PRB), 0x7F).setByte(ciaB(Cia.DDRB), 0xFF).setByte(ciaB(Cia.PRB), 0x77);
        rom.set(Register.ADKCON, 0x8100).set(Register.DMACON, 0x8210).setLong(CUSTOM + 0x20, RESULT);
        rom.set(Register.DSKLEN, 0x9900).set(Register.DSKLEN, 0x9900);
        Machine.Builder parts = Machine.builder().rom(rom.thenWait()).disk(adf(1));
        for (boolean fast : new boolean[] {false, true}) {
            Machine machine = parts.build();
            machine.setFastDisk(fast);
            assertThat(MachineTest.run(machine, 1).chipset().read(Register.INTREQR) & 2)
                    .isEqualTo(fast ? 2 : 0);
        }
    }

    @Test
    void serialListenerCanBeRemoved() {
        int loop = rom.here();
        Machine machine = Machine.builder()
                .rom(rom.set(Register.SERDAT, 0x141).jump(loop).bytes())
                .build();
        List<Integer> heard = new ArrayList<>();
        IntConsumer listener = heard::add;
        machine.addSerialListener(listener);
        machine.runFrame();
        assertThat(heard).isNotEmpty().containsOnly(0x41);

        heard.clear();
        machine.removeSerialListener(listener);
        machine.runFrame();
        assertThat(heard).isEmpty();
    }

    private int loudness(int pra) {
        TestRom note = new TestRom()
                .setByte(ciaA(Cia.PRA), pra)
                .setLong(RESULT, 0x7F7F8181)
                .setLong(CUSTOM + 0xA0, RESULT);
        note.set(Register.AUD0LEN, 2)
                .set(Register.AUD0PER, 125)
                .set(Register.AUD0VOL, 64)
                .set(Register.DMACON, 0x8201);
        Machine machine = MachineTest.run(Machine.builder().rom(note.thenWait()).build(), 1);
        assertThat(machine.isPowerLedBright()).isEqualTo(pra == 0);
        int[] peak = {0};
        machine.chipset()
                .ports()
                .openSound(48_000, (samples, frames) -> {
                    for (int i = frames / 2; i < frames; i++) {
                        peak[0] = Math.max(peak[0], samples[2 * i]);
                    }
                })
                .setFilters(true);
        machine.runFrame();
        return peak[0];
    }

    @Test
    void ciaPinSwitchesTheLedsFilter() {
        assertThat(loudness(0)).isBetween(loudness(2) / 8, loudness(2) / 4);
    }

    /** WinUAE 6 first shows the request after the same pause. */
    @ParameterizedTest
    @CsvSource({"22, 0", "23, 8"})
    void timersInterruptReachesPaulaAtItsColourClock(int pause, int request) {
        rom.words(0x4DF9).longs(CUSTOM).words(0x41F9).longs(ciaA(Cia.TAHI)).words(0x7000); // a6, a0 and d0 = 0
        rom.setByte(ciaA(Cia.ICR), 0x81).setByte(ciaA(Cia.CRA), 8).setByte(ciaA(Cia.TALO), 2);
        rom.words(0x1080); // move.b d0,(a0)
        for (int left = pause; left > 0; left -= 2 + left % 2) {
            rom.words(left % 2 == 0 ? 0x4E71 : 0xCD46); // nop and exg take two and three colour clocks
        }
        rom.words(0x302E, 0x001E, 0x31C0, RESULT); // move.w INTREQR(a6),d0; move.w d0,RESULT

        assertThat(MachineTest.run(Machine.builder().rom(rom.thenWait()).build(), 1)
                                .peekWord(RESULT)
                        & 8)
                .isEqualTo(request);
    }

    @Test
    void everyBadFileThrowsOneKindOfException() {
        byte[] junk = new byte[100];
        List<ThrowingCallable> uses = List.of(
                () -> Machine.builder().rom(junk),
                () -> Machine.builder().disk(junk),
                () -> Machine.builder().executable(junk),
                () -> Machine.builder().disk(adf(0)).build(),
                () -> Machine.load(junk));
        uses.forEach(use -> assertThatExceptionOfType(BadFileException.class).isThrownBy(use));
    }
}
