package io.github.ocs4j.machine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.m68k.Bus;
import io.github.ocs4j.machine.m68k.Cpu;
import io.github.ocs4j.machine.m68k.M68000;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

/** The code of docs/embedding.md. */
class EmbeddingGuideTest {
    @Test
    void chipsRunWithNoCpu() {
        Chipset chips = Chipset.builder().video(VideoStandard.PAL).build();
        chips.write(Register.COLOR00, 0xF80);
        Frame frame = chips.runFrame();

        Crop crop = chips.video().dump();
        int[] argb = new int[crop.width() * crop.height()];
        frame.toArgb(crop, argb);

        assertThat(argb[argb.length / 2]).isEqualTo(0xFFFF8800);
    }

    record ChipOnlyBus(Chipset chips) implements Bus {
        @Override
        public int readWord(int address, int space) {
            chips.advance(1);
            return chips.cpuBus().readWord(address);
        }

        @Override
        public int readByte(int address, int space) {
            chips.advance(1);
            return chips.cpuBus().readByte(address);
        }

        @Override
        public void writeWord(int address, int value, int space) {
            chips.advance(1);
            chips.cpuBus().writeWord(address, value);
        }

        @Override
        public void writeByte(int address, int value, int space) {
            chips.advance(1);
            chips.cpuBus().writeByte(address, value);
        }

        @Override
        public void idle(int clocks) {
            chips.advance(clocks / 2);
        }

        @Override
        public int interruptLevel() {
            return chips.interruptLevel();
        }
    }

    @Test
    void smallestHostRunsAProgramFromChipRam() {
        byte[] ram = new byte[512 * 1024];
        ByteBuffer program = ByteBuffer.wrap(ram).putInt(0x8000).putInt(8);
        // move.w #$0f0,COLOR00, and a branch to itself
        program.putInt(0x33FC00F0).putInt(0xDFF180).putChar((char) 0x60FE);

        Chipset chips = Chipset.builder().chipRam(ram).build();
        Cpu cpu = new M68000(new ChipOnlyBus(chips));
        cpu.reset();
        while (chips.frameCount() < 2) {
            cpu.step();
        }

        assertThat(chips.frame().pixel(400, 100)).isEqualTo(0x0F0);
    }

    @Test
    void referenceMachineRunsAndResumes() {
        byte[] rom = new TestRom().set(Register.COLOR00, 0x00F).thenWait();
        byte[] adf = new byte[901_120];

        Machine machine =
                Machine.builder().rom(rom).slowRam(512 * 1024).disk(adf).build();
        machine.addSerialListener(System.out::write);
        machine.joystick(1, 0, true);
        Frame frame = machine.runFrame();

        byte[] snapshot = machine.save();
        Machine resumed = Machine.load(snapshot);
        resumed.step();
        String next = resumed.disassemble(resumed.cpu().pc()).text();

        assertThat(frame.pixel(400, 100)).isEqualTo(0x00F);
        assertThat(next).startsWith("bra.s");
    }
}
