package io.github.ocs4j.machine;

import static io.github.ocs4j.machine.TestRom.CUSTOM;
import static io.github.ocs4j.machine.TestRom.ciaA;
import static io.github.ocs4j.machine.TestRom.ciaB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.StateBuffer;
import io.github.ocs4j.machine.cia.Cia;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    /** It takes keys, shows the mouse, sends it to the serial port, plays a note and writes the disk over and over. */
    private static Machine busy(boolean stops) {
        TestRom rom = new TestRom();
        rom.onInterrupt(2, () -> {
            rom.copyByte(ciaA(Cia.ICR), 0x400).copyByte(ciaA(Cia.SDR), 0x401).count(0x404);
            rom.setByte(ciaA(Cia.CRA), 0x40).setByte(ciaA(Cia.CRA), 0).set(Register.INTREQ, 8);
        });
        rom.onInterrupt(3, () -> {
            rom.copyWord(CUSTOM + 0x0A, CUSTOM + 0x180).copyWord(CUSTOM + 0x0A, CUSTOM + 0x30);
            rom.copyByte(ciaA(Cia.PRA), 0x402).setLong(CUSTOM + 0x20, 0x400).set(Register.DSKLEN, 0x4000);
            rom.set(Register.DSKLEN, 0xC020).set(Register.DSKLEN, 0xC020).set(Register.INTREQ, 0x20);
        });
        rom.setByte(ciaB(Cia.PRB), 0x7F).setByte(ciaB(Cia.DDRB), 0xFF).setByte(ciaB(Cia.PRB), 0x77);
        rom.setLong(CUSTOM + 0xA0, 0x400).set(Register.AUD0LEN, 4).set(Register.AUD0PER, 300);
        rom.set(Register.AUD0VOL, 64).set(Register.ADKCON, 0x8100).set(Register.DMACON, 0x8211);
        rom.setByte(ciaA(Cia.ICR), 0x88).set(Register.INTENA, 0xC028);
        return Machine.builder()
                .rom(stops ? rom.thenWait() : rom.thenSpin())
                .chipRamSize(256 << 10)
                .disks(List.of(new byte[901_120], new byte[901_120]))
                .build();
    }

    private static void meddle(Machine machine, History history, Random random) {
        int value = random.nextInt(0x60);
        switch (random.nextInt(10)) {
            case 0, 1 -> machine.key(value, random.nextBoolean());
            case 2 -> machine.joystick(value - 48, 0, random.nextBoolean());
            case 3 -> machine.mouseButton(MouseButton.values()[value % 3], random.nextBoolean());
            case 4 -> machine.poke(0x408, new byte[] {(byte) value});
            case 5 -> machine.nextDisk();
            case 6 -> history.change(() -> machine.cpu().setD(3, value));
            case 7 -> machine.chipset().ports().offerSerial(value);
            case 8 -> machine.reset();
            default -> machine.moveMouse(value, 1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void goingBackGivesTheMachineAsItWasWhateverWasDoneToIt(boolean stops) {
        Random random = new Random(7);
        Machine machine = busy(stops);
        History history = machine.keepHistory(1000);
        machine.chipset().addBeamListener(new BeamListener() {
            @Override
            public void onFrame(Frame frame) {
                machine.chipset().ports().moveMouse(0, random.nextInt(9), 0);
            }

            @Override
            public void onLine(long clock, int line) {
                if (random.nextInt(400) == 0) {
                    machine.key(line & 0x3F, true);
                }
            }
        });
        TreeMap<Long, byte[]> past = new TreeMap<>();
        for (int turn = 0; turn < 150; turn++) {
            machine.runFrame();
            for (int steps = random.nextInt(30); steps > 0; steps--) {
                machine.step();
            }
            if (turn % 20 == 0) {
                past.put(machine.chipset().clock(), machine.save());
            }
            meddle(machine, history, random);
        }

        past.descendingMap().forEach((clock, snapshot) -> {
            history.goBackTo(clock);
            assertThat(machine.save()).as("clock %d", clock).isEqualTo(snapshot);
        });
    }

    @Test
    void eachStepBackUndoesOneInstructionAndAClockInsideOneGivesItsStart() {
        Machine machine = MachineTest.run(busy(false), 2);
        History history = machine.keepHistory(10);
        List<Long> clocks = new ArrayList<>();
        List<Integer> counts = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            clocks.add(machine.chipset().clock());
            counts.add(machine.cpu().d(0));
            machine.step();
        }

        history.goBackTo(clocks.get(30) + 1);
        for (int i = 30; i >= 0; i--) {
            assertThat(machine.chipset().clock()).isEqualTo(clocks.get(i));
            assertThat(machine.cpu().d(0)).isEqualTo(counts.get(i));
            assertThat(history.stepBack()).isEqualTo(i > 0);
        }
    }

    @Test
    void framesGoBackAsFarAsTheBoundAndListenersHearNoReplay() {
        Machine machine = busy(true);
        History history = machine.keepHistory(20);
        int[] heard = {0};
        machine.addSerialListener(data -> heard[0]++);
        machine.chipset().ports().addSoundListener(8000, (samples, frames) -> heard[0]++);
        byte[] at95 = MachineTest.run(machine, 95).save();
        MachineTest.run(machine, 5);
        int before = heard[0];

        assertThat(history.goBackFrames(5)).isEqualTo(5);
        assertThat(machine.save()).isEqualTo(at95);
        assertThat(history.goBackFrames(1000)).isBetween(15, 25);
        assertThat(history.goBackFrames(1)).isZero();
        assertThat(heard[0]).isEqualTo(before);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> history.goBackTo(0))
                .withMessageContaining("clock");
        machine.dropHistory();
        assertThatIllegalStateException().isThrownBy(history::stepBack);
    }

    @Test
    void stepsBackFromACrashToTheInstructionThatCausedIt() {
        String code = "70057207" + "4AFC4E75";
        byte[] file = HexFormat.of()
                .parseHex("000003F300000000000000010000000000000000" + "00000002000003E900000002" + code + "000003F2");
        Machine machine = Machine.builder().executable(file).build();
        History history = machine.keepHistory(10);
        assertThatThrownBy(() -> MachineTest.run(machine, 5)).isInstanceOf(MachineException.class);

        for (int steps = 0; steps < 20 && machine.peekWord(machine.cpu().pc()) != 0x4AFC; steps++) {
            assertThat(history.stepBack()).isTrue();
        }

        assertThat(machine.cpu().d(1)).isEqualTo(7);
        assertThat(history.stepBack()).isTrue();
        assertThat(machine.peekWord(machine.cpu().pc())).isEqualTo(0x7207);
        assertThatThrownBy(machine::runFrame).isInstanceOf(MachineException.class);
    }

    @Test
    void checkpointBringsBackTheDiskAndAllocatesNothing() {
        Machine machine = MachineTest.run(busy(false), 3);
        machine.chipset().ports().openSound(48_000, (samples, frames) -> {}).setFilters(true);
        byte[] before = machine.save();
        StateBuffer buffer = StateBuffer.withFrames();
        buffer.save(machine);
        MachineTest.run(machine, 2).ejectDisk();
        assertThat(machine.diskImage()).isEmpty();
        buffer.restore();
        assertThat(machine.save()).isEqualTo(before);

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = -threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 100; i++) {
            buffer.save(machine);
            buffer.restore();
        }
        allocated += threads.getCurrentThreadAllocatedBytes();
        assertThat(allocated / 100).isLessThan(16);
    }

    @Test
    void anObserverCanTellAReplayFromThePresent() {
        Machine machine = MachineTest.run(busy(false), 1);
        History history = machine.keepHistory(10);
        Set<Boolean> replaying = new HashSet<>();
        machine.chipset().inspect().addObserver(event -> replaying.add(history.isReplaying()));
        MachineTest.run(machine, 2);
        assertThat(replaying).containsExactly(false);

        replaying.clear();
        history.goBackTo(machine.chipset().clock() - 1000);
        assertThat(replaying).containsExactly(true);
        assertThat(history.isReplaying()).isFalse();
    }
}
