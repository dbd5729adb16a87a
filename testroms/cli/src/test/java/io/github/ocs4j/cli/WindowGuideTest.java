package io.github.ocs4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.viewer.Button;
import io.github.ocs4j.viewer.Controls;
import io.github.ocs4j.viewer.NoDisplayException;
import io.github.ocs4j.viewer.Viewer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of docs/window.md, and the window's commands. Tests have no display. */
class WindowGuideTest {
    private static void followTheMouse() {
        Chipset chips = Chipset.builder().build();
        Screen screen = Screen.open(chips, 320, 256, 1, 0x024, 0xFFF);
        Bob bob = screen.gels().bob("11\n11").add();
        try (Viewer viewer = Viewer.open(chips, "My game")) {
            Controls controls = viewer.controls();
            while (viewer.isOpen() && !controls.isPressed(Button.RIGHT)) {
                bob.moveTo(controls.mouseX(), controls.mouseY());
                screen.step();
            }
        }
    }

    @Test
    void liveProgramNeedsADisplay() {
        assertThatExceptionOfType(NoDisplayException.class).isThrownBy(WindowGuideTest::followTheMouse);
    }

    @Test
    void scriptedProgramNeedsNone() {
        Chipset chips = Chipset.builder().build();
        Screen screen = Screen.open(chips, 320, 256, 1, 0x024, 0xFFF);
        Bob bob = screen.gels().bob("11\n11").add();
        Controls controls = Controls.of(chips)
                .at(10, c -> c.moveMouseTo(100, 50))
                .at(15, c -> c.setJoystick(1, 0).setButton(Button.FIRE, true));
        while (!controls.isPressed(Button.FIRE)) {
            bob.moveTo(controls.mouseX(), controls.mouseY());
            screen.step();
        }
        assertThat(chips.frame().pixel(258 + 2 * 100, 44 + 50)).isEqualTo(0xFFF);
    }

    @Test
    void commandSaysInOneLineThatThereIsNoDisplay(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("blank.chip"), new byte[0x2000]);
        for (String[] line : new String[][] {{"view", file.toString()}, {"demo", "bobs", "--view"}}) {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            PrintStream stream = new PrintStream(output, true, StandardCharsets.UTF_8);
            assertThat(Main.run(line, stream, stream)).isEqualTo(Command.BAD_INPUT);
            assertThat(output.toString(StandardCharsets.UTF_8)).hasLineCount(1).contains("no display");
        }
    }
}
