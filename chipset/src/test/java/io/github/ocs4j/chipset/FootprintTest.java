package io.github.ocs4j.chipset;

import static io.github.ocs4j.core.Register.*;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class FootprintTest {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Test
    void chipsetTakesUnderTwoMegabytes() {
        Chipset first = Chipset.builder().build();
        long before = threads.getCurrentThreadAllocatedBytes();
        Chipset second = Chipset.builder().build();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isBetween(1L << 19, 2L << 20);
        assertThat(second.chipRam()).isNotSameAs(first.chipRam());
    }

    @Test
    void runningAllocatesNothing() {
        Scene scene = new Scene().planes(5, 0).sprite(0, 0, 1, 1, false);
        scene.copper
                .move(BLTCON0, 0xE00)
                .move(BLTSIZE, 100 << 6)
                .waitFor(100, 100)
                .move(COLOR00, 1);
        Chipset chips = scene.start();
        long least = Long.MAX_VALUE;
        // The JVM itself allocates while it links and compiles, so the best frame counts.
        for (int frame = 0; frame < 30; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (long count = chips.frameCount(); chips.frameCount() == count; ) {
                chips.cpuBus().readWordAt(chips.clock() + 1, BASE + DMACONR.offset());
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
