package io.github.ocs4j.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ControlsTest {
    private static final int STANDARD = KeyEvent.KEY_LOCATION_STANDARD;

    private final Chipset chips = Chipset.builder().build();
    private final Controls controls = Controls.of(chips);
    private final LiveInput input = new LiveInput();

    @Test
    void scriptActsAfterItsFrameAndReachesTheRegisters() {
        controls.at(2, c -> c.moveMouseTo(40, 30).setButton(Button.RIGHT, true));
        controls.at(2, c -> c.setJoystick(1, 0));
        chips.runFrame();
        assertThat(controls.mouseX()).isZero();
        chips.runFrame();
        assertThat(controls.mouseX()).isEqualTo(40);
        assertThat(chips.read(Register.JOY0DAT)).isEqualTo((30 << 8) | 40);
        assertThat(chips.read(Register.JOY1DAT)).isEqualTo(3);
        assertThat(chips.read(Register.POTGOR) & 0x0400).isZero();
    }

    @Test
    void longMoveReachesTheCounterInStepsThatAProgramCanRead() {
        controls.moveMouse(200, 0).moveMouse(100, 0);
        int read = 0;
        for (int frame = 0; frame < 4; frame++) {
            chips.runFrame();
            read += (byte) (chips.read(Register.JOY0DAT) - read);
        }
        assertThat(read).isEqualTo(300);
    }

    @Test
    void tapBetweenTwoFramesLastsAFrameAndAutoRepeatIsDropped() {
        List<String> heard = new ArrayList<>();
        controls.addListener(new ControlListener() {
            @Override
            public void onKey(int rawKey, boolean down) {
                heard.add(Integer.toHexString(rawKey) + (down ? " down" : " up"));
            }
        });
        input.key(KeyEvent.VK_ESCAPE, STANDARD, true);
        input.key(KeyEvent.VK_ESCAPE, STANDARD, true);
        input.key(KeyEvent.VK_ESCAPE, STANDARD, false);
        input.apply(controls);
        assertThat(controls.isKeyDown(0x45)).isTrue();
        input.apply(controls);
        assertThat(heard).containsExactly("45 down", "45 up");
    }

    @Test
    void cursorKeysAndCtrlAreTheJoystickUntilTheFocusGoes() {
        input.key(KeyEvent.VK_LEFT, STANDARD, true);
        input.key(KeyEvent.VK_DOWN, STANDARD, true);
        input.key(KeyEvent.VK_CONTROL, KeyEvent.KEY_LOCATION_LEFT, true);
        input.apply(controls);
        assertThat(List.of(controls.joystickX(), controls.joystickY())).containsExactly(-1, 1);
        assertThat(controls.isPressed(Button.FIRE)).isTrue();
        input.releaseAll();
        input.apply(controls);
        assertThat(List.of(controls.joystickX(), controls.joystickY())).containsOnly(0);
        assertThat(controls.isPressed(Button.FIRE)).isFalse();
    }

    @Test
    void keysHaveTheManualsRawCodes() {
        assertThat("10\\Q]A;Z/ ".chars().map(key -> RawKeys.of(key, STANDARD)))
                .containsExactly(0x01, 0x0A, 0x0D, 0x10, 0x1B, 0x20, 0x29, 0x31, 0x3A, 0x40);
        assertThat(RawKeys.of(KeyEvent.VK_F10, STANDARD)).isEqualTo(0x59);
        assertThat(RawKeys.of(KeyEvent.VK_NUMPAD7, KeyEvent.KEY_LOCATION_NUMPAD))
                .isEqualTo(0x3D);
        assertThat(RawKeys.of(KeyEvent.VK_SHIFT, KeyEvent.KEY_LOCATION_RIGHT)).isEqualTo(0x61);
        assertThat(RawKeys.of(KeyEvent.VK_F12, STANDARD)).isEqualTo(RawKeys.NONE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> controls.setKey(0x80, true))
                .withMessageContaining("rawKey");
    }
}
