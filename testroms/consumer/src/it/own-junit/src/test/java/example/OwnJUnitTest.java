package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.junit.FrameTest;
import io.github.ocs4j.junit.Frames;
import org.junit.jupiter.api.Test;

class OwnJUnitTest {
    @FrameTest
    void frameTestRunsOnTheProjectsJUnit(Frames frames) {
        assertEquals(System.getProperty("wanted"), Test.class.getPackage().getImplementationVersion());
        frames.assertMatches(Chipset.builder().build().runFrame());
    }
}
