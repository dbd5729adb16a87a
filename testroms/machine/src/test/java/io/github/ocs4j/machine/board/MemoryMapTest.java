package io.github.ocs4j.machine.board;

import static io.github.ocs4j.machine.TestRom.ciaA;
import static io.github.ocs4j.machine.TestRom.ciaB;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.machine.TestRom;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.m68k.Bus;
import io.github.ocs4j.machine.m68k.M68000;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoryMapTest {
    private static final int SPACE = Bus.SUPERVISOR_DATA;

    private final Fitting fitting = new Fitting();
    private Board board;
    private SystemBus bus;

    private void switchOn() {
        fitting.rom = new TestRom().thenWait();
        board = new Board(fitting, null, M68000::new);
        board.reset();
        bus = (SystemBus) board.bus();
    }

    private int read(int address) {
        return bus.readWord(address, SPACE);
    }

    private void write(int address, int value) {
        bus.writeWord(address, value, SPACE);
    }

    @Test
    void romOverlaysChipRamUntilCiaADrivesOvlLowAndAgainAfterReset() {
        switchOn();
        assertThat(read(0)).isEqualTo(0x1111);
        bus.writeByte(ciaA(Cia.DDRA), 3, SPACE);
        write(0, 0xCAFE);
        assertThat(read(0)).isEqualTo(0xCAFE);
        bus.resetDevices();
        assertThat(read(0)).isEqualTo(0x1111);
    }

    @Test
    void chipRamRepeatsThroughTheFirstTwoMegabytes() {
        switchOn();
        write(0x80010, 0x1234);
        bus.writeByte(0x100011, 0x56, SPACE);
        assertThat(read(0x180010)).isEqualTo(0x1256);
    }

    @Test
    void smallRomIsMirroredAndCannotBeWritten() {
        switchOn();
        write(0xFC0000, 0);
        assertThat(IntStream.of(0xFC0000, 0xF80000, 0xE00000).map(this::read)).containsOnly(0x1111);
    }

    @Test
    void extensionRomReplacesTheMirror() {
        fitting.extensionRom = new byte[Rom.LARGE];
        fitting.extensionRom[0x7FFFF] = 7;
        switchOn();
        assertThat(read(0xE7FFFE)).isEqualTo(7);
    }

    @Test
    void customRegistersAnswerWhereSlowRamEnds() {
        fitting.slowRam = 512 * 1024;
        switchOn();
        write(0xC7F09A, 0x8020);
        write(0xC8F09A, 0x8001);
        assertThat(read(0xC7F09A)).isEqualTo(0x8020);
        assertThat(read(0xDFF01C)).isEqualTo(0x0001);
    }

    @Test
    void emptyAddressReadsAsZeroFromRomAndAsTheLastWordOnTheBusFromRam() {
        fitting.fastRam = 1 << 16;
        switchOn();
        board.step();
        read(0xFC0002);
        assertThat(read(0xF00000)).isZero();

        write(Memory.FAST_RAM, 0x4E71);
        board.cpu().setPc(Memory.FAST_RAM);
        board.step();
        board.step();
        read(0xFC0002);
        assertThat(read(0xF00000)).isEqualTo(0x4EF9);
    }

    @Test
    void slowRamWaitsForRefreshButFastRamDoesNot() {
        fitting.slowRam = 512 * 1024;
        fitting.fastRam = 512 * 1024;
        switchOn();
        assertThat(clocksToRead(Memory.FAST_RAM, 1000)).isEqualTo(2000);
        assertThat(clocksToRead(Memory.SLOW_RAM, 1000)).isGreaterThan(2000);
    }

    private long clocksToRead(int address, int times) {
        long start = bus.now;
        for (int i = 0; i < times; i++) {
            read(address);
        }
        return bus.now - start;
    }

    @Test
    void ciaAccessEndsOnTheEClock() {
        switchOn();
        TreeSet<Long> cpuClocks = new TreeSet<>();
        for (int gap = 0; gap < 12; gap += 2) {
            bus.idle(gap);
            cpuClocks.add(2 * clocksToRead(ciaB(Cia.PRA), 1));
        }
        assertThat(cpuClocks).containsExactly(10L, 12L, 14L, 16L, 18L);
    }

    @Test
    void wordAccessReachesBothCias() {
        switchOn();
        write(0xBFC300, 0x1234);
        assertThat(bus.readByte(ciaB(Cia.DDRB), SPACE)).isEqualTo(0x12);
        assertThat(bus.readByte(ciaA(Cia.DDRB), SPACE)).isEqualTo(0x34);
    }

    @Test
    void autoconfigOffersTheFastRamOnceAndPlacesIt() {
        fitting.fastRam = 2 << 20;
        switchOn();
        assertThat(configByte(0)).as("Zorro II memory of 2 MiB").isEqualTo(0xE6);
        assertThat(~(configByte(0x10) << 8 | configByte(0x14)) & 0xFFFF).isEqualTo(2011);
        write(0x200000, 0xBEEF);
        bus.writeByte(0xE8004A, 0x00, SPACE);
        bus.writeByte(0xE80048, 0x60, SPACE);
        assertThat(configByte(0)).isZero();
        assertThat(read(0x600000)).isEqualTo(0xBEEF);
    }

    private int configByte(int offset) {
        return (read(0xE80000 + offset) >> 8 & 0xF0) | read(0xE80002 + offset) >> 12;
    }
}
