package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.core.Frame;
import io.github.ocs4j.junit.FrameTest;
import io.github.ocs4j.junit.Frames;
import io.github.ocs4j.regression.Scenario;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    private static final Path DISK = Path.of("target/game.adf");

    /** Makes a disk whose bootblock turns the background orange. */
    @BeforeAll
    static void makeDisk() throws IOException {
        ByteBuffer disk = ByteBuffer.allocate(901_120);
        disk.putInt(0x444F5300).putInt(0).putInt(880);
        disk.putInt(0x33FC7FFF).putInt(0xDFF096); // move.w #$7FFF,DMACON
        disk.putInt(0x33FC0F80).putInt(0xDFF180); // move.w #$F80,COLOR00
        disk.putShort((short) 0x60FE); // bra.s *
        long sum = 0;
        for (int at = 0; at < 1024; at += 4) {
            sum += Integer.toUnsignedLong(disk.getInt(at));
        }
        Files.write(DISK, disk.putInt(4, ~(int) (sum + (sum >> 32))).array());
    }

    @Test
    void runsOnThePathAskedFor() {
        assertEquals(
                Boolean.getBoolean("on.module.path"), Chipset.class.getModule().isNamed());
    }

    @Test
    void copperSplitsTheScreen() {
        Frame frame = Examples.copperSplit();
        assertEquals(0x00F, frame.pixel(400, 149));
        assertEquals(0xF80, frame.pixel(400, 150));
    }

    @Test
    void bobMovesAndIsSaved() throws IOException {
        Path gif = Path.of("target/bob.gif");
        assertEquals(0xF80, Examples.movingBob(gif).pixel(2 * (0x81 + 6 * 49 + 2), 0x2C + 4 * 49 + 1));
        assertTrue(Files.size(gif) > 1000);
    }

    @Test
    void diskBootsWithNoRom() throws IOException {
        assertEquals(0xF80, Examples.boot(DISK).pixel(400, 100));
    }

    @FrameTest
    void titleScreen(Frames frames) {
        frames.assertMatches(Scenario.of(Path.of("target/game.adf")).start().runFrames(100));
    }
}
