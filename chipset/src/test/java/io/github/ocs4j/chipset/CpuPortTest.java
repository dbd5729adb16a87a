package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ocs4j.core.Beam;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.ChipRam;
import io.github.ocs4j.core.Dma;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Interrupt;
import io.github.ocs4j.core.Register;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A small host, with its own RAM, that uses every part of the CPU port. */
class CpuPortTest {
    private final byte[] ram = new byte[ChipRam.OCS_SIZE];
    private final Chipset chips = Chipset.builder().chipRam(ram).build();
    private final CpuBus cpu = chips.cpuBus();

    private static int address(Register register) {
        return Register.BASE + register.offset();
    }

    private void startLongBlit(boolean nasty) {
        chips.write(DMACON, Dma.set(Dma.DMAEN, Dma.BLTEN) | (nasty ? Dma.BLTPRI.mask() : 0));
        chips.write(BLTCON0, 0xE00);
        chips.write(BLTSIZE, 0);
        chips.advance(0x20);
    }

    @Test
    void sharesBigEndianRamWithTheHost() {
        cpu.writeWord(0x100, 0x1234);
        cpu.writeByte(0x103, 0x78);
        ram[0x102] = 0x56;
        assertThat(ram[0x100]).isEqualTo((byte) 0x12);
        assertThat(cpu.readWord(0x80102)).isEqualTo(0x5678);
        assertThat(cpu.readByte(0x101)).isEqualTo(0x34);
    }

    @Test
    void waitsOutRefresh() {
        cpu.readWordAt(1, 0);
        assertThat(chips.beam()).isEqualTo(new Beam(0, 3));
        cpu.waitForSlot();
        assertThat(chips.clock()).isEqualTo(5);
        cpu.waitForSlotAt(0xE2);
        assertThat(chips.beam()).isEqualTo(new Beam(1, 1));
    }

    @Test
    void byteWriteFillsBothHalvesOfARegister() {
        cpu.writeByte(address(COLOR00) + 1, 0x5A);
        assertThat(chips.inspect().peek(COLOR00)).isEqualTo(0xA5A);
    }

    @Test
    void readingAWriteOnlyRegisterWritesTheOpenBusToIt() {
        chips.advance(0x40);
        cpu.writeWord(0x100, 0x0ABC);
        assertThat(cpu.openBus()).isEqualTo(0x0ABC);
        assertThat(cpu.readWord(address(COLOR01))).isEqualTo(0xFFFF);
        assertThat(chips.inspect().peek(COLOR01)).isEqualTo(0xABC);
    }

    @Test
    void afterRefreshAWriteOnlyRegisterReadsAsTheLastWord() {
        cpu.writeWord(0x100, 0x0ABC);
        assertThat(cpu.readWord(address(COLOR01))).isEqualTo(0x0ABC);
    }

    @Test
    void blitterYieldsEveryFourthSlot() {
        startLongBlit(false);
        long start = chips.clock();
        assertThat(cpu.readByte(address(DMACONR)) & 0x40).isEqualTo(0x40);
        assertThat(chips.clock() - start).isEqualTo(4);
    }

    @Test
    void boundedWaitsAddUpToOneWait() {
        startLongBlit(false);
        assertThat(cpu.tryReadWord(0, 2)).isEqualTo(CpuBus.NOT_GRANTED);
        assertThat(cpu.tryWriteByte(1, 7, 1)).isFalse();
        assertThat(cpu.tryWriteByte(1, 7, 1)).isTrue();
        assertThat(cpu.tryWriteWord(2, 0x809, 4)).isTrue();
        assertThat(cpu.tryReadByte(1, 4)).isEqualTo(7);
        assertThat(cpu.tryReadWord(2, 4)).isEqualTo(0x809);
    }

    @Test
    void nastyBlitterHoldsTheCpuOffWhileLinesAndFramesGoOn() {
        List<String> events = new ArrayList<>();
        chips.addBeamListener(new BeamListener() {
            @Override
            public void onLine(long clock, int line) {
                if (line == 100) {
                    events.add("line at " + clock);
                }
            }

            @Override
            public void onFrame(Frame frame) {
                events.add("frame " + frame.number());
            }
        });
        startLongBlit(true);
        assertThat(cpu.tryWaitForSlot(1000)).isFalse();
        assertThat(chips.clock()).isEqualTo(0x20 + 1000);
        cpu.waitForSlot();
        assertThat(events).containsExactly("line at 22700", "frame 0", "line at 93751", "frame 1", "line at 164802");
    }

    @Test
    void int2AndInt6RaiseTheirLevelsAtTheClockForeseen() {
        cpu.writeWord(address(INTENA), Interrupt.set(Interrupt.INTEN, Interrupt.PORTS, Interrupt.EXTER));
        chips.setInt2(true);
        chips.advanceTo(chips.nextInterruptClock() - 1);
        assertThat(chips.interruptLevel()).isZero();
        chips.advance(1);
        assertThat(chips.interruptLevel()).isEqualTo(2);
        chips.setInt6(true);
        chips.advance(8);
        assertThat(chips.interruptLevel()).isEqualTo(6);
        chips.setInt6(false);
        cpu.writeWord(address(INTREQ), Interrupt.clear(Interrupt.EXTER, Interrupt.PORTS));
        chips.advance(8);
        assertThat(chips.interruptLevel()).isEqualTo(2);
    }

    @Test
    void readsMouseAndJoystickCounters() {
        chips.ports().moveMouse(0, 5, -1);
        chips.ports().setJoystick(1, 1, 0);
        assertThat(cpu.readWord(address(JOY0DAT))).isEqualTo(0xFF05);
        assertThat(chips.read(JOY1DAT.offset())).isEqualTo(0x0003);
    }

    @Test
    void resetStopsDmaAndInterruptsButKeepsRam() {
        cpu.writeWord(0x100, 0x1234);
        chips.write(INTENA, Interrupt.set(Interrupt.INTEN, Interrupt.SOFT));
        startLongBlit(true);
        chips.reset();
        assertThat(chips.read(DMACONR) & ~Dma.BZERO.mask()).isZero();
        assertThat(chips.read(INTENAR)).isZero();
        assertThat(cpu.tryReadWord(0x100, 1)).isEqualTo(0x1234);
    }

    @Test
    void observersSeeTheSourceAndTagOfWrites() {
        List<String> writes = new ArrayList<>();
        chips.inspect().addObserver(event -> {
            if (event.writesRam()) {
                writes.add(event.owner() + " " + event.tag() + " " + event.address());
            }
        });
        cpu.tagSource(() -> "pc");
        chips.tag("loader");
        chips.writeWord(2, 1);
        cpu.writeByteAt(50, 5, 1);
        assertThat(writes).containsExactly("HOST loader 2", "CPU pc 4");
    }

    @Test
    void hostMistakesNameTheArgument() {
        assertThatThrownBy(() -> chips.advance(-1)).hasMessageContaining("colourClocks");
        assertThatThrownBy(() -> chips.read(COLOR00)).hasMessageContaining("COLOR00 is write-only");
        assertThatThrownBy(() -> chips.write(VPOSR, 0)).hasMessageContaining("VPOSR is read-only");
        assertThatThrownBy(() -> chips.write(0x201, 0)).hasMessageContaining("offset");
        assertThatThrownBy(() -> chips.writeWord(3, 0)).hasMessageContaining("address");
        assertThatThrownBy(() -> cpu.tryWaitForSlot(-1)).hasMessageContaining("maxClocks");
        assertThatThrownBy(() -> Chipset.builder().chipRam(new byte[1000])).hasMessageContaining("1000 bytes");
    }

    @Test
    void listenerMayNotLetTimePass() {
        chips.addBeamListener(new BeamListener() {
            @Override
            public void onLine(long clock, int line) {
                chips.advance(1);
            }
        });
        assertThatThrownBy(chips::runFrame).isInstanceOf(IllegalStateException.class);
    }
}
