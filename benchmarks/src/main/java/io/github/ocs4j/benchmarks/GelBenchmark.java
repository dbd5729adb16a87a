package io.github.ocs4j.benchmarks;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.GelImage;
import io.github.ocs4j.gels.GelSystem;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.VSprite;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** DrawGList and DoCollision on GELs of 16 by 16 that drift over a screen of four planes. Each call sorts first. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class GelBenchmark {
    @Param({"10", "100", "1000"})
    public int gels;

    private Scene bobs;
    private Scene sprites;
    private Scene apart;

    @Setup
    public void setUp() {
        bobs = new Scene(gels, false, 1);
        sprites = new Scene(gels, true, 1);
        apart = new Scene(gels, false, (int) Math.ceil(Math.sqrt(gels)));
    }

    /** Includes the emulation of the blits, and of the display while they run. */
    @Benchmark
    public void drawBobs() {
        bobs.move();
        bobs.screen.gels().draw();
        bobs.screen.gfx().waitBlit();
    }

    /** Includes MrgCop, which does the rest of a VSprite's work. No time passes. */
    @Benchmark
    public void drawVSprites() {
        sprites.move();
        sprites.screen.gels().draw();
        sprites.screen.gfx().mrgCop(sprites.screen.view());
    }

    /** All on one screen, so that the pairs in touch grow with the square of the number. */
    @Benchmark
    public int collideCrowded() {
        return bobs.collide();
    }

    /** With a screen's worth of room for each. */
    @Benchmark
    public int collideApart() {
        return apart.collide();
    }

    private static final class Scene {
        final Screen screen = Screen.open(Chipset.builder().build(), 320, 256, 4);
        private final VSprite[] all;
        private final int width;
        private final int height;
        private int hits;

        Scene(int count, boolean sprites, int screensAcross) {
            width = 320 * screensAcross;
            height = 256 * screensAcross;
            GelSystem system = screen.gels();
            int colours = sprites ? 3 : 15;
            IndexedImage disc = IndexedImage.of(
                    16,
                    16,
                    new int[] {0, 0xF00, 0x0F0, 0x00F},
                    (x, y) -> Math.hypot(x - 7.5, y - 7.5) > 8 ? -1 : 1 + x % colours);
            GelImage image = sprites ? system.spriteImage(disc) : system.image(disc);
            Random random = new Random(1);
            all = new VSprite[count];
            for (int i = 0; i < count; i++) {
                all[i] = sprites
                        ? system.vSprite(image).add()
                        : system.bob(image).is(1).hits(1).add().bobVSprite;
                all[i].moveTo(random.nextInt(width), random.nextInt(height));
            }
            system.onCollision(1, (a, b) -> hits++);
        }

        void move() {
            for (int i = 0; i < all.length; i++) {
                all[i].moveTo(Math.floorMod(all[i].x + i % 5 - 2, width), Math.floorMod(all[i].y + i % 3 - 1, height));
            }
            screen.gfx().sortGList(screen.rastPort());
        }

        int collide() {
            move();
            screen.gfx().doCollision(screen.rastPort());
            return hits;
        }
    }
}
