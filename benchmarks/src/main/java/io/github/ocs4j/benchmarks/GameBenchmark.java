package io.github.ocs4j.benchmarks;

import io.github.ocs4j.chipset.Chipset;
import io.github.ocs4j.gels.Bob;
import io.github.ocs4j.gels.GelImage;
import io.github.ocs4j.gels.IndexedImage;
import io.github.ocs4j.gels.Screen;
import io.github.ocs4j.gels.world.TileMap;
import io.github.ocs4j.gels.world.World;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What a game asks beyond drawing: closing a crowd of Bobs one at a time, and a step of a scrolling world. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class GameBenchmark {
    private static final IndexedImage TILE = IndexedImage.of(16, 16, new int[0], (x, y) -> (x + y) % 16);

    /** Bobs that have been drawn on one screen of four planes. */
    @State(Scope.Thread)
    public static class Crowd {
        @Param({"1000", "4000"})
        public int count;

        private List<Bob> bobs;

        @Setup(Level.Invocation)
        public void setUp() {
            Screen screen = Screen.open(Chipset.builder().chipRamSize(1 << 20).build(), 320, 256, 4);
            GelImage image = screen.gels().image(TILE);
            Random random = new Random(1);
            bobs = Stream.generate(() -> screen.gels()
                            .bob(image)
                            .at(random.nextInt(304), random.nextInt(240))
                            .add())
                    .limit(count)
                    .toList();
            screen.step();
        }
    }

    /** A full screen of four planes that moves down and right. */
    @State(Scope.Thread)
    public static class Scroller {
        private final World world = World.open(
                Screen.builder(Chipset.builder().build()), TileMap.of(List.of(TILE), 2100, 2100, (column, row) -> 0));
        private int steps;
    }

    @Benchmark
    public void closeOneByOne(Crowd crowd) {
        crowd.bobs.forEach(Bob::close);
    }

    @Benchmark
    public void scroll(Scroller scroller) {
        int at = 4 * (scroller.steps++ % 8192);
        scroller.world.scrollTo(at, at);
        scroller.world.step();
    }
}
