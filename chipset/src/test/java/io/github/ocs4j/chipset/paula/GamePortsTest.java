package io.github.ocs4j.chipset.paula;

import static io.github.ocs4j.core.Register.JOY0DAT;
import static io.github.ocs4j.core.Register.JOY1DAT;
import static io.github.ocs4j.core.Register.JOYTEST;
import static io.github.ocs4j.core.Register.POT1DAT;
import static io.github.ocs4j.core.Register.POTGO;
import static io.github.ocs4j.core.Register.POTGOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.chipset.Ports;
import io.github.ocs4j.chipset.PotPin;
import io.github.ocs4j.core.Register;
import org.junit.jupiter.api.Test;

class GamePortsTest {
    private final Chipset chips = Chipset.builder().build();
    private final Ports ports = chips.ports();

    @Test
    void mouseCountersWrapEachOnItsOwn() {
        ports.moveMouse(0, 5, 3);
        assertThat(chips.read(JOY0DAT)).isEqualTo(0x0305);
        ports.moveMouse(0, -6, 254);
        assertThat(chips.read(JOY0DAT)).isEqualTo(0x01FF);
        assertThat(chips.read(JOY1DAT)).isZero();
    }

    @Test
    void joystickDecodesAsTheManualSays() {
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                ports.setJoystick(1, dx, dy);
                int bits = chips.read(JOY1DAT);
                int mixed = bits ^ (bits >> 1);
                assertThat(((bits >> 1) & 1) - ((bits >> 9) & 1)).isEqualTo(dx);
                assertThat((mixed & 1) - ((mixed >> 8) & 1)).isEqualTo(dy);
            }
        }
    }

    @Test
    void joytestWritesAllButTheLowTwoBits() {
        ports.moveMouse(1, 1, 2);
        chips.write(JOYTEST, 0xFFFF);
        chips.advance(4);
        assertThat(chips.read(JOY0DAT)).isEqualTo(0xFCFC);
        assertThat(chips.read(JOY1DAT)).isEqualTo(0xFEFD);
    }

    @Test
    void buttonPullsDownAPinThatIsDrivenHigh() {
        chips.write(POTGO, 0xFF00);
        assertThat(chips.read(POTGOR)).isEqualTo(0x5500);
        ports.setPotButton(0, PotPin.Y, true);
        assertThat(chips.read(POTGOR)).isEqualTo(0x5100);
        ports.setPotButton(0, PotPin.Y, false);
        chips.write(POTGO, 0xEF00);
        assertThat(chips.read(POTGOR)).isEqualTo(0x4500);
    }

    @Test
    void countersCountLinesUntilTheirPaddlesHaveCharged() {
        ports.setPaddle(1, PotPin.X, 10);
        ports.setPaddle(1, PotPin.Y, 200);
        chips.advance(100);
        chips.write(POTGO, 1);
        chips.advance((8 + 50) * 227);
        assertThat(chips.read(POT1DAT)).isEqualTo((50 << 8) | 10);
        chips.runFrame();
        assertThat(chips.read(POT1DAT)).isEqualTo((200 << 8) | 10);
        chips.write(POTGO, 1);
        assertThat(chips.read(POT1DAT)).isZero();
    }

    @Test
    void removedPaddleLeavesItsCounterRunning() {
        ports.setPaddle(1, PotPin.X, 10);
        ports.removePaddle(1, PotPin.X);
        chips.write(POTGO, 1);
        chips.advance((8 + 50) * 227);
        assertThat(chips.read(POT1DAT) & 0xFF).isEqualTo(50);
    }

    @Test
    void mousePullsItsPinsUpInSevenLinesUnlessAButtonIsDown() {
        ports.setPullUps(0, true);
        ports.setPotButton(0, PotPin.Y, true);
        chips.write(POTGO, 1);
        chips.advance((8 + 50) * 227);
        assertThat(chips.read(POTGOR)).isEqualTo(0x0100);
        assertThat(chips.read(Register.POT0DAT)).isEqualTo(50 << 8 | 7);

        ports.setPotButton(0, PotPin.Y, false);
        chips.write(POTGO, 0x0200);
        chips.write(POTGO, 0);
        chips.advance(10 * 227);
        assertThat(chips.read(POTGOR)).isEqualTo(0x0500);
    }

    @Test
    void thirdPortIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ports.moveMouse(2, 0, 0))
                .withMessageContaining("port");
    }
}
