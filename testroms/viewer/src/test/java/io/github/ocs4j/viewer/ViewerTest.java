package io.github.ocs4j.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Register;
import io.github.ocs4j.core.VideoStandard;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What can be tested of a window without a display or a sound device. */
class ViewerTest {
    private static final long MILLISECOND = 1_000_000;

    private final Chipset chips = Chipset.builder().build();
    private final Picture picture = new Picture(VideoStandard.PAL);

    @Test
    void withoutADisplayItSaysSoAndLeavesTheChipsetRunning() {
        assertThatExceptionOfType(NoDisplayException.class)
                .isThrownBy(() -> Viewer.open(chips, "test"))
                .withMessageContaining("no display");
        assertThat(chips.runFrame().number()).isZero();
    }

    @Test
    void pacerAimsAtAbsoluteTimesAndStartsAfreshAfterAStall() {
        Pacer pacer = new Pacer(1000);
        assertThat(pacer.nanosUntil(0, 0)).isZero();
        assertThat(pacer.nanosUntil(20, 5 * MILLISECOND)).isEqualTo(15 * MILLISECOND);
        assertThat(pacer.nanosUntil(40, 45 * MILLISECOND)).isZero();
        assertThat(pacer.nanosUntil(60, 50 * MILLISECOND)).isEqualTo(10 * MILLISECOND);
        assertThat(pacer.nanosUntil(80, 5000 * MILLISECOND)).isZero();
        assertThat(pacer.nanosUntil(100, 5001 * MILLISECOND)).isEqualTo(19 * MILLISECOND);
    }

    private int[] rowsAfter(int colour) {
        chips.write(Register.COLOR00, colour);
        picture.update(chips.runFrame());
        BufferedImage screen = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        picture.paint(screen.getGraphics(), picture.fit(screen.getWidth(), screen.getHeight()));
        return new int[] {screen.getRGB(300, 100) & 0xFFFFFF, screen.getRGB(300, 101) & 0xFFFFFF};
    }

    @Test
    void linesAreDoubledAndInterlacedFieldsAreWoven() {
        assertThat(rowsAfter(0xF80)).containsExactly(0xFF8800, 0xFF8800);
        chips.write(Register.BPLCON0, 0x0004);
        assertThat(rowsAfter(0x00F)).containsExactly(0x0000FF, 0xFF8800);
        assertThat(rowsAfter(0x0F0)).containsExactly(0x0000FF, 0x00FF00);
    }

    @Test
    void pointerIsMeasuredFromTheStandardDisplayWindowAtAnySize() {
        Rectangle area = picture.fit(2 * 716 + 100, 2 * 570);
        assertThat(area).isEqualTo(new Rectangle(50, 0, 2 * 716, 2 * 570));
        assertThat(picture.pixelAt(new Point(50 + 2 * 62, 4 * 18), area)).isEqualTo(new Point(0, 0));
        assertThat(picture.pixelAt(new Point(50 + 2 * 62 + 40, 4 * 18 - 1), area))
                .isEqualTo(new Point(10, -1));
    }

    private Speaker speaker(ByteArrayOutputStream device, int capacity) {
        return new Speaker((SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (line, method, arguments) -> {
                    if (method.getName().equals("write")) {
                        device.write((byte[]) arguments[0], (int) arguments[1], (int) arguments[2]);
                    }
                    return method.getName().equals("available") ? capacity - device.size() : capacity;
                }));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itHasSoundOnlyWithADeviceAndShowsFramesEitherWay(boolean connected) {
        ByteArrayOutputStream device = new ByteArrayOutputStream();
        List<String> calls = new ArrayList<>();
        Display window = (Display) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Display.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    return true;
                });
        Speaker speaker = connected ? speaker(device, 100_000) : new Speaker(null);
        try (Viewer viewer = new Viewer(Controls.of(chips), (shown, input) -> window, () -> speaker)) {
            chips.runFrame();
            chips.runFrame();
            assertThat(viewer.hasSound()).isEqualTo(connected);
            assertThat(device.size() > 0).isEqualTo(connected);
            assertThat(calls).filteredOn("repaint"::equals).hasSize(2);
        }
    }

    @Test
    void speakerCushionsAnEmptyDeviceAndNeverWritesMoreThanFits() {
        int capacity = 20_000;
        ByteArrayOutputStream device = new ByteArrayOutputStream();
        Speaker speaker = speaker(device, capacity);
        short[] samples = new short[2000];
        Arrays.fill(samples, 0, 1, (short) 4000);
        speaker.onSamples(samples, 1000);
        ByteBuffer played = ByteBuffer.wrap(device.toByteArray(), device.size() - 4000, 4);
        assertThat(device.size()).isGreaterThan(8000);
        assertThat(new int[] {played.getShort(), played.getShort()}).containsExactly(3000, 1000);
        speaker.onSamples(samples, 1000);
        speaker.onSamples(samples, 1000);
        assertThat(device.size()).isEqualTo(capacity);
        assertThat(speaker.wantedRate()).isBetween(47_850.0, 47_999.0);
        device.reset();
        assertThat(speaker.wantedRate()).isBetween(48_001.0, 48_150.0);
    }

    @Test
    void endRewindsWhileItIsHeldAndPageDownSwapsOnceForEachPress() {
        LiveInput input = new LiveInput();
        for (int repeat = 0; repeat < 2; repeat++) {
            input.key(KeyEvent.VK_END, KeyEvent.KEY_LOCATION_STANDARD, true);
            input.key(KeyEvent.VK_PAGE_DOWN, KeyEvent.KEY_LOCATION_STANDARD, true);
            assertThat(input.isRewindHeld()).isTrue();
            assertThat(input.takeDiskSwap()).isEqualTo(repeat == 0);
        }
        input.releaseAll();
        assertThat(input.isRewindHeld()).isFalse();
    }

    @Test
    void whatWasHeldInThePastIsLetGoAfterARewind() {
        Controls controls = Controls.of(chips)
                .setJoystick(1, 0)
                .setButton(Button.RIGHT, true)
                .setKey(0x40, true);
        byte[] past = chips.save();
        controls.setJoystick(0, 0).setButton(Button.RIGHT, false).setKey(0x40, false);
        List<Integer> released = new ArrayList<>();
        controls.addListener(new ControlListener() {
            @Override
            public void onKey(int rawKey, boolean down) {
                released.add(down ? -1 : rawKey);
            }
        });
        chips.restore(past);

        controls.repeatAll();

        assertThat(chips.read(Register.JOY1DAT)).isZero();
        assertThat(chips.read(Register.POTGOR)).isEqualTo(0x5500);
        assertThat(released).containsExactly(0x40);
    }
}
