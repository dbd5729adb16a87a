package io.github.ocs4j.machine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Crop;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Lines;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateBuffer;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.cia.Cia;
import io.github.ocs4j.machine.cia.Keyboard;
import io.github.ocs4j.machine.floppy.Disk;
import io.github.ocs4j.machine.floppy.FloppyCable;
import io.github.ocs4j.machine.m68k.Bus;
import io.github.ocs4j.machine.m68k.Cpu;
import io.github.ocs4j.machine.m68k.InstructionAdapter;
import io.github.ocs4j.machine.m68k.M68000;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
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

        Chipset chips = Chipset.builder().chipRamArray(ram).build();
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

    @Test
    void pictureGoesIntoATexture() {
        Chipset chips = Chipset.builder().build();
        chips.write(Register.COLOR00, 0xF80);
        Frame frame = chips.runFrame();
        Crop crop = chips.video().dump();

        IntBuffer texture = ByteBuffer.allocateDirect(4 * 1024 * 1024)
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
        frame.toArgb(crop, Lines.WOVEN, texture, 1024);

        assertThat(texture.get(569 * 1024 + 400)).isEqualTo(0xFFFF8800);
    }

    @Test
    void ciaTimerInterrupts() {
        Cia cia = Cia.a();
        cia.write(0, Cia.ICR, 0x81); // let timer A interrupt
        cia.write(1, Cia.CRA, 0x08); // once
        cia.write(2, Cia.TALO, 100);
        cia.write(3, Cia.TAHI, 0); // this starts it
        while (!cia.interrupt()) {
            cia.runTo(cia.nextEvent());
        }

        assertThat(cia.tick()).isEqualTo(107);
    }

    @Test
    void keyArrivesInTheSerialRegister() {
        Cia cia = Cia.a();
        Keyboard keyboard = new Keyboard(cia);
        keyboard.key(0, 0x45, true); // Esc
        int code = ~cia.read(400, Cia.SDR) >> 1 & 0x7F;

        assertThat(code).isEqualTo(0x45);
    }

    @Test
    void secondDriveReadsALongTrack() {
        Chipset chips = Chipset.builder().build();
        byte[] adf = new byte[901_120];
        byte[] mfm = ByteBuffer.allocate(13_200).putChar((char) 0x8914).array();

        FloppyCable floppy = new FloppyCable(chips, 2);
        floppy.drive(1).insert(new Disk(adf).setTrack(0, mfm, 105_500));
        floppy.control(0x7F); // CIA-B's port B: the motor line,
        floppy.control(0x6F); // and then DF1's select line

        chips.write(Register.ADKCON, 0x8100);
        chips.write(Register.DSKSYNC, 0x8914);
        chips.advance(200);
        assertThat(chips.read(Register.INTREQR) & 0x1000).isNotZero();
    }

    @Test
    void runAheadShowsTheFutureAndKeepsThePresent() {
        Machine machine = Machine.builder()
                .rom(new TestRom().set(Register.COLOR00, 0x00F).thenWait())
                .build();
        Chipset chips = machine.chipset();
        Crop crop = chips.video().dump();
        int[] argb = new int[crop.width() * crop.height()];
        StateBuffer present = StateBuffer.withoutFrames();

        machine.runFrame(); // this one is heard
        present.save(machine);
        chips.setQuiet(true);
        machine.runFrame().toArgb(crop, argb); // and this one seen
        present.restore();
        chips.setQuiet(false);

        assertThat(chips.frameCount()).isEqualTo(1);
        assertThat(argb[argb.length / 2]).isEqualTo(0xFF0000FF);
    }

    @Test
    void machineGoesBack() {
        Machine machine = Machine.builder().rom(new TestRom().thenSpin()).build();

        History history = machine.keepHistory(3000);
        for (int frame = 0; frame < 20; frame++) {
            machine.runFrame();
        }
        history.goBackFrames(5);
        history.goBackTo(machine.chipset().clock() - 1000);
        history.stepBack();

        assertThat(machine.chipset().frameCount()).isEqualTo(14);
    }

    /** A core that knows one instruction: a branch to itself. */
    private static final class MyCore {
        private final InstructionAdapter memory;

        MyCore(InstructionAdapter memory) {
            this.memory = memory;
        }

        int execute() {
            assertThat(memory.readWord(getPC())).isEqualTo(0x60FE);
            return 10;
        }

        int getPC() {
            return 0x1000;
        }

        int getSR() {
            return 0x2700;
        }

        void raiseInterrupt(int level) {
            assertThat(level).as("a level that the mask lets through").isEqualTo(7);
        }
    }

    @Test
    void coreThatCountsClocksRunsThroughTheAdapter() {
        Chipset chips = Chipset.builder().build();
        chips.writeWord(0x1000, 0x60FE);
        Bus bus = new ChipOnlyBus(chips);

        InstructionAdapter adapter = new InstructionAdapter(bus);
        MyCore cpu = new MyCore(adapter); // its memory calls adapter.readWord and its kin
        InstructionAdapter.Core core = new InstructionAdapter.Core() {
            @Override
            public int execute() {
                return cpu.execute();
            }

            @Override
            public int pc() {
                return cpu.getPC();
            }

            @Override
            public int sr() {
                return cpu.getSR();
            }

            @Override
            public void interrupt(int level) {
                cpu.raiseInterrupt(level);
            }
        };
        adapter.step(core);

        chips.advanceTo(100);
        adapter.step(core);
        assertThat(chips.clock()).isEqualTo(105);
    }
}
