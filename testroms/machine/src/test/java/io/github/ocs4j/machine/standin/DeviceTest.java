package io.github.ocs4j.machine.standin;

import static io.github.ocs4j.machine.standin.exec.Layout.IO_COMMAND;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_DEVICE;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_LENGTH;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_OFFSET;
import static io.github.ocs4j.machine.standin.exec.Layout.IO_UNIT;
import static io.github.ocs4j.machine.standin.exec.Layout.IS_CODE;
import static io.github.ocs4j.machine.standin.exec.Layout.IS_DATA;
import static io.github.ocs4j.machine.standin.exec.Layout.MN_REPLY_PORT;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import io.github.ocs4j.machine.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceTest {
    private static final int PORT = 0x60000;
    private static final int REQUEST = 0x60100;
    private static final int DATA = 0x61000;
    private static final int DO_IO = -456;
    private static final int SEND_IO = -462;

    private static Program open(String device, int unit) {
        Program program = new Program().poke(REQUEST + MN_REPLY_PORT, PORT);
        return program.a(0, device).d(0, unit).a(1, REQUEST).call(-444);
    }

    private static Program command(Program program, int command, int length, int offset) {
        program.pokeWord(REQUEST + IO_COMMAND, command).poke(REQUEST + IO_LENGTH, length);
        return program.poke(REQUEST + IO_DATA, DATA)
                .poke(REQUEST + IO_OFFSET, offset)
                .a(1, REQUEST);
    }

    /** Returns the microseconds that a wait of 3,000 takes. */
    private static long wait(int unit) {
        Machine machine = command(open("timer.device", unit), 9, 3000, 0)
                .call(DO_IO)
                .count(Program.SCRATCH)
                .hang()
                .start();
        while (machine.peekLong(Program.SCRATCH) == 0 && machine.chipset().frameCount() < 5) {
            machine.step();
        }
        return machine.chipset().clock() * 1_000_000 / VideoStandard.PAL.colourClockHz();
    }

    @Test
    void timerHonoursItsUnit() {
        assertThat(wait(0)).as("UNIT_MICROHZ").isBetween(3000L, 3500L);
        assertThat(wait(1)).as("UNIT_VBLANK").isBetween(20_000L, 20_500L);
        assertThat(wait(2)).as("UNIT_ECLOCK").isBetween(4229L, 4729L);
        assertThat(open("timer.device", 5).keep().run(1)).containsExactly(-1);
    }

    @Test
    void timerOutlastsTheCiasSixteenBits() {
        Program program = command(open("timer.device", 0), 9, 250_000, 0).call(DO_IO);
        Machine machine =
                Program.runFrames(program.count(Program.SCRATCH).hang().start(), 12);
        assertThat(machine.peekLong(Program.SCRATCH)).isZero();
        assertThat(Program.runFrames(Machine.load(machine.save()), 1).peekLong(Program.SCRATCH))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "2, 512, 512, 0",
        "2, 100, 0, -4",
        "2, 512, 2, -4",
        "2, 512, 901120, -4",
        "3, 514, 1024, -4",
        "10, 0, 901120, -4",
        "11, 512, 5632, -4",
        "11, 5632, 5632, 0",
        "99, 0, 0, -3"
    })
    void trackdiskRefusesWhatTheRealOneDoes(int command, int length, int offset, int error) {
        Program boot = command(open("trackdisk.device", 0), command, length, offset);
        byte[] adf = boot.call(DO_IO).keep().hang().disk();
        assertThat(boot.results(Program.runFrames(Machine.builder().disk(adf).build(), 1)))
                .containsExactly(error);
    }

    @Test
    void audioPlaysAWriteForItsCyclesAndThenReplies() {
        Program program = new Program().pokeWord(DATA, 0x0200).poke(REQUEST + 34, DATA);
        program.poke(REQUEST + 38, 1).poke(REQUEST + MN_REPLY_PORT, PORT);
        program.a(0, "audio.device").d(0, 0).a(1, REQUEST).call(-444).keep(REQUEST + IO_UNIT);
        // 3 cycles of 100 samples, 500 colour clocks each, are a little over two frames.
        program.poke(REQUEST + IO_COMMAND, 0x0003_1000).poke(REQUEST + 38, 100);
        program.poke(REQUEST + 42, 500 << 16 | 64).pokeWord(REQUEST + 46, 3);
        program.words(0x2C69, IO_DEVICE).call(-30).exec().call(-474);
        Machine machine =
                Program.runFrames(program.count(Program.SCRATCH).hang().start(), 2);
        assertThat(program.results(machine)).containsExactly(2);
        assertThat(machine.chipset().read(Register.DMACONR) & 15).isEqualTo(2);
        assertThat(machine.peekLong(Program.SCRATCH)).isZero();
        assertThat(Program.runFrames(machine, 1).peekLong(Program.SCRATCH)).isEqualTo(1);
        assertThat(machine.chipset().read(Register.DMACONR) & 15).isZero();
    }

    @Test
    void inputHandlerGetsKeysWithTheirQualifiers() {
        byte[] handler = new Program().words(0x22A8, 6, 0x2008, Program.RTS).bytes(); // move.l 6(a0),(a1)
        Program program = open("input.device", 0).poke(DATA + IS_DATA, Program.SCRATCH);
        command(program.poke(DATA + IS_CODE, handler), 9, 0, 0).call(DO_IO);
        Machine machine = Program.runFrames(program.hang().start(), 1);
        machine.key(0x60, true);
        machine.key(0x20, true);
        assertThat(Program.runFrames(machine, 2).peekLong(Program.SCRATCH)).isEqualTo(0x0020_0001);
    }

    @Test
    void gamePortReportsTheJoystick() {
        Program program = open("gameport.device", 1).poke(DATA, 0x0003_0000).poke(DATA + 4, 0x0001_0001);
        command(command(program, 13, 8, 0).call(DO_IO), 9, 22, 0).call(SEND_IO);
        Machine machine = Program.runFrames(program.hang().start(), 2);
        machine.joystick(-1, 1, true);
        assertThat(Program.runFrames(machine, 2).peekWord(DATA + 6)).isEqualTo(0x68);
        assertThat(machine.peekLong(DATA + 10)).isEqualTo(0xFFFF_0001);
    }

    @ParameterizedTest
    @CsvSource({"0x20, 0, a", "0x20, 1, A", "0x01, 2, !", "0x01, 4, 1", "0x3A, 0, /", "0x4A, 0, -", "0x5E, 0, +"})
    void rawKeyConvertTypesTheAmericanLayout(int code, int qualifier, char typed) {
        Program program = open("console.device", -1).poke(DATA + 4, 0x0100_0000 | code);
        program.pokeWord(DATA + 8, qualifier).words(0x2C69, IO_DEVICE);
        program.a(0, DATA).a(1, Program.SCRATCH).d(1, 4).call(-48).keep();
        assertThat(program.keep(Program.SCRATCH).run(1)).containsExactly(1, typed << 24);
    }
}
