package io.github.ocs4j.chipset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ocs4j.chipset.inspect.PixelTrace;
import io.github.ocs4j.core.BeamListener;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.core.Register;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The smaller parts of what a host calls. */
class HostPortsTest {
    private final byte[] ram = new byte[512 << 10];
    private final Chipset chips = Chipset.builder().chipRamArray(ram).build();
    private final List<String> heard = new ArrayList<>();

    @Test
    void byteIsReadAtAClockFromItsHalfOfTheWord() {
        chips.writeWord(0x100, 0x12F4);

        assertThat(chips.cpuBus().readByteAt(100, 0x100)).isEqualTo(0x12);
        assertThat(chips.clock()).isEqualTo(101);
        assertThat(chips.cpuBus().readByteAt(50, 0x101)).isEqualTo(0xF4);
        assertThat(chips.clock()).isEqualTo(102);
    }

    @Test
    void ramIsUpToDateAfterCatchUpAndWheneverTheChipsetHandsItOut() {
        chips.write(Register.DMACON, 0x8240);
        chips.write(Register.BLTCON0, 0x01FF);
        chips.writePointer(Register.BLTDPTH, 0x1000);
        chips.write(Register.BLTSIZE, 100 << 6 | 20);

        chips.cpuBus().idleUntil(100);
        chips.catchUp();
        assertThat(ram[0x1000 + 60]).isEqualTo((byte) 0xFF);
        chips.cpuBus().readWordAt(200, 0);
        assertThat(chips.chipRam().readWord(0x1000 + 160)).isEqualTo(0xFFFF);
    }

    @Test
    void writeOnlyRegisterPointsToTheCpuPort() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> chips.read(Register.COLOR00))
                .withMessageContaining("cpuBus()");
    }

    private BeamListener hearing(String name) {
        return new BeamListener() {
            @Override
            public void onFrame(Frame frame) {
                heard.add(name);
            }
        };
    }

    private List<String> sendAndRun() {
        heard.clear();
        chips.write(Register.SERDAT, 0x141);
        chips.runFrame();
        return heard;
    }

    @Test
    void quietChipsetCallsOnlyItsPartsAndRemovedListenersHearNothing() {
        BeamListener watcher = hearing("watcher");
        SerialListener serial = word -> heard.add("serial");
        chips.addBeamListener(watcher);
        chips.connectSync(hearing("part"));
        chips.ports().addSerialListener(serial);
        assertThat(sendAndRun()).containsExactly("serial", "part", "watcher");

        chips.setQuiet(true);
        assertThat(chips.isQuiet()).isTrue();
        assertThat(sendAndRun()).containsExactly("part");

        chips.setQuiet(false);
        chips.removeBeamListener(watcher);
        chips.ports().removeSerialListener(serial);
        assertThat(sendAndRun()).containsExactly("part");
    }

    @Test
    void loggedInputCanBeMadeAgain() {
        byte[] before = chips.save();
        List<Runnable> log = new ArrayList<>();
        Ports ports = chips.ports();
        ports.logInput(log::add);
        ports.moveMouse(0, 3, 4);
        ports.setJoystick(1, -1, 1);
        ports.setPotButton(0, PotPin.Y, true);
        ports.setPullUps(0, true);
        ports.setPaddle(1, PotPin.X, 7);
        ports.setPaddle(1, PotPin.Y, 9);
        ports.removePaddle(1, PotPin.X);
        ports.offerSerial(0x55);
        ports.logInput(null);
        byte[] after = chips.save();

        chips.restore(before);
        log.forEach(Runnable::run);

        assertThat(chips.save()).isEqualTo(after);
    }

    @Test
    void probeDescribesAHalfBrightPixelUntilItIsRemoved() {
        List<PixelTrace> traces = new ArrayList<>();
        chips.write(Register.DIWSTRT, 0x2C81);
        chips.write(Register.DIWSTOP, 0x2CC1);
        chips.write(Register.BPLCON0, 0x6200);
        chips.write(Register.bplDat(5), 0xFFFF);
        chips.write(Register.sprDatB(2), 0xFFFF);
        chips.runFrame();
        chips.inspect().probePixel(416, 100, traces::add);
        for (int frame = 0; frame < 2; frame++) {
            chips.advance(100 * 227 + 64);
            for (int word = 0; word < 10; word++) {
                chips.write(Register.bplDat(0), 0xFFFF);
                chips.advance(8);
            }
            chips.runFrame();
            chips.inspect().removeProbe();
        }

        assertThat(traces).singleElement().satisfies(trace -> {
            assertThat(trace.frameNumber()).isEqualTo(1);
            assertThat(trace.planeBits()).isEqualTo(0x21);
            assertThat(trace.isHalfBrite()).isTrue();
            assertThat(trace.spriteBits(2)).as("a sprite that is not armed").isZero();
        });
    }
}
